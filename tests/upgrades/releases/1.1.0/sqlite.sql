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
INSERT INTO "api_keys" VALUES('app-a8196dc3','dfc6b3366c0e8f4a2d54041f6c014a58994172ec4afc76d55a9982cb9d678bed',NULL,'whsec_lGP/V9EVTTy5p9uYmZZHF2SXb+4AMr0Tova0l/I+E18=',1798212429924812,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE compatibility (
	revision TEXT NOT NULL, 
	oldest_revision TEXT NOT NULL, 
	probed_at BIGINT, 
	PRIMARY KEY (revision)
);
INSERT INTO "compatibility" VALUES('0006','0006',NULL);
INSERT INTO "compatibility" VALUES('0007','0007',1798212429901171);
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
INSERT INTO "events" VALUES('g_1e92c9482becbb1ace53713aeabe8645',1,'game_created',1798212430106042,'{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_1e92c9482becbb1ace53713aeabe8645',2,'player_joined',1798212430106042,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_1e92c9482becbb1ace53713aeabe8645',3,'player_joined',1798212430106042,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_1e92c9482becbb1ace53713aeabe8645',4,'game_started',1798212430106042,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_1e92c9482becbb1ace53713aeabe8645',5,'round_started',1798212430106042,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_1e92c9482becbb1ace53713aeabe8645',6,'rolled',1798212430493577,'{"seat":1}');
INSERT INTO "events" VALUES('g_1e92c9482becbb1ace53713aeabe8645',7,'claimed',1798212430519760,'{"seat":1,"value":31}');
INSERT INTO "events" VALUES('g_1e92c9482becbb1ace53713aeabe8645',8,'round_ended',1798212430553569,'{"result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":{"dice":[5,4],"value":54},"loser_seat":2,"penalty":1}}');
INSERT INTO "events" VALUES('g_1e92c9482becbb1ace53713aeabe8645',9,'player_eliminated',1798212430553569,'{"seat":2}');
INSERT INTO "events" VALUES('g_1e92c9482becbb1ace53713aeabe8645',10,'game_finished',1798212430553569,'{"winner_seats":[1],"finish_reason":"last_player_in"}');
INSERT INTO "events" VALUES('g_1e92c9482becbb1ace53713aeabe8645',11,'rematch_created',1798212430566802,'{"game_id":"g_7179c7744cb2c3e0e0eeefaae872a872","seat":1}');
INSERT INTO "events" VALUES('g_1fd4b7e5976fec42cf9cfa34f2cf4de9',1,'game_created',1798212430071824,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_1fd4b7e5976fec42cf9cfa34f2cf4de9',2,'player_joined',1798212430071824,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_1fd4b7e5976fec42cf9cfa34f2cf4de9',3,'player_joined',1798212430071824,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_1fd4b7e5976fec42cf9cfa34f2cf4de9',4,'game_started',1798212430071824,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_1fd4b7e5976fec42cf9cfa34f2cf4de9',5,'round_started',1798212430071824,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_32771c8c6a04a99437714faaecb5f2ad',1,'game_created',1798212430051405,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_32771c8c6a04a99437714faaecb5f2ad',2,'player_joined',1798212430051405,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_32771c8c6a04a99437714faaecb5f2ad',3,'player_joined',1798212430051405,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_32771c8c6a04a99437714faaecb5f2ad',4,'game_started',1798212430051405,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_32771c8c6a04a99437714faaecb5f2ad',5,'round_started',1798212430051405,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_32771c8c6a04a99437714faaecb5f2ad',6,'rolled',1798212430446771,'{"seat":1}');
INSERT INTO "events" VALUES('g_32771c8c6a04a99437714faaecb5f2ad',7,'claimed',1798212430459119,'{"seat":1,"value":31}');
INSERT INTO "events" VALUES('g_3634a43ea1e8c5b9107a3e8a51c8c4fd',1,'game_created',1798212429960076,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_3634a43ea1e8c5b9107a3e8a51c8c4fd',2,'player_joined',1798212429960076,'{"seat":1,"name":"Åse 🎲","bot":null}');
INSERT INTO "events" VALUES('g_4247abccf0101bc0d5bfa30a6dcd435c',1,'game_created',1798212430124840,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_4247abccf0101bc0d5bfa30a6dcd435c',2,'player_joined',1798212430124840,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_4247abccf0101bc0d5bfa30a6dcd435c',3,'player_joined',1798212430124840,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_4247abccf0101bc0d5bfa30a6dcd435c',4,'game_started',1798212430124840,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_4247abccf0101bc0d5bfa30a6dcd435c',5,'round_started',1798212430124840,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_5696ad9ce95f01c9f0766df646c40983',1,'game_created',1798212430193952,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"random","max_players":2,"turn_seconds":60,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_5696ad9ce95f01c9f0766df646c40983',2,'player_joined',1798212430193952,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_7179c7744cb2c3e0e0eeefaae872a872',1,'game_created',1798212430566802,'{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_7179c7744cb2c3e0e0eeefaae872a872',2,'player_joined',1798212430566802,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_71a67108cca7ded597ebba760fa9d5f1',1,'game_created',1798212430095205,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"points","rounds":2,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_71a67108cca7ded597ebba760fa9d5f1',2,'player_joined',1798212430095205,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_71a67108cca7ded597ebba760fa9d5f1',3,'player_joined',1798212430095205,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_71a67108cca7ded597ebba760fa9d5f1',4,'player_joined',1798212430095205,'{"seat":3,"name":"Cy","bot":null}');
INSERT INTO "events" VALUES('g_71a67108cca7ded597ebba760fa9d5f1',5,'game_started',1798212430095205,'{"seats":[1,2,3]}');
INSERT INTO "events" VALUES('g_71a67108cca7ded597ebba760fa9d5f1',6,'round_started',1798212430095205,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_71a67108cca7ded597ebba760fa9d5f1',7,'player_left',1798212430471056,'{"seat":3,"reason":"left"}');
INSERT INTO "events" VALUES('g_7ff028b42ff58b3004365a37a56af953',1,'game_created',1798212429999517,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_7ff028b42ff58b3004365a37a56af953',2,'player_joined',1798212429999517,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_7ff028b42ff58b3004365a37a56af953',3,'player_joined',1798212429999517,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_7ff028b42ff58b3004365a37a56af953',4,'game_started',1798212429999517,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_7ff028b42ff58b3004365a37a56af953',5,'round_started',1798212429999517,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_7ff028b42ff58b3004365a37a56af953',6,'rolled',1798212430276650,'{"seat":1}');
INSERT INTO "events" VALUES('g_8f2ebeb9dd500d5ece0116fb266587a3',1,'game_created',1798212430024340,'{"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_8f2ebeb9dd500d5ece0116fb266587a3',2,'player_joined',1798212430024340,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_8f2ebeb9dd500d5ece0116fb266587a3',3,'player_joined',1798212430024340,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_8f2ebeb9dd500d5ece0116fb266587a3',4,'player_joined',1798212430024340,'{"seat":3,"name":"Cy","bot":null}');
INSERT INTO "events" VALUES('g_8f2ebeb9dd500d5ece0116fb266587a3',5,'game_started',1798212430024340,'{"seats":[1,2,3]}');
INSERT INTO "events" VALUES('g_8f2ebeb9dd500d5ece0116fb266587a3',6,'round_started',1798212430024340,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_8f2ebeb9dd500d5ece0116fb266587a3',7,'rolled',1798212430323467,'{"seat":1}');
INSERT INTO "events" VALUES('g_8f2ebeb9dd500d5ece0116fb266587a3',8,'rerolled',1798212430352047,'{"seat":1}');
INSERT INTO "events" VALUES('g_8f2ebeb9dd500d5ece0116fb266587a3',9,'claimed',1798212430376258,'{"seat":1,"value":53}');
INSERT INTO "events" VALUES('g_8f2ebeb9dd500d5ece0116fb266587a3',10,'passed',1798212430388724,'{"seat":2,"value":54}');
INSERT INTO "events" VALUES('g_a07e1fa2dec3b3d180b80b69ca37f332',1,'game_created',1798212430034856,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_a07e1fa2dec3b3d180b80b69ca37f332',2,'player_joined',1798212430034856,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_a07e1fa2dec3b3d180b80b69ca37f332',3,'player_joined',1798212430034856,'{"seat":2,"name":"Easy bot 2","bot":"easy"}');
INSERT INTO "events" VALUES('g_a07e1fa2dec3b3d180b80b69ca37f332',4,'player_joined',1798212430034856,'{"seat":3,"name":"Normal bot 3","bot":"normal"}');
INSERT INTO "events" VALUES('g_a07e1fa2dec3b3d180b80b69ca37f332',5,'player_joined',1798212430034856,'{"seat":4,"name":"Hard bot 4","bot":"hard"}');
INSERT INTO "events" VALUES('g_a07e1fa2dec3b3d180b80b69ca37f332',6,'game_started',1798212430034856,'{"seats":[1,2,3,4]}');
INSERT INTO "events" VALUES('g_a07e1fa2dec3b3d180b80b69ca37f332',7,'round_started',1798212430034856,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_a07e1fa2dec3b3d180b80b69ca37f332',8,'rolled',1798212430398006,'{"seat":1}');
INSERT INTO "events" VALUES('g_a07e1fa2dec3b3d180b80b69ca37f332',9,'claimed',1798212430411492,'{"seat":1,"value":31}');
INSERT INTO "events" VALUES('g_a07e1fa2dec3b3d180b80b69ca37f332',10,'rolled',1798212430411492,'{"seat":2}');
INSERT INTO "events" VALUES('g_a07e1fa2dec3b3d180b80b69ca37f332',11,'claimed',1798212430411492,'{"seat":2,"value":63}');
INSERT INTO "events" VALUES('g_a07e1fa2dec3b3d180b80b69ca37f332',12,'rolled',1798212430411492,'{"seat":3}');
INSERT INTO "events" VALUES('g_a07e1fa2dec3b3d180b80b69ca37f332',13,'claimed',1798212430411492,'{"seat":3,"value":66}');
INSERT INTO "events" VALUES('g_a07e1fa2dec3b3d180b80b69ca37f332',14,'round_ended',1798212430411492,'{"result":{"round_number":1,"kind":"challenge","claim":{"seat":3,"value":66,"kind":"roll"},"challenger_seat":4,"roll":{"dice":[6,6],"value":66},"loser_seat":4,"penalty":1}}');
INSERT INTO "events" VALUES('g_a07e1fa2dec3b3d180b80b69ca37f332',15,'round_started',1798212430411492,'{"round_number":2,"seat":4}');
INSERT INTO "events" VALUES('g_a07e1fa2dec3b3d180b80b69ca37f332',16,'rolled',1798212430411492,'{"seat":4}');
INSERT INTO "events" VALUES('g_a07e1fa2dec3b3d180b80b69ca37f332',17,'claimed',1798212430411492,'{"seat":4,"value":31}');
INSERT INTO "events" VALUES('g_d0dc51720e9805fc1c25c8bfd5700bd4',1,'game_created',1798212430155486,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_d0dc51720e9805fc1c25c8bfd5700bd4',2,'player_joined',1798212430155486,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_d0dc51720e9805fc1c25c8bfd5700bd4',3,'player_joined',1798212430155486,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_d0dc51720e9805fc1c25c8bfd5700bd4',4,'game_started',1798212430155486,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_d0dc51720e9805fc1c25c8bfd5700bd4',5,'round_started',1798212430155486,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_d0dc51720e9805fc1c25c8bfd5700bd4',6,'token_replaced',1798212430303484,'{"seat":1}');
INSERT INTO "events" VALUES('g_ddf41e2b4925928f9cc9e11f403ae78e',1,'game_created',1798212430142959,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"winner","game_ends":"first_player_out","equal_mia":false,"reversed_pairs":true}}');
INSERT INTO "events" VALUES('g_ddf41e2b4925928f9cc9e11f403ae78e',2,'player_joined',1798212430142959,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_ddf41e2b4925928f9cc9e11f403ae78e',3,'player_joined',1798212430142959,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_ddf41e2b4925928f9cc9e11f403ae78e',4,'game_started',1798212430142959,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_ddf41e2b4925928f9cc9e11f403ae78e',5,'round_started',1798212430142959,'{"round_number":1,"seat":1}');
INSERT INTO "events" VALUES('g_ddf41e2b4925928f9cc9e11f403ae78e',6,'rolled',1798212430241259,'{"seat":1,"entropy":"c0ffee"}');
INSERT INTO "events" VALUES('g_fb43df8959f49f6b66b7d01ce48c6786',1,'game_created',1798212430080831,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO "events" VALUES('g_fb43df8959f49f6b66b7d01ce48c6786',2,'player_joined',1798212430080831,'{"seat":1,"name":"Ann","bot":null}');
INSERT INTO "events" VALUES('g_fb43df8959f49f6b66b7d01ce48c6786',3,'player_joined',1798212430080831,'{"seat":2,"name":"Bob","bot":null}');
INSERT INTO "events" VALUES('g_fb43df8959f49f6b66b7d01ce48c6786',4,'game_started',1798212430080831,'{"seats":[1,2]}');
INSERT INTO "events" VALUES('g_fb43df8959f49f6b66b7d01ce48c6786',5,'round_started',1798212430080831,'{"round_number":1,"seat":1}');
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
INSERT INTO "feed" VALUES(1,'app-a8196dc3','','msg_dd3d03b3a7e9ec750f31ccc649290304','player_joined',7258118400000000,'g_4247abccf0101bc0d5bfa30a6dcd435c',5,1,'user-1');
INSERT INTO "feed" VALUES(2,'app-a8196dc3','user-1','msg_dd3d03b3a7e9ec750f31ccc649290304','player_joined',7258118400000000,'g_4247abccf0101bc0d5bfa30a6dcd435c',5,1,'user-1');
INSERT INTO "feed" VALUES(3,'app-a8196dc3','user-2','msg_dd3d03b3a7e9ec750f31ccc649290304','player_joined',7258118400000000,'g_4247abccf0101bc0d5bfa30a6dcd435c',5,1,NULL);
INSERT INTO "feed" VALUES(4,'app-a8196dc3','','msg_23daa73c3a16f7b0c8400357d79c5da2','player_joined',7258118400000000,'g_4247abccf0101bc0d5bfa30a6dcd435c',5,2,'user-2');
INSERT INTO "feed" VALUES(5,'app-a8196dc3','user-1','msg_23daa73c3a16f7b0c8400357d79c5da2','player_joined',7258118400000000,'g_4247abccf0101bc0d5bfa30a6dcd435c',5,2,NULL);
INSERT INTO "feed" VALUES(6,'app-a8196dc3','user-2','msg_23daa73c3a16f7b0c8400357d79c5da2','player_joined',7258118400000000,'g_4247abccf0101bc0d5bfa30a6dcd435c',5,2,'user-2');
INSERT INTO "feed" VALUES(7,'app-a8196dc3','','msg_831bf29493f258ba164cda4605739f39','game_started',7258118400000000,'g_4247abccf0101bc0d5bfa30a6dcd435c',5,NULL,NULL);
INSERT INTO "feed" VALUES(8,'app-a8196dc3','user-1','msg_831bf29493f258ba164cda4605739f39','game_started',7258118400000000,'g_4247abccf0101bc0d5bfa30a6dcd435c',5,NULL,NULL);
INSERT INTO "feed" VALUES(9,'app-a8196dc3','user-2','msg_831bf29493f258ba164cda4605739f39','game_started',7258118400000000,'g_4247abccf0101bc0d5bfa30a6dcd435c',5,NULL,NULL);
INSERT INTO "feed" VALUES(10,'app-a8196dc3','','msg_b4ef419dd46fd627ddf2ba4f0b8319ff','turn_started',7258118400000000,'g_4247abccf0101bc0d5bfa30a6dcd435c',5,1,'user-1');
INSERT INTO "feed" VALUES(11,'app-a8196dc3','user-1','msg_b4ef419dd46fd627ddf2ba4f0b8319ff','turn_started',7258118400000000,'g_4247abccf0101bc0d5bfa30a6dcd435c',5,1,'user-1');
INSERT INTO "feed" VALUES(12,'app-a8196dc3','user-2','msg_b4ef419dd46fd627ddf2ba4f0b8319ff','turn_started',7258118400000000,'g_4247abccf0101bc0d5bfa30a6dcd435c',5,1,NULL);
CREATE TABLE game_metadata (
	game_id TEXT NOT NULL, 
	pairs TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "game_metadata" VALUES('g_4247abccf0101bc0d5bfa30a6dcd435c','{"room":"O''Malley''s"}');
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
INSERT INTO "games" VALUES('g_3634a43ea1e8c5b9107a3e8a51c8c4fd',2,'lobby','public',NULL,'V41YVBPV',1798212429960076,1798212429960076,NULL,'{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Åse 🎲","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"cf2d2d469df091219bf73239c9ccc66dadfe3b1f202feb3d4c285dde7827ea80","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":2,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"8f80c1b23833784337875a0de289f55cfed2997cc3d2623892e977915eb9fe87","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":1},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}',NULL,1,2,NULL);
INSERT INTO "games" VALUES('g_7ff028b42ff58b3004365a37a56af953',6,'playing','unlisted',NULL,NULL,1798212429999517,1798212430276650,NULL,'{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"3b9bb8fb8ffc0f572b2cfb497627d0fd96b2cd08e584ed6826a56f9ef338bf19","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"54c465d2f09717c0bf0c1a515606a805670e04726897f7e5ed3af1fe413165ee","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":{"roll":63,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"e7ecdff213328db807d06dc71213dd9b2e6a8255eafa1517ae19f3aaa629b6af","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798212430276,false,null],"reads":[]}',1,0,2,NULL);
INSERT INTO "games" VALUES('g_8f2ebeb9dd500d5ece0116fb266587a3',10,'playing','unlisted',NULL,NULL,1798212430024340,1798212430388724,NULL,'{"format":2,"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"43ef7b89bf7a5abacb499fbdeafa1b1973b92bbbfe7dc10bebff2e9dc3393816","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"30309b5e79419c5119befe65387720ead118733721928655815e13b09b3dbf6c","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,1,0,0,0,1,0,0,0,0,0,0,0]},{"seat":3,"name":"Cy","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"3b53bd3be8a3848085b1cefecd28b350ddbabbbdff2cac4d59088854d8e6ff7e","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":4,"round":{"number":1,"first_seq":6,"turn_seat":3,"rolled":false,"rerolled":false,"claim":{"seat":2,"value":54,"kind":"pass"},"previous_claim":{"seat":1,"value":53,"kind":"reroll"},"times_claimed":0,"named_by":[2]},"cup":{"roll":65,"seen_by":null},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"e7a7a0c15f0f85445a7043b50dd35ea376ccdc4cf5e2709027ea1ba1282f084c","script":{"rolls":[31,65],"seed":0,"rolls_taken":2,"choices_made":1,"lives":[]},"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":3},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798212430352,true,null],"reads":[]}',3,0,2,NULL);
INSERT INTO "games" VALUES('g_a07e1fa2dec3b3d180b80b69ca37f332',17,'playing','unlisted',NULL,NULL,1798212430034856,1798212430411492,NULL,'{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"f4823bb8049879e57b29e541a24584cd821abc9fc200d4da5052f894230da26c","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Easy bot 2","bot":"easy","status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,1,0,0,0,0,0,0,0]},{"seat":3,"name":"Normal bot 3","bot":"normal","status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,1,0,1,0,0,0,0,0,0,0]},{"seat":4,"name":"Hard bot 4","bot":"hard","status":"active","penalties":1,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,1,1,0,0,0,0,0,0]}],"next_seat":5,"round":{"number":2,"first_seq":15,"turn_seat":1,"rolled":false,"rerolled":false,"claim":{"seat":4,"value":31,"kind":"roll"},"previous_claim":null,"times_claimed":1,"named_by":[4]},"cup":{"roll":42,"seen_by":4},"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":3,"value":66,"kind":"roll"},"challenger_seat":4,"roll":66,"loser_seat":4,"penalty":1},"rounds_settled":1,"winner_seats":[],"host_hash":"032ba290e1957290061b97fb7488f3d8a4773d01e33fe5323fe6f4e7babc32be","script":{"rolls":[],"seed":0,"rolls_taken":4,"choices_made":8,"lives":[]},"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":4},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798212430411,true,null],"reads":[[1,[194,905,1448,543,820,4463,1253,156,138,8,4,4,66],[5003,185,185,185,185,185,370,370,370,370,370,370,370,278,278,278,278,185,185],200],[2,[6288,812,1301,510,249,13,15,147,157,362,4,81,61],[5094,188,188,188,188,188,377,377,377,377,377,377,377,282,277,245,147,188,188],15],[3,[5533,1100,1753,647,321,15,17,78,151,218,30,4,133],[5241,335,335,335,10,10,669,664,561,130,26,21,21,410,238,66,259,335,334],45],[4,[194,905,1448,543,820,4463,1253,156,138,8,4,4,66],[5292,15,180,195,196,196,391,391,391,391,391,391,391,190,265,290,153,102,188],200]]}',1,0,2,NULL);
INSERT INTO "games" VALUES('g_32771c8c6a04a99437714faaecb5f2ad',7,'playing','unlisted',NULL,NULL,1798212430051405,1798212430459119,NULL,'{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"4536af070ba8641f494b2e525bbffcc7372ad2aa491b9fc9d256f42d7832d636","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"62ccc145c481977eff1198ee047a545c5abdb379cfd1bf671511dee1a712bc3f","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":2,"rolled":false,"rerolled":false,"claim":{"seat":1,"value":31,"kind":"roll"},"previous_claim":null,"times_claimed":1,"named_by":[1]},"cup":{"roll":53,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"c1647037cb3957cb8a98dea3c5f64640cfee2ce3722530912d3b26e6fe5b1ec5","script":{"rolls":[53,66],"seed":7,"rolls_taken":1,"choices_made":1,"lives":[]},"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798212430446,true,13],"reads":[]}',2,0,2,NULL);
INSERT INTO "games" VALUES('g_1fd4b7e5976fec42cf9cfa34f2cf4de9',5,'playing','unlisted',NULL,NULL,1798212430071824,1798212430071824,7258118400000000,'{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"8124f8c5fa01393386518c7e1b2a9f73c3febbd18a895ca90b391dfa45ec6759","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"c9da0466c96323caac811c12569b966b9d662962df46c3d563e213296ffffb8f","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"21848291f2a9c95af3a7f5fcfa379c5a695fb21c79ca34f91323d3fb2ff0747a","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}',1,0,2,NULL);
INSERT INTO "games" VALUES('g_fb43df8959f49f6b66b7d01ce48c6786',5,'playing','unlisted',NULL,NULL,1798212430080831,1798212430080831,0,'{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"fc7a756e4df0fbdc27c0a2f972c160652c5e30b5d9dc51e338bbcbc04cd3d01e","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"e33ead701b7fe39faefa8fcf5ed9cde7c1bb3127f89dbba57240e88b7ad46cfa","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"e3ef300d59440cc90e5f59b300e152a4d935f7149c81cb81cacccc076e17ec46","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}',1,0,2,NULL);
INSERT INTO "games" VALUES('g_71a67108cca7ded597ebba760fa9d5f1',7,'playing','private',NULL,NULL,1798212430095205,1798212430471056,NULL,'{"format":2,"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"points","rounds":2,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"01688a1809f2e17856461ec868f7589bdb1b24ad6fc96d657a8806098e2a28b6","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"731382c8c6b528d4c74a25e423ce67e23f019a728e67c6bf9a544dd23024a931","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":3,"name":"Cy","bot":null,"status":"left","penalties":0,"timeouts":0,"gone":true,"token_hash":"5759f2154a8e387d025d57d0ca590c1a2619bc836b532e511e9d0f639c99a10b","external_id":null,"revoked_hash":null,"out_reason":"left","place":3,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":4,"round":{"number":1,"first_seq":6,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"33216d13986b473d94bb0be81e1342ac0dc5a1583b3de7d63a06436afb899500","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":3},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}',1,0,2,NULL);
INSERT INTO "games" VALUES('g_1e92c9482becbb1ace53713aeabe8645',11,'finished','unlisted',NULL,NULL,1798212430106042,1798212430566802,NULL,'{"format":2,"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"6a6c79fbc8f26fba2988416bc4095274a3f85befd7dcfa7a652d44354a527d8c","external_id":null,"revoked_hash":null,"out_reason":null,"place":1,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,1,0,0,0,0,0,1,26,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"eliminated","penalties":1,"timeouts":0,"gone":false,"token_hash":"a29126356ed31bfcf68fa8a849b6f2a8b2a9003ac6757cadb43d9b3764e417ef","external_id":null,"revoked_hash":null,"out_reason":"no_lives","place":2,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,1,1,0,0,0,0,0,0]}],"next_seat":3,"round":null,"cup":null,"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":54,"loser_seat":2,"penalty":1},"rounds_settled":1,"winner_seats":[1],"host_hash":"7a7517ca0ef4ba770f547f5b1a4c3f4b36e2985de0c9cb8bb01bedcb6bdf54b7","script":null,"open_dice":null,"rematch_id":"g_7179c7744cb2c3e0e0eeefaae872a872","returned":[],"tally":{"player_joined":2},"finish_reason":"last_player_in","start_when_full":false,"quick_play":null,"counting":[1798212430493,true,26],"reads":[]}',NULL,0,2,NULL);
INSERT INTO "games" VALUES('g_4247abccf0101bc0d5bfa30a6dcd435c',5,'playing','unlisted','app-a8196dc3',NULL,1798212430124840,1798212430124840,NULL,'{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"8d81fa24952637092f2f7e00fd5439bbb9d3d38eda8132dfff916986ca907c76","external_id":"user-1","revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"893d3a982b8144bdc3f6acef26853dcba79e5e8dec00be78a4539cd7d885cd64","external_id":"user-2","revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"8be008cac406576658b778dad7e6e7a45f73d97a13dd885ace88aac11268301b","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}',1,0,2,NULL);
INSERT INTO "games" VALUES('g_ddf41e2b4925928f9cc9e11f403ae78e',6,'playing','unlisted',NULL,NULL,1798212430142959,1798212430241259,NULL,'{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"winner","game_ends":"first_player_out","equal_mia":false,"reversed_pairs":true},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"eee19206bb30cc87261d54e1f92f3b17fb304fb10fc8b033cd512df488a7d51f","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"99a3326d64505d30297cb02632b93a7c6136b59c6103e81395a58b9ddb5775f5","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":{"roll":62,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"2f3ff6b89e764b32dba839ced213bc43b256d06b7663145f8c8f9769a0042d7d","script":null,"open_dice":["4ba31309ef883d7f62d8e0359ca3d65c97c40873638d5e0c7b70ad3ac79a914b",1,"c0ffee"],"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798212430241,false,null],"reads":[]}',1,0,2,NULL);
INSERT INTO "games" VALUES('g_d0dc51720e9805fc1c25c8bfd5700bd4',6,'playing','unlisted',NULL,NULL,1798212430155486,1798212430303484,NULL,'{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"f477ca2220c335aa3b1305cb8840d6d756b7917e04d2a4dc0fb78e46eaa22c93","external_id":null,"revoked_hash":"af48bedffff9ce40291fc6c3b769f479b58a34d083241a442ceba39cb226d378","out_reason":null,"place":null,"first_lives":null,"rotations":[1,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"23d3125528b92477caeb7b8fed3932fc5ed3b9672636cdbd775d633a94005702","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"d589bb4722459dc7c334979bc15b1e0fb2507255a7fc0c7b839ab4b766a44284","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}',1,0,2,NULL);
INSERT INTO "games" VALUES('g_5696ad9ce95f01c9f0766df646c40983',2,'lobby','private',NULL,NULL,1798212430193952,1798212430193952,7258118400000000,'{"format":2,"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"random","max_players":2,"turn_seconds":60,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"ff1509789336f81668b7f6749f15574eca574fc07c47486a41ceb1fc810a4fcd","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":2,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":1},"finish_reason":null,"start_when_full":true,"quick_play":["normal",600],"counting":[0,false,null],"reads":[]}',NULL,0,2,'6f119c02743987301ad885b5a2331ed6ad8f2a9a6a743a83fa616a06be87a63e');
INSERT INTO "games" VALUES('g_7179c7744cb2c3e0e0eeefaae872a872',2,'lobby','unlisted',NULL,NULL,1798212430566802,1798212430566802,NULL,'{"format":2,"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"8f96b50a200ff040dc45288ef037547a0c65920a85488656e46ce973fd0d6d57","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"7a7517ca0ef4ba770f547f5b1a4c3f4b36e2985de0c9cb8bb01bedcb6bdf54b7","script":null,"open_dice":null,"rematch_id":null,"returned":[1],"tally":{"player_joined":1},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}',NULL,0,2,NULL);
CREATE TABLE notices (
	id INTEGER NOT NULL, 
	message TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "notices" VALUES(1,'b5a2258be59fd034=2');
INSERT INTO "notices" VALUES(2,'4eb7f3f016088413=5');
INSERT INTO "notices" VALUES(3,'99db6e745a0e3798=6');
INSERT INTO "notices" VALUES(4,'89f2626d57316e95=7');
INSERT INTO "notices" VALUES(5,'a1ef2a38121a53fa=5');
INSERT INTO "notices" VALUES(6,'f1d1142ff9abdb80=5');
INSERT INTO "notices" VALUES(7,'051d23171befd7e0=5');
INSERT INTO "notices" VALUES(8,'ab43865a13c04874=6');
INSERT INTO "notices" VALUES(9,'89b57b6bf49c5b90=5');
INSERT INTO "notices" VALUES(10,'fcabe6662649ea61=5 2fdf21f44b89f27f=0 7aed1ca568672540=0 5006be26f3dd5c23=0');
INSERT INTO "notices" VALUES(11,'edc665a1f4195774=5');
INSERT INTO "notices" VALUES(12,'31a34fd0eee0d827=5');
INSERT INTO "notices" VALUES(13,'ecda5b4d72e0e69c=2');
INSERT INTO "notices" VALUES(14,'edc665a1f4195774=6');
INSERT INTO "notices" VALUES(15,'4eb7f3f016088413=6');
INSERT INTO "notices" VALUES(16,'31a34fd0eee0d827=6');
INSERT INTO "notices" VALUES(17,'99db6e745a0e3798=7');
INSERT INTO "notices" VALUES(18,'99db6e745a0e3798=8');
INSERT INTO "notices" VALUES(19,'99db6e745a0e3798=9');
INSERT INTO "notices" VALUES(20,'99db6e745a0e3798=10');
INSERT INTO "notices" VALUES(21,'89f2626d57316e95=8');
INSERT INTO "notices" VALUES(22,'89f2626d57316e95=17');
INSERT INTO "notices" VALUES(23,'a1ef2a38121a53fa=6');
INSERT INTO "notices" VALUES(24,'a1ef2a38121a53fa=7');
INSERT INTO "notices" VALUES(25,'ab43865a13c04874=7');
INSERT INTO "notices" VALUES(26,'89b57b6bf49c5b90=6');
INSERT INTO "notices" VALUES(27,'89b57b6bf49c5b90=7');
INSERT INTO "notices" VALUES(28,'89b57b6bf49c5b90=10');
INSERT INTO "notices" VALUES(29,'89b57b6bf49c5b90=11 a15b311fbc8c016b=2');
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
INSERT INTO "replies" VALUES('3765759b8165bdce514c67763ad5ef5afb03ae52e4d5c73b3337352b24c4f5fa','g_7ff028b42ff58b3004365a37a56af953','f740d0e4689062d9c8ccebfdf11a9ffbcdf9902f961db020480669ebd2917880','c6c5f7c4b6076faa9fe1e2fc9f0f22f8ae1d28f88c8eac760ca299f9fee8294b','','{"id":"g_7ff028b42ff58b3004365a37a56af953","status":"playing","version":6,"visibility":"unlisted","is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":null},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":null}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch_id":null,"metadata":null,"you":{"seat":1,"roll":{"dice":[6,3],"value":63},"actions":["claim"],"claims":[31,32,41,42,43,51,52,53,54,61,62,63,64,65,11,22,33,44,55,66,21]},"created_at":"2026-12-25T15:27:09.999Z","updated_at":"2026-12-25T15:27:10.276Z"}',7258118400000000);
INSERT INTO "replies" VALUES('ea7cfa2b5636e0173647e8b6d70fef8474967dcd833f1c9fadfd45ab2f687192','g_d0dc51720e9805fc1c25c8bfd5700bd4','1ae2c663eb330b6bfdcf03187773b9e8cd276e8ad5ecc161723cf7c26d92c70e','6891803438d9a9122c461d9d7265701b16ae305e50e246800b8ad99ea5cf1654','p','{"seat":1,"token":"f477ca2220c335aa3b1305cb8840d6d756b7917e04d2a4dc0fb78e46eaa22c93"}',7258118400000000);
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
INSERT INTO "rolls" VALUES('g_ddf41e2b4925928f9cc9e11f403ae78e',6,1,62);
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
INSERT INTO "seats" VALUES('g_4247abccf0101bc0d5bfa30a6dcd435c',1,'app-a8196dc3','user-1','playing',0,1,2,NULL,1798212430124840,NULL);
INSERT INTO "seats" VALUES('g_4247abccf0101bc0d5bfa30a6dcd435c',2,'app-a8196dc3','user-2','playing',0,1,3,NULL,1798212430124840,NULL);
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
INSERT INTO "user_tokens" VALUES('ut_487298e28a57b3d0ebfbe4b7','dd1861d9cfb31a4ac200f5ec7d1bb857138e8b7f50c84bcd1ca7c34a5c837618','app-a8196dc3','user-1',1,0);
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
INSERT INTO "webhooks" VALUES('msg_831bf29493f258ba164cda4605739f39','g_4247abccf0101bc0d5bfa30a6dcd435c','app-a8196dc3','{"type":"game_started","timestamp":"2026-12-25T15:27:10.124Z","data":{"game":{"id":"g_4247abccf0101bc0d5bfa30a6dcd435c","status":"playing","version":5,"visibility":"unlisted","is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":"user-1"},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":"user-2"}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch_id":null,"metadata":true,"you":null,"created_at":"2026-12-25T15:27:10.124Z","updated_at":"2026-12-25T15:27:10.124Z"},"seat":null,"external_id":null}}',7258118400000000,0,1,'HTTP 503','pending',NULL);
INSERT INTO "webhooks" VALUES('msg_b4ef419dd46fd627ddf2ba4f0b8319ff','g_4247abccf0101bc0d5bfa30a6dcd435c','app-a8196dc3','{"type":"turn_started","timestamp":"2026-12-25T15:27:10.124Z","data":{"game":{"id":"g_4247abccf0101bc0d5bfa30a6dcd435c","status":"playing","version":5,"visibility":"unlisted","is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":"user-1"},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":"user-2"}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch_id":null,"metadata":true,"you":null,"created_at":"2026-12-25T15:27:10.124Z","updated_at":"2026-12-25T15:27:10.124Z"},"seat":1,"external_id":"user-1"}}',7258118400000000,0,1,'HTTP 503','pending',NULL);
CREATE UNIQUE INDEX api_keys_by_hash ON api_keys (key_hash);
CREATE UNIQUE INDEX games_by_join_code ON games (join_code);
CREATE INDEX games_by_visibility ON games (visibility, created_at, id);
CREATE INDEX games_by_visibility_and_status ON games (visibility, status, created_at, id);
CREATE INDEX games_by_owner ON games (owner, created_at, id);
CREATE INDEX games_by_owner_and_status ON games (owner, status, created_at, id);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX replies_by_game ON replies (game_id);
CREATE INDEX replies_by_age ON replies (created_at);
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
