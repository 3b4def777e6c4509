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
INSERT INTO "api_keys" VALUES('app-5d625c7d','58375b1b0d3f5741dc6d6f12dc874ddc8b911ca68de7344abc4246d64c691dad',NULL,'whsec_pNm8DIQ4Zm4VG195iPt2M7jBexTkuAOX0psqc8AaXMM=',1798172125975703,NULL);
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
INSERT INTO "events" VALUES('g_02578b0e19cf718c58401854208ef7ee',1,'game_created',1798172126266372,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"points","rounds":2,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_02578b0e19cf718c58401854208ef7ee',2,'player_joined',1798172126266372,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_02578b0e19cf718c58401854208ef7ee',3,'player_joined',1798172126266372,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_02578b0e19cf718c58401854208ef7ee',4,'player_joined',1798172126266372,'{"seat":3,"name":"Cy","bot":null}');
INSERT INTO "events" VALUES('g_02578b0e19cf718c58401854208ef7ee',5,'game_started',1798172126266372,'{"seats":[1,2,3]}');
INSERT INTO "events" VALUES('g_02578b0e19cf718c58401854208ef7ee',6,'round_started',1798172126266372,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_02578b0e19cf718c58401854208ef7ee',7,'player_left',1798172126639320,'{"seat":3,"reason":"left"}');
INSERT INTO "events" VALUES('g_1ed32c7cec01795f08d011e904a23fbd',1,'game_created',1798172126336290,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_1ed32c7cec01795f08d011e904a23fbd',2,'player_joined',1798172126336290,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_1ed32c7cec01795f08d011e904a23fbd',3,'player_joined',1798172126336290,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_1ed32c7cec01795f08d011e904a23fbd',4,'game_started',1798172126336290,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_1ed32c7cec01795f08d011e904a23fbd',5,'round_started',1798172126336290,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_1ed32c7cec01795f08d011e904a23fbd',6,'token_replaced',1798172126397012,'{"seat":1}');
INSERT INTO "events" VALUES('g_24ed63c5d68fc80a1b6346af4aa97247',1,'game_created',1798172126082201,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_24ed63c5d68fc80a1b6346af4aa97247',2,'player_joined',1798172126082201,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_24ed63c5d68fc80a1b6346af4aa97247',3,'player_joined',1798172126082201,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_24ed63c5d68fc80a1b6346af4aa97247',4,'game_started',1798172126082201,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_24ed63c5d68fc80a1b6346af4aa97247',5,'round_started',1798172126082201,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_24ed63c5d68fc80a1b6346af4aa97247',6,'rolled',1798172126359031,'{"seat":1}');
INSERT INTO "events" VALUES('g_4704405ba49a9d85be6bf9d5d9676bb6',1,'game_created',1798172126204094,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_4704405ba49a9d85be6bf9d5d9676bb6',2,'player_joined',1798172126204094,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_4704405ba49a9d85be6bf9d5d9676bb6',3,'player_joined',1798172126204094,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_4704405ba49a9d85be6bf9d5d9676bb6',4,'game_started',1798172126204094,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_4704405ba49a9d85be6bf9d5d9676bb6',5,'round_started',1798172126204094,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_4704405ba49a9d85be6bf9d5d9676bb6',6,'rolled',1798172126601235,'{"seat":1}');
INSERT INTO "events" VALUES('g_4704405ba49a9d85be6bf9d5d9676bb6',7,'claimed',1798172126621268,'{"seat":1,"value":31}');
INSERT INTO "events" VALUES('g_4a861b6b4a811ffcd098f3a1bc177c75',1,'game_created',1798172126179722,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_4a861b6b4a811ffcd098f3a1bc177c75',2,'player_joined',1798172126179722,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_4a861b6b4a811ffcd098f3a1bc177c75',3,'player_joined',1798172126179722,'{"seat":2,"name":"Easy bot 2","bot":"easy"}');
INSERT INTO "events" VALUES('g_4a861b6b4a811ffcd098f3a1bc177c75',4,'player_joined',1798172126179722,'{"seat":3,"name":"Normal bot 3","bot":"normal"}');
INSERT INTO "events" VALUES('g_4a861b6b4a811ffcd098f3a1bc177c75',5,'player_joined',1798172126179722,'{"seat":4,"name":"Hard bot 4","bot":"hard"}');
INSERT INTO "events" VALUES('g_4a861b6b4a811ffcd098f3a1bc177c75',6,'game_started',1798172126179722,'{"seats":[1,2,3,4]}');
INSERT INTO "events" VALUES('g_4a861b6b4a811ffcd098f3a1bc177c75',7,'round_started',1798172126179722,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_4a861b6b4a811ffcd098f3a1bc177c75',8,'rolled',1798172126565568,'{"seat":1}');
INSERT INTO "events" VALUES('g_4a861b6b4a811ffcd098f3a1bc177c75',9,'claimed',1798172126587912,'{"seat":1,"value":31}');
INSERT INTO "events" VALUES('g_4a861b6b4a811ffcd098f3a1bc177c75',10,'rolled',1798172126587912,'{"seat":2}');
INSERT INTO "events" VALUES('g_4a861b6b4a811ffcd098f3a1bc177c75',11,'claimed',1798172126587912,'{"seat":2,"value":63}');
INSERT INTO "events" VALUES('g_4a861b6b4a811ffcd098f3a1bc177c75',12,'rolled',1798172126587912,'{"seat":3}');
INSERT INTO "events" VALUES('g_4a861b6b4a811ffcd098f3a1bc177c75',13,'claimed',1798172126587912,'{"seat":3,"value":66}');
INSERT INTO "events" VALUES('g_4a861b6b4a811ffcd098f3a1bc177c75',14,'round_ended',1798172126587912,'{"result":{"round_number":1,"kind":"challenge","claim":{"seat":3,"value":66,"kind":"roll"},"challenger_seat":4,"roll":{"dice":[6,6],"value":66},"loser_seat":4,"penalty":1}}');
INSERT INTO "events" VALUES('g_4a861b6b4a811ffcd098f3a1bc177c75',15,'round_started',1798172126587912,'{"round_number":2,"seat":4}');
INSERT INTO "events" VALUES('g_4a861b6b4a811ffcd098f3a1bc177c75',16,'rolled',1798172126587912,'{"seat":4}');
INSERT INTO "events" VALUES('g_4a861b6b4a811ffcd098f3a1bc177c75',17,'claimed',1798172126587912,'{"seat":4,"value":42}');
INSERT INTO "events" VALUES('g_84422db58b4c5319e63b1a5351a26664',1,'game_created',1798172126313102,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_84422db58b4c5319e63b1a5351a26664',2,'player_joined',1798172126313102,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_84422db58b4c5319e63b1a5351a26664',3,'player_joined',1798172126313102,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_84422db58b4c5319e63b1a5351a26664',4,'game_started',1798172126313102,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_84422db58b4c5319e63b1a5351a26664',5,'round_started',1798172126313102,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_afc5f7662ca13e81d3626157deeadb15',1,'game_created',1798172126019709,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_afc5f7662ca13e81d3626157deeadb15',2,'player_joined',1798172126019709,'{"seat":1,"name":"Åse 🎲","bot":null}');
INSERT INTO "events" VALUES('g_c088cfd29ab81d74f48be6e6477cf2aa',1,'game_created',1798172126251569,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600}}');
INSERT INTO "events" VALUES('g_c088cfd29ab81d74f48be6e6477cf2aa',2,'player_joined',1798172126251569,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_c088cfd29ab81d74f48be6e6477cf2aa',3,'player_joined',1798172126251569,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_c088cfd29ab81d74f48be6e6477cf2aa',4,'game_started',1798172126251569,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_c088cfd29ab81d74f48be6e6477cf2aa',5,'round_started',1798172126251569,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_e6b6d9e991256a98e96e34b145cd2904',1,'game_created',1798172126225514,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600}}');
INSERT INTO "events" VALUES('g_e6b6d9e991256a98e96e34b145cd2904',2,'player_joined',1798172126225514,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_e6b6d9e991256a98e96e34b145cd2904',3,'player_joined',1798172126225514,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_e6b6d9e991256a98e96e34b145cd2904',4,'game_started',1798172126225514,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_e6b6d9e991256a98e96e34b145cd2904',5,'round_started',1798172126225514,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_eae510bc3150cdfb2e729416f8791f10',1,'game_created',1798172126154704,'{"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_eae510bc3150cdfb2e729416f8791f10',2,'player_joined',1798172126154704,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_eae510bc3150cdfb2e729416f8791f10',3,'player_joined',1798172126154704,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_eae510bc3150cdfb2e729416f8791f10',4,'player_joined',1798172126154704,'{"seat":3,"name":"Cy","bot":null}');
INSERT INTO "events" VALUES('g_eae510bc3150cdfb2e729416f8791f10',5,'game_started',1798172126154704,'{"seats":[1,2,3]}');
INSERT INTO "events" VALUES('g_eae510bc3150cdfb2e729416f8791f10',6,'round_started',1798172126154704,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_eae510bc3150cdfb2e729416f8791f10',7,'rolled',1798172126443835,'{"seat":1}');
INSERT INTO "events" VALUES('g_eae510bc3150cdfb2e729416f8791f10',8,'rerolled',1798172126463415,'{"seat":1}');
INSERT INTO "events" VALUES('g_eae510bc3150cdfb2e729416f8791f10',9,'claimed',1798172126508224,'{"seat":1,"value":53}');
INSERT INTO "events" VALUES('g_eae510bc3150cdfb2e729416f8791f10',10,'passed',1798172126533996,'{"seat":2,"value":54}');
INSERT INTO "events" VALUES('g_f5d24a1879afae6006e8f8780f1c8278',1,'game_created',1798172126291021,'{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_f5d24a1879afae6006e8f8780f1c8278',2,'player_joined',1798172126291021,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_f5d24a1879afae6006e8f8780f1c8278',3,'player_joined',1798172126291021,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_f5d24a1879afae6006e8f8780f1c8278',4,'game_started',1798172126291021,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_f5d24a1879afae6006e8f8780f1c8278',5,'round_started',1798172126291021,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_f5d24a1879afae6006e8f8780f1c8278',6,'rolled',1798172126673411,'{"seat":1}');
INSERT INTO "events" VALUES('g_f5d24a1879afae6006e8f8780f1c8278',7,'claimed',1798172126722444,'{"seat":1,"value":31}');
INSERT INTO "events" VALUES('g_f5d24a1879afae6006e8f8780f1c8278',8,'round_ended',1798172126747557,'{"result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":{"dice":[5,1],"value":51},"loser_seat":2,"penalty":1}}');
INSERT INTO "events" VALUES('g_f5d24a1879afae6006e8f8780f1c8278',9,'player_eliminated',1798172126747557,'{"seat":2}');
INSERT INTO "events" VALUES('g_f5d24a1879afae6006e8f8780f1c8278',10,'game_finished',1798172126747557,'{"winner_seats":[1]}');
INSERT INTO "events" VALUES('g_f5d24a1879afae6006e8f8780f1c8278',11,'rematch_created',1798172126764076,'{"game_id":"g_f8ad93386dede737a751da7d9fb57436","seat":1}');
INSERT INTO "events" VALUES('g_f8ad93386dede737a751da7d9fb57436',1,'game_created',1798172126764076,'{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO "events" VALUES('g_f8ad93386dede737a751da7d9fb57436',2,'player_joined',1798172126764076,'{"seat":1,"name":"Ann","bot":null}');
CREATE TABLE external_ids (
	game_id TEXT NOT NULL, 
	external_id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (game_id, external_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "external_ids" VALUES('g_84422db58b4c5319e63b1a5351a26664','user-1','app-5d625c7d',1798172126313102);
INSERT INTO "external_ids" VALUES('g_84422db58b4c5319e63b1a5351a26664','user-2','app-5d625c7d',1798172126313102);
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
INSERT INTO "games" VALUES('g_afc5f7662ca13e81d3626157deeadb15',2,'lobby','public',NULL,'VD1WZR01',1798172126019709,1798172126019709,NULL,'{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Åse 🎲","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"f0d772b3cea18720a31ce5c966062256f0e18910ad07e31ba73b6fa1e4534de9","external_id":null,"revoked_hash":null}],"next_seat":2,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"7590aaa9aad45a4779fdc4a3f5dab59f6073c408866816125335ce91c66d0889","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":1}}');
INSERT INTO "games" VALUES('g_24ed63c5d68fc80a1b6346af4aa97247',6,'playing','unlisted',NULL,NULL,1798172126082201,1798172126359031,NULL,'{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"56144e248798810dbe3aaff9a7686890ebe6a7aa32b25113a11f7c658d1f84cf","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"7cbc8072f3d9fe06e0aece77d129b5f57ba118437d07df75941814a32679bc14","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":{"roll":66,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"aa55e92134fb6d1bfbcd207dda05906a75ce5cd633e5ee9e67293c42d5e5a939","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO "games" VALUES('g_eae510bc3150cdfb2e729416f8791f10',10,'playing','unlisted',NULL,NULL,1798172126154704,1798172126533996,NULL,'{"format":1,"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"0aae24da1d16ad5065002c6f15f427e88690aa2a5bda10cf588b6b82c123f8fd","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"dd459037be55958fc073eafb2920cd8c4b2e11bac139cb315bbcd9078b3a522d","external_id":null,"revoked_hash":null},{"seat":3,"name":"Cy","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"9ffb7ccb5c3ede3476dc08e069a9b5005eda19366136550e326a729a72b59ddf","external_id":null,"revoked_hash":null}],"next_seat":4,"round":{"number":1,"first_seq":6,"turn_seat":3,"rolled":false,"rerolled":false,"claim":{"seat":2,"value":54,"kind":"pass"},"previous_claim":{"seat":1,"value":53,"kind":"reroll"},"times_claimed":0,"named_by":[2]},"cup":{"roll":65,"seen_by":null},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"2bb6254205075d36040922a6710798a79bb867dd35d2dc911b398c83b13c07d1","script":[[31,65],0,2,1],"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":3}}');
INSERT INTO "games" VALUES('g_4a861b6b4a811ffcd098f3a1bc177c75',17,'playing','unlisted',NULL,NULL,1798172126179722,1798172126587912,NULL,'{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"05f7e368ed1d34a3d9af908d29a54af5f1a02f3cdb34c0ee4a6bf29af537765b","external_id":null,"revoked_hash":null},{"seat":2,"name":"Easy bot 2","bot":"easy","status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null},{"seat":3,"name":"Normal bot 3","bot":"normal","status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null},{"seat":4,"name":"Hard bot 4","bot":"hard","status":"active","penalties":1,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null}],"next_seat":5,"round":{"number":2,"first_seq":15,"turn_seat":1,"rolled":false,"rerolled":false,"claim":{"seat":4,"value":42,"kind":"roll"},"previous_claim":null,"times_claimed":1,"named_by":[4]},"cup":{"roll":42,"seen_by":4},"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":3,"value":66,"kind":"roll"},"challenger_seat":4,"roll":66,"loser_seat":4,"penalty":1},"rounds_settled":1,"winner_seats":[],"host_hash":"a982c7ecd3a448469d706d1ee5bb73013f17dc129a970a5132f3e1ca3a8f80c5","script":[[],0,4,8],"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":4}}');
INSERT INTO "games" VALUES('g_4704405ba49a9d85be6bf9d5d9676bb6',7,'playing','unlisted',NULL,NULL,1798172126204094,1798172126621268,NULL,'{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"c7136055e5f06915ebedf31182c0ac67f17d0243d6f4c8057f40cc5e277e5716","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"dc9b8348ef200d589ad81ad15ce022c6f63a3a312399c6289dc51e49c64698a0","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":2,"rolled":false,"rerolled":false,"claim":{"seat":1,"value":31,"kind":"roll"},"previous_claim":null,"times_claimed":1,"named_by":[1]},"cup":{"roll":53,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"887b244596f197dd3cb040d2e1a2477305bade5812d40d8908a5ad5a910b661f","script":[[53,66],7,1,1],"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO "games" VALUES('g_e6b6d9e991256a98e96e34b145cd2904',5,'playing','unlisted',NULL,NULL,1798172126225514,1798172126225514,7258118400000000,'{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"41484d75a0a0e9891b8d28f8017b7662b416b90af3fb41476101cc44e1b17937","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"25286be6169bf02c9f3f0dc6bee2248c3372644f7be96925e0b95f9b8a8830e5","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"0984e0371295d499273ad1bcd0494f82db72bf844324888f0ab8e733517ef3aa","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO "games" VALUES('g_c088cfd29ab81d74f48be6e6477cf2aa',5,'playing','unlisted',NULL,NULL,1798172126251569,1798172126251569,0,'{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"1b2de92b0da61253127c4786421b7a3aa4b833ad6dd162dc0b5a251fa1b757bc","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"6fd294cc41c17b60fcf93bf55a866bdb43b8c03d7fac995eb9dec5e2dc643ffb","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"f3bf5dc4e63d5310e9612938a192398cd6b6e1a6a52f81d76dfdf758bcf91576","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO "games" VALUES('g_02578b0e19cf718c58401854208ef7ee',7,'playing','private',NULL,NULL,1798172126266372,1798172126639320,NULL,'{"format":1,"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"points","rounds":2,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"e697dcc04413495b39069d29cdc8a4b9d48821b102daabde80b7c9fe865960f0","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"784e2e58f79aa251dc71fc15b6355b97dea16cc3e906934713b923533eae4fee","external_id":null,"revoked_hash":null},{"seat":3,"name":"Cy","bot":null,"status":"left","penalties":0,"timeouts":0,"gone":true,"token_hash":"270f46a5f2c32e2e1bb19ac42bcd2a0ea35e4d770516baefcc13d583ffd2e9b6","external_id":null,"revoked_hash":null}],"next_seat":4,"round":{"number":1,"first_seq":6,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"1cce78b6cd4e30c9ee124c87bcee665f2eb3929776424f61e7ee177fd9beff65","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":3}}');
INSERT INTO "games" VALUES('g_f5d24a1879afae6006e8f8780f1c8278',11,'finished','unlisted',NULL,NULL,1798172126291021,1798172126764076,NULL,'{"format":1,"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"e9f93262ed282d810118f67ec537bd34b9dbc576f06314f23e6f2ab5d9562c29","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"eliminated","penalties":1,"timeouts":0,"gone":false,"token_hash":"79a83aff869fe02b7b3a6dd316e58125c0dde6d483db97f1161d7afbeadf2d47","external_id":null,"revoked_hash":null}],"next_seat":3,"round":null,"cup":null,"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":51,"loser_seat":2,"penalty":1},"rounds_settled":1,"winner_seats":[1],"host_hash":"7d0af7b21a7e27f2b262e5f9811011b81f539d72c27a5eefae3faeed68aa81a6","script":null,"metadata":{},"rematch_id":"g_f8ad93386dede737a751da7d9fb57436","returned":[],"tally":{"player_joined":2}}');
INSERT INTO "games" VALUES('g_84422db58b4c5319e63b1a5351a26664',5,'playing','unlisted','app-5d625c7d',NULL,1798172126313102,1798172126313102,NULL,'{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"5c18c7df8982da35a14a8e355a52ddc6ccc1a22d5926ed91efbd89ca0ce287ca","external_id":"user-1","revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"f1393b59f4fc1ce7449014538dbc01d6d5838370795ae8dde03670458d4b37cf","external_id":"user-2","revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"1f7b8572b14630129097ec3aeeb11a096eba09f293944c934cbe1926dd9364b6","script":null,"metadata":{"room":"O''Malley''s"},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO "games" VALUES('g_1ed32c7cec01795f08d011e904a23fbd',6,'playing','unlisted',NULL,NULL,1798172126336290,1798172126397012,NULL,'{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"2894e5c4d3364da58eba1e8e38f628cc7ba59af8d840b05931075c2ae6f04b0b","external_id":null,"revoked_hash":"ba6a4294aa20f32541332511b9bb533cade3561c2066c60b8891f65d07dea54b"},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"6af52ec671496348ce3fbfe6392d56d9a1d5b1905615393da2d3212ee30544c1","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"4c985220bf919490076b3bfc7e983bc17e639d1cfa22492d6b738df37a598994","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2,"token_replaced":1}}');
INSERT INTO "games" VALUES('g_f8ad93386dede737a751da7d9fb57436',2,'lobby','unlisted',NULL,NULL,1798172126764076,1798172126764076,NULL,'{"format":1,"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"6420b1cd8b5cab3247063a0b8d9e24a2c6c766b280f0f12f468da689f5c74137","external_id":null,"revoked_hash":null}],"next_seat":3,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"7d0af7b21a7e27f2b262e5f9811011b81f539d72c27a5eefae3faeed68aa81a6","script":null,"metadata":{},"rematch_id":null,"returned":[1],"tally":{"player_joined":1}}');
CREATE TABLE notices (
	id INTEGER NOT NULL, 
	game_id TEXT, 
	version INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "notices" VALUES(1,'g_afc5f7662ca13e81d3626157deeadb15',2);
INSERT INTO "notices" VALUES(2,'g_24ed63c5d68fc80a1b6346af4aa97247',5);
INSERT INTO "notices" VALUES(3,'g_eae510bc3150cdfb2e729416f8791f10',6);
INSERT INTO "notices" VALUES(4,'g_4a861b6b4a811ffcd098f3a1bc177c75',7);
INSERT INTO "notices" VALUES(5,'g_4704405ba49a9d85be6bf9d5d9676bb6',5);
INSERT INTO "notices" VALUES(6,'g_e6b6d9e991256a98e96e34b145cd2904',5);
INSERT INTO "notices" VALUES(7,'g_c088cfd29ab81d74f48be6e6477cf2aa',5);
INSERT INTO "notices" VALUES(8,'g_02578b0e19cf718c58401854208ef7ee',6);
INSERT INTO "notices" VALUES(9,'g_f5d24a1879afae6006e8f8780f1c8278',5);
INSERT INTO "notices" VALUES(10,'g_84422db58b4c5319e63b1a5351a26664',5);
INSERT INTO "notices" VALUES(11,'g_1ed32c7cec01795f08d011e904a23fbd',5);
INSERT INTO "notices" VALUES(12,'g_24ed63c5d68fc80a1b6346af4aa97247',6);
INSERT INTO "notices" VALUES(13,'g_1ed32c7cec01795f08d011e904a23fbd',6);
INSERT INTO "notices" VALUES(14,'g_eae510bc3150cdfb2e729416f8791f10',7);
INSERT INTO "notices" VALUES(15,'g_eae510bc3150cdfb2e729416f8791f10',8);
INSERT INTO "notices" VALUES(16,'g_eae510bc3150cdfb2e729416f8791f10',9);
INSERT INTO "notices" VALUES(17,'g_eae510bc3150cdfb2e729416f8791f10',10);
INSERT INTO "notices" VALUES(18,'g_4a861b6b4a811ffcd098f3a1bc177c75',8);
INSERT INTO "notices" VALUES(19,'g_4a861b6b4a811ffcd098f3a1bc177c75',17);
INSERT INTO "notices" VALUES(20,'g_4704405ba49a9d85be6bf9d5d9676bb6',6);
INSERT INTO "notices" VALUES(21,'g_4704405ba49a9d85be6bf9d5d9676bb6',7);
INSERT INTO "notices" VALUES(22,'g_02578b0e19cf718c58401854208ef7ee',7);
INSERT INTO "notices" VALUES(23,'g_f5d24a1879afae6006e8f8780f1c8278',6);
INSERT INTO "notices" VALUES(24,'g_f5d24a1879afae6006e8f8780f1c8278',7);
INSERT INTO "notices" VALUES(25,'g_f5d24a1879afae6006e8f8780f1c8278',10);
INSERT INTO "notices" VALUES(26,'g_f5d24a1879afae6006e8f8780f1c8278',11);
INSERT INTO "notices" VALUES(27,'g_f8ad93386dede737a751da7d9fb57436',2);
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
INSERT INTO "replies" VALUES('b1b5884851c314eb2c76e65f1d56ed490a71f34dfd0f7255bdf8d89ea713167e','g_24ed63c5d68fc80a1b6346af4aa97247','08a53ce08da30b89be65acb34f1afe911978c95aa06489bc866a2f4b48b728f7','77371cbe6010bc9db15745b4434e197e73b5b00e2eca9b07de598ab8bbeb197b','','{"id":"g_24ed63c5d68fc80a1b6346af4aa97247","status":"playing","version":6,"visibility":"unlisted","is_test":false,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"external_id":null},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"external_id":null}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"rematch_id":null,"metadata":null,"you":{"seat":1,"roll":{"dice":[6,6],"value":66},"actions":["claim"],"claims":[31,32,41,42,43,51,52,53,54,61,62,63,64,65,11,22,33,44,55,66,21]},"created_at":"2026-12-25T04:15:26.082Z","updated_at":"2026-12-25T04:15:26.359Z"}',7258118400000000);
INSERT INTO "replies" VALUES('a62ec084650938abb6da93d25b66db36dda7399e0fee3412f7ee1520b5c5b0ae','g_1ed32c7cec01795f08d011e904a23fbd','910a89bd0f6834b4d58cb8720912591b80b832068f818d6df1f9b7d2d829c945','8759d9e14912e8d38a6c56bf76547808ec36c24900b604fae0c63306e57dbbc6','p','{"seat":1,"token":"2894e5c4d3364da58eba1e8e38f628cc7ba59af8d840b05931075c2ae6f04b0b"}',7258118400000000);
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
INSERT INTO "webhooks" VALUES('msg_15506e15277c6f1eefa89349b3217180','g_84422db58b4c5319e63b1a5351a26664','app-5d625c7d','{"type":"game_started","timestamp":"2026-12-25T04:15:26.313Z","data":{"game":{"id":"g_84422db58b4c5319e63b1a5351a26664","status":"playing","version":5,"visibility":"unlisted","is_test":false,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"external_id":"user-1"},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"external_id":"user-2"}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"rematch_id":null,"metadata":{"room":"O''Malley''s"},"you":null,"created_at":"2026-12-25T04:15:26.313Z","updated_at":"2026-12-25T04:15:26.313Z"},"seat":null}}',7258118400000000,0,1,'HTTP 503');
INSERT INTO "webhooks" VALUES('msg_54fdecb2d63ca48fa0b81e4573d12998','g_84422db58b4c5319e63b1a5351a26664','app-5d625c7d','{"type":"turn_started","timestamp":"2026-12-25T04:15:26.313Z","data":{"game":{"id":"g_84422db58b4c5319e63b1a5351a26664","status":"playing","version":5,"visibility":"unlisted","is_test":false,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"external_id":"user-1"},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"external_id":"user-2"}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"rematch_id":null,"metadata":{"room":"O''Malley''s"},"you":null,"created_at":"2026-12-25T04:15:26.313Z","updated_at":"2026-12-25T04:15:26.313Z"},"seat":1}}',7258118400000000,0,1,'HTTP 503');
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
