BEGIN TRANSACTION;
CREATE TABLE address_quotas (
	day BIGINT NOT NULL, 
	address_hash TEXT NOT NULL, 
	bytes BIGINT NOT NULL, 
	PRIMARY KEY (day, address_hash)
);
INSERT INTO "address_quotas" VALUES(1769817600000000,'fec52565aa0cf18f57d7cf5b3ac728503b8992d2d6f7d46da1d1201090902b02',10000);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0019');
CREATE TABLE api_keys (
	name TEXT NOT NULL, 
	key_hash TEXT NOT NULL, 
	webhook_url TEXT, 
	webhook_secret TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	revoked_at BIGINT, token_generation INTEGER DEFAULT '0' NOT NULL, webhook_types TEXT, old_key_hash TEXT, old_secret TEXT, webhook_stopped_at BIGINT, old_key_until BIGINT, old_secret_until BIGINT, game_token_generation INTEGER DEFAULT '0' NOT NULL, last_used_at BIGINT, old_key_last_used_at BIGINT, variables TEXT, 
	PRIMARY KEY (name)
);
INSERT INTO "api_keys" VALUES('app-0b09d55c','cc411a51e3ead076a8fa14326e089486bbe584dbf7e77283cb7bd05073256b0e',NULL,'whsec_dBdyh7lnUttpfICQxB9GeBjslANAfxKkvLMG+97VLWs=',1799025133140175,NULL,0,'game_started,turn_started,game_finished,turn_expiring,player_invited',NULL,NULL,NULL,NULL,NULL,0,1769891460000000,NULL,NULL);
INSERT INTO "api_keys" VALUES('club','e97eaf023b8ba9df0f87207e9e5b8728c388724a867d52d79cdf0d758b07c0a6',NULL,'whsec_7QXyfa98u0gF5WIXLHxS+WtdHjgNtg4b2NLRaSiT3PM=',1769887800660460,NULL,1,NULL,'e637a73f1ec77d5cebdf86117e91cc6c01434409efa3b8e7765357e2093e04fa',NULL,NULL,253402214400000000,NULL,1,1769891460000000,1769887800000000,'MIA_API_KEY');
CREATE TABLE avoids (
	id INTEGER NOT NULL, 
	owner TEXT NOT NULL, 
	external_id TEXT NOT NULL, 
	avoided TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "avoids" VALUES(1,'app-0b09d55c','pia','troll');
INSERT INTO "avoids" VALUES(2,'app-0b09d55c','pia','guest-7');
CREATE TABLE bans (
	game_id TEXT NOT NULL, 
	external_id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	PRIMARY KEY (game_id, external_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "bans" VALUES('g_27635e636b90b365a572e5a771cedb5b','troll','app-0b09d55c');
INSERT INTO "bans" VALUES('g_b272ac7ffcdcfc786d348e2d74cac5b2','troll','club');
CREATE TABLE events (
	game_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	data TEXT NOT NULL, seen_by INTEGER, roll INTEGER, 
	PRIMARY KEY (game_id, seq), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('g_02f47163d00f41ffeb3309254b750bdd',1,'game_created',1769891400838196,'{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_02f47163d00f41ffeb3309254b750bdd',2,'player_joined',1769891400838196,'{"seat":1,"name":"ANN","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_02f47163d00f41ffeb3309254b750bdd',3,'player_joined',1769891400838196,'{"seat":2,"name":"BOB","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_02f47163d00f41ffeb3309254b750bdd',4,'game_started',1769891400838196,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_02f47163d00f41ffeb3309254b750bdd',5,'round_started',1769891400838196,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_02f47163d00f41ffeb3309254b750bdd',6,'rolled',1769891400859173,'{"seat":1}',1,42);
INSERT INTO "events" VALUES('g_02f47163d00f41ffeb3309254b750bdd',7,'claimed',1769891400870519,'{"seat":1,"value":31}',NULL,NULL);
INSERT INTO "events" VALUES('g_02f47163d00f41ffeb3309254b750bdd',8,'round_ended',1769891400881634,'{"result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":{"dice":[4,2],"value":42},"loser_seat":2,"penalty":1,"by_clock":false,"loser_seats":[2],"shown_seat":null}}',NULL,NULL);
INSERT INTO "events" VALUES('g_02f47163d00f41ffeb3309254b750bdd',9,'player_eliminated',1769891400881634,'{"seat":2}',NULL,NULL);
INSERT INTO "events" VALUES('g_02f47163d00f41ffeb3309254b750bdd',10,'game_finished',1769891400881634,'{"winner_seats":[1],"finish_reason":"last_player_in"}',NULL,NULL);
INSERT INTO "events" VALUES('g_0e61704b08225dab66a16545f8f94eff',1,'game_created',1769891461144228,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_0e61704b08225dab66a16545f8f94eff',2,'player_joined',1769891461144228,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_0e61704b08225dab66a16545f8f94eff',3,'player_joined',1769891461144228,'{"seat":2,"name":"Bob","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_0e61704b08225dab66a16545f8f94eff',4,'game_started',1769891461144228,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_0e61704b08225dab66a16545f8f94eff',5,'round_started',1769891461144228,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_0e61704b08225dab66a16545f8f94eff',6,'rolled',1769891461265112,'{"seat":1}',1,53);
INSERT INTO "events" VALUES('g_0e61704b08225dab66a16545f8f94eff',7,'claimed',1769891461266875,'{"seat":1,"value":31}',NULL,NULL);
INSERT INTO "events" VALUES('g_0ed2ac3e99fc4f6765496052122d519e',1,'game_created',1769891461944359,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_0ed2ac3e99fc4f6765496052122d519e',2,'player_joined',1769891461944359,'{"seat":1,"name":"GUEST-8","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_0ed2ac3e99fc4f6765496052122d519e',3,'player_joined',1769891461944359,'{"seat":2,"name":"GIL","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_0ed2ac3e99fc4f6765496052122d519e',4,'game_started',1769891461944359,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_0ed2ac3e99fc4f6765496052122d519e',5,'round_started',1769891461944359,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_0ed2ac3e99fc4f6765496052122d519e',6,'player_left',1769891461953861,'{"seat":2,"reason":"left"}',NULL,NULL);
INSERT INTO "events" VALUES('g_0ed2ac3e99fc4f6765496052122d519e',7,'game_finished',1769891461953861,'{"winner_seats":[1],"finish_reason":"last_player_in"}',NULL,NULL);
INSERT INTO "events" VALUES('g_0ed2ac3e99fc4f6765496052122d519e',8,'player_renamed',1769891462021537,'{"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_21604593aee347dfc894e46497c718dd',1,'game_created',1769887800738140,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":3600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_21604593aee347dfc894e46497c718dd',2,'player_joined',1769887800738140,'{"seat":1,"name":"UNA","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_21604593aee347dfc894e46497c718dd',3,'player_joined',1769887800738140,'{"seat":2,"name":"URI","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_21604593aee347dfc894e46497c718dd',4,'game_started',1769887800738140,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_21604593aee347dfc894e46497c718dd',5,'round_started',1769887800738140,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_21604593aee347dfc894e46497c718dd',6,'timed_out',1769891400738140,'{"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_21604593aee347dfc894e46497c718dd',7,'rolled',1769891400738140,'{"seat":1}',1,31);
INSERT INTO "events" VALUES('g_21604593aee347dfc894e46497c718dd',8,'claimed',1769891400738140,'{"seat":1,"value":31}',NULL,NULL);
INSERT INTO "events" VALUES('g_26d4142de2613cc5b53f39fd32e9605a',1,'game_created',1769891461509217,'{"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_26d4142de2613cc5b53f39fd32e9605a',2,'player_joined',1769891461509217,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_26d4142de2613cc5b53f39fd32e9605a',3,'player_joined',1769891461509217,'{"seat":2,"name":"Bob","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_26d4142de2613cc5b53f39fd32e9605a',4,'game_started',1769891461509217,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_26d4142de2613cc5b53f39fd32e9605a',5,'round_started',1769891461509217,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_26d4142de2613cc5b53f39fd32e9605a',6,'rolled',1769891461513309,'{"seat":1}',1,42);
INSERT INTO "events" VALUES('g_26d4142de2613cc5b53f39fd32e9605a',7,'rerolled',1769891461516512,'{"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_26d4142de2613cc5b53f39fd32e9605a',8,'claimed',1769891461520100,'{"seat":1,"value":43}',NULL,NULL);
INSERT INTO "events" VALUES('g_26d4142de2613cc5b53f39fd32e9605a',9,'rolled',1769891461525050,'{"seat":2}',2,53);
INSERT INTO "events" VALUES('g_26d4142de2613cc5b53f39fd32e9605a',10,'claimed',1769891461529445,'{"seat":2,"value":53}',NULL,NULL);
INSERT INTO "events" VALUES('g_26d4142de2613cc5b53f39fd32e9605a',11,'round_ended',1769891461533174,'{"result":{"round_number":1,"kind":"challenge","claim":{"seat":2,"value":53,"kind":"roll"},"challenger_seat":1,"roll":{"dice":[5,3],"value":53},"loser_seat":1,"penalty":1,"by_clock":false,"loser_seats":[1],"shown_seat":null}}',NULL,NULL);
INSERT INTO "events" VALUES('g_26d4142de2613cc5b53f39fd32e9605a',12,'player_eliminated',1769891461533174,'{"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_26d4142de2613cc5b53f39fd32e9605a',13,'game_finished',1769891461533174,'{"winner_seats":[2],"finish_reason":"last_player_in"}',NULL,NULL);
INSERT INTO "events" VALUES('g_27635e636b90b365a572e5a771cedb5b',1,'game_created',1769891461399748,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_27635e636b90b365a572e5a771cedb5b',2,'player_joined',1769891461399748,'{"seat":1,"name":"BEA","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_27635e636b90b365a572e5a771cedb5b',3,'player_joined',1769891461399748,'{"seat":2,"name":"TROLL","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_27635e636b90b365a572e5a771cedb5b',4,'player_joined',1769891461399748,'{"seat":3,"name":"LEE","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_27635e636b90b365a572e5a771cedb5b',5,'player_joined',1769891461399748,'{"seat":4,"name":"Easy bot 4","bot":"easy"}',NULL,NULL);
INSERT INTO "events" VALUES('g_27635e636b90b365a572e5a771cedb5b',6,'player_banned',1769891461408559,'{"seat":2}',NULL,NULL);
INSERT INTO "events" VALUES('g_27635e636b90b365a572e5a771cedb5b',7,'player_left',1769891461408559,'{"seat":2,"reason":"removed"}',NULL,NULL);
INSERT INTO "events" VALUES('g_27635e636b90b365a572e5a771cedb5b',8,'player_left',1769891461415403,'{"seat":3,"reason":"left"}',NULL,NULL);
INSERT INTO "events" VALUES('g_27635e636b90b365a572e5a771cedb5b',9,'player_left',1769891461420491,'{"seat":4,"reason":"removed"}',NULL,NULL);
INSERT INTO "events" VALUES('g_3182f95a502e7ed9c4e6e94ed4c3ef7f',1,'game_created',1769891461160056,'{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_3182f95a502e7ed9c4e6e94ed4c3ef7f',2,'player_joined',1769891461160056,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_3182f95a502e7ed9c4e6e94ed4c3ef7f',3,'player_joined',1769891461160056,'{"seat":2,"name":"Bob","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_3182f95a502e7ed9c4e6e94ed4c3ef7f',4,'game_started',1769891461160056,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_3182f95a502e7ed9c4e6e94ed4c3ef7f',5,'round_started',1769891461160056,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_3182f95a502e7ed9c4e6e94ed4c3ef7f',6,'rolled',1769891461278260,'{"seat":1}',1,42);
INSERT INTO "events" VALUES('g_3182f95a502e7ed9c4e6e94ed4c3ef7f',7,'claimed',1769891461282564,'{"seat":1,"value":31}',NULL,NULL);
INSERT INTO "events" VALUES('g_3182f95a502e7ed9c4e6e94ed4c3ef7f',8,'round_ended',1769891461286723,'{"result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":{"dice":[4,2],"value":42},"loser_seat":2,"penalty":1,"by_clock":false,"loser_seats":[2],"shown_seat":null}}',NULL,NULL);
INSERT INTO "events" VALUES('g_3182f95a502e7ed9c4e6e94ed4c3ef7f',9,'player_eliminated',1769891461286723,'{"seat":2}',NULL,NULL);
INSERT INTO "events" VALUES('g_3182f95a502e7ed9c4e6e94ed4c3ef7f',10,'game_finished',1769891461286723,'{"winner_seats":[1],"finish_reason":"last_player_in"}',NULL,NULL);
INSERT INTO "events" VALUES('g_3182f95a502e7ed9c4e6e94ed4c3ef7f',11,'rematch_created',1769891461292361,'{"game_id":"g_fe203a995dc85778ec92b47e720d9a9e","seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_395918fced5e0217ab7140888971dfda',1,'game_created',1769891461139192,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_395918fced5e0217ab7140888971dfda',2,'player_joined',1769891461139192,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_395918fced5e0217ab7140888971dfda',3,'player_joined',1769891461139192,'{"seat":2,"name":"Easy bot 2","bot":"easy"}',NULL,NULL);
INSERT INTO "events" VALUES('g_395918fced5e0217ab7140888971dfda',4,'player_joined',1769891461139192,'{"seat":3,"name":"Normal bot 3","bot":"normal"}',NULL,NULL);
INSERT INTO "events" VALUES('g_395918fced5e0217ab7140888971dfda',5,'player_joined',1769891461139192,'{"seat":4,"name":"Hard bot 4","bot":"hard"}',NULL,NULL);
INSERT INTO "events" VALUES('g_395918fced5e0217ab7140888971dfda',6,'game_started',1769891461139192,'{"seats":[1,2,3,4]}',NULL,NULL);
INSERT INTO "events" VALUES('g_395918fced5e0217ab7140888971dfda',7,'round_started',1769891461139192,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_395918fced5e0217ab7140888971dfda',8,'rolled',1769891461256757,'{"seat":1}',1,65);
INSERT INTO "events" VALUES('g_395918fced5e0217ab7140888971dfda',9,'claimed',1769891461261267,'{"seat":1,"value":31}',NULL,NULL);
INSERT INTO "events" VALUES('g_395918fced5e0217ab7140888971dfda',10,'rolled',1769891461261267,'{"seat":2}',NULL,NULL);
INSERT INTO "events" VALUES('g_395918fced5e0217ab7140888971dfda',11,'claimed',1769891461261267,'{"seat":2,"value":63}',NULL,NULL);
INSERT INTO "events" VALUES('g_395918fced5e0217ab7140888971dfda',12,'rolled',1769891461261267,'{"seat":3}',NULL,NULL);
INSERT INTO "events" VALUES('g_395918fced5e0217ab7140888971dfda',13,'claimed',1769891461261267,'{"seat":3,"value":66}',NULL,NULL);
INSERT INTO "events" VALUES('g_395918fced5e0217ab7140888971dfda',14,'round_ended',1769891461261267,'{"result":{"round_number":1,"kind":"challenge","claim":{"seat":3,"value":66,"kind":"roll"},"challenger_seat":4,"roll":{"dice":[6,6],"value":66},"loser_seat":4,"penalty":1,"by_clock":false,"loser_seats":[4],"shown_seat":null}}',NULL,NULL);
INSERT INTO "events" VALUES('g_395918fced5e0217ab7140888971dfda',15,'round_started',1769891461261267,'{"round_number":2,"seat":4}',NULL,NULL);
INSERT INTO "events" VALUES('g_395918fced5e0217ab7140888971dfda',16,'rolled',1769891461261267,'{"seat":4}',NULL,NULL);
INSERT INTO "events" VALUES('g_395918fced5e0217ab7140888971dfda',17,'claimed',1769891461261267,'{"seat":4,"value":31}',NULL,NULL);
INSERT INTO "events" VALUES('g_3b854408cccde7f7ee13261e636af1b0',1,'game_created',1769891461477657,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_3b854408cccde7f7ee13261e636af1b0',2,'player_joined',1769891461477657,'{"seat":1,"name":"RAY","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_3b854408cccde7f7ee13261e636af1b0',3,'player_joined',1769891461477657,'{"seat":2,"name":"RIA","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_3b854408cccde7f7ee13261e636af1b0',4,'player_joined',1769891461477657,'{"seat":3,"name":"ROB","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_3b854408cccde7f7ee13261e636af1b0',5,'player_joined',1769891461477657,'{"seat":4,"name":"ROZ","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_3b854408cccde7f7ee13261e636af1b0',6,'player_left',1769891461493270,'{"seat":3,"reason":"removed"}',NULL,NULL);
INSERT INTO "events" VALUES('g_3b854408cccde7f7ee13261e636af1b0',7,'player_left',1769891461497144,'{"seat":4,"reason":"removed"}',NULL,NULL);
INSERT INTO "events" VALUES('g_3b854408cccde7f7ee13261e636af1b0',8,'game_started',1769891461497144,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_3b854408cccde7f7ee13261e636af1b0',9,'round_started',1769891461497144,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_402477c73a4828070cafdcb003df89e9',1,'game_created',1769891461463474,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"random","max_players":2,"turn_seconds":60,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_402477c73a4828070cafdcb003df89e9',2,'player_joined',1769891461463474,'{"seat":1,"name":"Pía","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_5f3dc58ee04043e3b137ec5b61cc9fb2',1,'game_created',1769891400765798,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":2,"turn_seconds":3600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_5f3dc58ee04043e3b137ec5b61cc9fb2',2,'player_joined',1769891400765798,'{"seat":1,"name":"ABE","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_5f3dc58ee04043e3b137ec5b61cc9fb2',3,'player_joined',1769891400797877,'{"seat":2,"name":"NOA","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_5f3dc58ee04043e3b137ec5b61cc9fb2',4,'game_started',1769891400797877,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_5f3dc58ee04043e3b137ec5b61cc9fb2',5,'round_started',1769891400797877,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_5f3dc58ee04043e3b137ec5b61cc9fb2',6,'player_left',1769891400829722,'{"seat":2,"reason":"left"}',NULL,NULL);
INSERT INTO "events" VALUES('g_5f3dc58ee04043e3b137ec5b61cc9fb2',7,'game_finished',1769891400829722,'{"winner_seats":[],"finish_reason":"aborted"}',NULL,NULL);
INSERT INTO "events" VALUES('g_6659a7619ca81ecb5a9c02a493cf9943',1,'game_created',1769891461154400,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"points","rounds":2,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_6659a7619ca81ecb5a9c02a493cf9943',2,'player_joined',1769891461154400,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_6659a7619ca81ecb5a9c02a493cf9943',3,'player_joined',1769891461154400,'{"seat":2,"name":"Bob","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_6659a7619ca81ecb5a9c02a493cf9943',4,'player_joined',1769891461154400,'{"seat":3,"name":"Cy","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_6659a7619ca81ecb5a9c02a493cf9943',5,'game_started',1769891461154400,'{"seats":[1,2,3]}',NULL,NULL);
INSERT INTO "events" VALUES('g_6659a7619ca81ecb5a9c02a493cf9943',6,'round_started',1769891461154400,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_6659a7619ca81ecb5a9c02a493cf9943',7,'player_left',1769891461271990,'{"seat":3,"reason":"left"}',NULL,NULL);
INSERT INTO "events" VALUES('g_6d6d0079935b9b6287f8791d922a73ba',1,'game_created',1769891461307473,'{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"all_others","toast_roll":32,"reverse_roll":31}}',NULL,NULL);
INSERT INTO "events" VALUES('g_6d6d0079935b9b6287f8791d922a73ba',2,'player_joined',1769891461307473,'{"seat":1,"name":"SAM","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_6d6d0079935b9b6287f8791d922a73ba',3,'player_joined',1769891461307473,'{"seat":2,"name":"SUE","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_6d6d0079935b9b6287f8791d922a73ba',4,'game_started',1769891461307473,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_6d6d0079935b9b6287f8791d922a73ba',5,'round_started',1769891461307473,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_6d6d0079935b9b6287f8791d922a73ba',6,'rolled',1769891461381611,'{"seat":1}',1,21);
INSERT INTO "events" VALUES('g_6d6d0079935b9b6287f8791d922a73ba',7,'shown',1769891461384757,'{"seat":1,"roll":{"dice":[2,1],"value":21}}',NULL,NULL);
INSERT INTO "events" VALUES('g_6d6d0079935b9b6287f8791d922a73ba',8,'round_ended',1769891461384757,'{"result":{"round_number":1,"kind":"show","claim":null,"challenger_seat":null,"roll":{"dice":[2,1],"value":21},"loser_seat":2,"penalty":1,"by_clock":false,"loser_seats":[2],"shown_seat":1}}',NULL,NULL);
INSERT INTO "events" VALUES('g_6d6d0079935b9b6287f8791d922a73ba',9,'player_eliminated',1769891461384757,'{"seat":2}',NULL,NULL);
INSERT INTO "events" VALUES('g_6d6d0079935b9b6287f8791d922a73ba',10,'game_finished',1769891461384757,'{"winner_seats":[1],"finish_reason":"last_player_in"}',NULL,NULL);
INSERT INTO "events" VALUES('g_6e73c1c614e02f6b261224cc7fdd4dd4',1,'game_created',1769891461137043,'{"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_6e73c1c614e02f6b261224cc7fdd4dd4',2,'player_joined',1769891461137043,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_6e73c1c614e02f6b261224cc7fdd4dd4',3,'player_joined',1769891461137043,'{"seat":2,"name":"Bob","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_6e73c1c614e02f6b261224cc7fdd4dd4',4,'player_joined',1769891461137043,'{"seat":3,"name":"Cy","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_6e73c1c614e02f6b261224cc7fdd4dd4',5,'game_started',1769891461137043,'{"seats":[1,2,3]}',NULL,NULL);
INSERT INTO "events" VALUES('g_6e73c1c614e02f6b261224cc7fdd4dd4',6,'round_started',1769891461137043,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_6e73c1c614e02f6b261224cc7fdd4dd4',7,'rolled',1769891461241015,'{"seat":1}',1,31);
INSERT INTO "events" VALUES('g_6e73c1c614e02f6b261224cc7fdd4dd4',8,'rerolled',1769891461242446,'{"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_6e73c1c614e02f6b261224cc7fdd4dd4',9,'claimed',1769891461245920,'{"seat":1,"value":53}',NULL,NULL);
INSERT INTO "events" VALUES('g_6e73c1c614e02f6b261224cc7fdd4dd4',10,'passed',1769891461251709,'{"seat":2,"value":54}',NULL,NULL);
INSERT INTO "events" VALUES('g_6fbcbb36e50a0bdb18c1eeeb698029d9',1,'game_created',1769891461301155,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"all_others","toast_roll":32,"reverse_roll":31}}',NULL,NULL);
INSERT INTO "events" VALUES('g_6fbcbb36e50a0bdb18c1eeeb698029d9',2,'player_joined',1769891461301155,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_6fbcbb36e50a0bdb18c1eeeb698029d9',3,'player_joined',1769891461301155,'{"seat":2,"name":"Bob","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_6fbcbb36e50a0bdb18c1eeeb698029d9',4,'player_joined',1769891461301155,'{"seat":3,"name":"Cy","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_6fbcbb36e50a0bdb18c1eeeb698029d9',5,'game_started',1769891461301155,'{"seats":[1,2,3]}',NULL,NULL);
INSERT INTO "events" VALUES('g_6fbcbb36e50a0bdb18c1eeeb698029d9',6,'round_started',1769891461301155,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_6fbcbb36e50a0bdb18c1eeeb698029d9',7,'rolled',1769891461365219,'{"seat":1}',1,32);
INSERT INTO "events" VALUES('g_6fbcbb36e50a0bdb18c1eeeb698029d9',8,'shown',1769891461368561,'{"seat":1,"roll":{"dice":[3,2],"value":32}}',NULL,NULL);
INSERT INTO "events" VALUES('g_6fbcbb36e50a0bdb18c1eeeb698029d9',9,'round_ended',1769891461368561,'{"result":{"round_number":1,"kind":"show","claim":null,"challenger_seat":null,"roll":{"dice":[3,2],"value":32},"loser_seat":null,"penalty":0,"by_clock":false,"loser_seats":[],"shown_seat":1}}',NULL,NULL);
INSERT INTO "events" VALUES('g_6fbcbb36e50a0bdb18c1eeeb698029d9',10,'round_started',1769891461368561,'{"round_number":2,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_6fbcbb36e50a0bdb18c1eeeb698029d9',11,'rolled',1769891461372013,'{"seat":1}',1,21);
INSERT INTO "events" VALUES('g_6fbcbb36e50a0bdb18c1eeeb698029d9',12,'shown',1769891461377100,'{"seat":1,"roll":{"dice":[2,1],"value":21}}',NULL,NULL);
INSERT INTO "events" VALUES('g_6fbcbb36e50a0bdb18c1eeeb698029d9',13,'round_ended',1769891461377100,'{"result":{"round_number":2,"kind":"show","claim":null,"challenger_seat":null,"roll":{"dice":[2,1],"value":21},"loser_seat":null,"penalty":1,"by_clock":false,"loser_seats":[2,3],"shown_seat":1}}',NULL,NULL);
INSERT INTO "events" VALUES('g_6fbcbb36e50a0bdb18c1eeeb698029d9',14,'round_started',1769891461377100,'{"round_number":3,"seat":2}',NULL,NULL);
INSERT INTO "events" VALUES('g_7b82c9d74d2e018e200a3d57c474f01f',1,'game_created',1769891416079704,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":590,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_7b82c9d74d2e018e200a3d57c474f01f',2,'player_joined',1769891416079704,'{"seat":1,"name":"REX","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_7b82c9d74d2e018e200a3d57c474f01f',3,'player_joined',1769891416079704,'{"seat":2,"name":"ROY","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_7b82c9d74d2e018e200a3d57c474f01f',4,'game_started',1769891416079704,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_7b82c9d74d2e018e200a3d57c474f01f',5,'round_started',1769891416079704,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_808d1bb1429a4ee9af52004f435b5e75',1,'game_created',1769891400811277,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":2,"turn_seconds":3600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_808d1bb1429a4ee9af52004f435b5e75',2,'player_joined',1769891400811277,'{"seat":1,"name":"WAL","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_808d1bb1429a4ee9af52004f435b5e75',3,'player_joined',1769891400819624,'{"seat":2,"name":"FIL","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_808d1bb1429a4ee9af52004f435b5e75',4,'game_started',1769891400819624,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_808d1bb1429a4ee9af52004f435b5e75',5,'round_started',1769891400819624,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_8b20058e329197ad164603e389c26c2f',1,'game_created',1769891461149078,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_8b20058e329197ad164603e389c26c2f',2,'player_joined',1769891461149078,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_8b20058e329197ad164603e389c26c2f',3,'player_joined',1769891461149078,'{"seat":2,"name":"Bob","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_8b20058e329197ad164603e389c26c2f',4,'game_started',1769891461149078,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_8b20058e329197ad164603e389c26c2f',5,'round_started',1769891461149078,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_8d1da41707280222a60b73cf65e55d4f',1,'game_created',1769891416071390,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_8d1da41707280222a60b73cf65e55d4f',2,'player_joined',1769891416071390,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_8d1da41707280222a60b73cf65e55d4f',3,'player_joined',1769891416071390,'{"seat":2,"name":"Bob","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_8d1da41707280222a60b73cf65e55d4f',4,'game_started',1769891416071390,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_8d1da41707280222a60b73cf65e55d4f',5,'round_started',1769891416071390,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_8d1da41707280222a60b73cf65e55d4f',6,'rolled',1769891461113166,'{"seat":1}',1,31);
INSERT INTO "events" VALUES('g_8d1da41707280222a60b73cf65e55d4f',7,'claimed',1769891461114948,'{"seat":1,"value":53}',NULL,NULL);
INSERT INTO "events" VALUES('g_8d1da41707280222a60b73cf65e55d4f',8,'timed_out',1769891461118192,'{"seat":2}',NULL,NULL);
INSERT INTO "events" VALUES('g_8d1da41707280222a60b73cf65e55d4f',9,'round_ended',1769891461118192,'{"result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":53,"kind":"roll"},"challenger_seat":2,"roll":{"dice":[3,1],"value":31},"loser_seat":1,"penalty":1,"by_clock":true,"loser_seats":[1],"shown_seat":null}}',NULL,NULL);
INSERT INTO "events" VALUES('g_8d1da41707280222a60b73cf65e55d4f',10,'round_started',1769891461118192,'{"round_number":2,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_90141f3577f2d217c9f35ae10ebaf791',1,'game_created',1769891461297272,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"all_others","toast_roll":32,"reverse_roll":31}}',NULL,NULL);
INSERT INTO "events" VALUES('g_90141f3577f2d217c9f35ae10ebaf791',2,'player_joined',1769891461297272,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_90141f3577f2d217c9f35ae10ebaf791',3,'player_joined',1769891461297272,'{"seat":2,"name":"Bob","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_90141f3577f2d217c9f35ae10ebaf791',4,'player_joined',1769891461297272,'{"seat":3,"name":"Cy","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_90141f3577f2d217c9f35ae10ebaf791',5,'game_started',1769891461297272,'{"seats":[1,2,3]}',NULL,NULL);
INSERT INTO "events" VALUES('g_90141f3577f2d217c9f35ae10ebaf791',6,'round_started',1769891461297272,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_90141f3577f2d217c9f35ae10ebaf791',7,'rolled',1769891461332781,'{"seat":1}',1,53);
INSERT INTO "events" VALUES('g_90141f3577f2d217c9f35ae10ebaf791',8,'claimed',1769891461348660,'{"seat":1,"value":53}',NULL,NULL);
INSERT INTO "events" VALUES('g_90141f3577f2d217c9f35ae10ebaf791',9,'rolled',1769891461355764,'{"seat":2}',2,31);
INSERT INTO "events" VALUES('g_90141f3577f2d217c9f35ae10ebaf791',10,'shown',1769891461361296,'{"seat":2,"roll":{"dice":[3,1],"value":31}}',NULL,NULL);
INSERT INTO "events" VALUES('g_938be1515315b29c3b073ee617ebf7cc',1,'game_created',1769891461151157,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":60,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_938be1515315b29c3b073ee617ebf7cc',2,'player_joined',1769891461151157,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_938be1515315b29c3b073ee617ebf7cc',3,'player_joined',1769891461151157,'{"seat":2,"name":"Bob","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_938be1515315b29c3b073ee617ebf7cc',4,'game_started',1769891461151157,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_938be1515315b29c3b073ee617ebf7cc',5,'round_started',1769891461151157,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_952c9d20af9ff8b3e175e933bdadd635',1,'game_created',1769891416046761,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":2,"turn_seconds":3600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_952c9d20af9ff8b3e175e933bdadd635',2,'player_joined',1769891416046761,'{"seat":1,"name":"WES","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_957d4ec9a0a355147564b471d173acc9',1,'game_created',1769891461535162,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_957d4ec9a0a355147564b471d173acc9',2,'player_joined',1769891461541725,'{"seat":1,"name":"Vic","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_974c4ccc6fde25dd19dd420a94c0a8f5',1,'game_created',1769891461984462,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_974c4ccc6fde25dd19dd420a94c0a8f5',2,'player_joined',1769891461984462,'{"seat":1,"name":"GIL","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_974c4ccc6fde25dd19dd420a94c0a8f5',3,'player_joined',1769891461984462,'{"seat":2,"name":"GUY","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_974c4ccc6fde25dd19dd420a94c0a8f5',4,'game_started',1769891461984462,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_974c4ccc6fde25dd19dd420a94c0a8f5',5,'round_started',1769891461984462,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_974c4ccc6fde25dd19dd420a94c0a8f5',6,'player_left',1769891461988374,'{"seat":2,"reason":"left"}',NULL,NULL);
INSERT INTO "events" VALUES('g_974c4ccc6fde25dd19dd420a94c0a8f5',7,'game_finished',1769891461988374,'{"winner_seats":[1],"finish_reason":"last_player_in"}',NULL,NULL);
INSERT INTO "events" VALUES('g_a9047ccb942f478ca82312d14f281d5a',1,'game_created',1769891461387695,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":2,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_a9047ccb942f478ca82312d14f281d5a',2,'player_joined',1769891461387695,'{"seat":1,"name":"IVY","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_a9047ccb942f478ca82312d14f281d5a',3,'player_joined',1769891461387695,'{"seat":2,"name":"IAN","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_ae09b01f8d9487b6beb8723577b6d95e',1,'game_created',1769891461103262,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":300,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_ae09b01f8d9487b6beb8723577b6d95e',2,'player_joined',1769891461103262,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_ae09b01f8d9487b6beb8723577b6d95e',3,'player_joined',1769891461103262,'{"seat":2,"name":"Bob","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_ae09b01f8d9487b6beb8723577b6d95e',4,'game_started',1769891461103262,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_ae09b01f8d9487b6beb8723577b6d95e',5,'round_started',1769891461103262,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_b272ac7ffcdcfc786d348e2d74cac5b2',1,'game_created',1769891461483668,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_b272ac7ffcdcfc786d348e2d74cac5b2',2,'player_joined',1769891461483668,'{"seat":1,"name":"BO","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_b272ac7ffcdcfc786d348e2d74cac5b2',3,'player_joined',1769891461483668,'{"seat":2,"name":"BIA","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_b272ac7ffcdcfc786d348e2d74cac5b2',4,'player_joined',1769891461483668,'{"seat":3,"name":"TROLL","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_b272ac7ffcdcfc786d348e2d74cac5b2',5,'game_started',1769891461483668,'{"seats":[1,2,3]}',NULL,NULL);
INSERT INTO "events" VALUES('g_b272ac7ffcdcfc786d348e2d74cac5b2',6,'round_started',1769891461483668,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_b272ac7ffcdcfc786d348e2d74cac5b2',7,'player_banned',1769891461503967,'{"seat":3}',NULL,NULL);
INSERT INTO "events" VALUES('g_b272ac7ffcdcfc786d348e2d74cac5b2',8,'player_left',1769891461503967,'{"seat":3,"reason":"removed"}',NULL,NULL);
INSERT INTO "events" VALUES('g_b87d37f488ecb98ad5d29f0cb4688d6e',1,'game_created',1769891461168643,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_b87d37f488ecb98ad5d29f0cb4688d6e',2,'player_joined',1769891461168643,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_b87d37f488ecb98ad5d29f0cb4688d6e',3,'player_joined',1769891461168643,'{"seat":2,"name":"Bob","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_b87d37f488ecb98ad5d29f0cb4688d6e',4,'game_started',1769891461168643,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_b87d37f488ecb98ad5d29f0cb4688d6e',5,'round_started',1769891461168643,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_bb253100be69c1ce228050bf0179f442',1,'game_created',1769891461203766,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"random","max_players":2,"turn_seconds":60,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_bb253100be69c1ce228050bf0179f442',2,'player_joined',1769891461203766,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_bc1ddf171a8945d189bc0333b0e8493f',1,'game_created',1769891416058680,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":2,"turn_seconds":3600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_bc1ddf171a8945d189bc0333b0e8493f',2,'player_joined',1769891416058680,'{"seat":1,"name":"WYN","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_c4e4e15b37e87b5b8966494d8a41ef0c',1,'game_created',1769887800682257,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_c4e4e15b37e87b5b8966494d8a41ef0c',2,'player_joined',1769887800682257,'{"seat":1,"name":"LEA","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_c4e4e15b37e87b5b8966494d8a41ef0c',3,'player_joined',1769887800682257,'{"seat":2,"name":"LEO","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_c4e4e15b37e87b5b8966494d8a41ef0c',4,'game_started',1769887800682257,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_c4e4e15b37e87b5b8966494d8a41ef0c',5,'round_started',1769887800682257,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_c5b2709cc4c7a1fa1cc19d6f796661c1',1,'game_created',1769891461397154,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_c5b2709cc4c7a1fa1cc19d6f796661c1',2,'player_joined',1769891461397154,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_c5d2aa373fe895426cf23110ad2452fd',1,'game_created',1769891461184529,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_c5d2aa373fe895426cf23110ad2452fd',2,'player_joined',1769891461184529,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_c5d2aa373fe895426cf23110ad2452fd',3,'player_joined',1769891461184529,'{"seat":2,"name":"Bob","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_c5d2aa373fe895426cf23110ad2452fd',4,'game_started',1769891461184529,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_c5d2aa373fe895426cf23110ad2452fd',5,'round_started',1769891461184529,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_c5d2aa373fe895426cf23110ad2452fd',6,'token_replaced',1769891461232585,'{"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_c734db2d66d171bfd9f6acbf6f5db524',1,'game_created',1769891461429559,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_c734db2d66d171bfd9f6acbf6f5db524',2,'player_joined',1769891461429559,'{"seat":1,"name":"GUEST-7","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_c734db2d66d171bfd9f6acbf6f5db524',3,'player_joined',1769891461429559,'{"seat":2,"name":"GUS","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_c734db2d66d171bfd9f6acbf6f5db524',4,'game_started',1769891461429559,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_c734db2d66d171bfd9f6acbf6f5db524',5,'round_started',1769891461429559,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_c900591bc137a53ca64a9dab21c60249',1,'game_created',1769891400846941,'{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_c900591bc137a53ca64a9dab21c60249',2,'player_joined',1769891400846941,'{"seat":1,"name":"Anonymous","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_c900591bc137a53ca64a9dab21c60249',3,'player_joined',1769891400846941,'{"seat":2,"name":"ANN","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_c900591bc137a53ca64a9dab21c60249',4,'game_started',1769891400846941,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_c900591bc137a53ca64a9dab21c60249',5,'round_started',1769891400846941,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_c900591bc137a53ca64a9dab21c60249',6,'rolled',1769891400895071,'{"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_c900591bc137a53ca64a9dab21c60249',7,'claimed',1769891400905713,'{"seat":1,"value":31}',NULL,NULL);
INSERT INTO "events" VALUES('g_c900591bc137a53ca64a9dab21c60249',8,'round_ended',1769891400917717,'{"result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":{"dice":[6,6],"value":66},"loser_seat":2,"penalty":1,"by_clock":false,"loser_seats":[2],"shown_seat":null}}',NULL,NULL);
INSERT INTO "events" VALUES('g_c900591bc137a53ca64a9dab21c60249',9,'player_eliminated',1769891400917717,'{"seat":2}',NULL,NULL);
INSERT INTO "events" VALUES('g_c900591bc137a53ca64a9dab21c60249',10,'game_finished',1769891400917717,'{"winner_seats":[1],"finish_reason":"last_player_in"}',NULL,NULL);
INSERT INTO "events" VALUES('g_c900591bc137a53ca64a9dab21c60249',11,'player_left',1769891400932318,'{"seat":1,"reason":"removed"}',NULL,NULL);
INSERT INTO "events" VALUES('g_c900591bc137a53ca64a9dab21c60249',12,'player_erased',1769891400932318,'{"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_d6f7f7f5899d6b6b278cc425bb0f7fc7',1,'game_created',1769891461964798,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_d6f7f7f5899d6b6b278cc425bb0f7fc7',2,'player_joined',1769891461964798,'{"seat":1,"name":"LEAVER-9","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_d6f7f7f5899d6b6b278cc425bb0f7fc7',3,'player_joined',1769891461964798,'{"seat":2,"name":"GIL","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_d6f7f7f5899d6b6b278cc425bb0f7fc7',4,'game_started',1769891461964798,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_d6f7f7f5899d6b6b278cc425bb0f7fc7',5,'round_started',1769891461964798,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_d6f7f7f5899d6b6b278cc425bb0f7fc7',6,'player_left',1769891461969860,'{"seat":2,"reason":"left"}',NULL,NULL);
INSERT INTO "events" VALUES('g_d6f7f7f5899d6b6b278cc425bb0f7fc7',7,'game_finished',1769891461969860,'{"winner_seats":[1],"finish_reason":"last_player_in"}',NULL,NULL);
INSERT INTO "events" VALUES('g_db77bb339a3b3ed4ebd441f6c514cf18',1,'game_created',1769891416075586,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":true,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_db77bb339a3b3ed4ebd441f6c514cf18',2,'player_joined',1769891416075586,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_db77bb339a3b3ed4ebd441f6c514cf18',3,'player_joined',1769891416075586,'{"seat":2,"name":"Bob","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_db77bb339a3b3ed4ebd441f6c514cf18',4,'game_started',1769891416075586,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_db77bb339a3b3ed4ebd441f6c514cf18',5,'round_started',1769891416075586,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_db77bb339a3b3ed4ebd441f6c514cf18',6,'reacted',1769891461121173,'{"seat":2,"reaction":"hurry"}',NULL,NULL);
INSERT INTO "events" VALUES('g_db77bb339a3b3ed4ebd441f6c514cf18',7,'deadline_extended',1769891461123333,'{"seat":1,"seconds":60}',NULL,NULL);
INSERT INTO "events" VALUES('g_e030b6b88bb679ba0cb1aa8d05cf52c5',1,'game_created',1769891461133016,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_e030b6b88bb679ba0cb1aa8d05cf52c5',2,'player_joined',1769891461133016,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_e030b6b88bb679ba0cb1aa8d05cf52c5',3,'player_joined',1769891461133016,'{"seat":2,"name":"Bob","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_e030b6b88bb679ba0cb1aa8d05cf52c5',4,'game_started',1769891461133016,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_e030b6b88bb679ba0cb1aa8d05cf52c5',5,'round_started',1769891461133016,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_e030b6b88bb679ba0cb1aa8d05cf52c5',6,'rolled',1769891461225026,'{"seat":1}',1,62);
INSERT INTO "events" VALUES('g_e68928736fae443ef05367d0bf6335c6',1,'game_created',1769891461173169,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"winner","game_ends":"first_player_out","equal_mia":false,"reversed_pairs":true,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_e68928736fae443ef05367d0bf6335c6',2,'player_joined',1769891461173169,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_e68928736fae443ef05367d0bf6335c6',3,'player_joined',1769891461173169,'{"seat":2,"name":"Bob","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_e68928736fae443ef05367d0bf6335c6',4,'game_started',1769891461173169,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_e68928736fae443ef05367d0bf6335c6',5,'round_started',1769891461173169,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_e68928736fae443ef05367d0bf6335c6',6,'rolled',1769891461217660,'{"seat":1,"entropy":"c0ffee"}',1,21);
INSERT INTO "events" VALUES('g_ea393c2c299d9b3a22fb9ef124afa6fd',1,'game_created',1769891416063338,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":300,"max_timeouts":1,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_ea393c2c299d9b3a22fb9ef124afa6fd',2,'player_joined',1769891416063338,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_ea393c2c299d9b3a22fb9ef124afa6fd',3,'player_joined',1769891416063338,'{"seat":2,"name":"Bob","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_ea393c2c299d9b3a22fb9ef124afa6fd',4,'game_started',1769891416063338,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_ea393c2c299d9b3a22fb9ef124afa6fd',5,'round_started',1769891416063338,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_ea393c2c299d9b3a22fb9ef124afa6fd',6,'player_away',1769891447063338,'{"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_ea393c2c299d9b3a22fb9ef124afa6fd',7,'player_away',1769891447063338,'{"seat":2}',NULL,NULL);
INSERT INTO "events" VALUES('g_ea393c2c299d9b3a22fb9ef124afa6fd',8,'player_back',1769891461097395,'{"seat":2}',NULL,NULL);
INSERT INTO "events" VALUES('g_ee507c5be889e0a728a1655ef379d636',1,'game_created',1769891461124972,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_ee507c5be889e0a728a1655ef379d636',2,'player_joined',1769891461124972,'{"seat":1,"name":"Åse 🎲","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_f01cd9acd56dabaf2f7e91362b1fb2d9',1,'game_created',1769891400989710,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_f01cd9acd56dabaf2f7e91362b1fb2d9',2,'player_joined',1769891400989710,'{"seat":1,"name":"ANN","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_f01cd9acd56dabaf2f7e91362b1fb2d9',3,'player_joined',1769891400989710,'{"seat":2,"name":"BOB","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_f01cd9acd56dabaf2f7e91362b1fb2d9',4,'game_started',1769891400989710,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_f01cd9acd56dabaf2f7e91362b1fb2d9',5,'round_started',1769891400989710,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_f01cd9acd56dabaf2f7e91362b1fb2d9',6,'rolled',1769891400998537,'{"seat":1}',1,51);
INSERT INTO "events" VALUES('g_f01cd9acd56dabaf2f7e91362b1fb2d9',7,'claimed',1769891401006406,'{"seat":1,"value":31}',NULL,NULL);
INSERT INTO "events" VALUES('g_f227e4a2086e19bd2f6d4ca5527a47bd',1,'game_created',1769891401022562,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":2,"turn_seconds":3600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_f227e4a2086e19bd2f6d4ca5527a47bd',2,'player_joined',1769891401022562,'{"seat":1,"name":"MAX","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_f227e4a2086e19bd2f6d4ca5527a47bd',3,'player_joined',1769891403022562,'{"seat":2,"name":"MO","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_f227e4a2086e19bd2f6d4ca5527a47bd',4,'game_started',1769891403022562,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_f227e4a2086e19bd2f6d4ca5527a47bd',5,'round_started',1769891403022562,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_f6aea7e93400a577bd31ff7a8f178461',1,'game_created',1769891461425392,'{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_f6aea7e93400a577bd31ff7a8f178461',2,'player_joined',1769891461425392,'{"seat":1,"name":"Pía","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_f6aea7e93400a577bd31ff7a8f178461',3,'player_joined',1769891461425392,'{"seat":2,"name":"PAT","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_f6aea7e93400a577bd31ff7a8f178461',4,'game_started',1769891461425392,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_f6aea7e93400a577bd31ff7a8f178461',5,'round_started',1769891461425392,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_f6aea7e93400a577bd31ff7a8f178461',6,'player_renamed',1769891461442040,'{"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_f70f62e0e74580f178450d2cbfdb87b2',1,'game_created',1769891461108252,'{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":300,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_f70f62e0e74580f178450d2cbfdb87b2',2,'player_joined',1769891461108252,'{"seat":1,"name":"REX","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_f70f62e0e74580f178450d2cbfdb87b2',3,'player_joined',1769891461108252,'{"seat":2,"name":"ROY","bot":null}',NULL,NULL);
INSERT INTO "events" VALUES('g_f70f62e0e74580f178450d2cbfdb87b2',4,'game_started',1769891461108252,'{"seats":[1,2]}',NULL,NULL);
INSERT INTO "events" VALUES('g_f70f62e0e74580f178450d2cbfdb87b2',5,'round_started',1769891461108252,'{"round_number":1,"seat":1}',NULL,NULL);
INSERT INTO "events" VALUES('g_fe203a995dc85778ec92b47e720d9a9e',1,'game_created',1769891461292361,'{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0}}',NULL,NULL);
INSERT INTO "events" VALUES('g_fe203a995dc85778ec92b47e720d9a9e',2,'player_joined',1769891461292361,'{"seat":1,"name":"Ann","bot":null}',NULL,NULL);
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
, reason TEXT);
INSERT INTO "feed" VALUES(1,'club','','msg_e39f2f9dfca52697911b854d694151d6','player_joined',1769887800682257,'g_c4e4e15b37e87b5b8966494d8a41ef0c',5,1,'lea',NULL);
INSERT INTO "feed" VALUES(2,'club','lea','msg_e39f2f9dfca52697911b854d694151d6','player_joined',1769887800682257,'g_c4e4e15b37e87b5b8966494d8a41ef0c',5,1,'lea',NULL);
INSERT INTO "feed" VALUES(3,'club','leo','msg_e39f2f9dfca52697911b854d694151d6','player_joined',1769887800682257,'g_c4e4e15b37e87b5b8966494d8a41ef0c',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(4,'club','','msg_9f51e5e2971d7891733ef663c4203f5a','player_joined',1769887800682257,'g_c4e4e15b37e87b5b8966494d8a41ef0c',5,2,'leo',NULL);
INSERT INTO "feed" VALUES(5,'club','lea','msg_9f51e5e2971d7891733ef663c4203f5a','player_joined',1769887800682257,'g_c4e4e15b37e87b5b8966494d8a41ef0c',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(6,'club','leo','msg_9f51e5e2971d7891733ef663c4203f5a','player_joined',1769887800682257,'g_c4e4e15b37e87b5b8966494d8a41ef0c',5,2,'leo',NULL);
INSERT INTO "feed" VALUES(7,'club','','msg_d2b73e440e392e1b35eb8a97242baace','game_started',1769887800682257,'g_c4e4e15b37e87b5b8966494d8a41ef0c',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(8,'club','lea','msg_d2b73e440e392e1b35eb8a97242baace','game_started',1769887800682257,'g_c4e4e15b37e87b5b8966494d8a41ef0c',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(9,'club','leo','msg_d2b73e440e392e1b35eb8a97242baace','game_started',1769887800682257,'g_c4e4e15b37e87b5b8966494d8a41ef0c',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(10,'club','','msg_42231b5615516e47f849b4c31d8679fa','turn_started',1769887800682257,'g_c4e4e15b37e87b5b8966494d8a41ef0c',5,1,'lea',NULL);
INSERT INTO "feed" VALUES(11,'club','lea','msg_42231b5615516e47f849b4c31d8679fa','turn_started',1769887800682257,'g_c4e4e15b37e87b5b8966494d8a41ef0c',5,1,'lea',NULL);
INSERT INTO "feed" VALUES(12,'club','leo','msg_42231b5615516e47f849b4c31d8679fa','turn_started',1769887800682257,'g_c4e4e15b37e87b5b8966494d8a41ef0c',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(13,'club','','msg_767150be1544cde14c9bf2482d8613d0','player_joined',1769887800738140,'g_21604593aee347dfc894e46497c718dd',5,1,'una',NULL);
INSERT INTO "feed" VALUES(14,'club','una','msg_767150be1544cde14c9bf2482d8613d0','player_joined',1769887800738140,'g_21604593aee347dfc894e46497c718dd',5,1,'una',NULL);
INSERT INTO "feed" VALUES(15,'club','uri','msg_767150be1544cde14c9bf2482d8613d0','player_joined',1769887800738140,'g_21604593aee347dfc894e46497c718dd',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(16,'club','','msg_1532739625a17616befc3a2f5366417c','player_joined',1769887800738140,'g_21604593aee347dfc894e46497c718dd',5,2,'uri',NULL);
INSERT INTO "feed" VALUES(17,'club','una','msg_1532739625a17616befc3a2f5366417c','player_joined',1769887800738140,'g_21604593aee347dfc894e46497c718dd',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(18,'club','uri','msg_1532739625a17616befc3a2f5366417c','player_joined',1769887800738140,'g_21604593aee347dfc894e46497c718dd',5,2,'uri',NULL);
INSERT INTO "feed" VALUES(19,'club','','msg_cd0a4dbda8b31e6e75b519ae95d6a30a','game_started',1769887800738140,'g_21604593aee347dfc894e46497c718dd',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(20,'club','una','msg_cd0a4dbda8b31e6e75b519ae95d6a30a','game_started',1769887800738140,'g_21604593aee347dfc894e46497c718dd',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(21,'club','uri','msg_cd0a4dbda8b31e6e75b519ae95d6a30a','game_started',1769887800738140,'g_21604593aee347dfc894e46497c718dd',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(22,'club','','msg_4443a8d7cfaf673375486d6f89d7f845','turn_started',1769887800738140,'g_21604593aee347dfc894e46497c718dd',5,1,'una',NULL);
INSERT INTO "feed" VALUES(23,'club','una','msg_4443a8d7cfaf673375486d6f89d7f845','turn_started',1769887800738140,'g_21604593aee347dfc894e46497c718dd',5,1,'una',NULL);
INSERT INTO "feed" VALUES(24,'club','uri','msg_4443a8d7cfaf673375486d6f89d7f845','turn_started',1769887800738140,'g_21604593aee347dfc894e46497c718dd',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(25,'club','','msg_740c61300baf3c26f7e2842383bfa8c2','timed_out',1769891400738140,'g_21604593aee347dfc894e46497c718dd',8,1,'una',NULL);
INSERT INTO "feed" VALUES(26,'club','una','msg_740c61300baf3c26f7e2842383bfa8c2','timed_out',1769891400738140,'g_21604593aee347dfc894e46497c718dd',8,1,'una',NULL);
INSERT INTO "feed" VALUES(27,'club','uri','msg_740c61300baf3c26f7e2842383bfa8c2','timed_out',1769891400738140,'g_21604593aee347dfc894e46497c718dd',8,1,NULL,NULL);
INSERT INTO "feed" VALUES(28,'club','','msg_0cf255df62ff3d0679f187954ddf5c7e','turn_started',1769891400738140,'g_21604593aee347dfc894e46497c718dd',8,2,'uri',NULL);
INSERT INTO "feed" VALUES(29,'club','una','msg_0cf255df62ff3d0679f187954ddf5c7e','turn_started',1769891400738140,'g_21604593aee347dfc894e46497c718dd',8,2,NULL,NULL);
INSERT INTO "feed" VALUES(30,'club','uri','msg_0cf255df62ff3d0679f187954ddf5c7e','turn_started',1769891400738140,'g_21604593aee347dfc894e46497c718dd',8,2,'uri',NULL);
INSERT INTO "feed" VALUES(31,'club','','msg_3646f500faba52958a8c54dbe7f05b4b','player_joined',1769891400765798,'g_5f3dc58ee04043e3b137ec5b61cc9fb2',2,1,'abe',NULL);
INSERT INTO "feed" VALUES(32,'club','abe','msg_3646f500faba52958a8c54dbe7f05b4b','player_joined',1769891400765798,'g_5f3dc58ee04043e3b137ec5b61cc9fb2',2,1,'abe',NULL);
INSERT INTO "feed" VALUES(33,'club','','msg_32811b6c38ec9070494a65441923f6f8','player_joined',1769891400797877,'g_5f3dc58ee04043e3b137ec5b61cc9fb2',5,2,'noa',NULL);
INSERT INTO "feed" VALUES(34,'club','abe','msg_32811b6c38ec9070494a65441923f6f8','player_joined',1769891400797877,'g_5f3dc58ee04043e3b137ec5b61cc9fb2',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(35,'club','noa','msg_32811b6c38ec9070494a65441923f6f8','player_joined',1769891400797877,'g_5f3dc58ee04043e3b137ec5b61cc9fb2',5,2,'noa',NULL);
INSERT INTO "feed" VALUES(36,'club','','msg_4effb90f95fb69e61eea2a103cba15a2','game_started',1769891400797877,'g_5f3dc58ee04043e3b137ec5b61cc9fb2',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(37,'club','abe','msg_4effb90f95fb69e61eea2a103cba15a2','game_started',1769891400797877,'g_5f3dc58ee04043e3b137ec5b61cc9fb2',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(38,'club','noa','msg_4effb90f95fb69e61eea2a103cba15a2','game_started',1769891400797877,'g_5f3dc58ee04043e3b137ec5b61cc9fb2',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(39,'club','','msg_c629dd5688d07f493228a317fa73d73a','turn_started',1769891400797877,'g_5f3dc58ee04043e3b137ec5b61cc9fb2',5,1,'abe',NULL);
INSERT INTO "feed" VALUES(40,'club','abe','msg_c629dd5688d07f493228a317fa73d73a','turn_started',1769891400797877,'g_5f3dc58ee04043e3b137ec5b61cc9fb2',5,1,'abe',NULL);
INSERT INTO "feed" VALUES(41,'club','noa','msg_c629dd5688d07f493228a317fa73d73a','turn_started',1769891400797877,'g_5f3dc58ee04043e3b137ec5b61cc9fb2',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(42,'club','','msg_486a994185792408260bf6da50582e0a','player_joined',1769891400811277,'g_808d1bb1429a4ee9af52004f435b5e75',2,1,'wal',NULL);
INSERT INTO "feed" VALUES(43,'club','wal','msg_486a994185792408260bf6da50582e0a','player_joined',1769891400811277,'g_808d1bb1429a4ee9af52004f435b5e75',2,1,'wal',NULL);
INSERT INTO "feed" VALUES(44,'club','','msg_d3f24f5ee335e89eb0f79767beb40e7a','player_joined',1769891400819624,'g_808d1bb1429a4ee9af52004f435b5e75',5,2,'fil',NULL);
INSERT INTO "feed" VALUES(45,'club','wal','msg_d3f24f5ee335e89eb0f79767beb40e7a','player_joined',1769891400819624,'g_808d1bb1429a4ee9af52004f435b5e75',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(46,'club','fil','msg_d3f24f5ee335e89eb0f79767beb40e7a','player_joined',1769891400819624,'g_808d1bb1429a4ee9af52004f435b5e75',5,2,'fil',NULL);
INSERT INTO "feed" VALUES(47,'club','','msg_35902c459852cf6325f799890df02654','game_started',1769891400819624,'g_808d1bb1429a4ee9af52004f435b5e75',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(48,'club','wal','msg_35902c459852cf6325f799890df02654','game_started',1769891400819624,'g_808d1bb1429a4ee9af52004f435b5e75',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(49,'club','fil','msg_35902c459852cf6325f799890df02654','game_started',1769891400819624,'g_808d1bb1429a4ee9af52004f435b5e75',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(50,'club','','msg_37a9f51a8df16da9b4ceea97a8492e47','turn_started',1769891400819624,'g_808d1bb1429a4ee9af52004f435b5e75',5,1,'wal',NULL);
INSERT INTO "feed" VALUES(51,'club','wal','msg_37a9f51a8df16da9b4ceea97a8492e47','turn_started',1769891400819624,'g_808d1bb1429a4ee9af52004f435b5e75',5,1,'wal',NULL);
INSERT INTO "feed" VALUES(52,'club','fil','msg_37a9f51a8df16da9b4ceea97a8492e47','turn_started',1769891400819624,'g_808d1bb1429a4ee9af52004f435b5e75',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(53,'club','','msg_79cc82769b32e2e52d34cbe6a81499f2','player_left',1769891400829722,'g_5f3dc58ee04043e3b137ec5b61cc9fb2',7,2,'noa',NULL);
INSERT INTO "feed" VALUES(54,'club','abe','msg_79cc82769b32e2e52d34cbe6a81499f2','player_left',1769891400829722,'g_5f3dc58ee04043e3b137ec5b61cc9fb2',7,2,NULL,NULL);
INSERT INTO "feed" VALUES(55,'club','noa','msg_79cc82769b32e2e52d34cbe6a81499f2','player_left',1769891400829722,'g_5f3dc58ee04043e3b137ec5b61cc9fb2',7,2,'noa',NULL);
INSERT INTO "feed" VALUES(56,'club','','msg_0d0c108877a022e2bf4701007a754324','game_finished',1769891400829722,'g_5f3dc58ee04043e3b137ec5b61cc9fb2',7,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(57,'club','abe','msg_0d0c108877a022e2bf4701007a754324','game_finished',1769891400829722,'g_5f3dc58ee04043e3b137ec5b61cc9fb2',7,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(58,'club','noa','msg_0d0c108877a022e2bf4701007a754324','game_finished',1769891400829722,'g_5f3dc58ee04043e3b137ec5b61cc9fb2',7,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(59,'club','','msg_748c8b40f4c01b8763f9fb35207e01e9','player_joined',1769891400838196,'g_02f47163d00f41ffeb3309254b750bdd',5,1,'ann',NULL);
INSERT INTO "feed" VALUES(60,'club','ann','msg_748c8b40f4c01b8763f9fb35207e01e9','player_joined',1769891400838196,'g_02f47163d00f41ffeb3309254b750bdd',5,1,'ann',NULL);
INSERT INTO "feed" VALUES(61,'club','bob','msg_748c8b40f4c01b8763f9fb35207e01e9','player_joined',1769891400838196,'g_02f47163d00f41ffeb3309254b750bdd',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(62,'club','','msg_a61001ba98d6c9dd046887bec6b960e8','player_joined',1769891400838196,'g_02f47163d00f41ffeb3309254b750bdd',5,2,'bob',NULL);
INSERT INTO "feed" VALUES(63,'club','ann','msg_a61001ba98d6c9dd046887bec6b960e8','player_joined',1769891400838196,'g_02f47163d00f41ffeb3309254b750bdd',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(64,'club','bob','msg_a61001ba98d6c9dd046887bec6b960e8','player_joined',1769891400838196,'g_02f47163d00f41ffeb3309254b750bdd',5,2,'bob',NULL);
INSERT INTO "feed" VALUES(65,'club','','msg_efafcb70fb9a3386a53654bb90d73746','game_started',1769891400838196,'g_02f47163d00f41ffeb3309254b750bdd',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(66,'club','ann','msg_efafcb70fb9a3386a53654bb90d73746','game_started',1769891400838196,'g_02f47163d00f41ffeb3309254b750bdd',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(67,'club','bob','msg_efafcb70fb9a3386a53654bb90d73746','game_started',1769891400838196,'g_02f47163d00f41ffeb3309254b750bdd',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(68,'club','','msg_cfd8235e7a2140f8bd78359e0bc515aa','turn_started',1769891400838196,'g_02f47163d00f41ffeb3309254b750bdd',5,1,'ann',NULL);
INSERT INTO "feed" VALUES(69,'club','ann','msg_cfd8235e7a2140f8bd78359e0bc515aa','turn_started',1769891400838196,'g_02f47163d00f41ffeb3309254b750bdd',5,1,'ann',NULL);
INSERT INTO "feed" VALUES(70,'club','bob','msg_cfd8235e7a2140f8bd78359e0bc515aa','turn_started',1769891400838196,'g_02f47163d00f41ffeb3309254b750bdd',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(71,'club','','msg_a24e72ed4f47b3e7274407a1a7ad693d','player_joined',1769891400846941,'g_c900591bc137a53ca64a9dab21c60249',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(72,'','','msg_a24e72ed4f47b3e7274407a1a7ad693d','player_joined',1769891400846941,'',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(73,'club','ann','msg_a24e72ed4f47b3e7274407a1a7ad693d','player_joined',1769891400846941,'g_c900591bc137a53ca64a9dab21c60249',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(74,'club','','msg_219e67e187832a087d2c40775b764de1','player_joined',1769891400846941,'g_c900591bc137a53ca64a9dab21c60249',5,2,'ann',NULL);
INSERT INTO "feed" VALUES(75,'','','msg_219e67e187832a087d2c40775b764de1','player_joined',1769891400846941,'',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(76,'club','ann','msg_219e67e187832a087d2c40775b764de1','player_joined',1769891400846941,'g_c900591bc137a53ca64a9dab21c60249',5,2,'ann',NULL);
INSERT INTO "feed" VALUES(77,'club','','msg_0f44c002efbdb993220d6ed19e775b08','game_started',1769891400846941,'g_c900591bc137a53ca64a9dab21c60249',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(78,'','','msg_0f44c002efbdb993220d6ed19e775b08','game_started',1769891400846941,'',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(79,'club','ann','msg_0f44c002efbdb993220d6ed19e775b08','game_started',1769891400846941,'g_c900591bc137a53ca64a9dab21c60249',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(80,'club','','msg_1cb5cf2f4a4633ef39f54b2b3bfa5719','turn_started',1769891400846941,'g_c900591bc137a53ca64a9dab21c60249',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(81,'','','msg_1cb5cf2f4a4633ef39f54b2b3bfa5719','turn_started',1769891400846941,'',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(82,'club','ann','msg_1cb5cf2f4a4633ef39f54b2b3bfa5719','turn_started',1769891400846941,'g_c900591bc137a53ca64a9dab21c60249',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(83,'club','','msg_4bafad5c51dca6f8c1203cb59c26a505','turn_started',1769891400870519,'g_02f47163d00f41ffeb3309254b750bdd',7,2,'bob',NULL);
INSERT INTO "feed" VALUES(84,'club','ann','msg_4bafad5c51dca6f8c1203cb59c26a505','turn_started',1769891400870519,'g_02f47163d00f41ffeb3309254b750bdd',7,2,NULL,NULL);
INSERT INTO "feed" VALUES(85,'club','bob','msg_4bafad5c51dca6f8c1203cb59c26a505','turn_started',1769891400870519,'g_02f47163d00f41ffeb3309254b750bdd',7,2,'bob',NULL);
INSERT INTO "feed" VALUES(86,'club','','msg_3e6d66fe0a88624d478434f951fa63a8','player_eliminated',1769891400881634,'g_02f47163d00f41ffeb3309254b750bdd',10,2,'bob',NULL);
INSERT INTO "feed" VALUES(87,'club','ann','msg_3e6d66fe0a88624d478434f951fa63a8','player_eliminated',1769891400881634,'g_02f47163d00f41ffeb3309254b750bdd',10,2,NULL,NULL);
INSERT INTO "feed" VALUES(88,'club','bob','msg_3e6d66fe0a88624d478434f951fa63a8','player_eliminated',1769891400881634,'g_02f47163d00f41ffeb3309254b750bdd',10,2,'bob',NULL);
INSERT INTO "feed" VALUES(89,'club','','msg_7955c3c5e6ff3029904da45ab8e576ef','game_finished',1769891400881634,'g_02f47163d00f41ffeb3309254b750bdd',10,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(90,'club','ann','msg_7955c3c5e6ff3029904da45ab8e576ef','game_finished',1769891400881634,'g_02f47163d00f41ffeb3309254b750bdd',10,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(91,'club','bob','msg_7955c3c5e6ff3029904da45ab8e576ef','game_finished',1769891400881634,'g_02f47163d00f41ffeb3309254b750bdd',10,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(92,'club','','msg_43c883bbc6b61d1c04f15f4a33edf8c1','turn_started',1769891400905713,'g_c900591bc137a53ca64a9dab21c60249',7,2,'ann',NULL);
INSERT INTO "feed" VALUES(93,'','','msg_43c883bbc6b61d1c04f15f4a33edf8c1','turn_started',1769891400905713,'',7,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(94,'club','ann','msg_43c883bbc6b61d1c04f15f4a33edf8c1','turn_started',1769891400905713,'g_c900591bc137a53ca64a9dab21c60249',7,2,'ann',NULL);
INSERT INTO "feed" VALUES(95,'club','','msg_0af1dc9c8de7ec4a56221348316e0e29','player_eliminated',1769891400917717,'g_c900591bc137a53ca64a9dab21c60249',10,2,'ann',NULL);
INSERT INTO "feed" VALUES(96,'','','msg_0af1dc9c8de7ec4a56221348316e0e29','player_eliminated',1769891400917717,'',10,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(97,'club','ann','msg_0af1dc9c8de7ec4a56221348316e0e29','player_eliminated',1769891400917717,'g_c900591bc137a53ca64a9dab21c60249',10,2,'ann',NULL);
INSERT INTO "feed" VALUES(98,'club','','msg_f6fff9bae97b9999b02ca09fc8844eb9','game_finished',1769891400917717,'g_c900591bc137a53ca64a9dab21c60249',10,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(99,'','','msg_f6fff9bae97b9999b02ca09fc8844eb9','game_finished',1769891400917717,'',10,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(100,'club','ann','msg_f6fff9bae97b9999b02ca09fc8844eb9','game_finished',1769891400917717,'g_c900591bc137a53ca64a9dab21c60249',10,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(101,'club','','msg_25cd7446dcb28d28b5de1ed2d3ba0d63','player_left',1769891400932318,'g_c900591bc137a53ca64a9dab21c60249',12,1,NULL,NULL);
INSERT INTO "feed" VALUES(102,'club','ann','msg_25cd7446dcb28d28b5de1ed2d3ba0d63','player_left',1769891400932318,'g_c900591bc137a53ca64a9dab21c60249',12,1,NULL,NULL);
INSERT INTO "feed" VALUES(103,'club','','msg_21fcbddf0322c9e559f4511ad9c55885','player_joined',1769891400989710,'g_f01cd9acd56dabaf2f7e91362b1fb2d9',5,1,'ann',NULL);
INSERT INTO "feed" VALUES(104,'club','ann','msg_21fcbddf0322c9e559f4511ad9c55885','player_joined',1769891400989710,'g_f01cd9acd56dabaf2f7e91362b1fb2d9',5,1,'ann',NULL);
INSERT INTO "feed" VALUES(105,'club','bob','msg_21fcbddf0322c9e559f4511ad9c55885','player_joined',1769891400989710,'g_f01cd9acd56dabaf2f7e91362b1fb2d9',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(106,'club','','msg_7e5c728e2437641740e1825d81797248','player_joined',1769891400989710,'g_f01cd9acd56dabaf2f7e91362b1fb2d9',5,2,'bob',NULL);
INSERT INTO "feed" VALUES(107,'club','ann','msg_7e5c728e2437641740e1825d81797248','player_joined',1769891400989710,'g_f01cd9acd56dabaf2f7e91362b1fb2d9',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(108,'club','bob','msg_7e5c728e2437641740e1825d81797248','player_joined',1769891400989710,'g_f01cd9acd56dabaf2f7e91362b1fb2d9',5,2,'bob',NULL);
INSERT INTO "feed" VALUES(109,'club','','msg_18b16781d12a532760cb97c0b222d3f2','game_started',1769891400989710,'g_f01cd9acd56dabaf2f7e91362b1fb2d9',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(110,'club','ann','msg_18b16781d12a532760cb97c0b222d3f2','game_started',1769891400989710,'g_f01cd9acd56dabaf2f7e91362b1fb2d9',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(111,'club','bob','msg_18b16781d12a532760cb97c0b222d3f2','game_started',1769891400989710,'g_f01cd9acd56dabaf2f7e91362b1fb2d9',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(112,'club','','msg_8c537eb705adc54639810e50503abede','turn_started',1769891400989710,'g_f01cd9acd56dabaf2f7e91362b1fb2d9',5,1,'ann',NULL);
INSERT INTO "feed" VALUES(113,'club','ann','msg_8c537eb705adc54639810e50503abede','turn_started',1769891400989710,'g_f01cd9acd56dabaf2f7e91362b1fb2d9',5,1,'ann',NULL);
INSERT INTO "feed" VALUES(114,'club','bob','msg_8c537eb705adc54639810e50503abede','turn_started',1769891400989710,'g_f01cd9acd56dabaf2f7e91362b1fb2d9',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(115,'club','','msg_c9638cfe159799d296f8ba9e122b2fdd','turn_started',1769891401006406,'g_f01cd9acd56dabaf2f7e91362b1fb2d9',7,2,'bob',NULL);
INSERT INTO "feed" VALUES(116,'club','ann','msg_c9638cfe159799d296f8ba9e122b2fdd','turn_started',1769891401006406,'g_f01cd9acd56dabaf2f7e91362b1fb2d9',7,2,NULL,NULL);
INSERT INTO "feed" VALUES(117,'club','bob','msg_c9638cfe159799d296f8ba9e122b2fdd','turn_started',1769891401006406,'g_f01cd9acd56dabaf2f7e91362b1fb2d9',7,2,'bob',NULL);
INSERT INTO "feed" VALUES(118,'club','','msg_30a8e79b805224e43f845c08da970292','player_joined',1769891401022562,'g_f227e4a2086e19bd2f6d4ca5527a47bd',2,1,'max',NULL);
INSERT INTO "feed" VALUES(119,'club','max','msg_30a8e79b805224e43f845c08da970292','player_joined',1769891401022562,'g_f227e4a2086e19bd2f6d4ca5527a47bd',2,1,'max',NULL);
INSERT INTO "feed" VALUES(120,'','','msg_9550d1f3d1bd24b0669b6ad652ce484e','player_joined',1769891401026542,'',2,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(121,'','','msg_9550d1f3d1bd24b0669b6ad652ce484e','player_joined',1769891401026542,'',2,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(122,'club','','msg_9d83e1988e449bdc448fd45b2f253b31','player_joined',1769891403022562,'g_f227e4a2086e19bd2f6d4ca5527a47bd',5,2,'mo',NULL);
INSERT INTO "feed" VALUES(123,'club','max','msg_9d83e1988e449bdc448fd45b2f253b31','player_joined',1769891403022562,'g_f227e4a2086e19bd2f6d4ca5527a47bd',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(124,'club','mo','msg_9d83e1988e449bdc448fd45b2f253b31','player_joined',1769891403022562,'g_f227e4a2086e19bd2f6d4ca5527a47bd',5,2,'mo',NULL);
INSERT INTO "feed" VALUES(125,'club','','msg_eff4be76205016e1669d309410cd8788','game_started',1769891403022562,'g_f227e4a2086e19bd2f6d4ca5527a47bd',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(126,'club','max','msg_eff4be76205016e1669d309410cd8788','game_started',1769891403022562,'g_f227e4a2086e19bd2f6d4ca5527a47bd',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(127,'club','mo','msg_eff4be76205016e1669d309410cd8788','game_started',1769891403022562,'g_f227e4a2086e19bd2f6d4ca5527a47bd',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(128,'club','','msg_efafeda53ab6ba9d45acd0fa9c32bd85','turn_started',1769891403022562,'g_f227e4a2086e19bd2f6d4ca5527a47bd',5,1,'max',NULL);
INSERT INTO "feed" VALUES(129,'club','max','msg_efafeda53ab6ba9d45acd0fa9c32bd85','turn_started',1769891403022562,'g_f227e4a2086e19bd2f6d4ca5527a47bd',5,1,'max',NULL);
INSERT INTO "feed" VALUES(130,'club','mo','msg_efafeda53ab6ba9d45acd0fa9c32bd85','turn_started',1769891403022562,'g_f227e4a2086e19bd2f6d4ca5527a47bd',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(131,'club','','msg_e86e0d8933bff92eb50554872a5970a2','game_deleted',1769891403022562,'g_64f3d9d59195cb7fc72328a4b35b49cb',2,NULL,NULL,'moved');
INSERT INTO "feed" VALUES(132,'club','mo','msg_e86e0d8933bff92eb50554872a5970a2','game_deleted',1769891403022562,'g_64f3d9d59195cb7fc72328a4b35b49cb',2,NULL,NULL,'moved');
INSERT INTO "feed" VALUES(133,'club','','msg_47d7d46b7a31f0bc187cc89df40e9d37','player_joined',1769891416046761,'g_952c9d20af9ff8b3e175e933bdadd635',2,1,'wes',NULL);
INSERT INTO "feed" VALUES(134,'club','wes','msg_47d7d46b7a31f0bc187cc89df40e9d37','player_joined',1769891416046761,'g_952c9d20af9ff8b3e175e933bdadd635',2,1,'wes',NULL);
INSERT INTO "feed" VALUES(135,'club','','msg_d40fad0c9c9d728f113708b266d1b889','player_joined',1769891416058680,'g_bc1ddf171a8945d189bc0333b0e8493f',2,1,'wyn',NULL);
INSERT INTO "feed" VALUES(136,'club','wyn','msg_d40fad0c9c9d728f113708b266d1b889','player_joined',1769891416058680,'g_bc1ddf171a8945d189bc0333b0e8493f',2,1,'wyn',NULL);
INSERT INTO "feed" VALUES(137,'app-0b09d55c','','msg_cc3d2da43f63411d645bc8f702717eec','player_joined',1769891416079704,'g_7b82c9d74d2e018e200a3d57c474f01f',5,1,'rex',NULL);
INSERT INTO "feed" VALUES(138,'app-0b09d55c','rex','msg_cc3d2da43f63411d645bc8f702717eec','player_joined',1769891416079704,'g_7b82c9d74d2e018e200a3d57c474f01f',5,1,'rex',NULL);
INSERT INTO "feed" VALUES(139,'app-0b09d55c','roy','msg_cc3d2da43f63411d645bc8f702717eec','player_joined',1769891416079704,'g_7b82c9d74d2e018e200a3d57c474f01f',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(140,'app-0b09d55c','','msg_60f324f6c894e88e49c59c67b07b6eff','player_joined',1769891416079704,'g_7b82c9d74d2e018e200a3d57c474f01f',5,2,'roy',NULL);
INSERT INTO "feed" VALUES(141,'app-0b09d55c','rex','msg_60f324f6c894e88e49c59c67b07b6eff','player_joined',1769891416079704,'g_7b82c9d74d2e018e200a3d57c474f01f',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(142,'app-0b09d55c','roy','msg_60f324f6c894e88e49c59c67b07b6eff','player_joined',1769891416079704,'g_7b82c9d74d2e018e200a3d57c474f01f',5,2,'roy',NULL);
INSERT INTO "feed" VALUES(143,'app-0b09d55c','','msg_0058cb9d339a66700a719109770e21a8','game_started',1769891416079704,'g_7b82c9d74d2e018e200a3d57c474f01f',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(144,'app-0b09d55c','rex','msg_0058cb9d339a66700a719109770e21a8','game_started',1769891416079704,'g_7b82c9d74d2e018e200a3d57c474f01f',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(145,'app-0b09d55c','roy','msg_0058cb9d339a66700a719109770e21a8','game_started',1769891416079704,'g_7b82c9d74d2e018e200a3d57c474f01f',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(146,'app-0b09d55c','','msg_8928192e19ad5782d32ddde2bddafaeb','turn_started',1769891416079704,'g_7b82c9d74d2e018e200a3d57c474f01f',5,1,'rex',NULL);
INSERT INTO "feed" VALUES(147,'app-0b09d55c','rex','msg_8928192e19ad5782d32ddde2bddafaeb','turn_started',1769891416079704,'g_7b82c9d74d2e018e200a3d57c474f01f',5,1,'rex',NULL);
INSERT INTO "feed" VALUES(148,'app-0b09d55c','roy','msg_8928192e19ad5782d32ddde2bddafaeb','turn_started',1769891416079704,'g_7b82c9d74d2e018e200a3d57c474f01f',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(149,'app-0b09d55c','','msg_90f5fdfbfc326cb71b39d1cbb852be04','turn_expiring',1769891426079704,'g_7b82c9d74d2e018e200a3d57c474f01f',5,1,'rex',NULL);
INSERT INTO "feed" VALUES(150,'app-0b09d55c','rex','msg_90f5fdfbfc326cb71b39d1cbb852be04','turn_expiring',1769891426079704,'g_7b82c9d74d2e018e200a3d57c474f01f',5,1,'rex',NULL);
INSERT INTO "feed" VALUES(151,'app-0b09d55c','roy','msg_90f5fdfbfc326cb71b39d1cbb852be04','turn_expiring',1769891426079704,'g_7b82c9d74d2e018e200a3d57c474f01f',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(152,'app-0b09d55c','','msg_1fda94b320d6adc08b77e0ab41e949ca','player_joined',1769891461108252,'g_f70f62e0e74580f178450d2cbfdb87b2',5,1,'rex',NULL);
INSERT INTO "feed" VALUES(153,'app-0b09d55c','rex','msg_1fda94b320d6adc08b77e0ab41e949ca','player_joined',1769891461108252,'g_f70f62e0e74580f178450d2cbfdb87b2',5,1,'rex',NULL);
INSERT INTO "feed" VALUES(154,'app-0b09d55c','roy','msg_1fda94b320d6adc08b77e0ab41e949ca','player_joined',1769891461108252,'g_f70f62e0e74580f178450d2cbfdb87b2',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(155,'app-0b09d55c','','msg_04d4a1a384f05afbd7a4b5162a84cf1d','player_joined',1769891461108252,'g_f70f62e0e74580f178450d2cbfdb87b2',5,2,'roy',NULL);
INSERT INTO "feed" VALUES(156,'app-0b09d55c','rex','msg_04d4a1a384f05afbd7a4b5162a84cf1d','player_joined',1769891461108252,'g_f70f62e0e74580f178450d2cbfdb87b2',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(157,'app-0b09d55c','roy','msg_04d4a1a384f05afbd7a4b5162a84cf1d','player_joined',1769891461108252,'g_f70f62e0e74580f178450d2cbfdb87b2',5,2,'roy',NULL);
INSERT INTO "feed" VALUES(158,'app-0b09d55c','','msg_92458a88b43ba686272dadce231109b8','game_started',1769891461108252,'g_f70f62e0e74580f178450d2cbfdb87b2',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(159,'app-0b09d55c','rex','msg_92458a88b43ba686272dadce231109b8','game_started',1769891461108252,'g_f70f62e0e74580f178450d2cbfdb87b2',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(160,'app-0b09d55c','roy','msg_92458a88b43ba686272dadce231109b8','game_started',1769891461108252,'g_f70f62e0e74580f178450d2cbfdb87b2',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(161,'app-0b09d55c','','msg_879455177ac2b077822767c448b957ba','turn_started',1769891461108252,'g_f70f62e0e74580f178450d2cbfdb87b2',5,1,'rex',NULL);
INSERT INTO "feed" VALUES(162,'app-0b09d55c','rex','msg_879455177ac2b077822767c448b957ba','turn_started',1769891461108252,'g_f70f62e0e74580f178450d2cbfdb87b2',5,1,'rex',NULL);
INSERT INTO "feed" VALUES(163,'app-0b09d55c','roy','msg_879455177ac2b077822767c448b957ba','turn_started',1769891461108252,'g_f70f62e0e74580f178450d2cbfdb87b2',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(164,'app-0b09d55c','','msg_9fb67759d8eb2542a6642017456f8873','player_joined',1769891461168643,'g_b87d37f488ecb98ad5d29f0cb4688d6e',5,1,'user-1',NULL);
INSERT INTO "feed" VALUES(165,'app-0b09d55c','user-1','msg_9fb67759d8eb2542a6642017456f8873','player_joined',1769891461168643,'g_b87d37f488ecb98ad5d29f0cb4688d6e',5,1,'user-1',NULL);
INSERT INTO "feed" VALUES(166,'app-0b09d55c','user-2','msg_9fb67759d8eb2542a6642017456f8873','player_joined',1769891461168643,'g_b87d37f488ecb98ad5d29f0cb4688d6e',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(167,'app-0b09d55c','','msg_6fb4aeb38dff407ee8629aea3b5b2779','player_joined',1769891461168643,'g_b87d37f488ecb98ad5d29f0cb4688d6e',5,2,'user-2',NULL);
INSERT INTO "feed" VALUES(168,'app-0b09d55c','user-1','msg_6fb4aeb38dff407ee8629aea3b5b2779','player_joined',1769891461168643,'g_b87d37f488ecb98ad5d29f0cb4688d6e',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(169,'app-0b09d55c','user-2','msg_6fb4aeb38dff407ee8629aea3b5b2779','player_joined',1769891461168643,'g_b87d37f488ecb98ad5d29f0cb4688d6e',5,2,'user-2',NULL);
INSERT INTO "feed" VALUES(170,'app-0b09d55c','','msg_7fd2edd82cc8418c47fffe3fd7cf7b7e','game_started',1769891461168643,'g_b87d37f488ecb98ad5d29f0cb4688d6e',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(171,'app-0b09d55c','user-1','msg_7fd2edd82cc8418c47fffe3fd7cf7b7e','game_started',1769891461168643,'g_b87d37f488ecb98ad5d29f0cb4688d6e',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(172,'app-0b09d55c','user-2','msg_7fd2edd82cc8418c47fffe3fd7cf7b7e','game_started',1769891461168643,'g_b87d37f488ecb98ad5d29f0cb4688d6e',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(173,'app-0b09d55c','','msg_c79953dab279e468037cffd9a89f5d3c','turn_started',1769891461168643,'g_b87d37f488ecb98ad5d29f0cb4688d6e',5,1,'user-1',NULL);
INSERT INTO "feed" VALUES(174,'app-0b09d55c','user-1','msg_c79953dab279e468037cffd9a89f5d3c','turn_started',1769891461168643,'g_b87d37f488ecb98ad5d29f0cb4688d6e',5,1,'user-1',NULL);
INSERT INTO "feed" VALUES(175,'app-0b09d55c','user-2','msg_c79953dab279e468037cffd9a89f5d3c','turn_started',1769891461168643,'g_b87d37f488ecb98ad5d29f0cb4688d6e',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(176,'app-0b09d55c','','msg_5830ded1dedf5c44b4c3a5cf3d9015e6','player_joined',1769891461307473,'g_6d6d0079935b9b6287f8791d922a73ba',5,1,'sam',NULL);
INSERT INTO "feed" VALUES(177,'app-0b09d55c','sam','msg_5830ded1dedf5c44b4c3a5cf3d9015e6','player_joined',1769891461307473,'g_6d6d0079935b9b6287f8791d922a73ba',5,1,'sam',NULL);
INSERT INTO "feed" VALUES(178,'app-0b09d55c','sue','msg_5830ded1dedf5c44b4c3a5cf3d9015e6','player_joined',1769891461307473,'g_6d6d0079935b9b6287f8791d922a73ba',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(179,'app-0b09d55c','','msg_26294ab2d9ecebc8a419611830e73638','player_joined',1769891461307473,'g_6d6d0079935b9b6287f8791d922a73ba',5,2,'sue',NULL);
INSERT INTO "feed" VALUES(180,'app-0b09d55c','sam','msg_26294ab2d9ecebc8a419611830e73638','player_joined',1769891461307473,'g_6d6d0079935b9b6287f8791d922a73ba',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(181,'app-0b09d55c','sue','msg_26294ab2d9ecebc8a419611830e73638','player_joined',1769891461307473,'g_6d6d0079935b9b6287f8791d922a73ba',5,2,'sue',NULL);
INSERT INTO "feed" VALUES(182,'app-0b09d55c','','msg_46d43227d223fa9c13de20a981fc6013','game_started',1769891461307473,'g_6d6d0079935b9b6287f8791d922a73ba',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(183,'app-0b09d55c','sam','msg_46d43227d223fa9c13de20a981fc6013','game_started',1769891461307473,'g_6d6d0079935b9b6287f8791d922a73ba',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(184,'app-0b09d55c','sue','msg_46d43227d223fa9c13de20a981fc6013','game_started',1769891461307473,'g_6d6d0079935b9b6287f8791d922a73ba',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(185,'app-0b09d55c','','msg_d6133128d9699997d0c00dd9ca0a6ea3','turn_started',1769891461307473,'g_6d6d0079935b9b6287f8791d922a73ba',5,1,'sam',NULL);
INSERT INTO "feed" VALUES(186,'app-0b09d55c','sam','msg_d6133128d9699997d0c00dd9ca0a6ea3','turn_started',1769891461307473,'g_6d6d0079935b9b6287f8791d922a73ba',5,1,'sam',NULL);
INSERT INTO "feed" VALUES(187,'app-0b09d55c','sue','msg_d6133128d9699997d0c00dd9ca0a6ea3','turn_started',1769891461307473,'g_6d6d0079935b9b6287f8791d922a73ba',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(188,'app-0b09d55c','','msg_636682f877fb6e31ec983165fbb7e824','player_eliminated',1769891461384757,'g_6d6d0079935b9b6287f8791d922a73ba',10,2,'sue',NULL);
INSERT INTO "feed" VALUES(189,'app-0b09d55c','sam','msg_636682f877fb6e31ec983165fbb7e824','player_eliminated',1769891461384757,'g_6d6d0079935b9b6287f8791d922a73ba',10,2,NULL,NULL);
INSERT INTO "feed" VALUES(190,'app-0b09d55c','sue','msg_636682f877fb6e31ec983165fbb7e824','player_eliminated',1769891461384757,'g_6d6d0079935b9b6287f8791d922a73ba',10,2,'sue',NULL);
INSERT INTO "feed" VALUES(191,'app-0b09d55c','','msg_a770bdcfbac423421649b38280155445','game_finished',1769891461384757,'g_6d6d0079935b9b6287f8791d922a73ba',10,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(192,'app-0b09d55c','sam','msg_a770bdcfbac423421649b38280155445','game_finished',1769891461384757,'g_6d6d0079935b9b6287f8791d922a73ba',10,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(193,'app-0b09d55c','sue','msg_a770bdcfbac423421649b38280155445','game_finished',1769891461384757,'g_6d6d0079935b9b6287f8791d922a73ba',10,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(194,'app-0b09d55c','','msg_b520ac271ec8b3da70b09bd5849bb0cb','player_joined',1769891461387695,'g_a9047ccb942f478ca82312d14f281d5a',3,1,'ivy',NULL);
INSERT INTO "feed" VALUES(195,'app-0b09d55c','ivy','msg_b520ac271ec8b3da70b09bd5849bb0cb','player_joined',1769891461387695,'g_a9047ccb942f478ca82312d14f281d5a',3,1,'ivy',NULL);
INSERT INTO "feed" VALUES(196,'app-0b09d55c','ian','msg_b520ac271ec8b3da70b09bd5849bb0cb','player_joined',1769891461387695,'g_a9047ccb942f478ca82312d14f281d5a',3,1,NULL,NULL);
INSERT INTO "feed" VALUES(197,'app-0b09d55c','','msg_765763d7284d2f8bfb0e579535375355','player_invited',1769891461387695,'g_a9047ccb942f478ca82312d14f281d5a',3,2,'ian',NULL);
INSERT INTO "feed" VALUES(198,'app-0b09d55c','ivy','msg_765763d7284d2f8bfb0e579535375355','player_invited',1769891461387695,'g_a9047ccb942f478ca82312d14f281d5a',3,2,NULL,NULL);
INSERT INTO "feed" VALUES(199,'app-0b09d55c','ian','msg_765763d7284d2f8bfb0e579535375355','player_invited',1769891461387695,'g_a9047ccb942f478ca82312d14f281d5a',3,2,'ian',NULL);
INSERT INTO "feed" VALUES(200,'app-0b09d55c','','msg_43dc7d6abc2019813178d1e2b1bdaa00','player_joined',1769891461399748,'g_27635e636b90b365a572e5a771cedb5b',5,1,'bea',NULL);
INSERT INTO "feed" VALUES(201,'app-0b09d55c','bea','msg_43dc7d6abc2019813178d1e2b1bdaa00','player_joined',1769891461399748,'g_27635e636b90b365a572e5a771cedb5b',5,1,'bea',NULL);
INSERT INTO "feed" VALUES(202,'app-0b09d55c','troll','msg_43dc7d6abc2019813178d1e2b1bdaa00','player_joined',1769891461399748,'g_27635e636b90b365a572e5a771cedb5b',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(203,'app-0b09d55c','lee','msg_43dc7d6abc2019813178d1e2b1bdaa00','player_joined',1769891461399748,'g_27635e636b90b365a572e5a771cedb5b',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(204,'app-0b09d55c','','msg_960140366e36964b8a9ae6de92580a35','player_joined',1769891461399748,'g_27635e636b90b365a572e5a771cedb5b',5,2,'troll',NULL);
INSERT INTO "feed" VALUES(205,'app-0b09d55c','bea','msg_960140366e36964b8a9ae6de92580a35','player_joined',1769891461399748,'g_27635e636b90b365a572e5a771cedb5b',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(206,'app-0b09d55c','troll','msg_960140366e36964b8a9ae6de92580a35','player_joined',1769891461399748,'g_27635e636b90b365a572e5a771cedb5b',5,2,'troll',NULL);
INSERT INTO "feed" VALUES(207,'app-0b09d55c','lee','msg_960140366e36964b8a9ae6de92580a35','player_joined',1769891461399748,'g_27635e636b90b365a572e5a771cedb5b',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(208,'app-0b09d55c','','msg_a00e900f2f0edb79dfd9c8f42e3524fe','player_joined',1769891461399748,'g_27635e636b90b365a572e5a771cedb5b',5,3,'lee',NULL);
INSERT INTO "feed" VALUES(209,'app-0b09d55c','bea','msg_a00e900f2f0edb79dfd9c8f42e3524fe','player_joined',1769891461399748,'g_27635e636b90b365a572e5a771cedb5b',5,3,NULL,NULL);
INSERT INTO "feed" VALUES(210,'app-0b09d55c','troll','msg_a00e900f2f0edb79dfd9c8f42e3524fe','player_joined',1769891461399748,'g_27635e636b90b365a572e5a771cedb5b',5,3,NULL,NULL);
INSERT INTO "feed" VALUES(211,'app-0b09d55c','lee','msg_a00e900f2f0edb79dfd9c8f42e3524fe','player_joined',1769891461399748,'g_27635e636b90b365a572e5a771cedb5b',5,3,'lee',NULL);
INSERT INTO "feed" VALUES(212,'app-0b09d55c','','msg_f9f4a74990e265827f6c3ed3d98486f1','player_joined',1769891461399748,'g_27635e636b90b365a572e5a771cedb5b',5,4,NULL,NULL);
INSERT INTO "feed" VALUES(213,'app-0b09d55c','bea','msg_f9f4a74990e265827f6c3ed3d98486f1','player_joined',1769891461399748,'g_27635e636b90b365a572e5a771cedb5b',5,4,NULL,NULL);
INSERT INTO "feed" VALUES(214,'app-0b09d55c','troll','msg_f9f4a74990e265827f6c3ed3d98486f1','player_joined',1769891461399748,'g_27635e636b90b365a572e5a771cedb5b',5,4,NULL,NULL);
INSERT INTO "feed" VALUES(215,'app-0b09d55c','lee','msg_f9f4a74990e265827f6c3ed3d98486f1','player_joined',1769891461399748,'g_27635e636b90b365a572e5a771cedb5b',5,4,NULL,NULL);
INSERT INTO "feed" VALUES(216,'app-0b09d55c','','msg_2a0058532cf860b6b1151ee1d31e13f6','player_left',1769891461408559,'g_27635e636b90b365a572e5a771cedb5b',7,2,'troll',NULL);
INSERT INTO "feed" VALUES(217,'app-0b09d55c','bea','msg_2a0058532cf860b6b1151ee1d31e13f6','player_left',1769891461408559,'g_27635e636b90b365a572e5a771cedb5b',7,2,NULL,NULL);
INSERT INTO "feed" VALUES(218,'app-0b09d55c','troll','msg_2a0058532cf860b6b1151ee1d31e13f6','player_left',1769891461408559,'g_27635e636b90b365a572e5a771cedb5b',7,2,'troll',NULL);
INSERT INTO "feed" VALUES(219,'app-0b09d55c','lee','msg_2a0058532cf860b6b1151ee1d31e13f6','player_left',1769891461408559,'g_27635e636b90b365a572e5a771cedb5b',7,2,NULL,NULL);
INSERT INTO "feed" VALUES(220,'app-0b09d55c','','msg_2cbb06da48a4e603c7fcecc8b3c3a115','player_left',1769891461415403,'g_27635e636b90b365a572e5a771cedb5b',8,3,'lee',NULL);
INSERT INTO "feed" VALUES(221,'app-0b09d55c','bea','msg_2cbb06da48a4e603c7fcecc8b3c3a115','player_left',1769891461415403,'g_27635e636b90b365a572e5a771cedb5b',8,3,NULL,NULL);
INSERT INTO "feed" VALUES(222,'app-0b09d55c','lee','msg_2cbb06da48a4e603c7fcecc8b3c3a115','player_left',1769891461415403,'g_27635e636b90b365a572e5a771cedb5b',8,3,'lee',NULL);
INSERT INTO "feed" VALUES(223,'app-0b09d55c','','msg_b1df0e4e44f258d609907180b35e5383','player_left',1769891461420491,'g_27635e636b90b365a572e5a771cedb5b',9,4,NULL,NULL);
INSERT INTO "feed" VALUES(224,'app-0b09d55c','bea','msg_b1df0e4e44f258d609907180b35e5383','player_left',1769891461420491,'g_27635e636b90b365a572e5a771cedb5b',9,4,NULL,NULL);
INSERT INTO "feed" VALUES(225,'app-0b09d55c','','msg_540ab9b19ea10cf05f618d9f370a58f4','player_joined',1769891461425392,'g_f6aea7e93400a577bd31ff7a8f178461',5,1,'pia',NULL);
INSERT INTO "feed" VALUES(226,'app-0b09d55c','pia','msg_540ab9b19ea10cf05f618d9f370a58f4','player_joined',1769891461425392,'g_f6aea7e93400a577bd31ff7a8f178461',5,1,'pia',NULL);
INSERT INTO "feed" VALUES(227,'app-0b09d55c','pat','msg_540ab9b19ea10cf05f618d9f370a58f4','player_joined',1769891461425392,'g_f6aea7e93400a577bd31ff7a8f178461',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(228,'app-0b09d55c','','msg_318758bb677e4ec3893bc291d5b9c71f','player_joined',1769891461425392,'g_f6aea7e93400a577bd31ff7a8f178461',5,2,'pat',NULL);
INSERT INTO "feed" VALUES(229,'app-0b09d55c','pia','msg_318758bb677e4ec3893bc291d5b9c71f','player_joined',1769891461425392,'g_f6aea7e93400a577bd31ff7a8f178461',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(230,'app-0b09d55c','pat','msg_318758bb677e4ec3893bc291d5b9c71f','player_joined',1769891461425392,'g_f6aea7e93400a577bd31ff7a8f178461',5,2,'pat',NULL);
INSERT INTO "feed" VALUES(231,'app-0b09d55c','','msg_c23e40361585f5e6e799980d7d72c709','game_started',1769891461425392,'g_f6aea7e93400a577bd31ff7a8f178461',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(232,'app-0b09d55c','pia','msg_c23e40361585f5e6e799980d7d72c709','game_started',1769891461425392,'g_f6aea7e93400a577bd31ff7a8f178461',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(233,'app-0b09d55c','pat','msg_c23e40361585f5e6e799980d7d72c709','game_started',1769891461425392,'g_f6aea7e93400a577bd31ff7a8f178461',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(234,'app-0b09d55c','','msg_e70f5967a65400aac008403171672baa','turn_started',1769891461425392,'g_f6aea7e93400a577bd31ff7a8f178461',5,1,'pia',NULL);
INSERT INTO "feed" VALUES(235,'app-0b09d55c','pia','msg_e70f5967a65400aac008403171672baa','turn_started',1769891461425392,'g_f6aea7e93400a577bd31ff7a8f178461',5,1,'pia',NULL);
INSERT INTO "feed" VALUES(236,'app-0b09d55c','pat','msg_e70f5967a65400aac008403171672baa','turn_started',1769891461425392,'g_f6aea7e93400a577bd31ff7a8f178461',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(237,'app-0b09d55c','','msg_e1b87459330125829258b294595241bc','player_joined',1769891461429559,'g_c734db2d66d171bfd9f6acbf6f5db524',5,1,'guest-7',NULL);
INSERT INTO "feed" VALUES(238,'app-0b09d55c','guest-7','msg_e1b87459330125829258b294595241bc','player_joined',1769891461429559,'g_c734db2d66d171bfd9f6acbf6f5db524',5,1,'guest-7',NULL);
INSERT INTO "feed" VALUES(239,'app-0b09d55c','gus','msg_e1b87459330125829258b294595241bc','player_joined',1769891461429559,'g_c734db2d66d171bfd9f6acbf6f5db524',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(240,'app-0b09d55c','','msg_b81a104c467c025c3dc55be1cef76d12','player_joined',1769891461429559,'g_c734db2d66d171bfd9f6acbf6f5db524',5,2,'gus',NULL);
INSERT INTO "feed" VALUES(241,'app-0b09d55c','guest-7','msg_b81a104c467c025c3dc55be1cef76d12','player_joined',1769891461429559,'g_c734db2d66d171bfd9f6acbf6f5db524',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(242,'app-0b09d55c','gus','msg_b81a104c467c025c3dc55be1cef76d12','player_joined',1769891461429559,'g_c734db2d66d171bfd9f6acbf6f5db524',5,2,'gus',NULL);
INSERT INTO "feed" VALUES(243,'app-0b09d55c','','msg_759ad82514bc7cff84d16683281d17cd','game_started',1769891461429559,'g_c734db2d66d171bfd9f6acbf6f5db524',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(244,'app-0b09d55c','guest-7','msg_759ad82514bc7cff84d16683281d17cd','game_started',1769891461429559,'g_c734db2d66d171bfd9f6acbf6f5db524',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(245,'app-0b09d55c','gus','msg_759ad82514bc7cff84d16683281d17cd','game_started',1769891461429559,'g_c734db2d66d171bfd9f6acbf6f5db524',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(246,'app-0b09d55c','','msg_e8b96d8da51c6d9d6a66835e05a8c67e','turn_started',1769891461429559,'g_c734db2d66d171bfd9f6acbf6f5db524',5,1,'guest-7',NULL);
INSERT INTO "feed" VALUES(247,'app-0b09d55c','guest-7','msg_e8b96d8da51c6d9d6a66835e05a8c67e','turn_started',1769891461429559,'g_c734db2d66d171bfd9f6acbf6f5db524',5,1,'guest-7',NULL);
INSERT INTO "feed" VALUES(248,'app-0b09d55c','gus','msg_e8b96d8da51c6d9d6a66835e05a8c67e','turn_started',1769891461429559,'g_c734db2d66d171bfd9f6acbf6f5db524',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(249,'app-0b09d55c','','msg_e1ead542c91f3528f9dd03251ac8775c','player_joined',1769891461463474,'g_402477c73a4828070cafdcb003df89e9',2,1,'pia',NULL);
INSERT INTO "feed" VALUES(250,'app-0b09d55c','pia','msg_e1ead542c91f3528f9dd03251ac8775c','player_joined',1769891461463474,'g_402477c73a4828070cafdcb003df89e9',2,1,'pia',NULL);
INSERT INTO "feed" VALUES(251,'club','','msg_8c0ecfca658f8a8906774b368293fc93','player_joined',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,1,'ray',NULL);
INSERT INTO "feed" VALUES(252,'club','ray','msg_8c0ecfca658f8a8906774b368293fc93','player_joined',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,1,'ray',NULL);
INSERT INTO "feed" VALUES(253,'club','ria','msg_8c0ecfca658f8a8906774b368293fc93','player_joined',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(254,'club','rob','msg_8c0ecfca658f8a8906774b368293fc93','player_joined',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(255,'club','roz','msg_8c0ecfca658f8a8906774b368293fc93','player_joined',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(256,'club','','msg_7d63c50cabc44b3a59556af52dd701cf','player_joined',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,2,'ria',NULL);
INSERT INTO "feed" VALUES(257,'club','ray','msg_7d63c50cabc44b3a59556af52dd701cf','player_joined',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(258,'club','ria','msg_7d63c50cabc44b3a59556af52dd701cf','player_joined',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,2,'ria',NULL);
INSERT INTO "feed" VALUES(259,'club','rob','msg_7d63c50cabc44b3a59556af52dd701cf','player_joined',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(260,'club','roz','msg_7d63c50cabc44b3a59556af52dd701cf','player_joined',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(261,'club','','msg_e9df5731903c0ce0cf302dfe97680aac','player_joined',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,3,'rob',NULL);
INSERT INTO "feed" VALUES(262,'club','ray','msg_e9df5731903c0ce0cf302dfe97680aac','player_joined',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,3,NULL,NULL);
INSERT INTO "feed" VALUES(263,'club','ria','msg_e9df5731903c0ce0cf302dfe97680aac','player_joined',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,3,NULL,NULL);
INSERT INTO "feed" VALUES(264,'club','rob','msg_e9df5731903c0ce0cf302dfe97680aac','player_joined',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,3,'rob',NULL);
INSERT INTO "feed" VALUES(265,'club','roz','msg_e9df5731903c0ce0cf302dfe97680aac','player_joined',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,3,NULL,NULL);
INSERT INTO "feed" VALUES(266,'club','','msg_b52274bf525b836ed6106804cf553e7a','player_invited',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,4,'roz',NULL);
INSERT INTO "feed" VALUES(267,'club','ray','msg_b52274bf525b836ed6106804cf553e7a','player_invited',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,4,NULL,NULL);
INSERT INTO "feed" VALUES(268,'club','ria','msg_b52274bf525b836ed6106804cf553e7a','player_invited',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,4,NULL,NULL);
INSERT INTO "feed" VALUES(269,'club','rob','msg_b52274bf525b836ed6106804cf553e7a','player_invited',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,4,NULL,NULL);
INSERT INTO "feed" VALUES(270,'club','roz','msg_b52274bf525b836ed6106804cf553e7a','player_invited',1769891461477657,'g_3b854408cccde7f7ee13261e636af1b0',5,4,'roz',NULL);
INSERT INTO "feed" VALUES(271,'club','','msg_04382144bfdf8a50ddb03e9928c93760','player_joined',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,1,'bo',NULL);
INSERT INTO "feed" VALUES(272,'club','bo','msg_04382144bfdf8a50ddb03e9928c93760','player_joined',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,1,'bo',NULL);
INSERT INTO "feed" VALUES(273,'club','bia','msg_04382144bfdf8a50ddb03e9928c93760','player_joined',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,1,NULL,NULL);
INSERT INTO "feed" VALUES(274,'club','troll','msg_04382144bfdf8a50ddb03e9928c93760','player_joined',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,1,NULL,NULL);
INSERT INTO "feed" VALUES(275,'club','','msg_78fc88d2307dad81b022a6c0e421a914','player_joined',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,2,'bia',NULL);
INSERT INTO "feed" VALUES(276,'club','bo','msg_78fc88d2307dad81b022a6c0e421a914','player_joined',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,2,NULL,NULL);
INSERT INTO "feed" VALUES(277,'club','bia','msg_78fc88d2307dad81b022a6c0e421a914','player_joined',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,2,'bia',NULL);
INSERT INTO "feed" VALUES(278,'club','troll','msg_78fc88d2307dad81b022a6c0e421a914','player_joined',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,2,NULL,NULL);
INSERT INTO "feed" VALUES(279,'club','','msg_48187b054652326338d355b19aacccdb','player_joined',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,3,'troll',NULL);
INSERT INTO "feed" VALUES(280,'club','bo','msg_48187b054652326338d355b19aacccdb','player_joined',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,3,NULL,NULL);
INSERT INTO "feed" VALUES(281,'club','bia','msg_48187b054652326338d355b19aacccdb','player_joined',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,3,NULL,NULL);
INSERT INTO "feed" VALUES(282,'club','troll','msg_48187b054652326338d355b19aacccdb','player_joined',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,3,'troll',NULL);
INSERT INTO "feed" VALUES(283,'club','','msg_4c4bc51cb74e48257515c8906dfcb7c4','game_started',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(284,'club','bo','msg_4c4bc51cb74e48257515c8906dfcb7c4','game_started',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(285,'club','bia','msg_4c4bc51cb74e48257515c8906dfcb7c4','game_started',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(286,'club','troll','msg_4c4bc51cb74e48257515c8906dfcb7c4','game_started',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(287,'club','','msg_25eb4ac4e243d2b3819d550020138eb5','turn_started',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,1,'bo',NULL);
INSERT INTO "feed" VALUES(288,'club','bo','msg_25eb4ac4e243d2b3819d550020138eb5','turn_started',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,1,'bo',NULL);
INSERT INTO "feed" VALUES(289,'club','bia','msg_25eb4ac4e243d2b3819d550020138eb5','turn_started',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,1,NULL,NULL);
INSERT INTO "feed" VALUES(290,'club','troll','msg_25eb4ac4e243d2b3819d550020138eb5','turn_started',1769891461483668,'g_b272ac7ffcdcfc786d348e2d74cac5b2',6,1,NULL,NULL);
INSERT INTO "feed" VALUES(291,'club','','msg_6c00e7220be01252a3f475dc13554c45','player_left',1769891461493270,'g_3b854408cccde7f7ee13261e636af1b0',6,3,'rob',NULL);
INSERT INTO "feed" VALUES(292,'club','ray','msg_6c00e7220be01252a3f475dc13554c45','player_left',1769891461493270,'g_3b854408cccde7f7ee13261e636af1b0',6,3,NULL,NULL);
INSERT INTO "feed" VALUES(293,'club','ria','msg_6c00e7220be01252a3f475dc13554c45','player_left',1769891461493270,'g_3b854408cccde7f7ee13261e636af1b0',6,3,NULL,NULL);
INSERT INTO "feed" VALUES(294,'club','rob','msg_6c00e7220be01252a3f475dc13554c45','player_left',1769891461493270,'g_3b854408cccde7f7ee13261e636af1b0',6,3,'rob',NULL);
INSERT INTO "feed" VALUES(295,'club','roz','msg_6c00e7220be01252a3f475dc13554c45','player_left',1769891461493270,'g_3b854408cccde7f7ee13261e636af1b0',6,3,NULL,NULL);
INSERT INTO "feed" VALUES(296,'club','','msg_46f8d5d53496c4290b089d3b9acb5025','player_left',1769891461497144,'g_3b854408cccde7f7ee13261e636af1b0',9,4,'roz',NULL);
INSERT INTO "feed" VALUES(297,'club','ray','msg_46f8d5d53496c4290b089d3b9acb5025','player_left',1769891461497144,'g_3b854408cccde7f7ee13261e636af1b0',9,4,NULL,NULL);
INSERT INTO "feed" VALUES(298,'club','ria','msg_46f8d5d53496c4290b089d3b9acb5025','player_left',1769891461497144,'g_3b854408cccde7f7ee13261e636af1b0',9,4,NULL,NULL);
INSERT INTO "feed" VALUES(299,'club','roz','msg_46f8d5d53496c4290b089d3b9acb5025','player_left',1769891461497144,'g_3b854408cccde7f7ee13261e636af1b0',9,4,'roz',NULL);
INSERT INTO "feed" VALUES(300,'club','','msg_af2a4014f1042329c90289e43c0f8fca','game_started',1769891461497144,'g_3b854408cccde7f7ee13261e636af1b0',9,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(301,'club','ray','msg_af2a4014f1042329c90289e43c0f8fca','game_started',1769891461497144,'g_3b854408cccde7f7ee13261e636af1b0',9,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(302,'club','ria','msg_af2a4014f1042329c90289e43c0f8fca','game_started',1769891461497144,'g_3b854408cccde7f7ee13261e636af1b0',9,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(303,'club','roz','msg_af2a4014f1042329c90289e43c0f8fca','game_started',1769891461497144,'g_3b854408cccde7f7ee13261e636af1b0',9,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(304,'club','','msg_b877db0a9a29effd19f92e73176a5cf9','turn_started',1769891461497144,'g_3b854408cccde7f7ee13261e636af1b0',9,1,'ray',NULL);
INSERT INTO "feed" VALUES(305,'club','ray','msg_b877db0a9a29effd19f92e73176a5cf9','turn_started',1769891461497144,'g_3b854408cccde7f7ee13261e636af1b0',9,1,'ray',NULL);
INSERT INTO "feed" VALUES(306,'club','ria','msg_b877db0a9a29effd19f92e73176a5cf9','turn_started',1769891461497144,'g_3b854408cccde7f7ee13261e636af1b0',9,1,NULL,NULL);
INSERT INTO "feed" VALUES(307,'club','roz','msg_b877db0a9a29effd19f92e73176a5cf9','turn_started',1769891461497144,'g_3b854408cccde7f7ee13261e636af1b0',9,1,NULL,NULL);
INSERT INTO "feed" VALUES(308,'club','','msg_3248b917493eda41efae870d007b288c','player_left',1769891461503967,'g_b272ac7ffcdcfc786d348e2d74cac5b2',8,3,'troll',NULL);
INSERT INTO "feed" VALUES(309,'club','bo','msg_3248b917493eda41efae870d007b288c','player_left',1769891461503967,'g_b272ac7ffcdcfc786d348e2d74cac5b2',8,3,NULL,NULL);
INSERT INTO "feed" VALUES(310,'club','bia','msg_3248b917493eda41efae870d007b288c','player_left',1769891461503967,'g_b272ac7ffcdcfc786d348e2d74cac5b2',8,3,NULL,NULL);
INSERT INTO "feed" VALUES(311,'club','troll','msg_3248b917493eda41efae870d007b288c','player_left',1769891461503967,'g_b272ac7ffcdcfc786d348e2d74cac5b2',8,3,'troll',NULL);
INSERT INTO "feed" VALUES(312,'club','','msg_278cdb430647442fdd1ed9ebcab6732d','player_joined',1769891461944359,'g_0ed2ac3e99fc4f6765496052122d519e',5,1,'guest-8',NULL);
INSERT INTO "feed" VALUES(313,'club','guest-8','msg_278cdb430647442fdd1ed9ebcab6732d','player_joined',1769891461944359,'g_0ed2ac3e99fc4f6765496052122d519e',5,1,'guest-8',NULL);
INSERT INTO "feed" VALUES(314,'club','gil','msg_278cdb430647442fdd1ed9ebcab6732d','player_joined',1769891461944359,'g_0ed2ac3e99fc4f6765496052122d519e',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(315,'club','','msg_dc5f1c7c2a744a101153ae80b8bb8d10','player_joined',1769891461944359,'g_0ed2ac3e99fc4f6765496052122d519e',5,2,'gil',NULL);
INSERT INTO "feed" VALUES(316,'club','guest-8','msg_dc5f1c7c2a744a101153ae80b8bb8d10','player_joined',1769891461944359,'g_0ed2ac3e99fc4f6765496052122d519e',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(317,'club','gil','msg_dc5f1c7c2a744a101153ae80b8bb8d10','player_joined',1769891461944359,'g_0ed2ac3e99fc4f6765496052122d519e',5,2,'gil',NULL);
INSERT INTO "feed" VALUES(318,'club','','msg_e198c23d307511111785ec67c9a2a82c','game_started',1769891461944359,'g_0ed2ac3e99fc4f6765496052122d519e',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(319,'club','guest-8','msg_e198c23d307511111785ec67c9a2a82c','game_started',1769891461944359,'g_0ed2ac3e99fc4f6765496052122d519e',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(320,'club','gil','msg_e198c23d307511111785ec67c9a2a82c','game_started',1769891461944359,'g_0ed2ac3e99fc4f6765496052122d519e',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(321,'club','','msg_513800786f3f6c265b4c5009388246ad','turn_started',1769891461944359,'g_0ed2ac3e99fc4f6765496052122d519e',5,1,'guest-8',NULL);
INSERT INTO "feed" VALUES(322,'club','guest-8','msg_513800786f3f6c265b4c5009388246ad','turn_started',1769891461944359,'g_0ed2ac3e99fc4f6765496052122d519e',5,1,'guest-8',NULL);
INSERT INTO "feed" VALUES(323,'club','gil','msg_513800786f3f6c265b4c5009388246ad','turn_started',1769891461944359,'g_0ed2ac3e99fc4f6765496052122d519e',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(324,'club','','msg_26a91830ef4f23cdbaa7256cae060079','player_left',1769891461953861,'g_0ed2ac3e99fc4f6765496052122d519e',7,2,'gil',NULL);
INSERT INTO "feed" VALUES(325,'club','guest-8','msg_26a91830ef4f23cdbaa7256cae060079','player_left',1769891461953861,'g_0ed2ac3e99fc4f6765496052122d519e',7,2,NULL,NULL);
INSERT INTO "feed" VALUES(326,'club','gil','msg_26a91830ef4f23cdbaa7256cae060079','player_left',1769891461953861,'g_0ed2ac3e99fc4f6765496052122d519e',7,2,'gil',NULL);
INSERT INTO "feed" VALUES(327,'club','','msg_25a3fd819bd7e7ab7a1f31f1dcfcafdb','game_finished',1769891461953861,'g_0ed2ac3e99fc4f6765496052122d519e',7,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(328,'club','guest-8','msg_25a3fd819bd7e7ab7a1f31f1dcfcafdb','game_finished',1769891461953861,'g_0ed2ac3e99fc4f6765496052122d519e',7,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(329,'club','gil','msg_25a3fd819bd7e7ab7a1f31f1dcfcafdb','game_finished',1769891461953861,'g_0ed2ac3e99fc4f6765496052122d519e',7,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(330,'club','','msg_dee08c7e0fd55febdfc2af226b898104','player_joined',1769891461964798,'g_d6f7f7f5899d6b6b278cc425bb0f7fc7',5,1,'leaver-9',NULL);
INSERT INTO "feed" VALUES(331,'club','leaver-9','msg_dee08c7e0fd55febdfc2af226b898104','player_joined',1769891461964798,'g_d6f7f7f5899d6b6b278cc425bb0f7fc7',5,1,'leaver-9',NULL);
INSERT INTO "feed" VALUES(332,'club','gil','msg_dee08c7e0fd55febdfc2af226b898104','player_joined',1769891461964798,'g_d6f7f7f5899d6b6b278cc425bb0f7fc7',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(333,'club','','msg_0aecfda4b7ea1bdd5f3929e4626f1fd1','player_joined',1769891461964798,'g_d6f7f7f5899d6b6b278cc425bb0f7fc7',5,2,'gil',NULL);
INSERT INTO "feed" VALUES(334,'club','leaver-9','msg_0aecfda4b7ea1bdd5f3929e4626f1fd1','player_joined',1769891461964798,'g_d6f7f7f5899d6b6b278cc425bb0f7fc7',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(335,'club','gil','msg_0aecfda4b7ea1bdd5f3929e4626f1fd1','player_joined',1769891461964798,'g_d6f7f7f5899d6b6b278cc425bb0f7fc7',5,2,'gil',NULL);
INSERT INTO "feed" VALUES(336,'club','','msg_598225330eb5dff5badfb56342ecd3d4','game_started',1769891461964798,'g_d6f7f7f5899d6b6b278cc425bb0f7fc7',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(337,'club','leaver-9','msg_598225330eb5dff5badfb56342ecd3d4','game_started',1769891461964798,'g_d6f7f7f5899d6b6b278cc425bb0f7fc7',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(338,'club','gil','msg_598225330eb5dff5badfb56342ecd3d4','game_started',1769891461964798,'g_d6f7f7f5899d6b6b278cc425bb0f7fc7',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(339,'club','','msg_7db582df678fa83a998fe8106bb0c0a0','turn_started',1769891461964798,'g_d6f7f7f5899d6b6b278cc425bb0f7fc7',5,1,'leaver-9',NULL);
INSERT INTO "feed" VALUES(340,'club','leaver-9','msg_7db582df678fa83a998fe8106bb0c0a0','turn_started',1769891461964798,'g_d6f7f7f5899d6b6b278cc425bb0f7fc7',5,1,'leaver-9',NULL);
INSERT INTO "feed" VALUES(341,'club','gil','msg_7db582df678fa83a998fe8106bb0c0a0','turn_started',1769891461964798,'g_d6f7f7f5899d6b6b278cc425bb0f7fc7',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(342,'club','','msg_1571430a273f7aa35fc22cc8bafbcb5f','player_left',1769891461969860,'g_d6f7f7f5899d6b6b278cc425bb0f7fc7',7,2,'gil',NULL);
INSERT INTO "feed" VALUES(343,'club','leaver-9','msg_1571430a273f7aa35fc22cc8bafbcb5f','player_left',1769891461969860,'g_d6f7f7f5899d6b6b278cc425bb0f7fc7',7,2,NULL,NULL);
INSERT INTO "feed" VALUES(344,'club','gil','msg_1571430a273f7aa35fc22cc8bafbcb5f','player_left',1769891461969860,'g_d6f7f7f5899d6b6b278cc425bb0f7fc7',7,2,'gil',NULL);
INSERT INTO "feed" VALUES(345,'club','','msg_ef0b8bb59573259ed121d3748f15ac00','game_finished',1769891461969860,'g_d6f7f7f5899d6b6b278cc425bb0f7fc7',7,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(346,'club','leaver-9','msg_ef0b8bb59573259ed121d3748f15ac00','game_finished',1769891461969860,'g_d6f7f7f5899d6b6b278cc425bb0f7fc7',7,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(347,'club','gil','msg_ef0b8bb59573259ed121d3748f15ac00','game_finished',1769891461969860,'g_d6f7f7f5899d6b6b278cc425bb0f7fc7',7,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(348,'club','','msg_661902c14477371051820e07b57d1c6c','player_joined',1769891461984462,'g_974c4ccc6fde25dd19dd420a94c0a8f5',5,1,'gil',NULL);
INSERT INTO "feed" VALUES(349,'club','gil','msg_661902c14477371051820e07b57d1c6c','player_joined',1769891461984462,'g_974c4ccc6fde25dd19dd420a94c0a8f5',5,1,'gil',NULL);
INSERT INTO "feed" VALUES(350,'club','guy','msg_661902c14477371051820e07b57d1c6c','player_joined',1769891461984462,'g_974c4ccc6fde25dd19dd420a94c0a8f5',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(351,'club','','msg_a3a9eaeddcbd068ff481f2dbc25ae1ec','player_joined',1769891461984462,'g_974c4ccc6fde25dd19dd420a94c0a8f5',5,2,'guy',NULL);
INSERT INTO "feed" VALUES(352,'club','gil','msg_a3a9eaeddcbd068ff481f2dbc25ae1ec','player_joined',1769891461984462,'g_974c4ccc6fde25dd19dd420a94c0a8f5',5,2,NULL,NULL);
INSERT INTO "feed" VALUES(353,'club','guy','msg_a3a9eaeddcbd068ff481f2dbc25ae1ec','player_joined',1769891461984462,'g_974c4ccc6fde25dd19dd420a94c0a8f5',5,2,'guy',NULL);
INSERT INTO "feed" VALUES(354,'club','','msg_d7a6bbdd237b880f45af8a9560d228a8','game_started',1769891461984462,'g_974c4ccc6fde25dd19dd420a94c0a8f5',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(355,'club','gil','msg_d7a6bbdd237b880f45af8a9560d228a8','game_started',1769891461984462,'g_974c4ccc6fde25dd19dd420a94c0a8f5',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(356,'club','guy','msg_d7a6bbdd237b880f45af8a9560d228a8','game_started',1769891461984462,'g_974c4ccc6fde25dd19dd420a94c0a8f5',5,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(357,'club','','msg_a3e5ad680984dbbdbc2a397ed851cb10','turn_started',1769891461984462,'g_974c4ccc6fde25dd19dd420a94c0a8f5',5,1,'gil',NULL);
INSERT INTO "feed" VALUES(358,'club','gil','msg_a3e5ad680984dbbdbc2a397ed851cb10','turn_started',1769891461984462,'g_974c4ccc6fde25dd19dd420a94c0a8f5',5,1,'gil',NULL);
INSERT INTO "feed" VALUES(359,'club','guy','msg_a3e5ad680984dbbdbc2a397ed851cb10','turn_started',1769891461984462,'g_974c4ccc6fde25dd19dd420a94c0a8f5',5,1,NULL,NULL);
INSERT INTO "feed" VALUES(360,'club','','msg_a8a5a0cf6d7e044a2bba845b630d9b8b','player_left',1769891461988374,'g_974c4ccc6fde25dd19dd420a94c0a8f5',7,2,'guy',NULL);
INSERT INTO "feed" VALUES(361,'club','gil','msg_a8a5a0cf6d7e044a2bba845b630d9b8b','player_left',1769891461988374,'g_974c4ccc6fde25dd19dd420a94c0a8f5',7,2,NULL,NULL);
INSERT INTO "feed" VALUES(362,'club','guy','msg_a8a5a0cf6d7e044a2bba845b630d9b8b','player_left',1769891461988374,'g_974c4ccc6fde25dd19dd420a94c0a8f5',7,2,'guy',NULL);
INSERT INTO "feed" VALUES(363,'club','','msg_4a289eddd5ce8dc68ec949ea6b3defb7','game_finished',1769891461988374,'g_974c4ccc6fde25dd19dd420a94c0a8f5',7,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(364,'club','gil','msg_4a289eddd5ce8dc68ec949ea6b3defb7','game_finished',1769891461988374,'g_974c4ccc6fde25dd19dd420a94c0a8f5',7,NULL,NULL,NULL);
INSERT INTO "feed" VALUES(365,'club','guy','msg_4a289eddd5ce8dc68ec949ea6b3defb7','game_finished',1769891461988374,'g_974c4ccc6fde25dd19dd420a94c0a8f5',7,NULL,NULL,NULL);
CREATE TABLE game_metadata (
	game_id TEXT NOT NULL, 
	pairs TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "game_metadata" VALUES('g_b87d37f488ecb98ad5d29f0cb4688d6e','{"room":"O''Malley''s"}');
INSERT INTO "game_metadata" VALUES('g_402477c73a4828070cafdcb003df89e9','{"pool":"7"}');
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
	room TEXT NOT NULL, turn_seat INTEGER, queue TEXT, reminder_at BIGINT, started_at BIGINT, finished_at BIGINT, open_until BIGINT, listed_at BIGINT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(owner) REFERENCES api_keys (name)
);
INSERT INTO "games" VALUES('g_c4e4e15b37e87b5b8966494d8a41ef0c',5,'playing','unlisted','club',NULL,1769887800682257,1769887800682257,NULL,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"LEA","yet_to_move":true},{"seat":2,"name":"LEO","yet_to_move":true}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1},"version":5},"host_hash":"9fc1d53c95a9878b0c8393d7757772152e09c6848d51feaea94a9ad0f6013a0f","seats":{"1":["cee2485fdddd19e20b41f2086b186b554b07d6597da3b36b0f39fdeadc048b9d","lea",null,0,0,null],"2":["e4032e0d174d879254c7fe24a1ddeac756e454dacefd5489759cd991360c2a47","leo",null,0,0,null]},"turn":["2026-01-31T19:30:00.682257Z",null],"tally":{"player_joined":2},"statistics":[{},0,false,null],"keeps_rolls":true}',1,NULL,NULL,1769887800682257,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_21604593aee347dfc894e46497c718dd',8,'playing','unlisted','club',NULL,1769887800738140,1769891400738140,1769895000738140,'{"format":3,"game":{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":3600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"UNA","timeouts":1,"yet_to_move":true},{"seat":2,"name":"URI","yet_to_move":true}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":2,"claim":{"seat":1,"value":31,"kind":"roll"},"times_claimed":1,"named_by":[1]},"cup":{"roll":{"value":31},"seen_by":1},"version":8},"host_hash":"a3987d08e7f87cab0e49402f5359bb5ba0d7dccc32d8f05cdaedbe644faee21a","seats":{"1":["fa78e47ca19730cfddff393222f3903004ce225580e984a4eeedd2a57707b314","una",null,0,0,null],"2":["4cc84f8e0648f247c5e4a7ced20fcf350ffe7e9435ef725e5d0ee63041e7f659","uri",null,0,0,null]},"token_generation":1,"turn":["2026-01-31T20:30:00.738140Z","2026-01-31T21:30:00.738140Z"],"timed_out_at":{"1":"2026-01-31T20:30:00.738140Z"},"tally":{"player_joined":2},"statistics":[{},1769891400738,false,0],"keeps_rolls":true}',2,NULL,NULL,1769887800738140,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_5f3dc58ee04043e3b137ec5b61cc9fb2',7,'finished','private','club',NULL,1769891400765798,1769891400829722,NULL,'{"format":3,"game":{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":2,"turn_seconds":3600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"finished","players":[{"seat":1,"name":"ABE","yet_to_move":true,"waited":true},{"seat":2,"name":"NOA","status":"left","gone":true,"out_reason":"no_show","yet_to_move":true}],"next_seat":3,"is_quick":true,"finish_reason":"aborted","version":7},"host_hash":"","seats":{"1":["a85d964e2f0f5af46267ae6573fe7487559907fb9c66d3ddbc0aeaa1406ea551","abe",null,0,0,null],"2":["e185e59b4fd384f0485f64e54b2103f216d21b54a709da1ef9b25ad5ad8975eb","noa",null,0,0,null]},"token_generation":1,"users_only":true,"tally":{"player_joined":2},"start_when_full":true,"quick_play":["normal",3600],"statistics":[{},0,false,null],"keeps_rolls":true,"ladder":"aborted","ratings":{"1":1500,"2":1500},"rating_range":[100,1]}',NULL,NULL,NULL,1769891400797877,1769891400829722,NULL,NULL);
INSERT INTO "games" VALUES('g_808d1bb1429a4ee9af52004f435b5e75',5,'playing','private','club',NULL,1769891400811277,1769891400819624,1769895000819624,'{"format":3,"game":{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":2,"turn_seconds":3600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"WAL","yet_to_move":true,"waited":true},{"seat":2,"name":"FIL","yet_to_move":true}],"next_seat":3,"is_quick":true,"round":{"number":1,"first_seq":5,"turn_seat":1},"version":5},"host_hash":"","seats":{"1":["7a7f071573c37f8f323bbf62f76c8e5945b452c6cff4b8317fe8d54476316258","wal",null,0,0,null],"2":["56bcb3fd946daf3cea57b42b97da5f9b71e1bcc2b877aa5a2b9966647d5a4522","fil",null,0,0,null]},"token_generation":1,"turn":["2026-01-31T20:30:00.819624Z","2026-01-31T21:30:00.819624Z"],"users_only":true,"tally":{"player_joined":2},"start_when_full":true,"quick_play":["normal",3600],"statistics":[{},0,false,null],"keeps_rolls":true,"ladder":"waited","ratings":{"1":1500,"2":1500},"rating_range":[100,1]}',1,NULL,NULL,1769891400819624,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_02f47163d00f41ffeb3309254b750bdd',10,'finished','unlisted','club',NULL,1769891400838196,1769891400881634,NULL,'{"format":3,"game":{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"finished","players":[{"seat":1,"name":"ANN","place":1},{"seat":2,"name":"BOB","status":"eliminated","penalties":1,"out_reason":"no_lives","place":2}],"next_seat":3,"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":{"value":42},"loser_seats":[2],"penalty":1,"by_clock":false,"shown_seat":null},"rounds_settled":1,"winner_seats":[1],"finish_reason":"last_player_in","version":10},"host_hash":"ee25801db8037ff47333d84a0844b25b8ab85afdf48e0a1be13673b120c27400","seats":{"1":["e769d729aadb7e79b849b23002f80fa6391f4653c871bf6f0412d56dac471f80","ann",null,0,0,null],"2":["1685e36d94222d046f902dae4b304b5588d89e2441af2323e9f4e2df6ad1c7f3","bob",null,0,0,null]},"token_generation":1,"users_only":true,"tally":{"player_joined":2},"statistics":[{"1":[1,0,0,1,0,0,0,0,0,1,11,0,0,0],"2":[0,0,0,0,0,1,1,0,0,0,0,0,0,0]},1769891400859,true,11],"keeps_rolls":true,"ladder":"main","ratings":{"1":1500,"2":1500},"rating_changes":{"1":17,"2":-17}}',NULL,NULL,NULL,1769891400838196,1769891400881634,NULL,NULL);
INSERT INTO "games" VALUES('g_c900591bc137a53ca64a9dab21c60249',12,'finished','unlisted','club',NULL,1769891400846941,1769891400932318,NULL,'{"format":3,"game":{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"finished","players":[{"seat":1,"name":"Anonymous","gone":true,"place":1},{"seat":2,"name":"ANN","status":"eliminated","penalties":1,"out_reason":"no_lives","place":2}],"next_seat":3,"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":{"value":66},"loser_seats":[2],"penalty":1,"by_clock":false,"shown_seat":null},"rounds_settled":1,"winner_seats":[1],"finish_reason":"last_player_in","version":12},"host_hash":"e97df203ec274c6aaf25d9baceac266382774edc8bc81a0754f30ca6d8f0b97f","seats":{"1":[null,null,null,0,0,null],"2":["831d0492027d363578dfa0038057c66e7916de9a9fc0a3c9d7276119c114231e","ann",null,0,0,null]},"token_generation":1,"users_only":true,"tally":{"player_joined":2},"statistics":[{"1":[1,0,0,1,0,0,0,0,0,1,10,0,0,0],"2":[0,0,0,0,0,1,1,0,0,0,0,0,0,0]},1769891400895,true,10],"keeps_rolls":true,"erased_seats":[1],"ladder":"side","ratings":{"2":1500},"rating_changes":{"2":-17}}',NULL,NULL,NULL,1769891400846941,1769891400917717,NULL,NULL);
INSERT INTO "games" VALUES('g_f01cd9acd56dabaf2f7e91362b1fb2d9',7,'playing','unlisted','club',NULL,1769891400989710,1769891401006406,NULL,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"ANN"},{"seat":2,"name":"BOB","yet_to_move":true}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":2,"claim":{"seat":1,"value":31,"kind":"roll"},"times_claimed":1,"named_by":[1]},"cup":{"roll":{"value":51},"seen_by":1},"version":7},"host_hash":"ea753989f3f470896745398daee2752d30189ae83ad92a2ec8f95374beb89cc6","seats":{"1":["8281977d6838893c14326c69944814d4a4f858061636f6315d592660969e68d1","ann",null,0,0,null],"2":["4c1f2eff4bb7c009719301f586e7122984a51216fdb030d2eddafe27f1e67c0d","bob",null,0,0,null]},"token_generation":1,"turn":["2026-01-31T20:30:01.006406Z",null],"users_only":true,"tally":{"player_joined":2},"statistics":[{"1":[1,0,0,0,0,0,0,0,0,0,0,0,0,0]},1769891400998,true,8],"keeps_rolls":true,"ladder":"main","ratings":{"1":1517,"2":1483}}',2,NULL,NULL,1769891400989710,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_f227e4a2086e19bd2f6d4ca5527a47bd',5,'playing','private','club',NULL,1769891401022562,1769891403022562,1769895003022562,'{"format":3,"game":{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":2,"turn_seconds":3600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"MAX","yet_to_move":true,"waited":true},{"seat":2,"name":"MO","yet_to_move":true,"waited":true}],"next_seat":3,"is_quick":true,"round":{"number":1,"first_seq":5,"turn_seat":1},"version":5},"host_hash":"","seats":{"1":["93873af1de44bcdb212a7caed6f43ca1625ec248384c71aa01fbce36d808798c","max",null,0,0,null],"2":["490cd24ffd208a7a9d7de431f5e37a2ef329b2ed697e732af2a205806eb27269","mo",null,0,0,null]},"token_generation":1,"turn":["2026-01-31T20:30:03.022562Z","2026-01-31T21:30:03.022562Z"],"users_only":true,"tally":{"player_joined":2},"start_when_full":true,"quick_play":["normal",3600],"statistics":[{},0,false,null],"keeps_rolls":true,"ladder":"blitz","ratings":{"1":1500,"2":1520},"rating_range":[0,10]}',1,NULL,NULL,1769891403022562,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_952c9d20af9ff8b3e175e933bdadd635',2,'lobby','private','club',NULL,1769891416046761,1769891416046761,1769895016046761,'{"format":3,"game":{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":2,"turn_seconds":3600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"WES"}],"next_seat":2,"is_quick":true,"version":2},"host_hash":"","seats":{"1":["0444754416c0e91edba3fc2d35d0d36327f213f293cc02f1673bc1e60bf67223","wes",null,0,0,null]},"token_generation":1,"users_only":true,"tally":{"player_joined":1},"start_when_full":true,"quick_play":["normal",3600],"statistics":[{},0,false,null],"ladder":"slow","ratings":{"1":1500},"rating_range":[100,1]}',NULL,'7182607dc0eefea731f0a750b543dc5a4f458e259eff500304c0ffb92fdd050d',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_bc1ddf171a8945d189bc0333b0e8493f',2,'lobby','private','club',NULL,1769891416058680,1769891416058680,1769895016058680,'{"format":3,"game":{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":2,"turn_seconds":3600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"WYN"}],"next_seat":2,"is_quick":true,"version":2},"host_hash":"","seats":{"1":["d770872d66ef95d19edd6ebaa8d6015a626f977ea4b3f0f6dc8cac3f708fdd10","wyn",null,0,0,null]},"token_generation":1,"users_only":true,"tally":{"player_joined":1},"start_when_full":true,"quick_play":["normal",3600],"statistics":[{},0,false,null],"ladder":"slow","ratings":{"1":2000},"rating_range":[100,1]}',NULL,'7182607dc0eefea731f0a750b543dc5a4f458e259eff500304c0ffb92fdd050d',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_ea393c2c299d9b3a22fb9ef124afa6fd',8,'playing','unlisted',NULL,NULL,1769891416063338,1769891416063338,1769891747063338,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":300,"max_timeouts":1,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"Ann","yet_to_move":true},{"seat":2,"name":"Bob","yet_to_move":true}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1},"version":8,"asides":3},"host_hash":"3e104cca0e35e27f98a1dbb02b3444f4f286960a28691817a28a6d5cdc781c3c","seats":{"1":["740ec1a6e20baee3bdbe8ce2fdd94744eaf667a3d0fb4a2b37064f02494f36fb",null,null,0,0,null],"2":["1ae608ff8142634e76e8183d9c3d38fc3c64943ae81d9a2f474a1ae10ea79227",null,null,0,0,null]},"turn":["2026-01-31T20:30:16.063338Z","2026-01-31T20:40:16.063338Z"],"absences":{"1":[1,"2026-01-31T20:30:47.063338Z"],"2":[1,null]},"tally":{"player_joined":2},"statistics":[{},0,false,null],"keeps_rolls":true}',1,NULL,NULL,1769891416063338,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_8d1da41707280222a60b73cf65e55d4f',10,'playing','unlisted',NULL,NULL,1769891416071390,1769891461118192,NULL,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"Ann","penalties":1},{"seat":2,"name":"Bob","timeouts":1,"yet_to_move":true}],"next_seat":3,"round":{"number":2,"first_seq":10,"turn_seat":1},"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":53,"kind":"roll"},"challenger_seat":2,"roll":{"value":31},"loser_seats":[1],"penalty":1,"by_clock":true,"shown_seat":null},"rounds_settled":1,"version":10},"host_hash":"0c91ae022ac73d48abedc349cb1423d431f2f4a644ea9874ccfcf70743b11ecf","seats":{"1":["42e72c55f2dd3f1acee0bb57070c1f5d585d8d78889e1a89aff9d6b3dfc9c23d",null,null,0,0,null],"2":["5b800a0002f454346d561dbefe4fae34b47258d382d37048277ae25eb8eebf3b",null,null,0,0,null]},"turn":["2026-01-31T20:31:01.118192Z",null],"script":{"rolls":[31],"seed":0,"rolls_taken":1,"choices_made":1,"lives":[]},"tally":{"player_joined":2},"statistics":[{"1":[1,0,0,1,1,0,0,0,0,0,0,1,1,0]},1769891461113,true,1],"keeps_rolls":true}',1,NULL,NULL,1769891416071390,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_db77bb339a3b3ed4ebd441f6c514cf18',7,'playing','unlisted',NULL,NULL,1769891416075586,1769891416075586,1769892076075586,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":true,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"Ann","yet_to_move":true},{"seat":2,"name":"Bob","yet_to_move":true}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1},"version":7,"asides":2},"host_hash":"350de78d59ee5c139c8b7f5aa60633ce0789a7acf393374e69144a0515dc3671","seats":{"1":["7a4259e7cb507413d146aa68c5023980024a7057011fb6973350bfcbe555ba87",null,null,0,0,null],"2":["c1c5fac827752adaf831843f409d86952e0cccf63f1d0e60d874a9a6ea2cbe2c",null,null,0,0,null]},"turn":["2026-01-31T20:30:16.075586Z","2026-01-31T20:41:16.075586Z"],"reactions":{"2":[1,["2026-01-31T20:31:01.121173Z"]]},"tally":{"player_joined":2,"deadline_extended":1},"statistics":[{},0,false,null],"keeps_rolls":true}',1,NULL,NULL,1769891416075586,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_7b82c9d74d2e018e200a3d57c474f01f',5,'playing','unlisted','app-0b09d55c',NULL,1769891416079704,1769891416079704,1769892016079704,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":590,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"REX","yet_to_move":true},{"seat":2,"name":"ROY","yet_to_move":true}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1},"version":5},"host_hash":"3a9cf296e482e788966bf09ff153dcb6619c754a733fe3310fa7510b9bff34b6","seats":{"1":["1ce2ad54f6ed2683c9d82c88a0f0ca908ddcc34c796226bef3ed93d9abd4955b","rex",null,0,0,null],"2":["f716b0a61ecb1f8e7aa53e89435d35db5e117ef18626a42d6fb67298cff90793","roy",null,0,0,null]},"turn":["2026-01-31T20:30:16.079704Z","2026-01-31T20:40:16.079704Z"],"tally":{"player_joined":2},"statistics":[{},0,false,null],"keeps_rolls":true}',1,NULL,NULL,1769891416079704,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_ae09b01f8d9487b6beb8723577b6d95e',5,'playing','unlisted',NULL,NULL,1769891461103262,1769891461103262,NULL,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":300,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"Ann","yet_to_move":true},{"seat":2,"name":"Bob","yet_to_move":true}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1},"version":5},"host_hash":"e0b9a826e45eb788e430f2c34420745ba4090d7ea4ac229a3cd16c5b6bf7ddb4","seats":{"1":["abad0dd7f8f0b7c19af6694dd0a9a5303d3e23705b7fec04c1a99264653146be",null,null,0,0,null],"2":["5dfb96ef73b41ab97a43a90c206361fca92024dccd689b231be89f91995a3619",null,null,0,0,null]},"turn":["2026-01-31T20:31:01.103262Z",null],"tally":{"player_joined":2},"statistics":[{},0,false,null],"keeps_rolls":true}',1,NULL,NULL,1769891461103262,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_f70f62e0e74580f178450d2cbfdb87b2',5,'playing','unlisted','app-0b09d55c',NULL,1769891461108252,1769891461108252,1769892061108252,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":300,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"REX","yet_to_move":true},{"seat":2,"name":"ROY","yet_to_move":true}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1},"version":5},"host_hash":"dbbefc84c5289107192cb25135ebe7c94acca36e891dfdd123f8c8041052d71f","seats":{"1":["13b37b6b9f29dc0cfbf068c5269b0f934f69b17fa7d8590861d634a830a80a96","rex",null,0,0,null],"2":["59b26a86e51a7e5844419f860311d6712171dcb53a8c605334b4eb4aa39dcbdb","roy",null,0,0,null]},"turn":["2026-01-31T20:31:01.108252Z","2026-01-31T20:41:01.108252Z"],"tally":{"player_joined":2},"statistics":[{},0,false,null],"keeps_rolls":true}',1,NULL,1769891761108252,1769891461108252,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_ee507c5be889e0a728a1655ef379d636',2,'lobby','public',NULL,'YDD1H8ZW',1769891461124972,1769891461124972,NULL,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"Åse 🎲"}],"next_seat":2,"version":2},"host_hash":"cb3af3508015b96a6648651be271bd48b92ee240fce5f22194637d25c0c02e19","seats":{"1":["863cf61d14f841d6f48d771968595f473e8a40fe4e7abb73e9df6ec2f219e043",null,null,0,0,null]},"tally":{"player_joined":1},"statistics":[{},0,false,null]}',NULL,NULL,NULL,NULL,NULL,1769977861124972,1769891461124972);
INSERT INTO "games" VALUES('g_e030b6b88bb679ba0cb1aa8d05cf52c5',6,'playing','unlisted',NULL,NULL,1769891461133016,1769891461225026,NULL,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"Ann"},{"seat":2,"name":"Bob","yet_to_move":true}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true},"cup":{"roll":{"value":62},"seen_by":1},"version":6},"host_hash":"30c009b0da58609a8e9a75377b124a1de2756a4c20e791829e3b2fc995a033d5","seats":{"1":["fd2888d86e62dcd1531f3c32e2944520f271a44e6823833d023f4a17f50b512b",null,null,0,0,null],"2":["535f5c5c9478a9e362a68b47ee6914fa77e6b58dd103a19efa85be8bd103de2e",null,null,0,0,null]},"turn":["2026-01-31T20:31:01.133016Z",null],"tally":{"player_joined":2},"statistics":[{},1769891461225,false,null],"keeps_rolls":true}',1,NULL,NULL,1769891461133016,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_6e73c1c614e02f6b261224cc7fdd4dd4',10,'playing','unlisted',NULL,NULL,1769891461137043,1769891461251709,NULL,'{"format":3,"game":{"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"Ann"},{"seat":2,"name":"Bob"},{"seat":3,"name":"Cy","yet_to_move":true}],"next_seat":4,"round":{"number":1,"first_seq":6,"turn_seat":3,"claim":{"seat":2,"value":54,"kind":"pass"},"previous_claim":{"seat":1,"value":53,"kind":"reroll"},"named_by":[2]},"cup":{"roll":{"value":65},"seen_by":null},"version":10},"host_hash":"fbc292e040c7ca62e67abb10e6979cd0175da9f905035c0c259e7b2c0f6a1e6e","seats":{"1":["a1d94ddef7ae7ef46f3fd2059f3ad7c45e6bd89c63d29e1fbea37dad52b8b61d",null,null,0,0,null],"2":["ec3493df93234c1a21a8449992746f79a3f3ebc87cebb8fde9bb3987fcc6cd1c",null,null,0,0,null],"3":["b5a47e34c456e85719da5e4eee73791947830888b4fdfb43f8aefa1d0bfa1f45",null,null,0,0,null]},"turn":["2026-01-31T20:31:01.251709Z",null],"script":{"rolls":[31,65],"seed":0,"rolls_taken":2,"choices_made":1,"lives":[]},"tally":{"player_joined":3},"statistics":[{"1":[1,0,0,0,0,0,0,0,0,0,0,0,0,0],"2":[1,1,0,0,0,1,0,0,0,0,0,0,0,0]},1769891461242,true,null],"keeps_rolls":true}',3,NULL,NULL,1769891461137043,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_395918fced5e0217ab7140888971dfda',17,'playing','unlisted',NULL,NULL,1769891461139192,1769891461261267,NULL,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"Ann"},{"seat":2,"name":"Easy bot 2","bot":"easy"},{"seat":3,"name":"Normal bot 3","bot":"normal"},{"seat":4,"name":"Hard bot 4","bot":"hard","penalties":1}],"next_seat":5,"round":{"number":2,"first_seq":15,"turn_seat":1,"claim":{"seat":4,"value":31,"kind":"roll"},"times_claimed":1,"named_by":[4]},"cup":{"roll":{"value":42},"seen_by":4},"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":3,"value":66,"kind":"roll"},"challenger_seat":4,"roll":{"value":66},"loser_seats":[4],"penalty":1,"by_clock":false,"shown_seat":null},"rounds_settled":1,"version":17},"host_hash":"d49f7cb100d6f3ec664a4c63e42274e18c30c90001964432dc6b8ed3cbe35bc7","seats":{"1":["c8a92532dd4484183030a3012c9a39e011b282114a6f42f7753a42c67cf9ca13",null,null,0,0,null],"2":[null,null,null,0,0,null],"3":[null,null,null,0,0,null],"4":[null,null,null,0,0,null]},"turn":["2026-01-31T20:31:01.261267Z",null],"script":{"rolls":[],"seed":0,"rolls_taken":4,"choices_made":8,"lives":[]},"tally":{"player_joined":4},"statistics":[{"1":[1,0,0,0,0,0,0,0,0,0,0,0,0,0],"2":[1,0,0,0,0,1,0,0,0,0,0,0,0,0],"3":[1,0,0,1,0,1,0,0,0,0,0,0,0,0],"4":[1,0,0,0,0,1,1,0,0,0,0,0,0,0]},1769891461261,true,null],"reads":{"1":[[1345,2151,807,538,269,506,3297,778,116,104,33,3,3,49],[289,289,289,289,289,578,578,578,578,578,578,578,434,434,434,434,289,289,347,1156,347,347],800],"2":[[1813,2901,1140,726,392,262,14,9,164,167,2244,5,99,67],[297,297,297,297,297,594,594,594,594,594,594,594,444,437,386,232,297,297,357,1189,357,357],800],"3":[[2157,3452,1295,863,432,315,13,9,78,149,1079,27,5,127],[634,634,634,19,19,1268,1258,1061,244,47,38,37,775,449,124,490,634,632,761,74,146,22],800],"4":[[1953,3125,1172,781,391,391,293,195,195,195,977,98,98,137],[24,291,315,316,316,632,632,632,632,632,632,632,306,427,467,246,164,304,379,1264,379,379],800]},"keeps_rolls":true}',1,NULL,NULL,1769891461139192,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_0e61704b08225dab66a16545f8f94eff',7,'playing','unlisted',NULL,NULL,1769891461144228,1769891461266875,NULL,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"Ann"},{"seat":2,"name":"Bob","yet_to_move":true}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":2,"claim":{"seat":1,"value":31,"kind":"roll"},"times_claimed":1,"named_by":[1]},"cup":{"roll":{"value":53},"seen_by":1},"version":7},"host_hash":"67d7ac447ede15d434fe96cac135ee3d271026f1063a4e079202abf31e95e586","seats":{"1":["ba3d39afad6feac9979e03c216b34ec63c1efb53d9709bd4557fbc0523bd1ad5",null,null,0,0,null],"2":["5e1d687678c35d7cbccde4aab2b3d7646b0f28cca20bd7bb4df4f69805a6ea67",null,null,0,0,null]},"turn":["2026-01-31T20:31:01.266875Z",null],"script":{"rolls":[53,66],"seed":7,"rolls_taken":1,"choices_made":1,"lives":[]},"tally":{"player_joined":2},"statistics":[{"1":[1,0,0,0,0,0,0,0,0,0,0,0,0,0]},1769891461265,true,1],"keeps_rolls":true}',2,NULL,NULL,1769891461144228,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_8b20058e329197ad164603e389c26c2f',5,'playing','unlisted',NULL,NULL,1769891461149078,1769891461149078,1769892061149078,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"Ann","yet_to_move":true},{"seat":2,"name":"Bob","yet_to_move":true}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1},"version":5},"host_hash":"d884e4cf15c8a900cf7b248c549210132e9d99ab6b1719e08c0bbf2c3a85105d","seats":{"1":["b1545cf00a1aada95ae22ec60c0fb15470a2cdfef562d4874e7688b3a16e717b",null,null,0,0,null],"2":["fb452f8fb88e186a55fab76ec4699ee020e65066dc3fdabfeec7a216a13e45d6",null,null,0,0,null]},"turn":["2026-01-31T20:31:01.149078Z","2026-01-31T20:41:01.149078Z"],"tally":{"player_joined":2},"statistics":[{},0,false,null],"keeps_rolls":true}',1,NULL,NULL,1769891461149078,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_938be1515315b29c3b073ee617ebf7cc',5,'playing','unlisted',NULL,NULL,1769891461151157,1769891461151157,1769891521151157,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":60,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"Ann","yet_to_move":true},{"seat":2,"name":"Bob","yet_to_move":true}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1},"version":5},"host_hash":"04749e880ae73d9ee60e59d07221defa673de9f4cfeaa515e01e2ae32c67732b","seats":{"1":["0bf5ab9f8b06c076ea5f9adb9545959d28703343f2a019a7349e164273a7a6d5",null,null,0,0,null],"2":["d148399ff711089105315b0ad7228590b0a20662bfac907e4b8ddd762d3512c3",null,null,0,0,null]},"turn":["2026-01-31T20:31:01.151157Z","2026-01-31T20:32:01.151157Z"],"tally":{"player_joined":2},"statistics":[{},0,false,null],"keeps_rolls":true}',1,NULL,NULL,1769891461151157,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_6659a7619ca81ecb5a9c02a493cf9943',7,'playing','private',NULL,NULL,1769891461154400,1769891461271990,NULL,'{"format":3,"game":{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"points","rounds":2,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"Ann","yet_to_move":true},{"seat":2,"name":"Bob","yet_to_move":true},{"seat":3,"name":"Cy","status":"left","gone":true,"out_reason":"left","place":3,"yet_to_move":true}],"next_seat":4,"round":{"number":1,"first_seq":6,"turn_seat":1},"version":7},"host_hash":"f7ad68aab97cf83cc3817f8696e785c42d85b770e8f505b8cc9c71b09020b64f","seats":{"1":["4de3d6833145211e6623548cf59bb9c87095692d6915edd460b70a4a7ac883c7",null,null,0,0,null],"2":["7075da22cbe4c4a1effa52f47a88fd8ca4ac17806069846d4361d2940e9166c2",null,null,0,0,null],"3":["ded5b8dfc996b7d0cd098e1344f5c25f958af6f9c7a08a64a58b8dd8b876f7a1",null,null,0,0,null]},"turn":["2026-01-31T20:31:01.154400Z",null],"tally":{"player_joined":3},"statistics":[{},0,false,null],"keeps_rolls":true}',1,NULL,NULL,1769891461154400,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_3182f95a502e7ed9c4e6e94ed4c3ef7f',11,'finished','unlisted',NULL,NULL,1769891461160056,1769891461292361,NULL,'{"format":3,"game":{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"finished","players":[{"seat":1,"name":"Ann","place":1},{"seat":2,"name":"Bob","status":"eliminated","penalties":1,"out_reason":"no_lives","place":2}],"next_seat":3,"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":{"value":42},"loser_seats":[2],"penalty":1,"by_clock":false,"shown_seat":null},"rounds_settled":1,"winner_seats":[1],"finish_reason":"last_player_in","version":11},"host_hash":"3efa2a6fe8a1f31a61622f06729240b551dda553cf914bfdb905740e6d1e3a44","seats":{"1":["349fb2392e2b259542fd454bf7a9ab006800ce7646435ed8bc61bc58e4353b02",null,null,0,0,null],"2":["2598707cf3917d2035b772806e0104b7b38155dcc5fdd9100671e4ee89721840",null,null,0,0,null]},"rematch_id":"g_fe203a995dc85778ec92b47e720d9a9e","tally":{"player_joined":2},"statistics":[{"1":[1,0,0,1,0,0,0,0,0,1,4,0,0,0],"2":[0,0,0,0,0,1,1,0,0,0,0,0,0,0]},1769891461278,true,4],"keeps_rolls":true}',NULL,NULL,NULL,1769891461160056,1769891461286723,NULL,NULL);
INSERT INTO "games" VALUES('g_b87d37f488ecb98ad5d29f0cb4688d6e',5,'playing','private','app-0b09d55c',NULL,1769891461168643,1769891461168643,NULL,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"Ann","yet_to_move":true},{"seat":2,"name":"Bob","yet_to_move":true}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1},"version":5},"host_hash":"b562928a74a83ce6155bd3a0729a3a7edd13a7a845bdf28a14c58c9fb244c0e3","seats":{"1":["9846a86838031eab27b921f80966a2ca9ac265b9f1afbb4010e88308262e092f","user-1",null,0,0,null],"2":["76345ad636d7b4f095ee28f4e19bf86314286e6cc9c711bcbdefcbf96385c199","user-2",null,0,0,null]},"turn":["2026-01-31T20:31:01.168643Z",null],"tally":{"player_joined":2},"statistics":[{},0,false,null],"keeps_rolls":true}',1,NULL,NULL,1769891461168643,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_e68928736fae443ef05367d0bf6335c6',6,'playing','unlisted',NULL,NULL,1769891461173169,1769891461217660,NULL,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"winner","game_ends":"first_player_out","equal_mia":false,"reversed_pairs":true,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"Ann"},{"seat":2,"name":"Bob","yet_to_move":true}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true},"cup":{"roll":{"value":21},"seen_by":1},"version":6},"host_hash":"8d2b3c7949f10689f2cfb8788df748e29d1706a436319320a6c8089ce39e111b","seats":{"1":["9531abd11b8671d3db03541d7d7ed31adc572a608e6d2330ba495e0405f092ab",null,null,0,0,null],"2":["3c07cdd26a2fddf64e051565dc4c89a4cfee0232891bc4e58c066d4d0eb72513",null,null,0,0,null]},"turn":["2026-01-31T20:31:01.173169Z",null],"open_dice":{"seed":"c05c4ad5241d7c4fa85446ee5f49451d39fdc6ce8bbbf032abf0e663f13bcaab","rolls_taken":1,"entropy":"c0ffee"},"tally":{"player_joined":2},"statistics":[{},1769891461217,false,null],"keeps_rolls":true}',1,NULL,NULL,1769891461173169,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_c5d2aa373fe895426cf23110ad2452fd',6,'playing','unlisted',NULL,NULL,1769891461184529,1769891461232585,NULL,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"Ann","yet_to_move":true},{"seat":2,"name":"Bob","yet_to_move":true}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1},"version":6},"host_hash":"a89a768f9e80e611fb5a8bb5e9760b095f9b2c95c1268a297837665b96a0eb74","seats":{"1":["b5f18f59389eb1cf7d385d3332b981463ee76f5a80cf89c345b9dc3c2d06a291",null,"843ad37a3335f41bd4391e78f97e6e7303e427a16b2ee5aff4b9df8dea5fc518",1,0,null],"2":["4b0ae5c90886a95baee4986392fb648d6d826cf78c2acd42e714cc0631662ef6",null,null,0,0,null]},"turn":["2026-01-31T20:31:01.184529Z",null],"tally":{"player_joined":2},"statistics":[{},0,false,null],"keeps_rolls":true}',1,NULL,NULL,1769891461184529,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_bb253100be69c1ce228050bf0179f442',2,'lobby','private',NULL,NULL,1769891461203766,1769891461203766,1769892061203766,'{"format":3,"game":{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"random","max_players":2,"turn_seconds":60,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"Ann"}],"next_seat":2,"is_quick":true,"version":2},"host_hash":"","seats":{"1":["575faec5dc406b1cf96248c890d15a4801e65023c1349ec4489aecfadcfebfc9",null,null,0,0,null]},"tally":{"player_joined":1},"start_when_full":true,"quick_play":["normal",600],"statistics":[{},0,false,null]}',NULL,'0108b630b4e555cec666aecf24d12a2e7c1b56187d2ddc96bce21a9b7efd5b73',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_fe203a995dc85778ec92b47e720d9a9e',2,'lobby','unlisted',NULL,NULL,1769891461292361,1769891461292361,NULL,'{"format":3,"game":{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"Ann"}],"next_seat":3,"version":2},"host_hash":"3efa2a6fe8a1f31a61622f06729240b551dda553cf914bfdb905740e6d1e3a44","seats":{"1":["d5c71775190abba8bf37c2baacd7bd9e5e74155c48be00bb39c06e046a22b8a1",null,null,0,0,null]},"rematch_of":"g_3182f95a502e7ed9c4e6e94ed4c3ef7f","returned":[1],"tally":{"player_joined":1},"statistics":[{},0,false,null]}',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_90141f3577f2d217c9f35ae10ebaf791',10,'playing','unlisted',NULL,NULL,1769891461297272,1769891461361296,NULL,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"all_others","toast_roll":32,"reverse_roll":31},"status":"playing","players":[{"seat":1,"name":"Ann"},{"seat":2,"name":"Bob"},{"seat":3,"name":"Cy","yet_to_move":true}],"next_seat":4,"direction":-1,"round":{"number":1,"first_seq":6,"turn_seat":1,"claim":{"seat":1,"value":53,"kind":"roll"},"times_claimed":1,"named_by":[1],"claim_has_dice":false},"version":10},"host_hash":"7423a47507f0c447fddf4ea664aa357e701c7fc440892e5077d49b87d9165dd9","seats":{"1":["46fc1e55500890c7b759b5a958dbaf7f032d6d6e026ea8abf1b0f95367d2b002",null,null,0,0,null],"2":["c72b5fd3dbd465334132d4871466167413f07dff9ead91d23ea8572e61aa1319",null,null,0,0,null],"3":["5d1facad0ed66317282ae932dd64a9de24753e4b12570a90dfc3a6c960b566f4",null,null,0,0,null]},"turn":["2026-01-31T20:31:01.361296Z",null],"script":{"rolls":[53,31,65],"seed":0,"rolls_taken":2,"choices_made":1,"lives":[]},"tally":{"player_joined":3},"statistics":[{"1":[1,0,0,0,0,0,0,0,0,0,0,0,0,0],"2":[0,0,0,0,0,1,0,0,0,0,0,0,0,1]},1769891461355,true,16],"keeps_rolls":true}',1,NULL,NULL,1769891461297272,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_6fbcbb36e50a0bdb18c1eeeb698029d9',14,'playing','unlisted',NULL,NULL,1769891461301155,1769891461377100,NULL,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"all_others","toast_roll":32,"reverse_roll":31},"status":"playing","players":[{"seat":1,"name":"Ann"},{"seat":2,"name":"Bob","penalties":1,"yet_to_move":true},{"seat":3,"name":"Cy","penalties":1,"yet_to_move":true}],"next_seat":4,"round":{"number":3,"first_seq":14,"turn_seat":2},"last_result":{"round_number":2,"kind":"show","claim":null,"challenger_seat":null,"roll":{"value":21},"loser_seats":[2,3],"penalty":1,"by_clock":false,"shown_seat":1},"rounds_settled":2,"version":14},"host_hash":"bfc0f6f714004dfc87b8b912926ed1599837293ee03969826270339f891efa19","seats":{"1":["2bb3ad60989d28e89b9405391de9560352eea4addbe671e380f2d65fa4279c4d",null,null,0,0,null],"2":["73cf2c0d2c8f063ed9337317124e29f81dfa61adbbed77119aedc5d8071ddd74",null,null,0,0,null],"3":["7bc42e9c4024e48410e014dbb6dd198d6c1361baa13dff14320f91f38b176ca4",null,null,0,0,null]},"turn":["2026-01-31T20:31:01.377100Z",null],"script":{"rolls":[32,21,21],"seed":0,"rolls_taken":2,"choices_made":1,"lives":[]},"tally":{"player_joined":3},"statistics":[{"1":[0,0,0,0,0,0,0,0,0,0,0,0,0,2]},1769891461372,false,null],"keeps_rolls":true}',2,NULL,NULL,1769891461301155,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_6d6d0079935b9b6287f8791d922a73ba',10,'finished','unlisted','app-0b09d55c',NULL,1769891461307473,1769891461384757,NULL,'{"format":3,"game":{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"all_others","toast_roll":32,"reverse_roll":31},"status":"finished","players":[{"seat":1,"name":"SAM","place":1},{"seat":2,"name":"SUE","status":"eliminated","penalties":1,"out_reason":"no_lives","place":2,"yet_to_move":true}],"next_seat":3,"last_result":{"round_number":1,"kind":"show","claim":null,"challenger_seat":null,"roll":{"value":21},"loser_seats":[2],"penalty":1,"by_clock":false,"shown_seat":1},"rounds_settled":1,"winner_seats":[1],"finish_reason":"last_player_in","version":10},"host_hash":"4aa4520ce71c2a9617fa7e745fc03814a426e492e7488afbe5ad684eea36a14a","seats":{"1":["e16883c6e9ff2b4a495b09451f874f1e33742d2d111c74112aca419265333d88","sam",null,0,0,null],"2":["1eb00bc7bf142f6635075b98affd7ab972e8d86d5cb040a3e054f7292650b380","sue",null,0,0,null]},"tally":{"player_joined":2},"statistics":[{"1":[0,0,0,0,0,0,0,0,0,0,0,0,0,1]},1769891461381,false,null],"keeps_rolls":true}',NULL,NULL,NULL,1769891461307473,1769891461384757,NULL,NULL);
INSERT INTO "games" VALUES('g_a9047ccb942f478ca82312d14f281d5a',3,'lobby','unlisted','app-0b09d55c','ZF778FWV',1769891461387695,1769891461387695,NULL,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":2,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"IVY"},{"seat":2,"name":"IAN","invited":true}],"next_seat":3,"version":3},"host_hash":"9d2a05e0bb266d1d4db72508da28785ab6a6e0544cc110af2294c61ad6c5b5b3","seats":{"1":["0f3685542aff0add1532724cf2334af065384b56df897e05ba4b270a43617e29","ivy",null,0,0,null],"2":["9f6e6a955c81ac6af78ac848f92e90447a9c85207f89593508f1fed1f2131ec6","ian",null,0,0,null]},"tally":{"player_joined":2},"start_when_full":true,"statistics":[{},0,false,null]}',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_c5b2709cc4c7a1fa1cc19d6f796661c1',2,'lobby','unlisted',NULL,'880HMV8J',1769891461397154,1769891461397154,1769893261397154,'{"format":3,"game":{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"Ann"}],"next_seat":2,"version":2},"host_hash":"60a2beed11a367b2f886faab34f7ca5cbb4e5dc7e1a4f744a63c21be424ab5e9","seats":{"1":["359b72c343d4141ffb1f403ec33346b37a3f3d0a55203cd28686bb81787a137e",null,null,0,0,null]},"lobby_seconds":1800,"tally":{"player_joined":1},"statistics":[{},0,false,null]}',NULL,NULL,NULL,NULL,NULL,1769893261397154,NULL);
INSERT INTO "games" VALUES('g_27635e636b90b365a572e5a771cedb5b',9,'lobby','unlisted','app-0b09d55c','NDBVXY3H',1769891461399748,1769891461420491,NULL,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"BEA"}],"next_seat":5,"version":9},"host_hash":"c784e21f088c953756638a36174f25af6a5988650cb3df9b8e1953b5beb39327","seats":{"1":["12e914b9fce1d05c477490e3be8de0f24b9ffaa8a51703f160b6923675a4b0ca","bea",null,0,0,null]},"departed":{"2":"0d916695854673b91d9e29a55795dae782f83ad08b8de80bd0367b429b94a799","3":"a6213e5e5233b8a6821c0ad2cacbd1af5a2f8717780b352b7ec14c413dfc0ed0","4":null},"removals":{"2":"removed"},"bots_removed":1,"banned_seats":[2],"users_only":true,"tally":{"player_joined":4},"statistics":[{},0,false,null]}',NULL,NULL,NULL,NULL,NULL,1769977861420491,NULL);
INSERT INTO "games" VALUES('g_f6aea7e93400a577bd31ff7a8f178461',6,'playing','unlisted','app-0b09d55c',NULL,1769891461425392,1769891461425392,NULL,'{"format":3,"game":{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"Pía","yet_to_move":true},{"seat":2,"name":"PAT","yet_to_move":true}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1},"version":6,"asides":1},"host_hash":"281e543d343629d23c07014001548a9241069bb35dcb6a7f4de2ee9a86f666d3","seats":{"1":["a054de6b4cf2c4dc206e499ff804fa96af8c91bc14d64b50561a429123b02b59","pia",null,0,0,"p-31"],"2":["a68f67b78092541441764b101fe0db60dfcd753734e392b210e70b84418e4084","pat",null,0,0,null]},"turn":["2026-01-31T20:31:01.425392Z",null],"labels":{"season":"1"},"allows_rematch":false,"tally":{"player_joined":2},"statistics":[{},0,false,null],"keeps_rolls":true}',1,NULL,NULL,1769891461425392,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_c734db2d66d171bfd9f6acbf6f5db524',5,'playing','unlisted','app-0b09d55c',NULL,1769891461429559,1769891461429559,NULL,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"GUEST-7","yet_to_move":true},{"seat":2,"name":"GUS","yet_to_move":true}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1},"version":5},"host_hash":"007a971fd5e5c61133a7885284a130b28667123cdb3e501d9ba3763a727bbddd","seats":{"1":["5b516082d8733a4bc176255d5710e3f085a333105a4a47da82ccc3a2b41588ce","guest-7",null,0,0,null],"2":["546e6c1ed2528c8b5f935669a5ed0af6103d33cc6483ca244ede9d58cb089b2d","gus",null,0,0,null]},"turn":["2026-01-31T20:31:01.429559Z",null],"tally":{"player_joined":2},"statistics":[{},0,false,null],"keeps_rolls":true}',1,NULL,NULL,1769891461429559,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_402477c73a4828070cafdcb003df89e9',2,'lobby','private','app-0b09d55c',NULL,1769891461463474,1769891461463474,1769892361463474,'{"format":3,"game":{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"random","max_players":2,"turn_seconds":60,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"Pía"}],"next_seat":2,"is_quick":true,"version":2},"host_hash":"","seats":{"1":["8a191639dc1915d127b707942b27e59748247a60037f5589735bb03584a90a1d","pia",null,0,0,"p-31"]},"labels":{"league":"gold"},"allows_rematch":false,"tally":{"player_joined":1},"start_when_full":true,"quick_play":["normal",900],"statistics":[{},0,false,null]}',NULL,'94d978908d35ed72c89448b7fdc9c68ee5b439cdb29093c2fb972097fac35982',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_3b854408cccde7f7ee13261e636af1b0',9,'playing','private','club',NULL,1769891461477657,1769891461497144,NULL,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"RAY","yet_to_move":true},{"seat":2,"name":"RIA","yet_to_move":true}],"next_seat":5,"round":{"number":1,"first_seq":9,"turn_seat":1},"version":9},"host_hash":"b14759f805892f1808347af9339edbf6447b8cd9637ce830fbe5968e6422a909","seats":{"1":["f8c76cee764810c53ed6c3b1e151aed4c91053c78b96a1d88c077cd6e396994e","ray",null,0,0,null],"2":["37d654166ced75db93710f81e6d0a022d5926683bfccd5951b48ded474191189","ria",null,0,0,null]},"token_generation":1,"turn":["2026-01-31T20:31:01.497144Z",null],"departed":{"3":"1cc23b1c087041c23e18ef3c9840a1c3583a7389e65c4639bff3be0999e046f2","4":"0bdffdc908f5583dafa4f25a24244c1cb2952d310f43bc6918daef21ca964f1b"},"removals":{"3":"removed","4":"not_accepted"},"tally":{"player_joined":4},"statistics":[{},0,false,null],"keeps_rolls":true}',1,NULL,NULL,1769891461497144,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_b272ac7ffcdcfc786d348e2d74cac5b2',8,'playing','unlisted','club',NULL,1769891461483668,1769891461503967,NULL,'{"format":3,"game":{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"playing","players":[{"seat":1,"name":"BO","yet_to_move":true},{"seat":2,"name":"BIA","yet_to_move":true},{"seat":3,"name":"TROLL","status":"left","gone":true,"out_reason":"removed","place":3,"yet_to_move":true}],"next_seat":4,"round":{"number":1,"first_seq":6,"turn_seat":1},"version":8},"host_hash":"0bccbf7654e919b424cc3004091deb4543b4fa565453adf44821d93b35413d78","seats":{"1":["7f415703a099adb8f023bc10bc5269c821ce0942a417c67afd618b1bbaf82e68","bo",null,0,0,null],"2":["4799490e75954629eef594c9973ef8da331f366eff431dd13326d47168768f0e","bia",null,0,0,null],"3":["3c33213ae2217909096e670ab3d6254c8abdccfd64bad665a28a5fcaffb2097c","troll",null,0,0,null]},"token_generation":1,"turn":["2026-01-31T20:31:01.483668Z",null],"banned_seats":[3],"users_only":true,"tally":{"player_joined":3},"statistics":[{},0,false,null],"keeps_rolls":true}',1,NULL,NULL,1769891461483668,NULL,NULL,NULL);
INSERT INTO "games" VALUES('g_26d4142de2613cc5b53f39fd32e9605a',13,'finished','unlisted',NULL,NULL,1769891461509217,1769891461533174,NULL,'{"format":3,"game":{"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"finished","players":[{"seat":1,"name":"Ann","status":"eliminated","penalties":1,"out_reason":"no_lives","place":2},{"seat":2,"name":"Bob","place":1}],"next_seat":3,"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":2,"value":53,"kind":"roll"},"challenger_seat":1,"roll":{"value":53},"loser_seats":[1],"penalty":1,"by_clock":false,"shown_seat":null},"rounds_settled":1,"winner_seats":[2],"finish_reason":"last_player_in","version":13},"host_hash":"54a916cc57fd8761fd3c22c6cfcd6dced23520917c1b0220f2fd7ba95343bc58","seats":{"1":["b5adc4291ac4bb5fb3de71846dfd6d89909db02c620be7985cdac4fdaaac6f0d",null,null,0,0,null],"2":["0c5da0373cb6592a2913e3f15a24695dad773e0a2e677979c6d0fa85668f8526",null,null,0,0,null]},"script":{"rolls":[42,65,53],"seed":0,"rolls_taken":3,"choices_made":1,"lives":[]},"tally":{"player_joined":2},"statistics":[{"1":[1,0,0,0,0,1,1,0,0,0,0,0,0,0],"2":[1,0,0,1,0,1,0,0,0,1,4,0,0,0]},1769891461525,true,4],"keeps_rolls":true}',NULL,NULL,NULL,1769891461509217,1769891461533174,NULL,NULL);
INSERT INTO "games" VALUES('g_957d4ec9a0a355147564b471d173acc9',2,'lobby','unlisted',NULL,'BVHW5XNK',1769891461535162,1769891461541725,NULL,'{"format":3,"game":{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"Vic"}],"next_seat":2,"version":2},"host_hash":"8c83ac30dcf15110d0a5eb8732ec1aeb912f6133e5498544e80afd45b8e7a47d","seats":{"1":["03cdef308fb201ec785de2531b1bab65ae87f8660e203b044d4c5d5ee5950c36",null,null,0,0,null]},"recent_joins":[["4c93",1769891461]],"tally":{"player_joined":1},"statistics":[{},0,false,null]}',NULL,NULL,NULL,NULL,NULL,1769977861541725,NULL);
INSERT INTO "games" VALUES('g_0ed2ac3e99fc4f6765496052122d519e',8,'finished','unlisted','club',NULL,1769891461944359,1769891461953861,NULL,'{"format":3,"game":{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"finished","players":[{"seat":1,"name":"GUEST-8","place":1,"yet_to_move":true},{"seat":2,"name":"GIL","status":"left","gone":true,"out_reason":"left","place":2,"yet_to_move":true}],"next_seat":3,"winner_seats":[1],"finish_reason":"last_player_in","version":8,"asides":1},"host_hash":"d9cb42a3ce0825110ced9ce0984cd8bc30350bc46bc173a8baf716b0bf28703c","seats":{"1":[null,"hal",null,0,0,null],"2":["14bb9114ac7ba4c72a41d5aff7a9c425f459a215f4cffc7878875daf536ca1c8","gil",null,0,0,null]},"token_generation":1,"users_only":true,"tally":{"player_joined":2},"statistics":[{},0,false,null],"keeps_rolls":true,"ladder":"side","ratings":{"1":1500,"2":1500},"rating_changes":{"1":17,"2":-17}}',NULL,NULL,NULL,1769891461944359,1769891461953861,NULL,NULL);
INSERT INTO "games" VALUES('g_d6f7f7f5899d6b6b278cc425bb0f7fc7',7,'finished','unlisted','club',NULL,1769891461964798,1769891461969860,NULL,'{"format":3,"game":{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"finished","players":[{"seat":1,"name":"LEAVER-9","place":1,"yet_to_move":true},{"seat":2,"name":"GIL","status":"left","gone":true,"out_reason":"left","place":2,"yet_to_move":true}],"next_seat":3,"winner_seats":[1],"finish_reason":"last_player_in","version":7},"host_hash":"e9f7a265a3499472bc62593225bacb5aeb452ba7c3820ee9c87c62de41030d9c","seats":{"1":["01fb9c5d5cf65c909a61c8067d01ce86749608458c371d8a29030b00fbfdd083","leaver-9",null,0,0,null],"2":["35f1c56867aad9628f48016b19e27cbb691ca821fbd797f5fa3d9b025299e810","gil",null,0,0,null]},"token_generation":1,"users_only":true,"tally":{"player_joined":2},"statistics":[{},0,false,null],"keeps_rolls":true,"ladder":"side","ratings":{"1":1500,"2":1483},"rating_changes":{"1":16,"2":-15}}',NULL,NULL,NULL,1769891461964798,1769891461969860,NULL,NULL);
INSERT INTO "games" VALUES('g_974c4ccc6fde25dd19dd420a94c0a8f5',7,'finished','unlisted','club',NULL,1769891461984462,1769891461988374,NULL,'{"format":3,"game":{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"status":"finished","players":[{"seat":1,"name":"GIL","place":1,"yet_to_move":true},{"seat":2,"name":"GUY","status":"left","gone":true,"out_reason":"left","place":2,"yet_to_move":true}],"next_seat":3,"winner_seats":[1],"finish_reason":"last_player_in","version":7},"host_hash":"12e35fdca9f04434ab4717bc742aeb9a0236563b14cf79a453a7506915fc99f7","seats":{"1":["cd123379b37a1bb9111ebca76b5d294110adb5fa3725a9def2611ae8ac75869d","gil",null,0,0,null],"2":["c8b73db611ddb909e9afae0c3411269b04fba12aa5dc7242844e364c990ba094","guy",null,0,0,null]},"token_generation":1,"users_only":true,"tally":{"player_joined":2},"statistics":[{},0,false,null],"keeps_rolls":true,"ladder":"last-season","ratings":{"1":1500,"2":1500},"rating_changes":{"1":17,"2":-17}}',NULL,NULL,NULL,1769891461984462,1769891461988374,NULL,NULL);
CREATE TABLE guards (
	id TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "guards" VALUES('user3f29',0);
INSERT INTO "guards" VALUES('user8ef2',0);
INSERT INTO "guards" VALUES('user3c14',0);
INSERT INTO "guards" VALUES('user5db9',0);
INSERT INTO "guards" VALUES('queued046',2);
INSERT INTO "guards" VALUES('userebab',0);
INSERT INTO "guards" VALUES('usera6a2',0);
INSERT INTO "guards" VALUES('queue278b',2);
INSERT INTO "guards" VALUES('user1022',0);
INSERT INTO "guards" VALUES('user08a9',0);
INSERT INTO "guards" VALUES('user491a',2);
INSERT INTO "guards" VALUES('user6a04',1);
INSERT INTO "guards" VALUES('userfb38',2);
INSERT INTO "guards" VALUES('queue21ac',2);
INSERT INTO "guards" VALUES('usera25e',0);
INSERT INTO "guards" VALUES('user3133',0);
INSERT INTO "guards" VALUES('queue1a32',2);
INSERT INTO "guards" VALUES('user9e1e',0);
INSERT INTO "guards" VALUES('userd3ad',0);
INSERT INTO "guards" VALUES('user70ac',0);
INSERT INTO "guards" VALUES('user7b8f',0);
INSERT INTO "guards" VALUES('user5963',0);
INSERT INTO "guards" VALUES('user8955',0);
INSERT INTO "guards" VALUES('queuee6d5',1);
INSERT INTO "guards" VALUES('user215e',0);
INSERT INTO "guards" VALUES('user35af',0);
INSERT INTO "guards" VALUES('usere3f3',0);
INSERT INTO "guards" VALUES('usere84a',0);
INSERT INTO "guards" VALUES('user250a',0);
INSERT INTO "guards" VALUES('user5410',0);
INSERT INTO "guards" VALUES('user9d4d',0);
INSERT INTO "guards" VALUES('user4c72',1);
INSERT INTO "guards" VALUES('userfd98',0);
INSERT INTO "guards" VALUES('user5b1b',1);
INSERT INTO "guards" VALUES('user9b7d',0);
INSERT INTO "guards" VALUES('user1624',2);
INSERT INTO "guards" VALUES('queue7ee9',1);
INSERT INTO "guards" VALUES('user0d4f',0);
INSERT INTO "guards" VALUES('user61b3',0);
INSERT INTO "guards" VALUES('user9cc1',0);
INSERT INTO "guards" VALUES('userbee7',0);
INSERT INTO "guards" VALUES('user5f17',0);
INSERT INTO "guards" VALUES('user76c6',0);
INSERT INTO "guards" VALUES('userafbe',0);
INSERT INTO "guards" VALUES('userd540',0);
INSERT INTO "guards" VALUES('user4819',2);
INSERT INTO "guards" VALUES('user8ccf',3);
INSERT INTO "guards" VALUES('user79a8',2);
INSERT INTO "guards" VALUES('user0b46',1);
INSERT INTO "guards" VALUES('userd569',1);
CREATE TABLE holds (
	presence_id TEXT NOT NULL, 
	worker TEXT NOT NULL, 
	PRIMARY KEY (presence_id, worker), 
	FOREIGN KEY(worker) REFERENCES workers (id)
);
INSERT INTO "holds" VALUES('g_ae09b01f8d9487b6beb8723577b6d95e/1','d2354c7256388d13');
CREATE TABLE jobs (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	leased_until BIGINT NOT NULL, target TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "jobs" VALUES('2bc7a511cf902cc999126555b3b9f474','merge_users','club','guest-8',1769891491999843,'hal');
INSERT INTO "jobs" VALUES('f8d873d95d6d6eb6a4d284ad9a348b64','merge_users','app-0b09d55c','guest-7',1769891492028358,'ida');
INSERT INTO "jobs" VALUES('acb0b823162cabd726d2350d21665834','erase_user','club','leaver-9',1769891492032636,'');
INSERT INTO "jobs" VALUES('10bafd39cbb2c42900fde5f274fce6bb','delete_ladder','','club/last-season',1769891492035732,'');
CREATE TABLE ladder_counts (
	owner TEXT NOT NULL, 
	ladder TEXT NOT NULL, 
	rating INTEGER NOT NULL, 
	entries INTEGER NOT NULL, 
	PRIMARY KEY (owner, ladder, rating)
)
 WITHOUT ROWID

;
INSERT INTO "ladder_counts" VALUES('club','blitz',1500,1);
INSERT INTO "ladder_counts" VALUES('club','blitz',1520,1);
INSERT INTO "ladder_counts" VALUES('club','last-season',1483,1);
INSERT INTO "ladder_counts" VALUES('club','last-season',1517,1);
INSERT INTO "ladder_counts" VALUES('club','main',1483,1);
INSERT INTO "ladder_counts" VALUES('club','main',1517,1);
INSERT INTO "ladder_counts" VALUES('club','side',1468,1);
INSERT INTO "ladder_counts" VALUES('club','side',1483,1);
INSERT INTO "ladder_counts" VALUES('club','side',1516,1);
INSERT INTO "ladder_counts" VALUES('club','side',1517,1);
INSERT INTO "ladder_counts" VALUES('club','slow',1500,1);
INSERT INTO "ladder_counts" VALUES('club','slow',2000,1);
CREATE TABLE ladder_entries (
	id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	ladder TEXT NOT NULL, 
	external_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	rating INTEGER NOT NULL, 
	mean DOUBLE NOT NULL, 
	deviation DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	played_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "ladder_entries" VALUES('e_ef8d362e0e40d64b190bcd7a','club','main','ann','ANN',1517,1.51665535141405280221e+03,78.3045290470124,1,1,1769891400881634);
INSERT INTO "ladder_entries" VALUES('e_b82d3a38a127452c3cc705e6','club','main','bob','BOB',1483,1.48334464858594719778e+03,78.3045290470124,1,0,1769891400881634);
INSERT INTO "ladder_entries" VALUES('e_1b4d5423dc310c567708c769','club','side','ann','ANN',1483,1.48334464858594719778e+03,78.3045290470124,1,0,1769891400917717);
INSERT INTO "ladder_entries" VALUES('e_0bb3c69ed7bccbe659bf08d0','club','blitz','max','MAX',1500,1500.0,80.0,20,0,1769891401008936);
INSERT INTO "ladder_entries" VALUES('e_2d7bdfcc1cf19316937d2377','club','blitz','mo','MO',1520,1520.0,80.0,20,0,1769891401008961);
INSERT INTO "ladder_entries" VALUES('e_058acf21cb9adc85a900e0de','club','slow','wes','WES',1500,1500.0,80.0,20,0,1769891416033753);
INSERT INTO "ladder_entries" VALUES('e_d064a161e34f15dda7306a29','club','slow','wyn','WYN',2000,2000.0,80.0,20,0,1769891416033778);
INSERT INTO "ladder_entries" VALUES('e_655a8d3fae1f9001594fb16f','club','side','hal','GUEST-8',1517,1.51665535141405280221e+03,78.3045290470124,1,1,1769891461953861);
INSERT INTO "ladder_entries" VALUES('e_6f941d40ac9cec00fea83800','club','side','gil','GIL',1468,1.46802394461580956882e+03,7.67109509869896157843e+01,2,0,1769891461969860);
INSERT INTO "ladder_entries" VALUES('e_5521b258f6252cd0da33a168','club','side','leaver-9','LEAVER-9',1516,1.51599035980672533691e+03,78.2949546037114,1,1,1769891461969860);
INSERT INTO "ladder_entries" VALUES('e_42c6a95e5d6c3a16e4384cb7','club','last-season','gil','GIL',1517,1.51665535141405280221e+03,78.3045290470124,1,1,1769891461988374);
INSERT INTO "ladder_entries" VALUES('e_cf8a4e02fcbc16ee9c949486','club','last-season','guy','GUY',1483,1.48334464858594719778e+03,78.3045290470124,1,0,1769891461988374);
CREATE TABLE moved_seats (
	old_id TEXT NOT NULL, 
	old_seat INTEGER NOT NULL, 
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	moved_at BIGINT NOT NULL, 
	PRIMARY KEY (old_id, old_seat), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "moved_seats" VALUES('g_64f3d9d59195cb7fc72328a4b35b49cb',1,'g_f227e4a2086e19bd2f6d4ca5527a47bd',2,1769891403022562);
CREATE TABLE notices (
	id INTEGER NOT NULL, 
	message TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "notices" VALUES(1,'c9fb6fdf86152fbe=5 e7efaeb8a5e7ab97=0 6dcfd5423df52908=0 1026523bae0694a9=0');
INSERT INTO "notices" VALUES(2,'b41b68188bb3f4f2=5 e7efaeb8a5e7ab97=0 2c21d62063b09d4b=0 db94d69d11d7168b=0');
INSERT INTO "notices" VALUES(3,'b41b68188bb3f4f2=8 e7efaeb8a5e7ab97=0 2c21d62063b09d4b=0 db94d69d11d7168b=0');
INSERT INTO "notices" VALUES(4,'378848d148d26aa1=2 e7efaeb8a5e7ab97=0 3d823e2add39a6b7=0');
INSERT INTO "notices" VALUES(5,'378848d148d26aa1=5 e7efaeb8a5e7ab97=0 3d823e2add39a6b7=0 f497f9c99fffcf30=0');
INSERT INTO "notices" VALUES(6,'c9a4851d00653ab5=2 e7efaeb8a5e7ab97=0 fe39bd219e5f4784=0');
INSERT INTO "notices" VALUES(7,'c9a4851d00653ab5=5 e7efaeb8a5e7ab97=0 fe39bd219e5f4784=0 91a2c0ca716e1aaa=0');
INSERT INTO "notices" VALUES(8,'378848d148d26aa1=7 e7efaeb8a5e7ab97=0 3d823e2add39a6b7=0 f497f9c99fffcf30=0');
INSERT INTO "notices" VALUES(9,'914b537c5aba5368=5 e7efaeb8a5e7ab97=0 c4221fc3651d4f72=0 762c8cac1924a8c8=0');
INSERT INTO "notices" VALUES(10,'d7c62e5d05d6897f=5 e7efaeb8a5e7ab97=0 8b5cc6676463ba4b=0 c4221fc3651d4f72=0');
INSERT INTO "notices" VALUES(11,'914b537c5aba5368=6');
INSERT INTO "notices" VALUES(12,'914b537c5aba5368=7 e7efaeb8a5e7ab97=0 c4221fc3651d4f72=0 762c8cac1924a8c8=0');
INSERT INTO "notices" VALUES(13,'914b537c5aba5368=10 e7efaeb8a5e7ab97=0 c4221fc3651d4f72=0 762c8cac1924a8c8=0');
INSERT INTO "notices" VALUES(14,'d7c62e5d05d6897f=6');
INSERT INTO "notices" VALUES(15,'d7c62e5d05d6897f=7 e7efaeb8a5e7ab97=0 8b5cc6676463ba4b=0 c4221fc3651d4f72=0');
INSERT INTO "notices" VALUES(16,'d7c62e5d05d6897f=10 e7efaeb8a5e7ab97=0 8b5cc6676463ba4b=0 c4221fc3651d4f72=0');
INSERT INTO "notices" VALUES(17,'d7c62e5d05d6897f=12 e7efaeb8a5e7ab97=0 c4221fc3651d4f72=0');
INSERT INTO "notices" VALUES(18,'7bfb9d263364f785=5 e7efaeb8a5e7ab97=0 c4221fc3651d4f72=0 762c8cac1924a8c8=0');
INSERT INTO "notices" VALUES(19,'7bfb9d263364f785=6');
INSERT INTO "notices" VALUES(20,'7bfb9d263364f785=7 e7efaeb8a5e7ab97=0 c4221fc3651d4f72=0 762c8cac1924a8c8=0');
INSERT INTO "notices" VALUES(21,'ab8f2244acfbaeb3=2 e7efaeb8a5e7ab97=0 651abe0d309e4ce5=0');
INSERT INTO "notices" VALUES(22,'e7f1352661073f9e=2 e7efaeb8a5e7ab97=0 93cc301fe93ecfd7=0');
INSERT INTO "notices" VALUES(23,'ab8f2244acfbaeb3=5 e7efaeb8a5e7ab97=0 651abe0d309e4ce5=0 93cc301fe93ecfd7=0 e7f1352661073f9e=2147483648');
INSERT INTO "notices" VALUES(24,'66fa0387e8a15245=2 e7efaeb8a5e7ab97=0 338dfd26552570b9=0');
INSERT INTO "notices" VALUES(25,'4fe9566b626718b5=2 e7efaeb8a5e7ab97=0 e280564c3531e280=0');
INSERT INTO "notices" VALUES(26,'23eb50dd0d3b5cac=5');
INSERT INTO "notices" VALUES(27,'6cc60c8c9d2e2ad4=5');
INSERT INTO "notices" VALUES(28,'65b48984e017ad03=5');
INSERT INTO "notices" VALUES(29,'a0a6fad571023356=5 f7f7c8d99300ab01=0 dc9938e4f2d7854a=0 e2194fab2e9d49f9=0');
INSERT INTO "notices" VALUES(30,'f7f7c8d99300ab01=0 dc9938e4f2d7854a=0 e2194fab2e9d49f9=0');
INSERT INTO "notices" VALUES(31,'23eb50dd0d3b5cac=7');
INSERT INTO "notices" VALUES(32,'23eb50dd0d3b5cac=8');
INSERT INTO "notices" VALUES(33,'324db833f6a045e7=5');
INSERT INTO "notices" VALUES(34,'c58b69da0e2dd5ea=5 f7f7c8d99300ab01=0 dc9938e4f2d7854a=0 e2194fab2e9d49f9=0');
INSERT INTO "notices" VALUES(35,'6cc60c8c9d2e2ad4=6');
INSERT INTO "notices" VALUES(36,'6cc60c8c9d2e2ad4=7');
INSERT INTO "notices" VALUES(37,'6cc60c8c9d2e2ad4=10');
INSERT INTO "notices" VALUES(38,'65b48984e017ad03=6');
INSERT INTO "notices" VALUES(39,'65b48984e017ad03=7');
INSERT INTO "notices" VALUES(40,'68e25a815e1d2a85=2');
INSERT INTO "notices" VALUES(41,'4cfd9cc36d2f6e52=5');
INSERT INTO "notices" VALUES(42,'e648742e9c748b16=6');
INSERT INTO "notices" VALUES(43,'d33ba5a40b55ac10=7');
INSERT INTO "notices" VALUES(44,'8fd3e477e51766c2=5');
INSERT INTO "notices" VALUES(45,'7c4dee7e60096aa8=5');
INSERT INTO "notices" VALUES(46,'1c4d32eca63de5e0=5');
INSERT INTO "notices" VALUES(47,'829d5e2fca8c09d4=6');
INSERT INTO "notices" VALUES(48,'5a93896c659c7504=5');
INSERT INTO "notices" VALUES(49,'52527048f0c6e6df=5 f7f7c8d99300ab01=0 4d8d05eb588f9a2e=0 8c8b358e25d3c197=0');
INSERT INTO "notices" VALUES(50,'bfa466b408ec773c=5');
INSERT INTO "notices" VALUES(51,'a285356c493cfb64=5');
INSERT INTO "notices" VALUES(52,'e4b66e25e431181c=2');
INSERT INTO "notices" VALUES(53,'bfa466b408ec773c=6');
INSERT INTO "notices" VALUES(54,'4cfd9cc36d2f6e52=6');
INSERT INTO "notices" VALUES(55,'a285356c493cfb64=6');
INSERT INTO "notices" VALUES(56,'e648742e9c748b16=7');
INSERT INTO "notices" VALUES(57,'e648742e9c748b16=8');
INSERT INTO "notices" VALUES(58,'e648742e9c748b16=9');
INSERT INTO "notices" VALUES(59,'e648742e9c748b16=10');
INSERT INTO "notices" VALUES(60,'d33ba5a40b55ac10=8');
INSERT INTO "notices" VALUES(61,'d33ba5a40b55ac10=17');
INSERT INTO "notices" VALUES(62,'8fd3e477e51766c2=6');
INSERT INTO "notices" VALUES(63,'8fd3e477e51766c2=7');
INSERT INTO "notices" VALUES(64,'829d5e2fca8c09d4=7');
INSERT INTO "notices" VALUES(65,'5a93896c659c7504=6');
INSERT INTO "notices" VALUES(66,'5a93896c659c7504=7');
INSERT INTO "notices" VALUES(67,'5a93896c659c7504=10');
INSERT INTO "notices" VALUES(68,'5a93896c659c7504=11 55a6515a5e68a1d7=2');
INSERT INTO "notices" VALUES(69,'26d90dbc14ad38d6=6');
INSERT INTO "notices" VALUES(70,'b2413b697a1c88d8=6');
INSERT INTO "notices" VALUES(71,'41d59c5b19847ec6=5 f7f7c8d99300ab01=0 18ab3a7005123240=0 96abb61aa4f594b6=0');
INSERT INTO "notices" VALUES(72,'26d90dbc14ad38d6=7');
INSERT INTO "notices" VALUES(73,'26d90dbc14ad38d6=8');
INSERT INTO "notices" VALUES(74,'26d90dbc14ad38d6=9');
INSERT INTO "notices" VALUES(75,'26d90dbc14ad38d6=10');
INSERT INTO "notices" VALUES(76,'b2413b697a1c88d8=7');
INSERT INTO "notices" VALUES(77,'b2413b697a1c88d8=10');
INSERT INTO "notices" VALUES(78,'b2413b697a1c88d8=11');
INSERT INTO "notices" VALUES(79,'b2413b697a1c88d8=14');
INSERT INTO "notices" VALUES(80,'41d59c5b19847ec6=6');
INSERT INTO "notices" VALUES(81,'41d59c5b19847ec6=10 f7f7c8d99300ab01=0 18ab3a7005123240=0 96abb61aa4f594b6=0');
INSERT INTO "notices" VALUES(82,'0758108eba1344e2=3 f7f7c8d99300ab01=0 babe2646a7b4f512=0 dfb7ea1926c9422d=0');
INSERT INTO "notices" VALUES(83,'5478af20449d1373=2');
INSERT INTO "notices" VALUES(84,'43a682306719c906=5 f7f7c8d99300ab01=0 af6b0dcb09a930d3=0 95cf678428725032=0 b8a8510a5b720596=0');
INSERT INTO "notices" VALUES(85,'43a682306719c906=7 f7f7c8d99300ab01=0 af6b0dcb09a930d3=0 95cf678428725032=0 b8a8510a5b720596=0');
INSERT INTO "notices" VALUES(86,'43a682306719c906=8 f7f7c8d99300ab01=0 af6b0dcb09a930d3=0 b8a8510a5b720596=0');
INSERT INTO "notices" VALUES(87,'43a682306719c906=9 f7f7c8d99300ab01=0 af6b0dcb09a930d3=0');
INSERT INTO "notices" VALUES(88,'39075c9fa773a64e=5 f7f7c8d99300ab01=0 18f9164e00c764f9=0 fcb6f0b9c5fd73ca=0');
INSERT INTO "notices" VALUES(89,'7630cc5472442fe8=5 f7f7c8d99300ab01=0 b49e1a5b8cd30fe8=0 af9e3a46ec6204ea=0');
INSERT INTO "notices" VALUES(90,'39075c9fa773a64e=6');
INSERT INTO "notices" VALUES(91,'5c534d50b9eca87a=2 f7f7c8d99300ab01=0 18f9164e00c764f9=0');
INSERT INTO "notices" VALUES(92,'d6798ef70da01883=5 e7efaeb8a5e7ab97=0 d7b484364cba8dc1=0 2821d652c0262bcb=0 6ecb6d5be1bfb353=0 e1c2fa3c4fa8d521=0');
INSERT INTO "notices" VALUES(93,'583bb75188cf6c60=6 e7efaeb8a5e7ab97=0 1f62bfc607e55beb=0 edad57c865fc8f81=0 72dc915da3fa4fc1=0');
INSERT INTO "notices" VALUES(94,'d6798ef70da01883=6 e7efaeb8a5e7ab97=0 d7b484364cba8dc1=0 2821d652c0262bcb=0 6ecb6d5be1bfb353=0 e1c2fa3c4fa8d521=0');
INSERT INTO "notices" VALUES(95,'d6798ef70da01883=9 e7efaeb8a5e7ab97=0 d7b484364cba8dc1=0 2821d652c0262bcb=0 e1c2fa3c4fa8d521=0');
INSERT INTO "notices" VALUES(96,'583bb75188cf6c60=8 e7efaeb8a5e7ab97=0 1f62bfc607e55beb=0 edad57c865fc8f81=0 72dc915da3fa4fc1=0');
INSERT INTO "notices" VALUES(97,'3ac7ddeda7799a03=5');
INSERT INTO "notices" VALUES(98,'3ac7ddeda7799a03=6');
INSERT INTO "notices" VALUES(99,'3ac7ddeda7799a03=7');
INSERT INTO "notices" VALUES(100,'3ac7ddeda7799a03=8');
INSERT INTO "notices" VALUES(101,'3ac7ddeda7799a03=9');
INSERT INTO "notices" VALUES(102,'3ac7ddeda7799a03=10');
INSERT INTO "notices" VALUES(103,'3ac7ddeda7799a03=13');
INSERT INTO "notices" VALUES(104,'c6494cbe5eac7f24=1');
INSERT INTO "notices" VALUES(105,'c6494cbe5eac7f24=2');
INSERT INTO "notices" VALUES(106,'1c5031e2c58f0d58=5 e7efaeb8a5e7ab97=0 b6514dd7fa6eef2d=0 cd7246334d96347f=0');
INSERT INTO "notices" VALUES(107,'1c5031e2c58f0d58=7 e7efaeb8a5e7ab97=0 b6514dd7fa6eef2d=0 cd7246334d96347f=0');
INSERT INTO "notices" VALUES(108,'62b2740a0ed1901c=5 e7efaeb8a5e7ab97=0 1712f44a55806fbe=0 cd7246334d96347f=0');
INSERT INTO "notices" VALUES(109,'62b2740a0ed1901c=7 e7efaeb8a5e7ab97=0 1712f44a55806fbe=0 cd7246334d96347f=0');
INSERT INTO "notices" VALUES(110,'da23146aec5b8c79=5 e7efaeb8a5e7ab97=0 cd7246334d96347f=0 3cff4843a7b93574=0');
INSERT INTO "notices" VALUES(111,'da23146aec5b8c79=7 e7efaeb8a5e7ab97=0 cd7246334d96347f=0 3cff4843a7b93574=0');
INSERT INTO "notices" VALUES(112,'1c5031e2c58f0d58=8');
CREATE TABLE presence (
	id TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	is_away BOOLEAN NOT NULL, 
	due_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "presence" VALUES('g_ea393c2c299d9b3a22fb9ef124afa6fd/1','g_ea393c2c299d9b3a22fb9ef124afa6fd',1,NULL);
INSERT INTO "presence" VALUES('g_ea393c2c299d9b3a22fb9ef124afa6fd/2','g_ea393c2c299d9b3a22fb9ef124afa6fd',0,1769891466876391);
INSERT INTO "presence" VALUES('g_ae09b01f8d9487b6beb8723577b6d95e/1','g_ae09b01f8d9487b6beb8723577b6d95e',0,1769891466931453);
INSERT INTO "presence" VALUES('g_ae09b01f8d9487b6beb8723577b6d95e/2','g_ae09b01f8d9487b6beb8723577b6d95e',0,1769891466876391);
CREATE TABLE profiles (
	owner TEXT NOT NULL, 
	external_id TEXT NOT NULL, 
	name TEXT, 
	public_id TEXT, 
	PRIMARY KEY (owner, external_id)
);
INSERT INTO "profiles" VALUES('app-0b09d55c','pia','Pía','p-31');
INSERT INTO "profiles" VALUES('app-0b09d55c','ida',NULL,'p-32');
CREATE TABLE rated_tables (
	game_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	queue TEXT NOT NULL, 
	lowest INTEGER NOT NULL, 
	highest INTEGER NOT NULL, 
	free_seats INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	match_at BIGINT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "rated_tables" VALUES('g_952c9d20af9ff8b3e175e933bdadd635',2,'7182607dc0eefea731f0a750b543dc5a4f458e259eff500304c0ffb92fdd050d 100 1',1500,1500,1,1769891416046761,1769891496367545);
INSERT INTO "rated_tables" VALUES('g_bc1ddf171a8945d189bc0333b0e8493f',2,'7182607dc0eefea731f0a750b543dc5a4f458e259eff500304c0ffb92fdd050d 100 1',2000,2000,1,1769891416058680,1769891496284112);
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
INSERT INTO "replies" VALUES('9684421eeba18724f18bb3ee05f4187fafbe730917d608ab31b8ff85922b4af8','g_f227e4a2086e19bd2f6d4ca5527a47bd','f085c53cc083da15732995256c4a1cd719d30da9a3f0ecb5234793ae7623ad12','83f13f916cfc1c1c552825df657b5db95cc40861411aa97c14087a71282ac926','p','{"game":{"id":"g_f227e4a2086e19bd2f6d4ca5527a47bd","status":"playing","version":5,"visibility":"private","labels":{},"ladder":"blitz","users_only":true,"is_test":false,"open_dice":null,"start_when_full":true,"starts_at":null,"expires_at":null,"join_code":null,"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":2,"turn_seconds":3600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"MAX","bot":null,"status":"active","lives":6,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":1500,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":null},{"seat":2,"name":"MO","bot":null,"status":"active","lives":6,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":1520,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":null}],"direction":1,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":"2026-01-31T21:30:03.022Z","claim":null,"previous_claim":null,"claim_has_dice":true},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch":true,"rematch_of":null,"rematch_id":null,"metadata":null,"you":{"seat":2,"roll":null,"actions":[],"claims":[]},"created_at":"2026-01-31T20:30:01.022Z","updated_at":"2026-01-31T20:30:03.022Z","started_at":"2026-01-31T20:30:03.022Z","finished_at":null},"seat":2,"token":"490cd24ffd208a7a9d7de431f5e37a2ef329b2ed697e732af2a205806eb27269"}',1769891401026542);
INSERT INTO "replies" VALUES('366c287fd345ae0f4839dd7db3834628298df195c759a652e61d93d2e076b12d','g_e030b6b88bb679ba0cb1aa8d05cf52c5','cca326aca34756574dd1d956d3f8a584ee83f5fa291af3b269f847ab17a01545','b4b2c0a6d5411b747472bdf2324d9f759b157b81e4bf8a483cf5deeb49c0dbfd','','{"id":"g_e030b6b88bb679ba0cb1aa8d05cf52c5","status":"playing","version":6,"visibility":"unlisted","labels":{},"ladder":null,"users_only":false,"is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"expires_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":null},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":null}],"direction":1,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"deadline":null,"claim":null,"previous_claim":null,"claim_has_dice":true},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch":true,"rematch_of":null,"rematch_id":null,"metadata":null,"you":{"seat":1,"roll":{"dice":[6,2],"value":62},"actions":["claim"],"claims":[31,32,41,42,43,51,52,53,54,61,62,63,64,65,11,22,33,44,55,66,21]},"created_at":"2026-01-31T20:31:01.133Z","updated_at":"2026-01-31T20:31:01.225Z","started_at":"2026-01-31T20:31:01.133Z","finished_at":null}',1769891461225026);
INSERT INTO "replies" VALUES('bccf06db8ca335dd8939dd468d9de51b2405900ace765ac38917e3f1d7f84d3c','g_c5d2aa373fe895426cf23110ad2452fd','aec29556ce84ef7390ab0c1fd0bf3db4223c73387fb78d4a65c1fff8c9f60662','2e8161dab92c7e884b157267c0b68c0c49a8c9131f6b3dc83c6525056421dc8a','p','{"seat":1,"token":"b5f18f59389eb1cf7d385d3332b981463ee76f5a80cf89c345b9dc3c2d06a291"}',1769891461232585);
CREATE TABLE retired_secrets (
	hash TEXT NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "retired_secrets" VALUES('160adcac426b3c4d870775fd70ce2a854b8c63f5096a36c07d863d89616473aa');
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
INSERT INTO "rolls" VALUES('g_e68928736fae443ef05367d0bf6335c6',6,1,21);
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
	settled_at BIGINT, finished_at BIGINT, is_banned BOOLEAN DEFAULT 0 NOT NULL, has_old_copies BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (game_id, seat), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "seats" VALUES('g_c4e4e15b37e87b5b8966494d8a41ef0c',1,'club','lea','playing',0,1,2,NULL,1769887800682257,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_c4e4e15b37e87b5b8966494d8a41ef0c',2,'club','leo','playing',0,1,3,NULL,1769887800682257,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_21604593aee347dfc894e46497c718dd',1,'club','una','playing',0,1,2,NULL,1769887800738140,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_21604593aee347dfc894e46497c718dd',2,'club','uri','playing',0,1,3,NULL,1769887800738140,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_5f3dc58ee04043e3b137ec5b61cc9fb2',1,'club','abe','finished',0,1,2,NULL,1769891400765798,1769891400829722,1769891400829722,0,0);
INSERT INTO "seats" VALUES('g_5f3dc58ee04043e3b137ec5b61cc9fb2',2,'club','noa','finished',0,1,3,NULL,1769891400765798,1769891400829722,1769891400829722,0,0);
INSERT INTO "seats" VALUES('g_808d1bb1429a4ee9af52004f435b5e75',1,'club','wal','playing',0,1,2,NULL,1769891400811277,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_808d1bb1429a4ee9af52004f435b5e75',2,'club','fil','playing',0,1,3,NULL,1769891400811277,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_02f47163d00f41ffeb3309254b750bdd',1,'club','ann','finished',0,1,2,NULL,1769891400838196,1769891400881634,1769891400881634,0,0);
INSERT INTO "seats" VALUES('g_02f47163d00f41ffeb3309254b750bdd',2,'club','bob','finished',0,1,3,NULL,1769891400838196,1769891400881634,1769891400881634,0,0);
INSERT INTO "seats" VALUES('g_c900591bc137a53ca64a9dab21c60249',2,'club','ann','finished',0,1,3,NULL,1769891400846941,1769891400932318,1769891400917717,0,0);
INSERT INTO "seats" VALUES('g_f01cd9acd56dabaf2f7e91362b1fb2d9',1,'club','ann','playing',0,1,2,NULL,1769891400989710,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_f01cd9acd56dabaf2f7e91362b1fb2d9',2,'club','bob','playing',0,1,3,NULL,1769891400989710,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_f227e4a2086e19bd2f6d4ca5527a47bd',1,'club','max','playing',0,1,2,NULL,1769891401022562,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_f227e4a2086e19bd2f6d4ca5527a47bd',2,'club','mo','playing',0,1,3,NULL,1769891401022562,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_952c9d20af9ff8b3e175e933bdadd635',1,'club','wes','lobby',0,1,2,NULL,1769891416046761,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_bc1ddf171a8945d189bc0333b0e8493f',1,'club','wyn','lobby',0,1,2,NULL,1769891416058680,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_7b82c9d74d2e018e200a3d57c474f01f',1,'app-0b09d55c','rex','playing',0,1,2,NULL,1769891416079704,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_7b82c9d74d2e018e200a3d57c474f01f',2,'app-0b09d55c','roy','playing',0,1,3,NULL,1769891416079704,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_f70f62e0e74580f178450d2cbfdb87b2',1,'app-0b09d55c','rex','playing',0,1,2,NULL,1769891461108252,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_f70f62e0e74580f178450d2cbfdb87b2',2,'app-0b09d55c','roy','playing',0,1,3,NULL,1769891461108252,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_b87d37f488ecb98ad5d29f0cb4688d6e',1,'app-0b09d55c','user-1','playing',0,1,2,NULL,1769891461168643,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_b87d37f488ecb98ad5d29f0cb4688d6e',2,'app-0b09d55c','user-2','playing',0,1,3,NULL,1769891461168643,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_6d6d0079935b9b6287f8791d922a73ba',1,'app-0b09d55c','sam','finished',0,1,2,NULL,1769891461307473,1769891461384757,1769891461384757,0,0);
INSERT INTO "seats" VALUES('g_6d6d0079935b9b6287f8791d922a73ba',2,'app-0b09d55c','sue','finished',0,1,3,NULL,1769891461307473,1769891461384757,1769891461384757,0,0);
INSERT INTO "seats" VALUES('g_a9047ccb942f478ca82312d14f281d5a',1,'app-0b09d55c','ivy','lobby',0,1,2,NULL,1769891461387695,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_a9047ccb942f478ca82312d14f281d5a',2,'app-0b09d55c','ian','lobby',0,1,3,NULL,1769891461387695,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_27635e636b90b365a572e5a771cedb5b',1,'app-0b09d55c','bea','lobby',0,1,2,NULL,1769891461399748,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_27635e636b90b365a572e5a771cedb5b',2,'app-0b09d55c','troll','left',0,0,3,7,1769891461399748,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_27635e636b90b365a572e5a771cedb5b',3,'app-0b09d55c','lee','left',0,0,4,8,1769891461399748,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_f6aea7e93400a577bd31ff7a8f178461',1,'app-0b09d55c','pia','playing',0,1,2,NULL,1769891461425392,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_f6aea7e93400a577bd31ff7a8f178461',2,'app-0b09d55c','pat','playing',0,1,3,NULL,1769891461425392,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_c734db2d66d171bfd9f6acbf6f5db524',1,'app-0b09d55c','guest-7','playing',0,1,2,NULL,1769891461429559,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_c734db2d66d171bfd9f6acbf6f5db524',2,'app-0b09d55c','gus','playing',0,1,3,NULL,1769891461429559,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_402477c73a4828070cafdcb003df89e9',1,'app-0b09d55c','pia','lobby',0,1,2,NULL,1769891461463474,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_3b854408cccde7f7ee13261e636af1b0',1,'club','ray','playing',0,1,2,NULL,1769891461477657,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_3b854408cccde7f7ee13261e636af1b0',2,'club','ria','playing',0,1,3,NULL,1769891461477657,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_3b854408cccde7f7ee13261e636af1b0',3,'club','rob','left',0,0,4,6,1769891461477657,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_3b854408cccde7f7ee13261e636af1b0',4,'club','roz','left',0,0,5,7,1769891461477657,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_b272ac7ffcdcfc786d348e2d74cac5b2',1,'club','bo','playing',0,1,2,NULL,1769891461483668,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_b272ac7ffcdcfc786d348e2d74cac5b2',2,'club','bia','playing',0,1,3,NULL,1769891461483668,NULL,NULL,0,0);
INSERT INTO "seats" VALUES('g_b272ac7ffcdcfc786d348e2d74cac5b2',3,'club','troll','playing',0,1,4,NULL,1769891461483668,NULL,NULL,1,0);
INSERT INTO "seats" VALUES('g_0ed2ac3e99fc4f6765496052122d519e',1,'club','hal','finished',0,0,2,NULL,1769891461944359,1769891461953861,1769891461953861,0,1);
INSERT INTO "seats" VALUES('g_0ed2ac3e99fc4f6765496052122d519e',2,'club','gil','finished',0,1,3,NULL,1769891461944359,1769891461953861,1769891461953861,0,0);
INSERT INTO "seats" VALUES('g_d6f7f7f5899d6b6b278cc425bb0f7fc7',1,'club','leaver-9','finished',0,1,2,NULL,1769891461964798,1769891461969860,1769891461969860,0,0);
INSERT INTO "seats" VALUES('g_d6f7f7f5899d6b6b278cc425bb0f7fc7',2,'club','gil','finished',0,1,3,NULL,1769891461964798,1769891461969860,1769891461969860,0,0);
INSERT INTO "seats" VALUES('g_974c4ccc6fde25dd19dd420a94c0a8f5',1,'club','gil','finished',0,1,2,NULL,1769891461984462,1769891461988374,1769891461988374,0,0);
INSERT INTO "seats" VALUES('g_974c4ccc6fde25dd19dd420a94c0a8f5',2,'club','guy','finished',0,1,3,NULL,1769891461984462,1769891461988374,1769891461988374,0,0);
CREATE TABLE user_tokens (
	id TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	external_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	generation INTEGER NOT NULL, may TEXT, created_at BIGINT, expires_at BIGINT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(owner) REFERENCES api_keys (name)
);
INSERT INTO "user_tokens" VALUES('ut_ede606c6ea3db80ee555a39e','d596584944da4e93b182910b023e4df4dc2c9242d9242e17f9f036db97f14a66','app-0b09d55c','user-1',1,0,NULL,1769891461192635,NULL);
INSERT INTO "user_tokens" VALUES('ut_507986a573a7ec2759ee5e42','368440abfb6b78ecfee772debdc873af8bcadbe81788ab42f4dcc354025b112d','club','roz',1,1,NULL,1769891461487881,NULL);
INSERT INTO "user_tokens" VALUES('ut_f232bcbc91fe92d8a6b73b1d','3b2f3842790afd61fd043e51318828e8cee8dad93ae4dfb07931443bf74e970e','app-0b09d55c','lim',1,0,'join',1769891461548564,1769895061548564);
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
	ms_before_bluffs BIGINT NOT NULL, shows BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (owner, external_id)
);
INSERT INTO "user_totals" VALUES('club','ann',2,1,1,0,0,1,0,1,1,0,0,1,11,0,0,0);
INSERT INTO "user_totals" VALUES('club','bob',1,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0);
INSERT INTO "user_totals" VALUES('app-0b09d55c','sam',1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1);
INSERT INTO "user_totals" VALUES('app-0b09d55c','sue',1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "user_totals" VALUES('club','gil',3,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "user_totals" VALUES('club','leaver-9',1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "user_totals" VALUES('club','guy',1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "user_totals" VALUES('club','hal',1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0);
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
INSERT INTO "webhooks" VALUES('msg_0058cb9d339a66700a719109770e21a8','g_7b82c9d74d2e018e200a3d57c474f01f','app-0b09d55c','{"type":"game_started","timestamp":"2026-01-31T20:30:16.079Z","data":{"game":{"id":"g_7b82c9d74d2e018e200a3d57c474f01f","status":"playing","version":5,"visibility":"unlisted","labels":{},"ladder":null,"users_only":false,"is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"expires_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":590,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"REX","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"rex"},{"seat":2,"name":"ROY","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"roy"}],"direction":1,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":"2026-01-31T20:40:16.079Z","claim":null,"previous_claim":null,"claim_has_dice":true},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch":true,"rematch_of":null,"rematch_id":null,"metadata":{},"you":null,"created_at":"2026-01-31T20:30:16.079Z","updated_at":"2026-01-31T20:30:16.079Z","started_at":"2026-01-31T20:30:16.079Z","finished_at":null},"seat":null,"external_id":null}}',1769891416079704,1769891462988360,1,'HTTP 503','pending',NULL);
INSERT INTO "webhooks" VALUES('msg_8928192e19ad5782d32ddde2bddafaeb','g_7b82c9d74d2e018e200a3d57c474f01f','app-0b09d55c','{"type":"turn_started","timestamp":"2026-01-31T20:30:16.079Z","data":{"game":{"id":"g_7b82c9d74d2e018e200a3d57c474f01f","status":"playing","version":5,"visibility":"unlisted","labels":{},"ladder":null,"users_only":false,"is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"expires_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":590,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"REX","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"rex"},{"seat":2,"name":"ROY","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"roy"}],"direction":1,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":"2026-01-31T20:40:16.079Z","claim":null,"previous_claim":null,"claim_has_dice":true},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch":true,"rematch_of":null,"rematch_id":null,"metadata":{},"you":null,"created_at":"2026-01-31T20:30:16.079Z","updated_at":"2026-01-31T20:30:16.079Z","started_at":"2026-01-31T20:30:16.079Z","finished_at":null},"seat":1,"external_id":"rex"}}',1769891416079704,1769891462794591,1,'HTTP 503','pending',NULL);
INSERT INTO "webhooks" VALUES('msg_90f5fdfbfc326cb71b39d1cbb852be04','g_7b82c9d74d2e018e200a3d57c474f01f','app-0b09d55c','{"type":"turn_expiring","timestamp":"2026-01-31T20:30:26.079Z","data":{"game":{"id":"g_7b82c9d74d2e018e200a3d57c474f01f","status":"playing","version":5,"visibility":"unlisted","labels":{},"ladder":null,"users_only":false,"is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"expires_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":590,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"REX","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"rex"},{"seat":2,"name":"ROY","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"roy"}],"direction":1,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":"2026-01-31T20:40:16.079Z","claim":null,"previous_claim":null,"claim_has_dice":true},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch":true,"rematch_of":null,"rematch_id":null,"metadata":{},"you":null,"created_at":"2026-01-31T20:30:16.079Z","updated_at":"2026-01-31T20:30:16.079Z","started_at":"2026-01-31T20:30:16.079Z","finished_at":null},"seat":1,"external_id":"rex"}}',1769891426079704,1769891462821505,1,'HTTP 503','pending',NULL);
INSERT INTO "webhooks" VALUES('msg_92458a88b43ba686272dadce231109b8','g_f70f62e0e74580f178450d2cbfdb87b2','app-0b09d55c','{"type":"game_started","timestamp":"2026-01-31T20:31:01.108Z","data":{"game":{"id":"g_f70f62e0e74580f178450d2cbfdb87b2","status":"playing","version":5,"visibility":"unlisted","labels":{},"ladder":null,"users_only":false,"is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"expires_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":300,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"REX","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"rex"},{"seat":2,"name":"ROY","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"roy"}],"direction":1,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":"2026-01-31T20:41:01.108Z","claim":null,"previous_claim":null,"claim_has_dice":true},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch":true,"rematch_of":null,"rematch_id":null,"metadata":{},"you":null,"created_at":"2026-01-31T20:31:01.108Z","updated_at":"2026-01-31T20:31:01.108Z","started_at":"2026-01-31T20:31:01.108Z","finished_at":null},"seat":null,"external_id":null}}',1769891461108252,1769891463651213,1,'HTTP 503','pending',NULL);
INSERT INTO "webhooks" VALUES('msg_879455177ac2b077822767c448b957ba','g_f70f62e0e74580f178450d2cbfdb87b2','app-0b09d55c','{"type":"turn_started","timestamp":"2026-01-31T20:31:01.108Z","data":{"game":{"id":"g_f70f62e0e74580f178450d2cbfdb87b2","status":"playing","version":5,"visibility":"unlisted","labels":{},"ladder":null,"users_only":false,"is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"expires_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":300,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"REX","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"rex"},{"seat":2,"name":"ROY","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"roy"}],"direction":1,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":"2026-01-31T20:41:01.108Z","claim":null,"previous_claim":null,"claim_has_dice":true},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch":true,"rematch_of":null,"rematch_id":null,"metadata":{},"you":null,"created_at":"2026-01-31T20:31:01.108Z","updated_at":"2026-01-31T20:31:01.108Z","started_at":"2026-01-31T20:31:01.108Z","finished_at":null},"seat":1,"external_id":"rex"}}',1769891461108252,1769891463554401,1,'HTTP 503','pending',NULL);
INSERT INTO "webhooks" VALUES('msg_7fd2edd82cc8418c47fffe3fd7cf7b7e','g_b87d37f488ecb98ad5d29f0cb4688d6e','app-0b09d55c','{"type":"game_started","timestamp":"2026-01-31T20:31:01.168Z","data":{"game":{"id":"g_b87d37f488ecb98ad5d29f0cb4688d6e","status":"playing","version":5,"visibility":"private","labels":{},"ladder":null,"users_only":false,"is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"expires_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"user-1"},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"user-2"}],"direction":1,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null,"claim_has_dice":true},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch":true,"rematch_of":null,"rematch_id":null,"metadata":true,"you":null,"created_at":"2026-01-31T20:31:01.168Z","updated_at":"2026-01-31T20:31:01.168Z","started_at":"2026-01-31T20:31:01.168Z","finished_at":null},"seat":null,"external_id":null}}',1769891461168643,1769891463797017,1,'HTTP 503','pending',NULL);
INSERT INTO "webhooks" VALUES('msg_c79953dab279e468037cffd9a89f5d3c','g_b87d37f488ecb98ad5d29f0cb4688d6e','app-0b09d55c','{"type":"turn_started","timestamp":"2026-01-31T20:31:01.168Z","data":{"game":{"id":"g_b87d37f488ecb98ad5d29f0cb4688d6e","status":"playing","version":5,"visibility":"private","labels":{},"ladder":null,"users_only":false,"is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"expires_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"user-1"},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"user-2"}],"direction":1,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null,"claim_has_dice":true},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch":true,"rematch_of":null,"rematch_id":null,"metadata":true,"you":null,"created_at":"2026-01-31T20:31:01.168Z","updated_at":"2026-01-31T20:31:01.168Z","started_at":"2026-01-31T20:31:01.168Z","finished_at":null},"seat":1,"external_id":"user-1"}}',1769891461168643,1769891463527190,1,'HTTP 503','pending',NULL);
INSERT INTO "webhooks" VALUES('msg_46d43227d223fa9c13de20a981fc6013','g_6d6d0079935b9b6287f8791d922a73ba','app-0b09d55c','{"type":"game_started","timestamp":"2026-01-31T20:31:01.307Z","data":{"game":{"id":"g_6d6d0079935b9b6287f8791d922a73ba","status":"playing","version":5,"visibility":"unlisted","labels":{},"ladder":null,"users_only":false,"is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"expires_at":null,"join_code":null,"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"all_others","toast_roll":32,"reverse_roll":31},"players":[{"seat":1,"name":"SAM","bot":null,"status":"active","lives":1,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"sam"},{"seat":2,"name":"SUE","bot":null,"status":"active","lives":1,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"sue"}],"direction":1,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null,"claim_has_dice":true},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch":true,"rematch_of":null,"rematch_id":null,"metadata":{},"you":null,"created_at":"2026-01-31T20:31:01.307Z","updated_at":"2026-01-31T20:31:01.307Z","started_at":"2026-01-31T20:31:01.307Z","finished_at":null},"seat":null,"external_id":null}}',1769891461307473,1769891463830646,1,'HTTP 503','pending',NULL);
INSERT INTO "webhooks" VALUES('msg_d6133128d9699997d0c00dd9ca0a6ea3','g_6d6d0079935b9b6287f8791d922a73ba','app-0b09d55c','{"type":"turn_started","timestamp":"2026-01-31T20:31:01.307Z","data":{"game":{"id":"g_6d6d0079935b9b6287f8791d922a73ba","status":"playing","version":5,"visibility":"unlisted","labels":{},"ladder":null,"users_only":false,"is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"expires_at":null,"join_code":null,"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"all_others","toast_roll":32,"reverse_roll":31},"players":[{"seat":1,"name":"SAM","bot":null,"status":"active","lives":1,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"sam"},{"seat":2,"name":"SUE","bot":null,"status":"active","lives":1,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"sue"}],"direction":1,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null,"claim_has_dice":true},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch":true,"rematch_of":null,"rematch_id":null,"metadata":{},"you":null,"created_at":"2026-01-31T20:31:01.307Z","updated_at":"2026-01-31T20:31:01.307Z","started_at":"2026-01-31T20:31:01.307Z","finished_at":null},"seat":1,"external_id":"sam"}}',1769891461307473,1769891463688305,1,'HTTP 503','pending',NULL);
INSERT INTO "webhooks" VALUES('msg_a770bdcfbac423421649b38280155445','g_6d6d0079935b9b6287f8791d922a73ba','app-0b09d55c','{"type":"game_finished","timestamp":"2026-01-31T20:31:01.384Z","data":{"game":{"id":"g_6d6d0079935b9b6287f8791d922a73ba","status":"finished","version":10,"visibility":"unlisted","labels":{},"ladder":null,"users_only":false,"is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"expires_at":null,"join_code":null,"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"all_others","toast_roll":32,"reverse_roll":31},"players":[{"seat":1,"name":"SAM","bot":null,"status":"active","lives":1,"penalties":0,"timeouts":0,"place":1,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"sam"},{"seat":2,"name":"SUE","bot":null,"status":"eliminated","lives":0,"penalties":1,"timeouts":0,"place":2,"out_reason":"no_lives","rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"sue"}],"direction":1,"round":null,"last_result":{"round_number":1,"kind":"show","claim":null,"challenger_seat":null,"roll":{"dice":[2,1],"value":21},"loser_seat":2,"penalty":1,"by_clock":false,"loser_seats":[2],"shown_seat":1},"winner_seats":[1],"finish_reason":"last_player_in","rematch":true,"rematch_of":null,"rematch_id":null,"metadata":{},"you":null,"created_at":"2026-01-31T20:31:01.307Z","updated_at":"2026-01-31T20:31:01.384Z","started_at":"2026-01-31T20:31:01.307Z","finished_at":"2026-01-31T20:31:01.384Z"},"seat":null,"external_id":null}}',1769891461384757,1769891463556793,1,'HTTP 503','pending',NULL);
INSERT INTO "webhooks" VALUES('msg_765763d7284d2f8bfb0e579535375355','g_a9047ccb942f478ca82312d14f281d5a','app-0b09d55c','{"type":"player_invited","timestamp":"2026-01-31T20:31:01.387Z","data":{"game":{"id":"g_a9047ccb942f478ca82312d14f281d5a","status":"lobby","version":3,"visibility":"unlisted","labels":{},"ladder":null,"users_only":false,"is_test":false,"open_dice":null,"start_when_full":true,"starts_at":null,"expires_at":null,"join_code":"ZF77-8FWV","settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":2,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"IVY","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"ivy"},{"seat":2,"name":"IAN","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":true,"away":null,"public_id":null,"external_id":"ian"}],"direction":1,"round":null,"last_result":null,"winner_seats":[],"finish_reason":null,"rematch":true,"rematch_of":null,"rematch_id":null,"metadata":{},"you":null,"created_at":"2026-01-31T20:31:01.387Z","updated_at":"2026-01-31T20:31:01.387Z","started_at":null,"finished_at":null},"seat":2,"external_id":"ian"}}',1769891461387695,1769891463622905,1,'HTTP 503','pending',NULL);
INSERT INTO "webhooks" VALUES('msg_c23e40361585f5e6e799980d7d72c709','g_f6aea7e93400a577bd31ff7a8f178461','app-0b09d55c','{"type":"game_started","timestamp":"2026-01-31T20:31:01.425Z","data":{"game":{"id":"g_f6aea7e93400a577bd31ff7a8f178461","status":"playing","version":5,"visibility":"unlisted","labels":{"season":"1"},"ladder":null,"users_only":false,"is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"expires_at":null,"join_code":null,"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"PIA","bot":null,"status":"active","lives":6,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"pia"},{"seat":2,"name":"PAT","bot":null,"status":"active","lives":6,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"pat"}],"direction":1,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null,"claim_has_dice":true},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch":false,"rematch_of":null,"rematch_id":null,"metadata":{},"you":null,"created_at":"2026-01-31T20:31:01.425Z","updated_at":"2026-01-31T20:31:01.425Z","started_at":"2026-01-31T20:31:01.425Z","finished_at":null},"seat":null,"external_id":null}}',1769891461425392,1769891463794667,1,'HTTP 503','pending',NULL);
INSERT INTO "webhooks" VALUES('msg_e70f5967a65400aac008403171672baa','g_f6aea7e93400a577bd31ff7a8f178461','app-0b09d55c','{"type":"turn_started","timestamp":"2026-01-31T20:31:01.425Z","data":{"game":{"id":"g_f6aea7e93400a577bd31ff7a8f178461","status":"playing","version":5,"visibility":"unlisted","labels":{"season":"1"},"ladder":null,"users_only":false,"is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"expires_at":null,"join_code":null,"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"PIA","bot":null,"status":"active","lives":6,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"pia"},{"seat":2,"name":"PAT","bot":null,"status":"active","lives":6,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"pat"}],"direction":1,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null,"claim_has_dice":true},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch":false,"rematch_of":null,"rematch_id":null,"metadata":{},"you":null,"created_at":"2026-01-31T20:31:01.425Z","updated_at":"2026-01-31T20:31:01.425Z","started_at":"2026-01-31T20:31:01.425Z","finished_at":null},"seat":1,"external_id":"pia"}}',1769891461425392,1769891463539877,1,'HTTP 503','pending',NULL);
INSERT INTO "webhooks" VALUES('msg_759ad82514bc7cff84d16683281d17cd','g_c734db2d66d171bfd9f6acbf6f5db524','app-0b09d55c','{"type":"game_started","timestamp":"2026-01-31T20:31:01.429Z","data":{"game":{"id":"g_c734db2d66d171bfd9f6acbf6f5db524","status":"playing","version":5,"visibility":"unlisted","labels":{},"ladder":null,"users_only":false,"is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"expires_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"GUEST-7","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"guest-7"},{"seat":2,"name":"GUS","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"gus"}],"direction":1,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null,"claim_has_dice":true},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch":true,"rematch_of":null,"rematch_id":null,"metadata":{},"you":null,"created_at":"2026-01-31T20:31:01.429Z","updated_at":"2026-01-31T20:31:01.429Z","started_at":"2026-01-31T20:31:01.429Z","finished_at":null},"seat":null,"external_id":null}}',1769891461429559,1769891463493075,1,'HTTP 503','pending',NULL);
INSERT INTO "webhooks" VALUES('msg_e8b96d8da51c6d9d6a66835e05a8c67e','g_c734db2d66d171bfd9f6acbf6f5db524','app-0b09d55c','{"type":"turn_started","timestamp":"2026-01-31T20:31:01.429Z","data":{"game":{"id":"g_c734db2d66d171bfd9f6acbf6f5db524","status":"playing","version":5,"visibility":"unlisted","labels":{},"ladder":null,"users_only":false,"is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"expires_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false,"away_seconds":0,"max_timeouts":3,"remind_seconds":0,"reactions":false,"show_mia":"off","toast_roll":0,"reverse_roll":0},"players":[{"seat":1,"name":"GUEST-7","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"guest-7"},{"seat":2,"name":"GUS","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"rating":null,"rating_change":null,"invited":false,"away":null,"public_id":null,"external_id":"gus"}],"direction":1,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null,"claim_has_dice":true},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch":true,"rematch_of":null,"rematch_id":null,"metadata":{},"you":null,"created_at":"2026-01-31T20:31:01.429Z","updated_at":"2026-01-31T20:31:01.429Z","started_at":"2026-01-31T20:31:01.429Z","finished_at":null},"seat":1,"external_id":"guest-7"}}',1769891461429559,1769891463644327,1,'HTTP 503','pending',NULL);
CREATE TABLE workers (
	id TEXT NOT NULL, 
	leased_until BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('d2354c7256388d13',0);
CREATE UNIQUE INDEX api_keys_by_hash ON api_keys (key_hash);
CREATE UNIQUE INDEX games_by_join_code ON games (join_code);
CREATE INDEX games_by_visibility ON games (visibility, created_at, id);
CREATE INDEX games_by_owner ON games (owner, created_at, id);
CREATE INDEX games_by_owner_and_status ON games (owner, status, created_at, id);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX replies_by_game ON replies (game_id);
CREATE INDEX replies_by_age ON replies (created_at);
CREATE INDEX seats_by_user ON seats (owner, external_id, status, created_at, game_id);
CREATE INDEX seats_by_user_and_change ON seats (owner, external_id, status, settled_at, game_id);
CREATE UNIQUE INDEX user_tokens_by_hash ON user_tokens (token_hash);
CREATE UNIQUE INDEX user_tokens_by_user ON user_tokens (owner, external_id, number);
CREATE INDEX api_keys_by_old_hash ON api_keys (old_key_hash);
CREATE INDEX feed_by_reader ON feed (owner, reader, position);
CREATE INDEX feed_by_game ON feed (game_id);
CREATE INDEX webhooks_by_game ON webhooks (game_id, created_at, id);
CREATE INDEX webhooks_by_status ON webhooks (owner, status, created_at, id);
CREATE INDEX webhooks_by_due_time ON webhooks (owner, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX webhooks_by_age ON webhooks (settled_at) WHERE settled_at IS NOT NULL;
CREATE INDEX games_by_reminder ON games (reminder_at) WHERE reminder_at IS NOT NULL;
CREATE INDEX presence_by_due_time ON presence (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX holds_by_worker ON holds (worker);
CREATE INDEX bans_by_user ON bans (owner, external_id);
CREATE INDEX games_by_finish ON games (owner, finished_at, id) WHERE finished_at IS NOT NULL;
CREATE INDEX seats_by_user_and_finish ON seats (owner, external_id, status, finished_at, game_id) WHERE finished_at IS NOT NULL;
CREATE INDEX avoids_by_user ON avoids (owner, external_id, avoided);
CREATE INDEX avoids_by_avoided ON avoids (owner, avoided, external_id);
CREATE INDEX user_tokens_by_expiry ON user_tokens (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX games_by_queue ON games (queue, created_at) WHERE queue IS NOT NULL;
CREATE INDEX seats_in_lobbies ON seats (game_id) WHERE status = 'lobby';
CREATE INDEX listed_games_by_age ON games (status, created_at, id) WHERE listed_at IS NOT NULL;
CREATE INDEX listed_games_by_change ON games (status, listed_at, id) WHERE listed_at IS NOT NULL;
CREATE INDEX open_games_by_visibility ON games (visibility, open_until, created_at, listed_at, id) WHERE open_until IS NOT NULL;
CREATE INDEX open_games_by_owner ON games (owner, open_until, created_at, listed_at, id) WHERE open_until IS NOT NULL;
CREATE INDEX seats_with_old_copies ON seats (owner, external_id) WHERE has_old_copies;
CREATE UNIQUE INDEX ladder_entries_by_user ON ladder_entries (external_id, owner, ladder);
CREATE INDEX ladder_entries_by_rating ON ladder_entries (owner, ladder, rating, id) WHERE games > 0;
CREATE INDEX rated_tables_by_queue ON rated_tables (queue);
CREATE INDEX rated_tables_by_due_time ON rated_tables (match_at);
CREATE INDEX moved_seats_by_game ON moved_seats (game_id);
CREATE INDEX moved_seats_by_age ON moved_seats (moved_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('feed',365);
COMMIT;
