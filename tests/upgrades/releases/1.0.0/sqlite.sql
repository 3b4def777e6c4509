BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE api_keys (
	name TEXT NOT NULL, 
	key_hash TEXT NOT NULL, 
	webhook_url TEXT, 
	webhook_secret TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	revoked_at BIGINT, 
	PRIMARY KEY (name)
);
INSERT INTO "api_keys" VALUES('app-7c08bd20','4c56e18b9c562f038efb34e1fa69d7e66fe7c8aa919cf5040f72e72cd2940083',NULL,'whsec_IYM4kIrILECReaEY8q6h6nE4TDXnafbqAy2Ed7fQRhc=',1798176088505910,NULL);
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (game_id, seq), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('g_1bcb9ce6b8f31e31d1c846de4a9fc9f9',1,'game_created',1798176088517453,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_1bcb9ce6b8f31e31d1c846de4a9fc9f9',2,'player_joined',1798176088517453,'{"seat":1,"name":"Åse 🎲","bot":null}');
INSERT INTO "events" VALUES('g_2d3e9e6844623bf69dc30fe89fec8a46',1,'game_created',1798176088595770,'{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_2d3e9e6844623bf69dc30fe89fec8a46',2,'player_joined',1798176088595770,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_2d3e9e6844623bf69dc30fe89fec8a46',3,'player_joined',1798176088595770,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_2d3e9e6844623bf69dc30fe89fec8a46',4,'game_started',1798176088595770,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_2d3e9e6844623bf69dc30fe89fec8a46',5,'round_started',1798176088595770,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_2d3e9e6844623bf69dc30fe89fec8a46',6,'rolled',1798176088694398,'{"seat":1}');
INSERT INTO "events" VALUES('g_2d3e9e6844623bf69dc30fe89fec8a46',7,'claimed',1798176088706221,'{"seat":1,"value":31}');
INSERT INTO "events" VALUES('g_2d3e9e6844623bf69dc30fe89fec8a46',8,'round_ended',1798176088717521,'{"result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":{"dice":[6,3],"value":63},"loser_seat":2,"penalty":1}}');
INSERT INTO "events" VALUES('g_2d3e9e6844623bf69dc30fe89fec8a46',9,'player_eliminated',1798176088717521,'{"seat":2}');
INSERT INTO "events" VALUES('g_2d3e9e6844623bf69dc30fe89fec8a46',10,'game_finished',1798176088717521,'{"winner_seats":[1]}');
INSERT INTO "events" VALUES('g_2d3e9e6844623bf69dc30fe89fec8a46',11,'rematch_created',1798176088724143,'{"game_id":"g_5509dee7eb0569ea7ac20ff82c3d88f7","seat":1}');
INSERT INTO "events" VALUES('g_2e94d3921fd9c26e10eb2a39b105c94a',1,'game_created',1798176088546382,'{"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_2e94d3921fd9c26e10eb2a39b105c94a',2,'player_joined',1798176088546382,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_2e94d3921fd9c26e10eb2a39b105c94a',3,'player_joined',1798176088546382,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_2e94d3921fd9c26e10eb2a39b105c94a',4,'player_joined',1798176088546382,'{"seat":3,"name":"Cy","bot":null}');
INSERT INTO "events" VALUES('g_2e94d3921fd9c26e10eb2a39b105c94a',5,'game_started',1798176088546382,'{"seats":[1,2,3]}');
INSERT INTO "events" VALUES('g_2e94d3921fd9c26e10eb2a39b105c94a',6,'round_started',1798176088546382,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_2e94d3921fd9c26e10eb2a39b105c94a',7,'rolled',1798176088636260,'{"seat":1}');
INSERT INTO "events" VALUES('g_2e94d3921fd9c26e10eb2a39b105c94a',8,'rerolled',1798176088641665,'{"seat":1}');
INSERT INTO "events" VALUES('g_2e94d3921fd9c26e10eb2a39b105c94a',9,'claimed',1798176088650618,'{"seat":1,"value":53}');
INSERT INTO "events" VALUES('g_2e94d3921fd9c26e10eb2a39b105c94a',10,'passed',1798176088658828,'{"seat":2,"value":54}');
INSERT INTO "events" VALUES('g_38724d3f252e833043350acd17c43cf9',1,'game_created',1798176088533753,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_38724d3f252e833043350acd17c43cf9',2,'player_joined',1798176088533753,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_38724d3f252e833043350acd17c43cf9',3,'player_joined',1798176088533753,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_38724d3f252e833043350acd17c43cf9',4,'game_started',1798176088533753,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_38724d3f252e833043350acd17c43cf9',5,'round_started',1798176088533753,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_38724d3f252e833043350acd17c43cf9',6,'rolled',1798176088620700,'{"seat":1}');
INSERT INTO "events" VALUES('g_5509dee7eb0569ea7ac20ff82c3d88f7',1,'game_created',1798176088724143,'{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_5509dee7eb0569ea7ac20ff82c3d88f7',2,'player_joined',1798176088724143,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_586290f87d546990719564642250ca16',1,'game_created',1798176088569958,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_586290f87d546990719564642250ca16',2,'player_joined',1798176088569958,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_586290f87d546990719564642250ca16',3,'player_joined',1798176088569958,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_586290f87d546990719564642250ca16',4,'game_started',1798176088569958,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_586290f87d546990719564642250ca16',5,'round_started',1798176088569958,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_586290f87d546990719564642250ca16',6,'rolled',1798176088674397,'{"seat":1}');
INSERT INTO "events" VALUES('g_586290f87d546990719564642250ca16',7,'claimed',1798176088679146,'{"seat":1,"value":31}');
INSERT INTO "events" VALUES('g_7c9f658596bb2f38a9c5c87658bbaf61',1,'game_created',1798176088612401,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_7c9f658596bb2f38a9c5c87658bbaf61',2,'player_joined',1798176088612401,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_7c9f658596bb2f38a9c5c87658bbaf61',3,'player_joined',1798176088612401,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_7c9f658596bb2f38a9c5c87658bbaf61',4,'game_started',1798176088612401,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_7c9f658596bb2f38a9c5c87658bbaf61',5,'round_started',1798176088612401,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_7c9f658596bb2f38a9c5c87658bbaf61',6,'token_replaced',1798176088630483,'{"seat":1}');
INSERT INTO "events" VALUES('g_8c5834617e715a10048eb4af9d5f358a',1,'game_created',1798176088589888,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"points","rounds":2,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_8c5834617e715a10048eb4af9d5f358a',2,'player_joined',1798176088589888,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_8c5834617e715a10048eb4af9d5f358a',3,'player_joined',1798176088589888,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_8c5834617e715a10048eb4af9d5f358a',4,'player_joined',1798176088589888,'{"seat":3,"name":"Cy","bot":null}');
INSERT INTO "events" VALUES('g_8c5834617e715a10048eb4af9d5f358a',5,'game_started',1798176088589888,'{"seats":[1,2,3]}');
INSERT INTO "events" VALUES('g_8c5834617e715a10048eb4af9d5f358a',6,'round_started',1798176088589888,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_8c5834617e715a10048eb4af9d5f358a',7,'player_left',1798176088683554,'{"seat":3,"reason":"left"}');
INSERT INTO "events" VALUES('g_910226657d180b9c4d635d960aba6314',1,'game_created',1798176088576771,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600}}');
INSERT INTO "events" VALUES('g_910226657d180b9c4d635d960aba6314',2,'player_joined',1798176088576771,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_910226657d180b9c4d635d960aba6314',3,'player_joined',1798176088576771,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_910226657d180b9c4d635d960aba6314',4,'game_started',1798176088576771,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_910226657d180b9c4d635d960aba6314',5,'round_started',1798176088576771,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_9b47cc5edfe28d5b2d53c6493c1b13ee',1,'game_created',1798176088556510,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_9b47cc5edfe28d5b2d53c6493c1b13ee',2,'player_joined',1798176088556510,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_9b47cc5edfe28d5b2d53c6493c1b13ee',3,'player_joined',1798176088556510,'{"seat":2,"name":"Easy bot 2","bot":"easy"}');
INSERT INTO "events" VALUES('g_9b47cc5edfe28d5b2d53c6493c1b13ee',4,'player_joined',1798176088556510,'{"seat":3,"name":"Normal bot 3","bot":"normal"}');
INSERT INTO "events" VALUES('g_9b47cc5edfe28d5b2d53c6493c1b13ee',5,'player_joined',1798176088556510,'{"seat":4,"name":"Hard bot 4","bot":"hard"}');
INSERT INTO "events" VALUES('g_9b47cc5edfe28d5b2d53c6493c1b13ee',6,'game_started',1798176088556510,'{"seats":[1,2,3,4]}');
INSERT INTO "events" VALUES('g_9b47cc5edfe28d5b2d53c6493c1b13ee',7,'round_started',1798176088556510,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_9b47cc5edfe28d5b2d53c6493c1b13ee',8,'rolled',1798176088664369,'{"seat":1}');
INSERT INTO "events" VALUES('g_9b47cc5edfe28d5b2d53c6493c1b13ee',9,'claimed',1798176088668915,'{"seat":1,"value":31}');
INSERT INTO "events" VALUES('g_9b47cc5edfe28d5b2d53c6493c1b13ee',10,'rolled',1798176088668915,'{"seat":2}');
INSERT INTO "events" VALUES('g_9b47cc5edfe28d5b2d53c6493c1b13ee',11,'claimed',1798176088668915,'{"seat":2,"value":63}');
INSERT INTO "events" VALUES('g_9b47cc5edfe28d5b2d53c6493c1b13ee',12,'rolled',1798176088668915,'{"seat":3}');
INSERT INTO "events" VALUES('g_9b47cc5edfe28d5b2d53c6493c1b13ee',13,'claimed',1798176088668915,'{"seat":3,"value":66}');
INSERT INTO "events" VALUES('g_9b47cc5edfe28d5b2d53c6493c1b13ee',14,'round_ended',1798176088668915,'{"result":{"round_number":1,"kind":"challenge","claim":{"seat":3,"value":66,"kind":"roll"},"challenger_seat":4,"roll":{"dice":[6,6],"value":66},"loser_seat":4,"penalty":1}}');
INSERT INTO "events" VALUES('g_9b47cc5edfe28d5b2d53c6493c1b13ee',15,'round_started',1798176088668915,'{"round_number":2,"seat":4}');
INSERT INTO "events" VALUES('g_9b47cc5edfe28d5b2d53c6493c1b13ee',16,'rolled',1798176088668915,'{"seat":4}');
INSERT INTO "events" VALUES('g_9b47cc5edfe28d5b2d53c6493c1b13ee',17,'claimed',1798176088668915,'{"seat":4,"value":42}');
INSERT INTO "events" VALUES('g_f523a9950fcb1b9fbb9fad54e15af914',1,'game_created',1798176088601173,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_f523a9950fcb1b9fbb9fad54e15af914',2,'player_joined',1798176088601173,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_f523a9950fcb1b9fbb9fad54e15af914',3,'player_joined',1798176088601173,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_f523a9950fcb1b9fbb9fad54e15af914',4,'game_started',1798176088601173,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_f523a9950fcb1b9fbb9fad54e15af914',5,'round_started',1798176088601173,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_f7694fcc12ee558a6fce4ae35133f3f2',1,'game_created',1798176088583534,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600}}');
INSERT INTO "events" VALUES('g_f7694fcc12ee558a6fce4ae35133f3f2',2,'player_joined',1798176088583534,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_f7694fcc12ee558a6fce4ae35133f3f2',3,'player_joined',1798176088583534,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_f7694fcc12ee558a6fce4ae35133f3f2',4,'game_started',1798176088583534,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_f7694fcc12ee558a6fce4ae35133f3f2',5,'round_started',1798176088583534,'{"round_number":1,"seat":1}');
CREATE TABLE external_ids (
	game_id TEXT NOT NULL, 
	external_id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (game_id, external_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "external_ids" VALUES('g_f523a9950fcb1b9fbb9fad54e15af914','user-1','app-7c08bd20',1798176088601173);
INSERT INTO "external_ids" VALUES('g_f523a9950fcb1b9fbb9fad54e15af914','user-2','app-7c08bd20',1798176088601173);
CREATE TABLE games (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	visibility TEXT NOT NULL, 
	owner TEXT, 
	join_code TEXT, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	deadline BIGINT, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(owner) REFERENCES api_keys (name)
);
INSERT INTO "games" VALUES('g_1bcb9ce6b8f31e31d1c846de4a9fc9f9',2,'lobby','public',NULL,'QFT99X2X',1798176088517453,1798176088517453,NULL,'{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Åse 🎲","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"7245eeed121a46ff6bee81b59086fcf42b51fd9da9804c34875ed83b040bd7f0","external_id":null,"revoked_hash":null}],"next_seat":2,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"0b69fd5caca4452990847ec1fdef42ce8aa4c30522e8881a0bf6733591ab9bdc","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":1}}');
INSERT INTO "games" VALUES('g_38724d3f252e833043350acd17c43cf9',6,'playing','unlisted',NULL,NULL,1798176088533753,1798176088620700,NULL,'{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"b04dfc61c3135f76166f62776a0359dcfb579943c7cedb13aeff8ca8e5c6cea2","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"662b4fdbdcb8916790fc729dd05f474ed31a1d8e22be53346657ab18530ec8c5","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":{"roll":41,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"b793b06ce5342ff1bdbc31f84e8b74a032439c67a961036d4ac9b04915a403ac","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO "games" VALUES('g_2e94d3921fd9c26e10eb2a39b105c94a',10,'playing','unlisted',NULL,NULL,1798176088546382,1798176088658828,NULL,'{"format":1,"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"fc3c393148cde4bca8183959c43d4c14dbacb21614659257baf0dfb083aca6a2","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"7ed08ff81119dc84c6b40770af6379b1383cfe6e73320a80d374f587b4c87789","external_id":null,"revoked_hash":null},{"seat":3,"name":"Cy","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"9fe8a6316dabed5786bdd0f4338c5e08a49c7400cb6699a2aa021d687d494857","external_id":null,"revoked_hash":null}],"next_seat":4,"round":{"number":1,"first_seq":6,"turn_seat":3,"rolled":false,"rerolled":false,"claim":{"seat":2,"value":54,"kind":"pass"},"previous_claim":{"seat":1,"value":53,"kind":"reroll"},"times_claimed":0,"named_by":[2]},"cup":{"roll":65,"seen_by":null},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"dc2eaad5c48f372dde78d99d118088ca4269f42862cdbb9782d7ed3fc5fad4b3","script":{"rolls":[31,65],"seed":0,"rolls_taken":2,"choices_made":1},"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":3}}');
INSERT INTO "games" VALUES('g_9b47cc5edfe28d5b2d53c6493c1b13ee',17,'playing','unlisted',NULL,NULL,1798176088556510,1798176088668915,NULL,'{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"29757e2754b624ba47f63800f321496b4fb266b93980b2cd9dff7386aefd9371","external_id":null,"revoked_hash":null},{"seat":2,"name":"Easy bot 2","bot":"easy","status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null},{"seat":3,"name":"Normal bot 3","bot":"normal","status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null},{"seat":4,"name":"Hard bot 4","bot":"hard","status":"active","penalties":1,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null}],"next_seat":5,"round":{"number":2,"first_seq":15,"turn_seat":1,"rolled":false,"rerolled":false,"claim":{"seat":4,"value":42,"kind":"roll"},"previous_claim":null,"times_claimed":1,"named_by":[4]},"cup":{"roll":42,"seen_by":4},"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":3,"value":66,"kind":"roll"},"challenger_seat":4,"roll":66,"loser_seat":4,"penalty":1},"rounds_settled":1,"winner_seats":[],"host_hash":"1e862452074b9c3a4f7a3c37068056686a756b931b531e9a28a4569cf05427e5","script":{"rolls":[],"seed":0,"rolls_taken":4,"choices_made":8},"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":4}}');
INSERT INTO "games" VALUES('g_586290f87d546990719564642250ca16',7,'playing','unlisted',NULL,NULL,1798176088569958,1798176088679146,NULL,'{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"dd5ea33633bad63cb8535f789d837533a43e32ab1180cd5e33d75dc63828f2cb","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"05822dddc70170c44ab5e2780630ff6e381ae7a6d17b0d3743f8a793d17c6c28","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":2,"rolled":false,"rerolled":false,"claim":{"seat":1,"value":31,"kind":"roll"},"previous_claim":null,"times_claimed":1,"named_by":[1]},"cup":{"roll":53,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"a3878d44e77118b46cdf98108d52e16918f2b8ecec1c837e501dfe9744bb17cc","script":{"rolls":[53,66],"seed":7,"rolls_taken":1,"choices_made":1},"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO "games" VALUES('g_910226657d180b9c4d635d960aba6314',5,'playing','unlisted',NULL,NULL,1798176088576771,1798176088576771,7258118400000000,'{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"c26b52a705fb120c99595a4f22fb43f15c21941b9de91a95b7ffb75bbc8d70c6","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"40a5fa9765cc84b54dfa629aa395f8ef17743c53e0014d7cc45ce80f9105da74","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"d8446ede416be64e126a532b2c64275ac900be76a38a0c20875f260935ef8d38","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO "games" VALUES('g_f7694fcc12ee558a6fce4ae35133f3f2',5,'playing','unlisted',NULL,NULL,1798176088583534,1798176088583534,0,'{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"ccecbb25ebad0f03fe07cab064e352df540e93497728216a4706e494bc830ee9","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"50c8fc5052a1d65c8a90cd4a7fd9ecc6e7f7080421a6d868e361c1c15a1cb3f3","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"26ed6d75ec11ab190e62d2f39aaf2a22388a372264b7b42f4f93f9bf0dad8c0b","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO "games" VALUES('g_8c5834617e715a10048eb4af9d5f358a',7,'playing','private',NULL,NULL,1798176088589888,1798176088683554,NULL,'{"format":1,"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"points","rounds":2,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"52243600073c1d7da2fd2b2f869d3738fd0dcb881673b8cd010f1e4f154afe12","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"8c6a7fb38f3875828aea2631fefcf2b8e5e8a9e52f173c15a018cd111e26e5b2","external_id":null,"revoked_hash":null},{"seat":3,"name":"Cy","bot":null,"status":"left","penalties":0,"timeouts":0,"gone":true,"token_hash":"1f9959354b42bfd02b4fa3465fc0bab65ca6b660f20ee43b786bb4364e405b58","external_id":null,"revoked_hash":null}],"next_seat":4,"round":{"number":1,"first_seq":6,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"af47a643b28ead90416c47e7cdab19a32496b5ca367d63b7d229a769dfe66be4","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":3}}');
INSERT INTO "games" VALUES('g_2d3e9e6844623bf69dc30fe89fec8a46',11,'finished','unlisted',NULL,NULL,1798176088595770,1798176088724143,NULL,'{"format":1,"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"cce66869fa562ff120b6ec24d12ffb390153f14f9c60fc8e29517404d23c7c61","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"eliminated","penalties":1,"timeouts":0,"gone":false,"token_hash":"97c5f3eae22b789600d2865b99b2bea46b40b6995c0aa3706e965d3c53fb8344","external_id":null,"revoked_hash":null}],"next_seat":3,"round":null,"cup":null,"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":63,"loser_seat":2,"penalty":1},"rounds_settled":1,"winner_seats":[1],"host_hash":"baea1601b2910a8d6af120785ad571dcf9bb1fa8c9cd3f2ac8818b72db126248","script":null,"metadata":{},"rematch_id":"g_5509dee7eb0569ea7ac20ff82c3d88f7","returned":[],"tally":{"player_joined":2}}');
INSERT INTO "games" VALUES('g_f523a9950fcb1b9fbb9fad54e15af914',5,'playing','unlisted','app-7c08bd20',NULL,1798176088601173,1798176088601173,NULL,'{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"5c690cf9e58bfc1c07292b091168bae643109b6b553552260de9f49422b89bd3","external_id":"user-1","revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"469309969b34502243b93648ce4c8f51dcb8fb51d7afcab0067961df666e9f0d","external_id":"user-2","revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"cb2d7fcab3a9fed2ea502dac58800e38e25e025c3d6163565f493f90e999b7fd","script":null,"metadata":{"room":"O''Malley''s"},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO "games" VALUES('g_7c9f658596bb2f38a9c5c87658bbaf61',6,'playing','unlisted',NULL,NULL,1798176088612401,1798176088630483,NULL,'{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"fac3e11e3c47bd435c2784d4aea885c85daf5247e066b66b1c0082fc27d81d8b","external_id":null,"revoked_hash":"c43f683cbce4107c34134c65a68d2758b694d5347605f618ef62195b8b42fa3b"},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"d813ca5af0d9f37d803f0340b0ba598d03d71d61e93ae85c00dfce7af3549508","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"9983fd0f92c93e73d137dbc44531aed1ff434c2b41b86504fc26036dd4ae07c0","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2,"token_replaced":1}}');
INSERT INTO "games" VALUES('g_5509dee7eb0569ea7ac20ff82c3d88f7',2,'lobby','unlisted',NULL,NULL,1798176088724143,1798176088724143,NULL,'{"format":1,"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"be6ac177fecb54307ce02339d02ce63dacba720f446a89dd8379b758716cc7ce","external_id":null,"revoked_hash":null}],"next_seat":3,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"baea1601b2910a8d6af120785ad571dcf9bb1fa8c9cd3f2ac8818b72db126248","script":null,"metadata":{},"rematch_id":null,"returned":[1],"tally":{"player_joined":1}}');
CREATE TABLE notices (
	id INTEGER NOT NULL, 
	game_id TEXT, 
	version INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "notices" VALUES(1,'g_1bcb9ce6b8f31e31d1c846de4a9fc9f9',2);
INSERT INTO "notices" VALUES(2,'g_38724d3f252e833043350acd17c43cf9',5);
INSERT INTO "notices" VALUES(3,'g_2e94d3921fd9c26e10eb2a39b105c94a',6);
INSERT INTO "notices" VALUES(4,'g_9b47cc5edfe28d5b2d53c6493c1b13ee',7);
INSERT INTO "notices" VALUES(5,'g_586290f87d546990719564642250ca16',5);
INSERT INTO "notices" VALUES(6,'g_910226657d180b9c4d635d960aba6314',5);
INSERT INTO "notices" VALUES(7,'g_f7694fcc12ee558a6fce4ae35133f3f2',5);
INSERT INTO "notices" VALUES(8,'g_8c5834617e715a10048eb4af9d5f358a',6);
INSERT INTO "notices" VALUES(9,'g_2d3e9e6844623bf69dc30fe89fec8a46',5);
INSERT INTO "notices" VALUES(10,'g_f523a9950fcb1b9fbb9fad54e15af914',5);
INSERT INTO "notices" VALUES(11,'g_7c9f658596bb2f38a9c5c87658bbaf61',5);
INSERT INTO "notices" VALUES(12,'g_38724d3f252e833043350acd17c43cf9',6);
INSERT INTO "notices" VALUES(13,'g_7c9f658596bb2f38a9c5c87658bbaf61',6);
INSERT INTO "notices" VALUES(14,'g_2e94d3921fd9c26e10eb2a39b105c94a',7);
INSERT INTO "notices" VALUES(15,'g_2e94d3921fd9c26e10eb2a39b105c94a',8);
INSERT INTO "notices" VALUES(16,'g_2e94d3921fd9c26e10eb2a39b105c94a',9);
INSERT INTO "notices" VALUES(17,'g_2e94d3921fd9c26e10eb2a39b105c94a',10);
INSERT INTO "notices" VALUES(18,'g_9b47cc5edfe28d5b2d53c6493c1b13ee',8);
INSERT INTO "notices" VALUES(19,'g_9b47cc5edfe28d5b2d53c6493c1b13ee',17);
INSERT INTO "notices" VALUES(20,'g_586290f87d546990719564642250ca16',6);
INSERT INTO "notices" VALUES(21,'g_586290f87d546990719564642250ca16',7);
INSERT INTO "notices" VALUES(22,'g_8c5834617e715a10048eb4af9d5f358a',7);
INSERT INTO "notices" VALUES(23,'g_2d3e9e6844623bf69dc30fe89fec8a46',6);
INSERT INTO "notices" VALUES(24,'g_2d3e9e6844623bf69dc30fe89fec8a46',7);
INSERT INTO "notices" VALUES(25,'g_2d3e9e6844623bf69dc30fe89fec8a46',10);
INSERT INTO "notices" VALUES(26,'g_2d3e9e6844623bf69dc30fe89fec8a46',11);
INSERT INTO "notices" VALUES(27,'g_5509dee7eb0569ea7ac20ff82c3d88f7',2);
CREATE TABLE replies (
	id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	salt TEXT NOT NULL, 
	token_kinds TEXT NOT NULL, 
	body TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "replies" VALUES('b1ca711dc14b98cfdc97175c7cbf06f7829069b647cf38e88bee587501f93216','g_38724d3f252e833043350acd17c43cf9','f7796b4c10b92b2eeb8a1a49b7448ca1bf8102bbe8fd30d838cc87b6f54d164a','7837f665a9f65b1c434c1651c755de5cf512e25dc6c45498683dc10304b7af7e','','{"id":"g_38724d3f252e833043350acd17c43cf9","status":"playing","version":6,"visibility":"unlisted","is_test":false,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"external_id":null},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"external_id":null}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"rematch_id":null,"metadata":null,"you":{"seat":1,"roll":{"dice":[4,1],"value":41},"actions":["claim"],"claims":[31,32,41,42,43,51,52,53,54,61,62,63,64,65,11,22,33,44,55,66,21]},"created_at":"2026-12-25T05:21:28.533Z","updated_at":"2026-12-25T05:21:28.620Z"}',7258118400000000);
INSERT INTO "replies" VALUES('87618eacd68f394112d64710c65a664b9a6503de9f39cad6ee57d6381e3f0670','g_7c9f658596bb2f38a9c5c87658bbaf61','01fa611996940fcaf1deead4f8d63b4f2198d94a70c28010bd2bd3a68aaa9cde','481330e0c12e1457475c6f8bfe05bebeb4fb9f539983fe10b166351034ae1372','p','{"seat":1,"token":"fac3e11e3c47bd435c2784d4aea885c85daf5247e066b66b1c0082fc27d81d8b"}',7258118400000000);
CREATE TABLE webhooks (
	id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	body TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	due_at BIGINT NOT NULL, 
	failures INTEGER NOT NULL, 
	last_error TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "webhooks" VALUES('msg_85414e903841bea44e65bc41a34253af','g_f523a9950fcb1b9fbb9fad54e15af914','app-7c08bd20','{"type":"game_started","timestamp":"2026-12-25T05:21:28.601Z","data":{"game":{"id":"g_f523a9950fcb1b9fbb9fad54e15af914","status":"playing","version":5,"visibility":"unlisted","is_test":false,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"external_id":"user-1"},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"external_id":"user-2"}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"rematch_id":null,"metadata":{"room":"O''Malley''s"},"you":null,"created_at":"2026-12-25T05:21:28.601Z","updated_at":"2026-12-25T05:21:28.601Z"},"seat":null}}',7258118400000000,0,1,'HTTP 503');
INSERT INTO "webhooks" VALUES('msg_62205b51688a4b82308d17c8f2c31270','g_f523a9950fcb1b9fbb9fad54e15af914','app-7c08bd20','{"type":"turn_started","timestamp":"2026-12-25T05:21:28.601Z","data":{"game":{"id":"g_f523a9950fcb1b9fbb9fad54e15af914","status":"playing","version":5,"visibility":"unlisted","is_test":false,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"external_id":"user-1"},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"external_id":"user-2"}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"rematch_id":null,"metadata":{"room":"O''Malley''s"},"you":null,"created_at":"2026-12-25T05:21:28.601Z","updated_at":"2026-12-25T05:21:28.601Z"},"seat":1}}',7258118400000000,0,1,'HTTP 503');
CREATE UNIQUE INDEX api_keys_by_hash ON api_keys (key_hash);
CREATE UNIQUE INDEX games_by_join_code ON games (join_code);
CREATE INDEX games_by_visibility ON games (visibility, created_at, id);
CREATE INDEX games_by_visibility_and_status ON games (visibility, status, created_at, id);
CREATE INDEX games_by_owner ON games (owner, created_at, id);
CREATE INDEX games_by_owner_and_status ON games (owner, status, created_at, id);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX external_ids_by_owner ON external_ids (owner, external_id, created_at, game_id);
CREATE INDEX replies_by_game ON replies (game_id);
CREATE INDEX replies_by_age ON replies (created_at);
CREATE INDEX webhooks_by_game ON webhooks (game_id);
CREATE INDEX webhooks_by_due_time ON webhooks (owner, due_at);
COMMIT;
