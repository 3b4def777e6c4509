CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.api_keys (
    name text NOT NULL,
    key_hash text NOT NULL,
    webhook_url text,
    webhook_secret text NOT NULL,
    created_at bigint NOT NULL,
    revoked_at bigint
);
CREATE TABLE public.events (
    game_id text NOT NULL,
    seq integer NOT NULL,
    type text NOT NULL,
    at bigint NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.external_ids (
    game_id text NOT NULL,
    external_id text NOT NULL,
    owner text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL,
    version integer NOT NULL,
    status text NOT NULL,
    visibility text NOT NULL,
    owner text,
    join_code text,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    deadline bigint,
    state text NOT NULL
);
CREATE TABLE public.notices (
    id integer NOT NULL,
    game_id text,
    version integer NOT NULL
);
CREATE SEQUENCE public.notices_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.notices_id_seq OWNED BY public.notices.id;
CREATE TABLE public.replies (
    id text NOT NULL,
    game_id text NOT NULL,
    fingerprint text NOT NULL,
    salt text NOT NULL,
    token_kinds text NOT NULL,
    body text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.webhooks (
    id text NOT NULL,
    game_id text NOT NULL,
    owner text NOT NULL,
    body text NOT NULL,
    created_at bigint NOT NULL,
    due_at bigint NOT NULL,
    failures integer NOT NULL,
    last_error text
);
ALTER TABLE ONLY public.notices ALTER COLUMN id SET DEFAULT nextval('public.notices_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.api_keys VALUES ('app-4c3ce988', '8313970e8942f642ea3911de16b464268f1667b5f9aa1a923d1971b69c9ab487', NULL, 'whsec_sJdqh3qGaucU53ruy2ehwt9v9Bekofcm8doscJNtwBk=', 1798172135621181, NULL);
INSERT INTO public.events VALUES ('g_f8e88d0da353e9bb4546cbcf8a403a4c', 1, 'game_created', 1798172135667775, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_f8e88d0da353e9bb4546cbcf8a403a4c', 2, 'player_joined', 1798172135667775, '{"seat":1,"name":"Åse 🎲","bot":null}');
INSERT INTO public.events VALUES ('g_8155e9f48eb6d5be5bf857256e34cef2', 1, 'game_created', 1798172135708221, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_8155e9f48eb6d5be5bf857256e34cef2', 2, 'player_joined', 1798172135708221, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_8155e9f48eb6d5be5bf857256e34cef2', 3, 'player_joined', 1798172135708221, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_8155e9f48eb6d5be5bf857256e34cef2', 4, 'game_started', 1798172135708221, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_8155e9f48eb6d5be5bf857256e34cef2', 5, 'round_started', 1798172135708221, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_6f491a3d39261d339120cc5ea97a3af6', 1, 'game_created', 1798172135759373, '{"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_6f491a3d39261d339120cc5ea97a3af6', 2, 'player_joined', 1798172135759373, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_6f491a3d39261d339120cc5ea97a3af6', 3, 'player_joined', 1798172135759373, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_6f491a3d39261d339120cc5ea97a3af6', 4, 'player_joined', 1798172135759373, '{"seat":3,"name":"Cy","bot":null}');
INSERT INTO public.events VALUES ('g_6f491a3d39261d339120cc5ea97a3af6', 5, 'game_started', 1798172135759373, '{"seats":[1,2,3]}');
INSERT INTO public.events VALUES ('g_6f491a3d39261d339120cc5ea97a3af6', 6, 'round_started', 1798172135759373, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_5987a0d0d838961335989611c7c46ab9', 1, 'game_created', 1798172135792276, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_5987a0d0d838961335989611c7c46ab9', 2, 'player_joined', 1798172135792276, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_5987a0d0d838961335989611c7c46ab9', 3, 'player_joined', 1798172135792276, '{"seat":2,"name":"Easy bot 2","bot":"easy"}');
INSERT INTO public.events VALUES ('g_5987a0d0d838961335989611c7c46ab9', 4, 'player_joined', 1798172135792276, '{"seat":3,"name":"Normal bot 3","bot":"normal"}');
INSERT INTO public.events VALUES ('g_5987a0d0d838961335989611c7c46ab9', 5, 'player_joined', 1798172135792276, '{"seat":4,"name":"Hard bot 4","bot":"hard"}');
INSERT INTO public.events VALUES ('g_5987a0d0d838961335989611c7c46ab9', 6, 'game_started', 1798172135792276, '{"seats":[1,2,3,4]}');
INSERT INTO public.events VALUES ('g_5987a0d0d838961335989611c7c46ab9', 7, 'round_started', 1798172135792276, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_15412db2f6ef5753b096cdba48f4b75c', 1, 'game_created', 1798172135820813, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_15412db2f6ef5753b096cdba48f4b75c', 2, 'player_joined', 1798172135820813, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_15412db2f6ef5753b096cdba48f4b75c', 3, 'player_joined', 1798172135820813, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_15412db2f6ef5753b096cdba48f4b75c', 4, 'game_started', 1798172135820813, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_15412db2f6ef5753b096cdba48f4b75c', 5, 'round_started', 1798172135820813, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_b3a1292816b7c62e145cf349ddacd6f0', 1, 'game_created', 1798172135844553, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600}}');
INSERT INTO public.events VALUES ('g_b3a1292816b7c62e145cf349ddacd6f0', 2, 'player_joined', 1798172135844553, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_b3a1292816b7c62e145cf349ddacd6f0', 3, 'player_joined', 1798172135844553, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_b3a1292816b7c62e145cf349ddacd6f0', 4, 'game_started', 1798172135844553, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_b3a1292816b7c62e145cf349ddacd6f0', 5, 'round_started', 1798172135844553, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_6941e293400de5cfc1440c1603ffce3f', 1, 'game_created', 1798172135870782, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600}}');
INSERT INTO public.events VALUES ('g_6941e293400de5cfc1440c1603ffce3f', 2, 'player_joined', 1798172135870782, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_6941e293400de5cfc1440c1603ffce3f', 3, 'player_joined', 1798172135870782, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_6941e293400de5cfc1440c1603ffce3f', 4, 'game_started', 1798172135870782, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_6941e293400de5cfc1440c1603ffce3f', 5, 'round_started', 1798172135870782, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_f88eb9065d2ecad5cbebd5ba799e1d13', 1, 'game_created', 1798172135894297, '{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"points","rounds":2,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_f88eb9065d2ecad5cbebd5ba799e1d13', 2, 'player_joined', 1798172135894297, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_f88eb9065d2ecad5cbebd5ba799e1d13', 3, 'player_joined', 1798172135894297, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_f88eb9065d2ecad5cbebd5ba799e1d13', 4, 'player_joined', 1798172135894297, '{"seat":3,"name":"Cy","bot":null}');
INSERT INTO public.events VALUES ('g_f88eb9065d2ecad5cbebd5ba799e1d13', 5, 'game_started', 1798172135894297, '{"seats":[1,2,3]}');
INSERT INTO public.events VALUES ('g_f88eb9065d2ecad5cbebd5ba799e1d13', 6, 'round_started', 1798172135894297, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_0cbd9fb12e8c20c351c52f8552dea4b9', 1, 'game_created', 1798172135916354, '{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_0cbd9fb12e8c20c351c52f8552dea4b9', 2, 'player_joined', 1798172135916354, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_0cbd9fb12e8c20c351c52f8552dea4b9', 3, 'player_joined', 1798172135916354, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_0cbd9fb12e8c20c351c52f8552dea4b9', 4, 'game_started', 1798172135916354, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_0cbd9fb12e8c20c351c52f8552dea4b9', 5, 'round_started', 1798172135916354, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_8155e9f48eb6d5be5bf857256e34cef2', 6, 'rolled', 1798172136016207, '{"seat":1}');
INSERT INTO public.events VALUES ('g_6f491a3d39261d339120cc5ea97a3af6', 7, 'rolled', 1798172136298126, '{"seat":1}');
INSERT INTO public.events VALUES ('g_1412db81f95bc8622b93fc320bf47eb3', 1, 'game_created', 1798172135932245, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_1412db81f95bc8622b93fc320bf47eb3', 2, 'player_joined', 1798172135932245, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_1412db81f95bc8622b93fc320bf47eb3', 3, 'player_joined', 1798172135932245, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_1412db81f95bc8622b93fc320bf47eb3', 4, 'game_started', 1798172135932245, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_1412db81f95bc8622b93fc320bf47eb3', 5, 'round_started', 1798172135932245, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_a5d3456de2e5b30102b8686f6442e532', 6, 'token_replaced', 1798172136278211, '{"seat":1}');
INSERT INTO public.events VALUES ('g_6f491a3d39261d339120cc5ea97a3af6', 8, 'rerolled', 1798172136326362, '{"seat":1}');
INSERT INTO public.events VALUES ('g_6f491a3d39261d339120cc5ea97a3af6', 10, 'passed', 1798172136407574, '{"seat":2,"value":54}');
INSERT INTO public.events VALUES ('g_15412db2f6ef5753b096cdba48f4b75c', 6, 'rolled', 1798172136486676, '{"seat":1}');
INSERT INTO public.events VALUES ('g_a5d3456de2e5b30102b8686f6442e532', 1, 'game_created', 1798172135966765, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_a5d3456de2e5b30102b8686f6442e532', 2, 'player_joined', 1798172135966765, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_a5d3456de2e5b30102b8686f6442e532', 3, 'player_joined', 1798172135966765, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_a5d3456de2e5b30102b8686f6442e532', 4, 'game_started', 1798172135966765, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_a5d3456de2e5b30102b8686f6442e532', 5, 'round_started', 1798172135966765, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_15412db2f6ef5753b096cdba48f4b75c', 7, 'claimed', 1798172136518614, '{"seat":1,"value":31}');
INSERT INTO public.events VALUES ('g_0cbd9fb12e8c20c351c52f8552dea4b9', 7, 'claimed', 1798172136650755, '{"seat":1,"value":31}');
INSERT INTO public.events VALUES ('g_6f491a3d39261d339120cc5ea97a3af6', 9, 'claimed', 1798172136374431, '{"seat":1,"value":53}');
INSERT INTO public.events VALUES ('g_5987a0d0d838961335989611c7c46ab9', 9, 'claimed', 1798172136466221, '{"seat":1,"value":31}');
INSERT INTO public.events VALUES ('g_5987a0d0d838961335989611c7c46ab9', 10, 'rolled', 1798172136466221, '{"seat":2}');
INSERT INTO public.events VALUES ('g_5987a0d0d838961335989611c7c46ab9', 11, 'claimed', 1798172136466221, '{"seat":2,"value":63}');
INSERT INTO public.events VALUES ('g_5987a0d0d838961335989611c7c46ab9', 12, 'rolled', 1798172136466221, '{"seat":3}');
INSERT INTO public.events VALUES ('g_5987a0d0d838961335989611c7c46ab9', 13, 'claimed', 1798172136466221, '{"seat":3,"value":66}');
INSERT INTO public.events VALUES ('g_5987a0d0d838961335989611c7c46ab9', 14, 'round_ended', 1798172136466221, '{"result":{"round_number":1,"kind":"challenge","claim":{"seat":3,"value":66,"kind":"roll"},"challenger_seat":4,"roll":{"dice":[6,6],"value":66},"loser_seat":4,"penalty":1}}');
INSERT INTO public.events VALUES ('g_5987a0d0d838961335989611c7c46ab9', 15, 'round_started', 1798172136466221, '{"round_number":2,"seat":4}');
INSERT INTO public.events VALUES ('g_5987a0d0d838961335989611c7c46ab9', 16, 'rolled', 1798172136466221, '{"seat":4}');
INSERT INTO public.events VALUES ('g_5987a0d0d838961335989611c7c46ab9', 17, 'claimed', 1798172136466221, '{"seat":4,"value":42}');
INSERT INTO public.events VALUES ('g_5987a0d0d838961335989611c7c46ab9', 8, 'rolled', 1798172136431001, '{"seat":1}');
INSERT INTO public.events VALUES ('g_f88eb9065d2ecad5cbebd5ba799e1d13', 7, 'player_left', 1798172136542255, '{"seat":3,"reason":"left"}');
INSERT INTO public.events VALUES ('g_0cbd9fb12e8c20c351c52f8552dea4b9', 6, 'rolled', 1798172136594958, '{"seat":1}');
INSERT INTO public.events VALUES ('g_0cbd9fb12e8c20c351c52f8552dea4b9', 8, 'round_ended', 1798172136701600, '{"result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":{"dice":[5,4],"value":54},"loser_seat":2,"penalty":1}}');
INSERT INTO public.events VALUES ('g_0cbd9fb12e8c20c351c52f8552dea4b9', 9, 'player_eliminated', 1798172136701600, '{"seat":2}');
INSERT INTO public.events VALUES ('g_0cbd9fb12e8c20c351c52f8552dea4b9', 10, 'game_finished', 1798172136701600, '{"winner_seats":[1]}');
INSERT INTO public.events VALUES ('g_0cbd9fb12e8c20c351c52f8552dea4b9', 11, 'rematch_created', 1798172136737710, '{"game_id":"g_d997008776f190eb2dd063ca689b8e6d","seat":1}');
INSERT INTO public.events VALUES ('g_d997008776f190eb2dd063ca689b8e6d', 1, 'game_created', 1798172136737710, '{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_d997008776f190eb2dd063ca689b8e6d', 2, 'player_joined', 1798172136737710, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.external_ids VALUES ('g_1412db81f95bc8622b93fc320bf47eb3', 'user-1', 'app-4c3ce988', 1798172135932245);
INSERT INTO public.external_ids VALUES ('g_1412db81f95bc8622b93fc320bf47eb3', 'user-2', 'app-4c3ce988', 1798172135932245);
INSERT INTO public.games VALUES ('g_f8e88d0da353e9bb4546cbcf8a403a4c', 2, 'lobby', 'public', NULL, 'ZFA3RA71', 1798172135667775, 1798172135667775, NULL, '{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Åse 🎲","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"1fdecf236204157ce9b7f24796a554fcd9df179a5b3038dcf4fc7e274e5e3cfe","external_id":null,"revoked_hash":null}],"next_seat":2,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"28961289d8f58ae88bf8006cb6706bf80fb2c2b7a717de1f4533ec72e651c294","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":1}}');
INSERT INTO public.games VALUES ('g_d997008776f190eb2dd063ca689b8e6d', 2, 'lobby', 'unlisted', NULL, NULL, 1798172136737710, 1798172136737710, NULL, '{"format":1,"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"c0498942c6b782361f68e61e19a082811d9bec92edb458d892abcc80109695c2","external_id":null,"revoked_hash":null}],"next_seat":3,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"de2bf77a613e5c86dd758ae3eb4cf00691461c3fe497987222fdb35355174004","script":null,"metadata":{},"rematch_id":null,"returned":[1],"tally":{"player_joined":1}}');
INSERT INTO public.games VALUES ('g_6f491a3d39261d339120cc5ea97a3af6', 10, 'playing', 'unlisted', NULL, NULL, 1798172135759373, 1798172136407574, NULL, '{"format":1,"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"3d09ee3ef7bcb2d33f4b00a3eb98d2d193748804d381cf62012a4d91b1e7b204","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"1c850d9faabc8f877d81bd88a4733cc8250ee9f58824494c8415729141ee7f76","external_id":null,"revoked_hash":null},{"seat":3,"name":"Cy","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"08c5d43508b4cf576ad596ff65392b56954bb707aa0aac1a46a350852f2fe32d","external_id":null,"revoked_hash":null}],"next_seat":4,"round":{"number":1,"first_seq":6,"turn_seat":3,"rolled":false,"rerolled":false,"claim":{"seat":2,"value":54,"kind":"pass"},"previous_claim":{"seat":1,"value":53,"kind":"reroll"},"times_claimed":0,"named_by":[2]},"cup":{"roll":65,"seen_by":null},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"ec9504a4a14306fb3def27102176822d7d98a0de29b0b2b712bdddb05cd93213","script":[[31,65],0,2,1],"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":3}}');
INSERT INTO public.games VALUES ('g_5987a0d0d838961335989611c7c46ab9', 17, 'playing', 'unlisted', NULL, NULL, 1798172135792276, 1798172136466221, NULL, '{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"c24b0454c5b4830de0c3ec881aa39a47f349159d38be188585c95595365b4044","external_id":null,"revoked_hash":null},{"seat":2,"name":"Easy bot 2","bot":"easy","status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null},{"seat":3,"name":"Normal bot 3","bot":"normal","status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null},{"seat":4,"name":"Hard bot 4","bot":"hard","status":"active","penalties":1,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null}],"next_seat":5,"round":{"number":2,"first_seq":15,"turn_seat":1,"rolled":false,"rerolled":false,"claim":{"seat":4,"value":42,"kind":"roll"},"previous_claim":null,"times_claimed":1,"named_by":[4]},"cup":{"roll":42,"seen_by":4},"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":3,"value":66,"kind":"roll"},"challenger_seat":4,"roll":66,"loser_seat":4,"penalty":1},"rounds_settled":1,"winner_seats":[],"host_hash":"e4083b67ad3111673d9333f15eadac784da008743108564e1dc2ba80905d49d3","script":[[],0,4,8],"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":4}}');
INSERT INTO public.games VALUES ('g_15412db2f6ef5753b096cdba48f4b75c', 7, 'playing', 'unlisted', NULL, NULL, 1798172135820813, 1798172136518614, NULL, '{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"b9f4539ed2bf7c358ed19237393f32d90629a0392d8d0e40eb54ae46679e7e34","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"5ab04c6842955b0613d71f2049eb750db88c01d8e22a599f03e5491970f230cf","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":2,"rolled":false,"rerolled":false,"claim":{"seat":1,"value":31,"kind":"roll"},"previous_claim":null,"times_claimed":1,"named_by":[1]},"cup":{"roll":53,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"a8eb90597a3e5ec8ecda46d00ad4ac9f634865985481105e2164ea69139f14ca","script":[[53,66],7,1,1],"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO public.games VALUES ('g_6941e293400de5cfc1440c1603ffce3f', 5, 'playing', 'unlisted', NULL, NULL, 1798172135870782, 1798172135870782, 0, '{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"e8c12cb0ac420f0b847ac919fe986d216952efbd3811be001a075c73cd159a85","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"35ee209484b11e9cf81825e49670c568d57bff6be7c94742bfaaeefddaf5d11b","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"e39a878c3f7a3686c05c8e86ea8c671b5ef105454675a079492ab7e4aa0cd006","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO public.games VALUES ('g_8155e9f48eb6d5be5bf857256e34cef2', 6, 'playing', 'unlisted', NULL, NULL, 1798172135708221, 1798172136016207, NULL, '{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"856e59ddcb505d353d98b2e357f824bd98161326968945f69530216e7839d124","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"07ce0fa5ecb85e6e23760ed6e4f6ee1caaa7a55194f5e2eb47d4bc46ac08d5f1","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":{"roll":62,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"ec816e0c3bad6de5eb3d0afa72bb5cdfa301c5f54f1420b94b1e0608a2aaea63","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO public.games VALUES ('g_f88eb9065d2ecad5cbebd5ba799e1d13', 7, 'playing', 'private', NULL, NULL, 1798172135894297, 1798172136542255, NULL, '{"format":1,"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"points","rounds":2,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"8c3ce851adf76fa5e808b080e15092f400acb30abea73bd8bcc8103094486592","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"ed4a83943ecd0a4aeea2d971531a422985ebb61299c359d08598d78c19132c0e","external_id":null,"revoked_hash":null},{"seat":3,"name":"Cy","bot":null,"status":"left","penalties":0,"timeouts":0,"gone":true,"token_hash":"033f2d5a81c8f9f941e8e24ba441827fb56896c8d8602946dea63f535a1dc4bd","external_id":null,"revoked_hash":null}],"next_seat":4,"round":{"number":1,"first_seq":6,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"34a22f3732bb113d58ee40f51e3f92f84fedb0b4cbba487f249780bb45d4b3fd","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":3}}');
INSERT INTO public.games VALUES ('g_0cbd9fb12e8c20c351c52f8552dea4b9', 11, 'finished', 'unlisted', NULL, NULL, 1798172135916354, 1798172136737710, NULL, '{"format":1,"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"f4f7028bad0bf0f0dc703db47c509583643c45d19f8c643337579d0410d64a2c","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"eliminated","penalties":1,"timeouts":0,"gone":false,"token_hash":"cd23311cdee2b8ac489d2f602709c4c5eee79432ff895e83cb794307a66d4b4c","external_id":null,"revoked_hash":null}],"next_seat":3,"round":null,"cup":null,"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":54,"loser_seat":2,"penalty":1},"rounds_settled":1,"winner_seats":[1],"host_hash":"de2bf77a613e5c86dd758ae3eb4cf00691461c3fe497987222fdb35355174004","script":null,"metadata":{},"rematch_id":"g_d997008776f190eb2dd063ca689b8e6d","returned":[],"tally":{"player_joined":2}}');
INSERT INTO public.games VALUES ('g_1412db81f95bc8622b93fc320bf47eb3', 5, 'playing', 'unlisted', 'app-4c3ce988', NULL, 1798172135932245, 1798172135932245, NULL, '{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"56c4448bba626a68f1e9a736ca36fba1701a9c1836e2f7bd94c3f0974af50abd","external_id":"user-1","revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"35a9f650fb2a266770c2e773d7162b5e15355bc57309914ae10fe959a9af9c42","external_id":"user-2","revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"dc8407f1b0ebd1abe8c93fc7a139a916aa7d2f803740c0fcb153a23ed44f75ba","script":null,"metadata":{"room":"O''Malley''s"},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO public.games VALUES ('g_a5d3456de2e5b30102b8686f6442e532', 6, 'playing', 'unlisted', NULL, NULL, 1798172135966765, 1798172136278211, NULL, '{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"670de03baeece890143dd3674f686afa07021ade77784c9cb4e8990151e1d56f","external_id":null,"revoked_hash":"78c9d04d01182eb03fc60fc49cd19588462a35d583e22bff6715454c28bac447"},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"fefb7e355737220a5d83b01d1cd87ec7927828e0a384cfbf443c5109ad7d8a99","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"d0a559340acc49f5182a2057b0c1fbb17578750569f3835f13eefdcefb304a1d","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2,"token_replaced":1}}');
INSERT INTO public.games VALUES ('g_b3a1292816b7c62e145cf349ddacd6f0', 5, 'playing', 'unlisted', NULL, NULL, 1798172135844553, 1798172135844553, 7258118400000000, '{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"9368f4f1f8003c5b677a04ba91c966c3f43516a8f9d669718ebcccdc37c7514a","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"553f9d8f9f79775f9d6321fbf4b39bef2701d9db1bd399ce5f12b3fd3ee4c3cc","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"5233f64f6bd85bd1ec9f3adfa868d4859fb0c3cbd86ff50624ef18cf03f6a763","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO public.replies VALUES ('39378f9b81eebf871c4238d54a0b10263c1121d2fbc74a5f850bd42b221fa9fc', 'g_8155e9f48eb6d5be5bf857256e34cef2', '36ccf38e8b2aa049eef40a69b5cecf5f211d02979e5eed0afde36e28d0129482', 'ec8e44ff32d9f8be3e4ab69e60149954f5de582f4ff7a647dc29579fe30eeb90', '', '{"id":"g_8155e9f48eb6d5be5bf857256e34cef2","status":"playing","version":6,"visibility":"unlisted","is_test":false,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"external_id":null},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"external_id":null}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"rematch_id":null,"metadata":null,"you":{"seat":1,"roll":{"dice":[6,2],"value":62},"actions":["claim"],"claims":[31,32,41,42,43,51,52,53,54,61,62,63,64,65,11,22,33,44,55,66,21]},"created_at":"2026-12-25T04:15:35.708Z","updated_at":"2026-12-25T04:15:36.016Z"}', 7258118400000000);
INSERT INTO public.replies VALUES ('203ca1d423d5830bee98b120d4582a781910c345cc5a4ac7143f6f4f6e7d6670', 'g_a5d3456de2e5b30102b8686f6442e532', 'bc091c0298dd4d583a7cfe5dba3620d4d4a2b1a0a9c5b6ce5014532416f0abd2', '04b72307470186fb97a37f71a827b773b1782b3d7b2703e58bdf0eac283ade94', 'p', '{"seat":1,"token":"670de03baeece890143dd3674f686afa07021ade77784c9cb4e8990151e1d56f"}', 7258118400000000);
INSERT INTO public.webhooks VALUES ('msg_799d11a76572dbeb13c90c36f0ce1702', 'g_1412db81f95bc8622b93fc320bf47eb3', 'app-4c3ce988', '{"type":"game_started","timestamp":"2026-12-25T04:15:35.932Z","data":{"game":{"id":"g_1412db81f95bc8622b93fc320bf47eb3","status":"playing","version":5,"visibility":"unlisted","is_test":false,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"external_id":"user-1"},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"external_id":"user-2"}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"rematch_id":null,"metadata":{"room":"O''Malley''s"},"you":null,"created_at":"2026-12-25T04:15:35.932Z","updated_at":"2026-12-25T04:15:35.932Z"},"seat":null}}', 7258118400000000, 0, 1, 'HTTP 503');
INSERT INTO public.webhooks VALUES ('msg_33e8943ff46c7e517b7c54352350ceb6', 'g_1412db81f95bc8622b93fc320bf47eb3', 'app-4c3ce988', '{"type":"turn_started","timestamp":"2026-12-25T04:15:35.932Z","data":{"game":{"id":"g_1412db81f95bc8622b93fc320bf47eb3","status":"playing","version":5,"visibility":"unlisted","is_test":false,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"external_id":"user-1"},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"external_id":"user-2"}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"rematch_id":null,"metadata":{"room":"O''Malley''s"},"you":null,"created_at":"2026-12-25T04:15:35.932Z","updated_at":"2026-12-25T04:15:35.932Z"},"seat":1}}', 7258118400000000, 0, 1, 'HTTP 503');
SELECT pg_catalog.setval('public.notices_id_seq', 1, false);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.external_ids
    ADD CONSTRAINT external_ids_pkey PRIMARY KEY (game_id, external_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.replies
    ADD CONSTRAINT replies_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
CREATE UNIQUE INDEX api_keys_by_hash ON public.api_keys USING btree (key_hash);
CREATE INDEX external_ids_by_owner ON public.external_ids USING btree (owner, external_id, created_at, game_id);
CREATE INDEX games_by_deadline ON public.games USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE UNIQUE INDEX games_by_join_code ON public.games USING btree (join_code);
CREATE INDEX games_by_owner ON public.games USING btree (owner, created_at, id);
CREATE INDEX games_by_owner_and_status ON public.games USING btree (owner, status, created_at, id);
CREATE INDEX games_by_visibility ON public.games USING btree (visibility, created_at, id);
CREATE INDEX games_by_visibility_and_status ON public.games USING btree (visibility, status, created_at, id);
CREATE INDEX replies_by_age ON public.replies USING btree (created_at);
CREATE INDEX replies_by_game ON public.replies USING btree (game_id);
CREATE INDEX webhooks_by_due_time ON public.webhooks USING btree (owner, due_at);
CREATE INDEX webhooks_by_game ON public.webhooks USING btree (game_id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.external_ids
    ADD CONSTRAINT external_ids_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_owner_fkey FOREIGN KEY (owner) REFERENCES public.api_keys(name);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.replies
    ADD CONSTRAINT replies_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
