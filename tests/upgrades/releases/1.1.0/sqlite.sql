BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
CREATE TABLE api_keys (
	name TEXT NOT NULL, 
	key_hash TEXT NOT NULL, 
	webhook_url TEXT, 
	webhook_secret TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	revoked_at BIGINT, token_generation INTEGER DEFAULT '0' NOT NULL, webhook_types TEXT, old_key_hash TEXT, old_secret TEXT, webhook_stopped_at BIGINT, old_key_until BIGINT, old_secret_until BIGINT, 
	PRIMARY KEY (name)
);
INSERT INTO "api_keys" VALUES('app-ebfcf528','10b60802c452430fbaba474a73b190f87d2991ebf89a835457c2c2e92bf481c0',NULL,'whsec_gFRl/E8MV1hM0tr/l18nliP9TzBl/vvLwrow2WW1GGk=',1798274608975075,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE compatibility (
	revision TEXT NOT NULL, 
	oldest_revision TEXT NOT NULL, 
	probed_at BIGINT, 
	PRIMARY KEY (revision)
);
INSERT INTO "compatibility" VALUES('0006','0006',NULL);
INSERT INTO "compatibility" VALUES('0007','0007',1798274608968217);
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
INSERT INTO "events" VALUES('g_098b047020aadcfd642a256da0814b07',1,'game_created',1798274608984959,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_098b047020aadcfd642a256da0814b07',2,'player_joined',1798274608984959,'{"seat":1,"name":"Åse 🎲","bot":null}');
INSERT INTO "events" VALUES('g_0e2b45c6d907aa30d2d025b43ad15b6b',1,'game_created',1798274609040858,'{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_0e2b45c6d907aa30d2d025b43ad15b6b',2,'player_joined',1798274609040858,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_0e2b45c6d907aa30d2d025b43ad15b6b',3,'player_joined',1798274609040858,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_0e2b45c6d907aa30d2d025b43ad15b6b',4,'game_started',1798274609040858,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_0e2b45c6d907aa30d2d025b43ad15b6b',5,'round_started',1798274609040858,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_0e2b45c6d907aa30d2d025b43ad15b6b',6,'rolled',1798274609159962,'{"seat":1}');
INSERT INTO "events" VALUES('g_0e2b45c6d907aa30d2d025b43ad15b6b',7,'claimed',1798274609172345,'{"seat":1,"value":31}');
INSERT INTO "events" VALUES('g_0e2b45c6d907aa30d2d025b43ad15b6b',8,'round_ended',1798274609182232,'{"result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":{"dice":[3,1],"value":31},"loser_seat":2,"penalty":1}}');
INSERT INTO "events" VALUES('g_0e2b45c6d907aa30d2d025b43ad15b6b',9,'player_eliminated',1798274609182232,'{"seat":2}');
INSERT INTO "events" VALUES('g_0e2b45c6d907aa30d2d025b43ad15b6b',10,'game_finished',1798274609182232,'{"winner_seats":[1],"finish_reason":"last_player_in"}');
INSERT INTO "events" VALUES('g_0e2b45c6d907aa30d2d025b43ad15b6b',11,'rematch_created',1798274609187160,'{"game_id":"g_cdcba0764eef99c7160c0e0dc3496627","seat":1}');
INSERT INTO "events" VALUES('g_1e8a5a944dbe2bacf59c4135f0a7ba37',1,'game_created',1798274609054168,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"winner","game_ends":"first_player_out","equal_mia":false,"reversed_pairs":true}}');
INSERT INTO "events" VALUES('g_1e8a5a944dbe2bacf59c4135f0a7ba37',2,'player_joined',1798274609054168,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_1e8a5a944dbe2bacf59c4135f0a7ba37',3,'player_joined',1798274609054168,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_1e8a5a944dbe2bacf59c4135f0a7ba37',4,'game_started',1798274609054168,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_1e8a5a944dbe2bacf59c4135f0a7ba37',5,'round_started',1798274609054168,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_1e8a5a944dbe2bacf59c4135f0a7ba37',6,'rolled',1798274609080401,'{"seat":1,"entropy":"c0ffee"}');
INSERT INTO "events" VALUES('g_2361e2ee0fb34de6af3adc915ad8a46e',1,'game_created',1798274609022982,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_2361e2ee0fb34de6af3adc915ad8a46e',2,'player_joined',1798274609022982,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_2361e2ee0fb34de6af3adc915ad8a46e',3,'player_joined',1798274609022982,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_2361e2ee0fb34de6af3adc915ad8a46e',4,'game_started',1798274609022982,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_2361e2ee0fb34de6af3adc915ad8a46e',5,'round_started',1798274609022982,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_2361e2ee0fb34de6af3adc915ad8a46e',6,'rolled',1798274609141044,'{"seat":1}');
INSERT INTO "events" VALUES('g_2361e2ee0fb34de6af3adc915ad8a46e',7,'claimed',1798274609146307,'{"seat":1,"value":31}');
INSERT INTO "events" VALUES('g_2bb406cbabaf3dbbd3e053b9c0c6544d',1,'game_created',1798274608999813,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_2bb406cbabaf3dbbd3e053b9c0c6544d',2,'player_joined',1798274608999813,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_2bb406cbabaf3dbbd3e053b9c0c6544d',3,'player_joined',1798274608999813,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_2bb406cbabaf3dbbd3e053b9c0c6544d',4,'game_started',1798274608999813,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_2bb406cbabaf3dbbd3e053b9c0c6544d',5,'round_started',1798274608999813,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_2bb406cbabaf3dbbd3e053b9c0c6544d',6,'rolled',1798274609089585,'{"seat":1}');
INSERT INTO "events" VALUES('g_57291c5aa65b871c59162f67f435b633',1,'game_created',1798274609027411,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_57291c5aa65b871c59162f67f435b633',2,'player_joined',1798274609027411,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_57291c5aa65b871c59162f67f435b633',3,'player_joined',1798274609027411,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_57291c5aa65b871c59162f67f435b633',4,'game_started',1798274609027411,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_57291c5aa65b871c59162f67f435b633',5,'round_started',1798274609027411,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_5c427bd079559d0a0b885358828dad32',1,'game_created',1798274609008328,'{"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_5c427bd079559d0a0b885358828dad32',2,'player_joined',1798274609008328,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_5c427bd079559d0a0b885358828dad32',3,'player_joined',1798274609008328,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_5c427bd079559d0a0b885358828dad32',4,'player_joined',1798274609008328,'{"seat":3,"name":"Cy","bot":null}');
INSERT INTO "events" VALUES('g_5c427bd079559d0a0b885358828dad32',5,'game_started',1798274609008328,'{"seats":[1,2,3]}');
INSERT INTO "events" VALUES('g_5c427bd079559d0a0b885358828dad32',6,'round_started',1798274609008328,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_5c427bd079559d0a0b885358828dad32',7,'rolled',1798274609104196,'{"seat":1}');
INSERT INTO "events" VALUES('g_5c427bd079559d0a0b885358828dad32',8,'rerolled',1798274609110781,'{"seat":1}');
INSERT INTO "events" VALUES('g_5c427bd079559d0a0b885358828dad32',9,'claimed',1798274609115686,'{"seat":1,"value":53}');
INSERT INTO "events" VALUES('g_5c427bd079559d0a0b885358828dad32',10,'passed',1798274609121164,'{"seat":2,"value":54}');
INSERT INTO "events" VALUES('g_755463acef204c731cbfb9d96db943a3',1,'game_created',1798274609046336,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_755463acef204c731cbfb9d96db943a3',2,'player_joined',1798274609046336,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_755463acef204c731cbfb9d96db943a3',3,'player_joined',1798274609046336,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_755463acef204c731cbfb9d96db943a3',4,'game_started',1798274609046336,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_755463acef204c731cbfb9d96db943a3',5,'round_started',1798274609046336,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_886610ea55cfdfbf29c3b32439ee1b89',1,'game_created',1798274609069671,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"random","max_players":2,"turn_seconds":60,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_886610ea55cfdfbf29c3b32439ee1b89',2,'player_joined',1798274609069671,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_a9353b004a7405c4dd76a37c84540af3',1,'game_created',1798274609017813,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_a9353b004a7405c4dd76a37c84540af3',2,'player_joined',1798274609017813,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_a9353b004a7405c4dd76a37c84540af3',3,'player_joined',1798274609017813,'{"seat":2,"name":"Easy bot 2","bot":"easy"}');
INSERT INTO "events" VALUES('g_a9353b004a7405c4dd76a37c84540af3',4,'player_joined',1798274609017813,'{"seat":3,"name":"Normal bot 3","bot":"normal"}');
INSERT INTO "events" VALUES('g_a9353b004a7405c4dd76a37c84540af3',5,'player_joined',1798274609017813,'{"seat":4,"name":"Hard bot 4","bot":"hard"}');
INSERT INTO "events" VALUES('g_a9353b004a7405c4dd76a37c84540af3',6,'game_started',1798274609017813,'{"seats":[1,2,3,4]}');
INSERT INTO "events" VALUES('g_a9353b004a7405c4dd76a37c84540af3',7,'round_started',1798274609017813,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_a9353b004a7405c4dd76a37c84540af3',8,'rolled',1798274609126277,'{"seat":1}');
INSERT INTO "events" VALUES('g_a9353b004a7405c4dd76a37c84540af3',9,'claimed',1798274609130747,'{"seat":1,"value":31}');
INSERT INTO "events" VALUES('g_a9353b004a7405c4dd76a37c84540af3',10,'rolled',1798274609130747,'{"seat":2}');
INSERT INTO "events" VALUES('g_a9353b004a7405c4dd76a37c84540af3',11,'claimed',1798274609130747,'{"seat":2,"value":63}');
INSERT INTO "events" VALUES('g_a9353b004a7405c4dd76a37c84540af3',12,'rolled',1798274609130747,'{"seat":3}');
INSERT INTO "events" VALUES('g_a9353b004a7405c4dd76a37c84540af3',13,'claimed',1798274609130747,'{"seat":3,"value":66}');
INSERT INTO "events" VALUES('g_a9353b004a7405c4dd76a37c84540af3',14,'round_ended',1798274609130747,'{"result":{"round_number":1,"kind":"challenge","claim":{"seat":3,"value":66,"kind":"roll"},"challenger_seat":4,"roll":{"dice":[6,6],"value":66},"loser_seat":4,"penalty":1}}');
INSERT INTO "events" VALUES('g_a9353b004a7405c4dd76a37c84540af3',15,'round_started',1798274609130747,'{"round_number":2,"seat":4}');
INSERT INTO "events" VALUES('g_a9353b004a7405c4dd76a37c84540af3',16,'rolled',1798274609130747,'{"seat":4}');
INSERT INTO "events" VALUES('g_a9353b004a7405c4dd76a37c84540af3',17,'claimed',1798274609130747,'{"seat":4,"value":31}');
INSERT INTO "events" VALUES('g_b9535a14cbb945acd15a7338124e20a9',1,'game_created',1798274609032170,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_b9535a14cbb945acd15a7338124e20a9',2,'player_joined',1798274609032170,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_b9535a14cbb945acd15a7338124e20a9',3,'player_joined',1798274609032170,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_b9535a14cbb945acd15a7338124e20a9',4,'game_started',1798274609032170,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_b9535a14cbb945acd15a7338124e20a9',5,'round_started',1798274609032170,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_cdcba0764eef99c7160c0e0dc3496627',1,'game_created',1798274609187160,'{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_cdcba0764eef99c7160c0e0dc3496627',2,'player_joined',1798274609187160,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_f219a0490e03006b7978ae389d611ec9',1,'game_created',1798274609058257,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_f219a0490e03006b7978ae389d611ec9',2,'player_joined',1798274609058257,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_f219a0490e03006b7978ae389d611ec9',3,'player_joined',1798274609058257,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_f219a0490e03006b7978ae389d611ec9',4,'game_started',1798274609058257,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_f219a0490e03006b7978ae389d611ec9',5,'round_started',1798274609058257,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_f219a0490e03006b7978ae389d611ec9',6,'token_replaced',1798274609095797,'{"seat":1}');
INSERT INTO "events" VALUES('g_f3362c24b8669d04b9b0fd1a749b06c5',1,'game_created',1798274609036721,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"points","rounds":2,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_f3362c24b8669d04b9b0fd1a749b06c5',2,'player_joined',1798274609036721,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_f3362c24b8669d04b9b0fd1a749b06c5',3,'player_joined',1798274609036721,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_f3362c24b8669d04b9b0fd1a749b06c5',4,'player_joined',1798274609036721,'{"seat":3,"name":"Cy","bot":null}');
INSERT INTO "events" VALUES('g_f3362c24b8669d04b9b0fd1a749b06c5',5,'game_started',1798274609036721,'{"seats":[1,2,3]}');
INSERT INTO "events" VALUES('g_f3362c24b8669d04b9b0fd1a749b06c5',6,'round_started',1798274609036721,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_f3362c24b8669d04b9b0fd1a749b06c5',7,'player_left',1798274609150444,'{"seat":3,"reason":"left"}');
CREATE TABLE feed (
	position INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	owner TEXT NOT NULL, 
	reader TEXT NOT NULL, 
	id TEXT NOT NULL, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	game_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	seat INTEGER, 
	external_id TEXT
);
INSERT INTO "feed" VALUES(1,'app-ebfcf528','','msg_95951522181889a9807b79058bf5a435','player_joined',7258118400000000,'g_755463acef204c731cbfb9d96db943a3',5,1,'user-1');
INSERT INTO "feed" VALUES(2,'app-ebfcf528','user-1','msg_95951522181889a9807b79058bf5a435','player_joined',7258118400000000,'g_755463acef204c731cbfb9d96db943a3',5,1,'user-1');
INSERT INTO "feed" VALUES(3,'app-ebfcf528','user-2','msg_95951522181889a9807b79058bf5a435','player_joined',7258118400000000,'g_755463acef204c731cbfb9d96db943a3',5,1,NULL);
INSERT INTO "feed" VALUES(4,'app-ebfcf528','','msg_85ff8f6813163823639f5da9e2859cea','player_joined',7258118400000000,'g_755463acef204c731cbfb9d96db943a3',5,2,'user-2');
INSERT INTO "feed" VALUES(5,'app-ebfcf528','user-1','msg_85ff8f6813163823639f5da9e2859cea','player_joined',7258118400000000,'g_755463acef204c731cbfb9d96db943a3',5,2,NULL);
INSERT INTO "feed" VALUES(6,'app-ebfcf528','user-2','msg_85ff8f6813163823639f5da9e2859cea','player_joined',7258118400000000,'g_755463acef204c731cbfb9d96db943a3',5,2,'user-2');
INSERT INTO "feed" VALUES(7,'app-ebfcf528','','msg_ac4bd329f7ad12de97917d6f8bdc9a42','game_started',7258118400000000,'g_755463acef204c731cbfb9d96db943a3',5,NULL,NULL);
INSERT INTO "feed" VALUES(8,'app-ebfcf528','user-1','msg_ac4bd329f7ad12de97917d6f8bdc9a42','game_started',7258118400000000,'g_755463acef204c731cbfb9d96db943a3',5,NULL,NULL);
INSERT INTO "feed" VALUES(9,'app-ebfcf528','user-2','msg_ac4bd329f7ad12de97917d6f8bdc9a42','game_started',7258118400000000,'g_755463acef204c731cbfb9d96db943a3',5,NULL,NULL);
INSERT INTO "feed" VALUES(10,'app-ebfcf528','','msg_b3d160c4541e68fc5d62972a98aa778f','turn_started',7258118400000000,'g_755463acef204c731cbfb9d96db943a3',5,1,'user-1');
INSERT INTO "feed" VALUES(11,'app-ebfcf528','user-1','msg_b3d160c4541e68fc5d62972a98aa778f','turn_started',7258118400000000,'g_755463acef204c731cbfb9d96db943a3',5,1,'user-1');
INSERT INTO "feed" VALUES(12,'app-ebfcf528','user-2','msg_b3d160c4541e68fc5d62972a98aa778f','turn_started',7258118400000000,'g_755463acef204c731cbfb9d96db943a3',5,1,NULL);
CREATE TABLE game_metadata (
	game_id TEXT NOT NULL, 
	pairs TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "game_metadata" VALUES('g_755463acef204c731cbfb9d96db943a3','{"room":"O''Malley''s"}');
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
	state TEXT NOT NULL, turn_seat INTEGER, has_room BOOLEAN DEFAULT 0 NOT NULL, format INTEGER NOT NULL DEFAULT 1 CHECK (format = 1 OR substr(state, 1, 12) <> '{"format":1,'), queue TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(owner) REFERENCES api_keys (name)
);
INSERT INTO "games" VALUES('g_098b047020aadcfd642a256da0814b07',2,'lobby','public',NULL,'4YFVSK24',1798274608984959,1798274608984959,NULL,'{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Åse 🎲","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"e89245ccee92ff808d299311725f7ff85995d278dc95687a8c31b459cbc8e164","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":2,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"e7b29491d4f5fc16dda7f5da79dc7fc5b7049350d8f9bccc2cecfdaeba617a41","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":1},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}',NULL,1,2,NULL);
INSERT INTO "games" VALUES('g_2bb406cbabaf3dbbd3e053b9c0c6544d',6,'playing','unlisted',NULL,NULL,1798274608999813,1798274609089585,NULL,'{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"4210a674082f86be7b6297b9dc7a9bb67f54bd81dfa2fb94177401083536d827","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"54128f7b528026b45c46f155774e6642efe41c83bca9c40d6aded8cb89bf00b6","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":{"roll":43,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"ab46c7b3791ee964912cf39e912d201813a5f93f134f18f86fee5a89dd72b8b4","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798274609089,false,null],"reads":[]}',1,0,2,NULL);
INSERT INTO "games" VALUES('g_5c427bd079559d0a0b885358828dad32',10,'playing','unlisted',NULL,NULL,1798274609008328,1798274609121164,NULL,'{"format":2,"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"d3451c1829a8b350c9afb3be424511ba230073b955088b0d7b05be37e2357f8c","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"01fd7cf9a90e7f6ea6abd8301336c4e4419c0bbb10a88ec508c885ba877f1b2c","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,1,0,0,0,1,0,0,0,0,0,0,0]},{"seat":3,"name":"Cy","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"b7fac4acc3fc56f416010823e98a250717f154d99fc54a702d041a9ba895dc2b","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":4,"round":{"number":1,"first_seq":6,"turn_seat":3,"rolled":false,"rerolled":false,"claim":{"seat":2,"value":54,"kind":"pass"},"previous_claim":{"seat":1,"value":53,"kind":"reroll"},"times_claimed":0,"named_by":[2]},"cup":{"roll":65,"seen_by":null},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"d9eb2cd9e0b87ae31b8b43c1000ecf3601e7da1c61c80415be8d545aa77779c0","script":{"rolls":[31,65],"seed":0,"rolls_taken":2,"choices_made":1,"lives":[]},"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":3},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798274609110,true,null],"reads":[]}',3,0,2,NULL);
INSERT INTO "games" VALUES('g_a9353b004a7405c4dd76a37c84540af3',17,'playing','unlisted',NULL,NULL,1798274609017813,1798274609130747,NULL,'{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"432badc461dd9e245001ebb2c38af66517fb046ee5d4896b3345171bf48a9821","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Easy bot 2","bot":"easy","status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,1,0,0,0,0,0,0,0]},{"seat":3,"name":"Normal bot 3","bot":"normal","status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,1,0,1,0,0,0,0,0,0,0]},{"seat":4,"name":"Hard bot 4","bot":"hard","status":"active","penalties":1,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,1,1,0,0,0,0,0,0]}],"next_seat":5,"round":{"number":2,"first_seq":15,"turn_seat":1,"rolled":false,"rerolled":false,"claim":{"seat":4,"value":31,"kind":"roll"},"previous_claim":null,"times_claimed":1,"named_by":[4]},"cup":{"roll":42,"seen_by":4},"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":3,"value":66,"kind":"roll"},"challenger_seat":4,"roll":66,"loser_seat":4,"penalty":1},"rounds_settled":1,"winner_seats":[],"host_hash":"fd6f55b05797f8c3e813787ada459bd7eb488149b9733bc996ff2be1ff14bd1e","script":{"rolls":[],"seed":0,"rolls_taken":4,"choices_made":8,"lives":[]},"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":4},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798274609130,true,null],"reads":[[1,[1318,2108,791,527,264,594,3215,906,114,101,7,3,4,48],[314,314,314,314,314,629,629,629,629,629,629,629,472,472,472,472,314,314,377,377,377,377],800],[2,[2211,3541,1389,898,471,338,16,20,200,214,495,5,120,82],[324,324,324,324,324,649,649,649,649,649,649,649,485,476,421,253,324,323,389,389,389,389],800],[3,[2356,3770,1413,942,471,346,14,17,85,166,236,33,5,145],[636,636,636,19,19,1274,1265,1067,246,48,39,38,779,451,125,493,636,634,764,23,147,23],800],[4,[2119,3390,1271,847,424,424,318,212,212,212,212,106,106,148],[26,319,345,346,346,693,694,694,694,694,694,694,336,469,513,270,180,333,416,416,416,416],800]]}',1,0,2,NULL);
INSERT INTO "games" VALUES('g_2361e2ee0fb34de6af3adc915ad8a46e',7,'playing','unlisted',NULL,NULL,1798274609022982,1798274609146307,NULL,'{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"98e4b41625bf206a8622c46799dd11ac5b6e6bf4b4b70e912856277f30ad6430","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"7b42b04c18cf4541ef335aa78b79cc456bbcf6d8f07496172da1a7b174905984","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":2,"rolled":false,"rerolled":false,"claim":{"seat":1,"value":31,"kind":"roll"},"previous_claim":null,"times_claimed":1,"named_by":[1]},"cup":{"roll":53,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"91caf048975a0161de12d76901f2be08d534407bcbf0bbd1a4f3a9c59183fa85","script":{"rolls":[53,66],"seed":7,"rolls_taken":1,"choices_made":1,"lives":[]},"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798274609141,true,5],"reads":[]}',2,0,2,NULL);
INSERT INTO "games" VALUES('g_57291c5aa65b871c59162f67f435b633',5,'playing','unlisted',NULL,NULL,1798274609027411,1798274609027411,7258118400000000,'{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"b9e53718dc8bc86d81e3843663bb7095de441303f91a3484f7ddc35572323ead","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"df2cbaf7728a53b144a03e8d83db1d861a7ad027e59e35f36f3d7d56ddd56371","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"10809b06ef0b7348f45f077deca7d2e98d0d5ebb92765a316457d3c380067dcb","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}',1,0,2,NULL);
INSERT INTO "games" VALUES('g_b9535a14cbb945acd15a7338124e20a9',5,'playing','unlisted',NULL,NULL,1798274609032170,1798274609032170,0,'{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"6ccc3659e323f37ab457efafb9de28f6060aed03fb54e4f623cbcdc49bcf8d1c","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"3e38f90e079ab552b333b76f72d80e3f2e0323e4983dae34556fcabf98064e3f","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"9e8acf81fa88a5c31ae55b176c0ce54858ea0ec21934fa2dd601bb760bd6b3a5","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}',1,0,2,NULL);
INSERT INTO "games" VALUES('g_f3362c24b8669d04b9b0fd1a749b06c5',7,'playing','private',NULL,NULL,1798274609036721,1798274609150444,NULL,'{"format":2,"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"points","rounds":2,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"fae4b07fbf13c7c73e5aab40625526b6e0afc0b10d3bffe0f7ce86a24d311163","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"038da9a64862e904f7a9571252b2cc7ef7489c23bef6f050a378d355c195323e","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":3,"name":"Cy","bot":null,"status":"left","penalties":0,"timeouts":0,"gone":true,"token_hash":"7a669ea35f79294a40e96a3b9831b68c802e4bcf31d53c00b588b42859af3b83","external_id":null,"revoked_hash":null,"out_reason":"left","place":3,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":4,"round":{"number":1,"first_seq":6,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"89c64b2e9413204935978bc668fdb1a030224fda8d1cdd3616d1db16787d210c","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":3},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}',1,0,2,NULL);
INSERT INTO "games" VALUES('g_0e2b45c6d907aa30d2d025b43ad15b6b',11,'finished','unlisted',NULL,NULL,1798274609040858,1798274609187160,NULL,'{"format":2,"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"7780f50df68c74a2d929709bb0b53c3bcafc225ce3ec8e58d1c4fc2c0eb2ceb6","external_id":null,"revoked_hash":null,"out_reason":null,"place":1,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,1,0,0,0,0,0,1,13,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"eliminated","penalties":1,"timeouts":0,"gone":false,"token_hash":"4bd658878b3b86e7420f4cbf08cee9777e6662009bffd32cd32db391591aed60","external_id":null,"revoked_hash":null,"out_reason":"no_lives","place":2,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,1,1,0,0,0,0,0,0]}],"next_seat":3,"round":null,"cup":null,"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":31,"loser_seat":2,"penalty":1},"rounds_settled":1,"winner_seats":[1],"host_hash":"eafe6cd2ee964a78481bef07effb51ecf62b4220fc4368ca5c33e3b05762b02a","script":null,"open_dice":null,"rematch_id":"g_cdcba0764eef99c7160c0e0dc3496627","returned":[],"tally":{"player_joined":2},"finish_reason":"last_player_in","start_when_full":false,"quick_play":null,"counting":[1798274609159,true,13],"reads":[]}',NULL,0,2,NULL);
INSERT INTO "games" VALUES('g_755463acef204c731cbfb9d96db943a3',5,'playing','unlisted','app-ebfcf528',NULL,1798274609046336,1798274609046336,NULL,'{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"710d28dbf9fd66a0be13fdae0dfdc9ecf69e2d4f434e84a556969eff0811c2af","external_id":"user-1","revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"bbe1c20b1eda42815aae02d6249f6919fbdf2bbe9ef25b984578ebaf6be8fb45","external_id":"user-2","revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"78c5f3188025409a6e58dcf60ed5f1faedd344d65957e0843b0a71930f48d49a","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}',1,0,2,NULL);
INSERT INTO "games" VALUES('g_1e8a5a944dbe2bacf59c4135f0a7ba37',6,'playing','unlisted',NULL,NULL,1798274609054168,1798274609080401,NULL,'{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"winner","game_ends":"first_player_out","equal_mia":false,"reversed_pairs":true},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"cf25d3f7e4755455fba6183b736ae621ef91f85990123a893e3deed0e28eb121","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"ea0878a7ca776842010c9e3a06873f55140bdf6dcd9d03d0827a1aa8fc0a9713","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":{"roll":64,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"6b25d5f72986219e5adc2c7b695ffd5416118c10672f4c1acfe2c0652acb61b4","script":null,"open_dice":["9b242a0640e21666b2311d105f4d7b7d5945f57ff09d0ad2b6bcfc1953936c6f",1,"c0ffee"],"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798274609080,false,null],"reads":[]}',1,0,2,NULL);
INSERT INTO "games" VALUES('g_f219a0490e03006b7978ae389d611ec9',6,'playing','unlisted',NULL,NULL,1798274609058257,1798274609095797,NULL,'{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"b4acfdc5789053491426b262f71983a44382c7e4c45d908883efdbabebfc4585","external_id":null,"revoked_hash":"77d21243a88489ada6eafd19ac5ddc1848ff476e9630264392e0beb4949519db","out_reason":null,"place":null,"first_lives":null,"rotations":[1,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"67834e2f040273ec031b9314b05d74a86ba00e05b4be3b20c671a7083b9005d4","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"4d6b09e9d650e377720724a65b888e8b40ae96338c01bd818544cb6ddb09018b","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}',1,0,2,NULL);
INSERT INTO "games" VALUES('g_886610ea55cfdfbf29c3b32439ee1b89',2,'lobby','private',NULL,NULL,1798274609069671,1798274609069671,7258118400000000,'{"format":2,"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"random","max_players":2,"turn_seconds":60,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"b65fa89b635653960387871ab4313b1c39f80572af66ccc252dd024f3eec078e","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":2,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":1},"finish_reason":null,"start_when_full":true,"quick_play":["normal",600],"counting":[0,false,null],"reads":[]}',NULL,0,2,'6f119c02743987301ad885b5a2331ed6ad8f2a9a6a743a83fa616a06be87a63e');
INSERT INTO "games" VALUES('g_cdcba0764eef99c7160c0e0dc3496627',2,'lobby','unlisted',NULL,NULL,1798274609187160,1798274609187160,NULL,'{"format":2,"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"f9c59bba883b5159a2b043b46b172071d9a94459f8fcf3656e36ecc55ad47297","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"eafe6cd2ee964a78481bef07effb51ecf62b4220fc4368ca5c33e3b05762b02a","script":null,"open_dice":null,"rematch_id":null,"returned":[1],"tally":{"player_joined":1},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}',NULL,0,2,NULL);
CREATE TABLE notices (
	id INTEGER NOT NULL, 
	message TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "notices" VALUES(1,'3dd26abada37c37b=2');
INSERT INTO "notices" VALUES(2,'964d43c260ae6ab9=5');
INSERT INTO "notices" VALUES(3,'443fe42240fd609a=6');
INSERT INTO "notices" VALUES(4,'03499f4ca274a7e6=7');
INSERT INTO "notices" VALUES(5,'da73c2ddaeca9b29=5');
INSERT INTO "notices" VALUES(6,'99d1bffd25a323ce=5');
INSERT INTO "notices" VALUES(7,'b4daf04b1171b278=5');
INSERT INTO "notices" VALUES(8,'d0a42243217d5088=6');
INSERT INTO "notices" VALUES(9,'cad4f2c95b269e84=5');
INSERT INTO "notices" VALUES(10,'fcf86889c4dfb1f0=5 90ffe693c4dfce04=0 c24f9ca5b7c657a9=0 f266aa2fbde89c90=0');
INSERT INTO "notices" VALUES(11,'6fd1b3a1709d9876=5');
INSERT INTO "notices" VALUES(12,'8ccc9f5b313f2b04=5');
INSERT INTO "notices" VALUES(13,'a6070e804930afd4=2');
INSERT INTO "notices" VALUES(14,'6fd1b3a1709d9876=6');
INSERT INTO "notices" VALUES(15,'964d43c260ae6ab9=6');
INSERT INTO "notices" VALUES(16,'8ccc9f5b313f2b04=6');
INSERT INTO "notices" VALUES(17,'443fe42240fd609a=7');
INSERT INTO "notices" VALUES(18,'443fe42240fd609a=8');
INSERT INTO "notices" VALUES(19,'443fe42240fd609a=9');
INSERT INTO "notices" VALUES(20,'443fe42240fd609a=10');
INSERT INTO "notices" VALUES(21,'03499f4ca274a7e6=8');
INSERT INTO "notices" VALUES(22,'03499f4ca274a7e6=17');
INSERT INTO "notices" VALUES(23,'da73c2ddaeca9b29=6');
INSERT INTO "notices" VALUES(24,'da73c2ddaeca9b29=7');
INSERT INTO "notices" VALUES(25,'d0a42243217d5088=7');
INSERT INTO "notices" VALUES(26,'cad4f2c95b269e84=6');
INSERT INTO "notices" VALUES(27,'cad4f2c95b269e84=7');
INSERT INTO "notices" VALUES(28,'cad4f2c95b269e84=10');
INSERT INTO "notices" VALUES(29,'cad4f2c95b269e84=11 3c80fe94e9b32361=2');
CREATE TABLE "replies" (
	id TEXT NOT NULL, 
	game_id TEXT, 
	fingerprint TEXT NOT NULL, 
	salt TEXT NOT NULL, 
	token_kinds TEXT NOT NULL, 
	body TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "replies" VALUES('f45c76609ce56fb21876ad119ae8b746772664fd4057214bc8818678cd4fe7c6','g_2bb406cbabaf3dbbd3e053b9c0c6544d','f0654a7c9b551dcfcc85d4b75dce3c0cfb2412c5173a0e8d7c96b8a55900110d','fa3b74fe328dd824618f8fc1999d26982d4d021288794d9a676454de60c76050','','{"id":"g_2bb406cbabaf3dbbd3e053b9c0c6544d","status":"playing","version":6,"visibility":"unlisted","is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":null},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":null}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch_id":null,"metadata":null,"you":{"seat":1,"roll":{"dice":[4,3],"value":43},"actions":["claim"],"claims":[31,32,41,42,43,51,52,53,54,61,62,63,64,65,11,22,33,44,55,66,21]},"created_at":"2026-12-26T08:43:28.999Z","updated_at":"2026-12-26T08:43:29.089Z"}',7258118400000000);
INSERT INTO "replies" VALUES('d0dd4373bf904eb5c0d29b8ccfc6a2743a3c78dd8c98d228ad43582950d7a7b1','g_f219a0490e03006b7978ae389d611ec9','345d081fe1bc1ac58b4bcc5b935b8abcacfbe3ee4cc256c46b3b76ea84d0106d','5795ec3c7c8416ca8d5d266672f49f077c1d670fd1a406b7f91189d5c13c7ce0','p','{"seat":1,"token":"b4acfdc5789053491426b262f71983a44382c7e4c45d908883efdbabebfc4585"}',7258118400000000);
CREATE TABLE rolls (
	game_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	value INTEGER NOT NULL, 
	PRIMARY KEY (game_id, seq), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "rolls" VALUES('g_1e8a5a944dbe2bacf59c4135f0a7ba37',6,1,64);
CREATE TABLE seats (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	owner TEXT NOT NULL, 
	external_id TEXT NOT NULL, 
	status TEXT NOT NULL, 
	is_bot BOOLEAN NOT NULL, 
	has_token BOOLEAN NOT NULL, 
	joined_seq INTEGER NOT NULL, 
	left_seq INTEGER, 
	created_at BIGINT NOT NULL, 
	settled_at BIGINT, 
	PRIMARY KEY (game_id, seat), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "seats" VALUES('g_755463acef204c731cbfb9d96db943a3',1,'app-ebfcf528','user-1','playing',0,1,2,NULL,1798274609046336,NULL);
INSERT INTO "seats" VALUES('g_755463acef204c731cbfb9d96db943a3',2,'app-ebfcf528','user-2','playing',0,1,3,NULL,1798274609046336,NULL);
CREATE TABLE user_tokens (
	id TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	external_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	generation INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(owner) REFERENCES api_keys (name)
);
INSERT INTO "user_tokens" VALUES('ut_f037c2971ec7276fa653352a','28ea050fef24b2e22cb6afd17d9915a80b0e7ac289b8b7e9673ae07243d73437','app-ebfcf528','user-1',1,0);
CREATE TABLE user_totals (
	owner TEXT NOT NULL, 
	external_id TEXT NOT NULL, 
	games BIGINT NOT NULL, 
	wins BIGINT NOT NULL, 
	claims BIGINT NOT NULL, 
	lowest_raises BIGINT NOT NULL, 
	mia_claims BIGINT NOT NULL, 
	claims_lifted BIGINT NOT NULL, 
	bluffs_caught BIGINT NOT NULL, 
	claims_faced BIGINT NOT NULL, 
	challenges BIGINT NOT NULL, 
	challenges_won BIGINT NOT NULL, 
	concessions BIGINT NOT NULL, 
	truths_timed BIGINT NOT NULL, 
	ms_before_truths BIGINT NOT NULL, 
	bluffs_timed BIGINT NOT NULL, 
	ms_before_bluffs BIGINT NOT NULL, 
	PRIMARY KEY (owner, external_id)
);
CREATE TABLE webhooks (
	id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	body TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	due_at BIGINT, 
	attempts INTEGER NOT NULL, 
	last_error TEXT, 
	status TEXT NOT NULL, 
	settled_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "webhooks" VALUES('msg_ac4bd329f7ad12de97917d6f8bdc9a42','g_755463acef204c731cbfb9d96db943a3','app-ebfcf528','{"type":"game_started","timestamp":"2026-12-26T08:43:29.046Z","data":{"game":{"id":"g_755463acef204c731cbfb9d96db943a3","status":"playing","version":5,"visibility":"unlisted","is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":"user-1"},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":"user-2"}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch_id":null,"metadata":true,"you":null,"created_at":"2026-12-26T08:43:29.046Z","updated_at":"2026-12-26T08:43:29.046Z"},"seat":null,"external_id":null}}',7258118400000000,0,1,'HTTP 503','pending',NULL);
INSERT INTO "webhooks" VALUES('msg_b3d160c4541e68fc5d62972a98aa778f','g_755463acef204c731cbfb9d96db943a3','app-ebfcf528','{"type":"turn_started","timestamp":"2026-12-26T08:43:29.046Z","data":{"game":{"id":"g_755463acef204c731cbfb9d96db943a3","status":"playing","version":5,"visibility":"unlisted","is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":"user-1"},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":"user-2"}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch_id":null,"metadata":true,"you":null,"created_at":"2026-12-26T08:43:29.046Z","updated_at":"2026-12-26T08:43:29.046Z"},"seat":1,"external_id":"user-1"}}',7258118400000000,0,1,'HTTP 503','pending',NULL);
CREATE UNIQUE INDEX api_keys_by_hash ON api_keys (key_hash);
CREATE UNIQUE INDEX games_by_join_code ON games (join_code);
CREATE INDEX games_by_visibility ON games (visibility, created_at, id);
CREATE INDEX games_by_visibility_and_status ON games (visibility, status, created_at, id);
CREATE INDEX games_by_owner ON games (owner, created_at, id);
CREATE INDEX games_by_owner_and_status ON games (owner, status, created_at, id);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX replies_by_age ON replies (created_at);
CREATE INDEX replies_by_game ON replies (game_id);
CREATE INDEX games_to_upgrade ON games (id) WHERE format = 1;
CREATE INDEX games_with_room_by_visibility ON games (visibility, created_at, id) WHERE has_room = 1;
CREATE INDEX games_with_room_by_owner ON games (owner, created_at, id) WHERE has_room = 1;
CREATE INDEX seats_by_user ON seats (owner, external_id, status, created_at, game_id);
CREATE INDEX seats_by_user_and_change ON seats (owner, external_id, status, settled_at, game_id);
CREATE UNIQUE INDEX user_tokens_by_hash ON user_tokens (token_hash);
CREATE UNIQUE INDEX user_tokens_by_user ON user_tokens (owner, external_id, number);
CREATE INDEX api_keys_by_old_hash ON api_keys (old_key_hash);
CREATE UNIQUE INDEX games_by_queue ON games (queue) WHERE queue IS NOT NULL;
CREATE INDEX feed_by_reader ON feed (owner, reader, position);
CREATE INDEX feed_by_game ON feed (game_id);
CREATE INDEX webhooks_by_game ON webhooks (game_id, created_at, id);
CREATE INDEX webhooks_by_status ON webhooks (owner, status, created_at, id);
CREATE INDEX webhooks_by_due_time ON webhooks (owner, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX webhooks_by_age ON webhooks (settled_at) WHERE settled_at IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('feed',12);
COMMIT;
