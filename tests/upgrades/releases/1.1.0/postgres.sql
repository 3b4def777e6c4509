CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.api_keys (
    name text NOT NULL,
    key_hash text NOT NULL,
    webhook_url text,
    webhook_secret text NOT NULL,
    created_at bigint NOT NULL,
    revoked_at bigint,
    token_generation integer DEFAULT 0 NOT NULL,
    webhook_types text,
    old_key_hash text,
    old_secret text,
    webhook_stopped_at bigint,
    old_key_until bigint,
    old_secret_until bigint
);
CREATE TABLE public.compatibility (
    revision text NOT NULL,
    oldest_revision text NOT NULL,
    probed_at bigint
);
CREATE TABLE public.events (
    game_id text NOT NULL,
    seq integer NOT NULL,
    type text NOT NULL,
    at bigint NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.feed (
    "position" bigint NOT NULL,
    owner text NOT NULL,
    reader text NOT NULL,
    id text NOT NULL,
    type text NOT NULL,
    at bigint NOT NULL,
    game_id text NOT NULL,
    version integer NOT NULL,
    seat integer,
    external_id text
);
CREATE SEQUENCE public.feed_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.feed_position_seq OWNED BY public.feed."position";
CREATE TABLE public.game_metadata (
    game_id text NOT NULL,
    pairs text NOT NULL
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
    state text NOT NULL,
    turn_seat integer,
    has_room boolean DEFAULT false NOT NULL,
    format integer DEFAULT 1 NOT NULL,
    queue text,
    CONSTRAINT games_check CHECK (((format = 1) OR (substr(state, 1, 12) <> '{"format":1,'::text)))
);
CREATE TABLE public.notices (
    id integer NOT NULL,
    message text NOT NULL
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
    game_id text,
    fingerprint text NOT NULL,
    salt text NOT NULL,
    token_kinds text NOT NULL,
    body text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.rolls (
    game_id text NOT NULL,
    seq integer NOT NULL,
    seat integer NOT NULL,
    value integer NOT NULL
);
CREATE TABLE public.seats (
    game_id text NOT NULL,
    seat integer NOT NULL,
    owner text NOT NULL,
    external_id text NOT NULL,
    status text NOT NULL,
    is_bot boolean NOT NULL,
    has_token boolean NOT NULL,
    joined_seq integer NOT NULL,
    left_seq integer,
    created_at bigint NOT NULL,
    settled_at bigint
);
CREATE TABLE public.user_tokens (
    id text NOT NULL,
    token_hash text NOT NULL,
    owner text NOT NULL,
    external_id text NOT NULL,
    number integer NOT NULL,
    generation integer NOT NULL
);
CREATE TABLE public.user_totals (
    owner text NOT NULL,
    external_id text NOT NULL,
    games bigint NOT NULL,
    wins bigint NOT NULL,
    claims bigint NOT NULL,
    lowest_raises bigint NOT NULL,
    mia_claims bigint NOT NULL,
    claims_lifted bigint NOT NULL,
    bluffs_caught bigint NOT NULL,
    claims_faced bigint NOT NULL,
    challenges bigint NOT NULL,
    challenges_won bigint NOT NULL,
    concessions bigint NOT NULL,
    truths_timed bigint NOT NULL,
    ms_before_truths bigint NOT NULL,
    bluffs_timed bigint NOT NULL,
    ms_before_bluffs bigint NOT NULL
);
CREATE TABLE public.webhooks (
    id text NOT NULL,
    game_id text NOT NULL,
    owner text NOT NULL,
    body text NOT NULL,
    created_at bigint NOT NULL,
    due_at bigint,
    attempts integer NOT NULL,
    last_error text,
    status text NOT NULL,
    settled_at bigint
);
ALTER TABLE ONLY public.feed ALTER COLUMN "position" SET DEFAULT nextval('public.feed_position_seq'::regclass);
ALTER TABLE ONLY public.notices ALTER COLUMN id SET DEFAULT nextval('public.notices_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0007');
INSERT INTO public.api_keys VALUES ('app-571877dd', 'b73c02e7c7608cecbeb2aec266681a3783f6b21b3e1afb3d420225e0159f661a', NULL, 'whsec_D1iCHGp8mnuVZRBqvJzhXGKu3ysJQo8YdCHwillHKDM=', 1798212437950607, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.compatibility VALUES ('0006', '0006', NULL);
INSERT INTO public.compatibility VALUES ('0007', '0007', 1798212437914444);
INSERT INTO public.events VALUES ('g_b3fcadc0c9d35db28b308a64702fef4b', 1, 'game_created', 1798212437990970, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_b3fcadc0c9d35db28b308a64702fef4b', 2, 'player_joined', 1798212437990970, '{"seat":1,"name":"Åse 🎲","bot":null}');
INSERT INTO public.events VALUES ('g_acf254be5cf6ac1c1c3b7f0f0a0ef3bd', 1, 'game_created', 1798212438029455, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_acf254be5cf6ac1c1c3b7f0f0a0ef3bd', 2, 'player_joined', 1798212438029455, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_acf254be5cf6ac1c1c3b7f0f0a0ef3bd', 3, 'player_joined', 1798212438029455, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_acf254be5cf6ac1c1c3b7f0f0a0ef3bd', 4, 'game_started', 1798212438029455, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_acf254be5cf6ac1c1c3b7f0f0a0ef3bd', 5, 'round_started', 1798212438029455, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_d5b65e52973d9b9c0d68a80823ce9f86', 1, 'game_created', 1798212438062784, '{"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_d5b65e52973d9b9c0d68a80823ce9f86', 2, 'player_joined', 1798212438062784, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_d5b65e52973d9b9c0d68a80823ce9f86', 3, 'player_joined', 1798212438062784, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_d5b65e52973d9b9c0d68a80823ce9f86', 4, 'player_joined', 1798212438062784, '{"seat":3,"name":"Cy","bot":null}');
INSERT INTO public.events VALUES ('g_d5b65e52973d9b9c0d68a80823ce9f86', 5, 'game_started', 1798212438062784, '{"seats":[1,2,3]}');
INSERT INTO public.events VALUES ('g_d5b65e52973d9b9c0d68a80823ce9f86', 6, 'round_started', 1798212438062784, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_8a02f8e069c51e169aca7f325875adeb', 1, 'game_created', 1798212438096920, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_8a02f8e069c51e169aca7f325875adeb', 2, 'player_joined', 1798212438096920, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_8a02f8e069c51e169aca7f325875adeb', 3, 'player_joined', 1798212438096920, '{"seat":2,"name":"Easy bot 2","bot":"easy"}');
INSERT INTO public.events VALUES ('g_8a02f8e069c51e169aca7f325875adeb', 4, 'player_joined', 1798212438096920, '{"seat":3,"name":"Normal bot 3","bot":"normal"}');
INSERT INTO public.events VALUES ('g_8a02f8e069c51e169aca7f325875adeb', 5, 'player_joined', 1798212438096920, '{"seat":4,"name":"Hard bot 4","bot":"hard"}');
INSERT INTO public.events VALUES ('g_8a02f8e069c51e169aca7f325875adeb', 6, 'game_started', 1798212438096920, '{"seats":[1,2,3,4]}');
INSERT INTO public.events VALUES ('g_8a02f8e069c51e169aca7f325875adeb', 7, 'round_started', 1798212438096920, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_05a3c678c6bc3b987a745dbe86f76e0c', 1, 'game_created', 1798212438122929, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_05a3c678c6bc3b987a745dbe86f76e0c', 2, 'player_joined', 1798212438122929, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_05a3c678c6bc3b987a745dbe86f76e0c', 3, 'player_joined', 1798212438122929, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_05a3c678c6bc3b987a745dbe86f76e0c', 4, 'game_started', 1798212438122929, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_05a3c678c6bc3b987a745dbe86f76e0c', 5, 'round_started', 1798212438122929, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_5807a7a5b99d259451f48e65762d57a1', 1, 'game_created', 1798212438147321, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_5807a7a5b99d259451f48e65762d57a1', 2, 'player_joined', 1798212438147321, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_5807a7a5b99d259451f48e65762d57a1', 3, 'player_joined', 1798212438147321, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_5807a7a5b99d259451f48e65762d57a1', 4, 'game_started', 1798212438147321, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_5807a7a5b99d259451f48e65762d57a1', 5, 'round_started', 1798212438147321, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_0ab17c0d37eb766e78f76ba0701032ed', 1, 'game_created', 1798212438174989, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_0ab17c0d37eb766e78f76ba0701032ed', 2, 'player_joined', 1798212438174989, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_0ab17c0d37eb766e78f76ba0701032ed', 3, 'player_joined', 1798212438174989, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_0ab17c0d37eb766e78f76ba0701032ed', 4, 'game_started', 1798212438174989, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_0ab17c0d37eb766e78f76ba0701032ed', 5, 'round_started', 1798212438174989, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_a11a09b9af739b75b1fe316f6cc80d14', 1, 'game_created', 1798212438194724, '{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"points","rounds":2,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_a11a09b9af739b75b1fe316f6cc80d14', 2, 'player_joined', 1798212438194724, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_a11a09b9af739b75b1fe316f6cc80d14', 3, 'player_joined', 1798212438194724, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_a11a09b9af739b75b1fe316f6cc80d14', 4, 'player_joined', 1798212438194724, '{"seat":3,"name":"Cy","bot":null}');
INSERT INTO public.events VALUES ('g_a11a09b9af739b75b1fe316f6cc80d14', 5, 'game_started', 1798212438194724, '{"seats":[1,2,3]}');
INSERT INTO public.events VALUES ('g_a11a09b9af739b75b1fe316f6cc80d14', 6, 'round_started', 1798212438194724, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_10b27ce98f6472ef3c57d22227640882', 1, 'game_created', 1798212438225654, '{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_10b27ce98f6472ef3c57d22227640882', 2, 'player_joined', 1798212438225654, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_10b27ce98f6472ef3c57d22227640882', 3, 'player_joined', 1798212438225654, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_10b27ce98f6472ef3c57d22227640882', 4, 'game_started', 1798212438225654, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_10b27ce98f6472ef3c57d22227640882', 5, 'round_started', 1798212438225654, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_0ac3759f20f646618b25406c09ac81fa', 1, 'game_created', 1798212438298090, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_0ac3759f20f646618b25406c09ac81fa', 2, 'player_joined', 1798212438298090, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_0ac3759f20f646618b25406c09ac81fa', 3, 'player_joined', 1798212438298090, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_0ac3759f20f646618b25406c09ac81fa', 4, 'game_started', 1798212438298090, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_0ac3759f20f646618b25406c09ac81fa', 5, 'round_started', 1798212438298090, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_9627de051094d72b2095489ccfba7993', 6, 'rolled', 1798212438393165, '{"seat":1,"entropy":"c0ffee"}');
INSERT INTO public.events VALUES ('g_acf254be5cf6ac1c1c3b7f0f0a0ef3bd', 6, 'rolled', 1798212438422345, '{"seat":1}');
INSERT INTO public.events VALUES ('g_d5b65e52973d9b9c0d68a80823ce9f86', 8, 'rerolled', 1798212438576995, '{"seat":1}');
INSERT INTO public.events VALUES ('g_8a02f8e069c51e169aca7f325875adeb', 9, 'claimed', 1798212438649646, '{"seat":1,"value":31}');
INSERT INTO public.events VALUES ('g_8a02f8e069c51e169aca7f325875adeb', 10, 'rolled', 1798212438649646, '{"seat":2}');
INSERT INTO public.events VALUES ('g_8a02f8e069c51e169aca7f325875adeb', 11, 'claimed', 1798212438649646, '{"seat":2,"value":63}');
INSERT INTO public.events VALUES ('g_8a02f8e069c51e169aca7f325875adeb', 12, 'rolled', 1798212438649646, '{"seat":3}');
INSERT INTO public.events VALUES ('g_8a02f8e069c51e169aca7f325875adeb', 13, 'claimed', 1798212438649646, '{"seat":3,"value":66}');
INSERT INTO public.events VALUES ('g_8a02f8e069c51e169aca7f325875adeb', 14, 'round_ended', 1798212438649646, '{"result":{"round_number":1,"kind":"challenge","claim":{"seat":3,"value":66,"kind":"roll"},"challenger_seat":4,"roll":{"dice":[6,6],"value":66},"loser_seat":4,"penalty":1}}');
INSERT INTO public.events VALUES ('g_8a02f8e069c51e169aca7f325875adeb', 15, 'round_started', 1798212438649646, '{"round_number":2,"seat":4}');
INSERT INTO public.events VALUES ('g_8a02f8e069c51e169aca7f325875adeb', 16, 'rolled', 1798212438649646, '{"seat":4}');
INSERT INTO public.events VALUES ('g_8a02f8e069c51e169aca7f325875adeb', 17, 'claimed', 1798212438649646, '{"seat":4,"value":31}');
INSERT INTO public.events VALUES ('g_4195ed0784958d54e540b46a335f7302', 1, 'game_created', 1798212438252941, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_4195ed0784958d54e540b46a335f7302', 2, 'player_joined', 1798212438252941, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_4195ed0784958d54e540b46a335f7302', 3, 'player_joined', 1798212438252941, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_4195ed0784958d54e540b46a335f7302', 4, 'game_started', 1798212438252941, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_4195ed0784958d54e540b46a335f7302', 5, 'round_started', 1798212438252941, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_19b4962ac8e72a10eca4c44de93d22ae', 1, 'game_created', 1798212438350638, '{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"random","max_players":2,"turn_seconds":60,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_19b4962ac8e72a10eca4c44de93d22ae', 2, 'player_joined', 1798212438350638, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_05a3c678c6bc3b987a745dbe86f76e0c', 6, 'rolled', 1798212438684890, '{"seat":1}');
INSERT INTO public.events VALUES ('g_10b27ce98f6472ef3c57d22227640882', 6, 'rolled', 1798212438745007, '{"seat":1}');
INSERT INTO public.events VALUES ('g_9627de051094d72b2095489ccfba7993', 1, 'game_created', 1798212438284445, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"winner","game_ends":"first_player_out","equal_mia":false,"reversed_pairs":true}}');
INSERT INTO public.events VALUES ('g_9627de051094d72b2095489ccfba7993', 2, 'player_joined', 1798212438284445, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_9627de051094d72b2095489ccfba7993', 3, 'player_joined', 1798212438284445, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_9627de051094d72b2095489ccfba7993', 4, 'game_started', 1798212438284445, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_9627de051094d72b2095489ccfba7993', 5, 'round_started', 1798212438284445, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_0ac3759f20f646618b25406c09ac81fa', 6, 'token_replaced', 1798212438518680, '{"seat":1}');
INSERT INTO public.events VALUES ('g_d5b65e52973d9b9c0d68a80823ce9f86', 7, 'rolled', 1798212438554325, '{"seat":1}');
INSERT INTO public.events VALUES ('g_d5b65e52973d9b9c0d68a80823ce9f86', 9, 'claimed', 1798212438589138, '{"seat":1,"value":53}');
INSERT INTO public.events VALUES ('g_d5b65e52973d9b9c0d68a80823ce9f86', 10, 'passed', 1798212438613007, '{"seat":2,"value":54}');
INSERT INTO public.events VALUES ('g_8a02f8e069c51e169aca7f325875adeb', 8, 'rolled', 1798212438628719, '{"seat":1}');
INSERT INTO public.events VALUES ('g_05a3c678c6bc3b987a745dbe86f76e0c', 7, 'claimed', 1798212438701289, '{"seat":1,"value":31}');
INSERT INTO public.events VALUES ('g_a11a09b9af739b75b1fe316f6cc80d14', 7, 'player_left', 1798212438715734, '{"seat":3,"reason":"left"}');
INSERT INTO public.events VALUES ('g_10b27ce98f6472ef3c57d22227640882', 7, 'claimed', 1798212438786931, '{"seat":1,"value":31}');
INSERT INTO public.events VALUES ('g_10b27ce98f6472ef3c57d22227640882', 8, 'round_ended', 1798212438825884, '{"result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":{"dice":[4,3],"value":43},"loser_seat":2,"penalty":1}}');
INSERT INTO public.events VALUES ('g_10b27ce98f6472ef3c57d22227640882', 9, 'player_eliminated', 1798212438825884, '{"seat":2}');
INSERT INTO public.events VALUES ('g_10b27ce98f6472ef3c57d22227640882', 10, 'game_finished', 1798212438825884, '{"winner_seats":[1],"finish_reason":"last_player_in"}');
INSERT INTO public.events VALUES ('g_10b27ce98f6472ef3c57d22227640882', 11, 'rematch_created', 1798212438839490, '{"game_id":"g_054c52f56ea68dfff5458aba635f60e3","seat":1}');
INSERT INTO public.events VALUES ('g_054c52f56ea68dfff5458aba635f60e3', 1, 'game_created', 1798212438839490, '{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_054c52f56ea68dfff5458aba635f60e3', 2, 'player_joined', 1798212438839490, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.feed VALUES (1, 'app-571877dd', '', 'msg_c40675e51381645480a3f847fa93ef18', 'player_joined', 7258118400000000, 'g_4195ed0784958d54e540b46a335f7302', 5, 1, 'user-1');
INSERT INTO public.feed VALUES (2, 'app-571877dd', 'user-1', 'msg_c40675e51381645480a3f847fa93ef18', 'player_joined', 7258118400000000, 'g_4195ed0784958d54e540b46a335f7302', 5, 1, 'user-1');
INSERT INTO public.feed VALUES (3, 'app-571877dd', 'user-2', 'msg_c40675e51381645480a3f847fa93ef18', 'player_joined', 7258118400000000, 'g_4195ed0784958d54e540b46a335f7302', 5, 1, NULL);
INSERT INTO public.feed VALUES (4, 'app-571877dd', '', 'msg_7d8c4d5d75d1332e9436727afe41726f', 'player_joined', 7258118400000000, 'g_4195ed0784958d54e540b46a335f7302', 5, 2, 'user-2');
INSERT INTO public.feed VALUES (5, 'app-571877dd', 'user-1', 'msg_7d8c4d5d75d1332e9436727afe41726f', 'player_joined', 7258118400000000, 'g_4195ed0784958d54e540b46a335f7302', 5, 2, NULL);
INSERT INTO public.feed VALUES (6, 'app-571877dd', 'user-2', 'msg_7d8c4d5d75d1332e9436727afe41726f', 'player_joined', 7258118400000000, 'g_4195ed0784958d54e540b46a335f7302', 5, 2, 'user-2');
INSERT INTO public.feed VALUES (7, 'app-571877dd', '', 'msg_a6105ccf3cc988c8a95e6f8a2849bea9', 'game_started', 7258118400000000, 'g_4195ed0784958d54e540b46a335f7302', 5, NULL, NULL);
INSERT INTO public.feed VALUES (8, 'app-571877dd', 'user-1', 'msg_a6105ccf3cc988c8a95e6f8a2849bea9', 'game_started', 7258118400000000, 'g_4195ed0784958d54e540b46a335f7302', 5, NULL, NULL);
INSERT INTO public.feed VALUES (9, 'app-571877dd', 'user-2', 'msg_a6105ccf3cc988c8a95e6f8a2849bea9', 'game_started', 7258118400000000, 'g_4195ed0784958d54e540b46a335f7302', 5, NULL, NULL);
INSERT INTO public.feed VALUES (10, 'app-571877dd', '', 'msg_472727cd8855be5ef3da68c33589f7b4', 'turn_started', 7258118400000000, 'g_4195ed0784958d54e540b46a335f7302', 5, 1, 'user-1');
INSERT INTO public.feed VALUES (11, 'app-571877dd', 'user-1', 'msg_472727cd8855be5ef3da68c33589f7b4', 'turn_started', 7258118400000000, 'g_4195ed0784958d54e540b46a335f7302', 5, 1, 'user-1');
INSERT INTO public.feed VALUES (12, 'app-571877dd', 'user-2', 'msg_472727cd8855be5ef3da68c33589f7b4', 'turn_started', 7258118400000000, 'g_4195ed0784958d54e540b46a335f7302', 5, 1, NULL);
INSERT INTO public.game_metadata VALUES ('g_4195ed0784958d54e540b46a335f7302', '{"room":"O''Malley''s"}');
INSERT INTO public.games VALUES ('g_b3fcadc0c9d35db28b308a64702fef4b', 2, 'lobby', 'public', NULL, '5CGA190N', 1798212437990970, 1798212437990970, NULL, '{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Åse 🎲","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"0461622a2c20762183fd56911ab332d30837caadabd48216e82e82f28431a0cc","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":2,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"09f833d86f10c33360f7b86afe206a111c27620fee081f7fb4270c2ee48c889c","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":1},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}', NULL, true, 2, NULL);
INSERT INTO public.games VALUES ('g_8a02f8e069c51e169aca7f325875adeb', 17, 'playing', 'unlisted', NULL, NULL, 1798212438096920, 1798212438649646, NULL, '{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"13ae398fa130f5bf3feed9a2b5158f9344abe7bc66e6762f995afcc332f4d8c3","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Easy bot 2","bot":"easy","status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,1,0,0,0,0,0,0,0]},{"seat":3,"name":"Normal bot 3","bot":"normal","status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,1,0,1,0,0,0,0,0,0,0]},{"seat":4,"name":"Hard bot 4","bot":"hard","status":"active","penalties":1,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,1,1,0,0,0,0,0,0]}],"next_seat":5,"round":{"number":2,"first_seq":15,"turn_seat":1,"rolled":false,"rerolled":false,"claim":{"seat":4,"value":31,"kind":"roll"},"previous_claim":null,"times_claimed":1,"named_by":[4]},"cup":{"roll":42,"seen_by":4},"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":3,"value":66,"kind":"roll"},"challenger_seat":4,"roll":66,"loser_seat":4,"penalty":1},"rounds_settled":1,"winner_seats":[],"host_hash":"e3eb947c859684e9a0660544082bb3fd7e50b670fad7d3e9291d0121961b7ad2","script":{"rolls":[],"seed":0,"rolls_taken":4,"choices_made":8,"lives":[]},"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":4},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798212438649,true,null],"reads":[[1,[194,905,1448,543,820,4463,1253,156,138,8,4,4,66],[5003,185,185,185,185,185,370,370,370,370,370,370,370,278,278,278,278,185,185],200],[2,[6288,812,1301,510,249,13,15,147,157,362,4,81,61],[5094,188,188,188,188,188,377,377,377,377,377,377,377,282,277,245,147,188,188],15],[3,[5533,1100,1753,647,321,15,17,78,151,218,30,4,133],[5241,335,335,335,10,10,669,664,561,130,26,21,21,410,238,66,259,335,334],45],[4,[194,905,1448,543,820,4463,1253,156,138,8,4,4,66],[5292,15,180,195,196,196,391,391,391,391,391,391,391,190,265,290,153,102,188],200]]}', 1, false, 2, NULL);
INSERT INTO public.games VALUES ('g_5807a7a5b99d259451f48e65762d57a1', 5, 'playing', 'unlisted', NULL, NULL, 1798212438147321, 1798212438147321, 7258118400000000, '{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"a4fef3d72ae4ef716ffdb807aeeedca9e43bacc09edeef55d688b81bb88d42df","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"257cb3bc5abb758070d08c958f51ce239e4420062b3c2c894c2dfea61998f244","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"f585c67658e34abd616112afa84c292cbcbe008c0c5964affdf31529a9563f55","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}', 1, false, 2, NULL);
INSERT INTO public.games VALUES ('g_4195ed0784958d54e540b46a335f7302', 5, 'playing', 'unlisted', 'app-571877dd', NULL, 1798212438252941, 1798212438252941, NULL, '{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"e8e6d706643612c9c09d3e963f4ea714c1ef883cf6226fb16423e8ddfdc27684","external_id":"user-1","revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"454cfc83471a0670ff556302262129d4a28543e106eb1e9f18b374fbf8ec51c5","external_id":"user-2","revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"53721398ac6c7b7ce71695d2823fe03cac034792d44083310432d1d0d80a550f","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}', 1, false, 2, NULL);
INSERT INTO public.games VALUES ('g_05a3c678c6bc3b987a745dbe86f76e0c', 7, 'playing', 'unlisted', NULL, NULL, 1798212438122929, 1798212438701289, NULL, '{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"8ac41e6124359d92e802d1ce635b935d5fdd417a15db7a70b8cb8d14294d1efb","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"481ce864a4ca538da40e38026b4818404fc4fe5685ef96fa030d1fd2337b34ae","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":2,"rolled":false,"rerolled":false,"claim":{"seat":1,"value":31,"kind":"roll"},"previous_claim":null,"times_claimed":1,"named_by":[1]},"cup":{"roll":53,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"bdc487a6ff26a432c6664b850d7a67906b83007a303375c505c83101916f7af5","script":{"rolls":[53,66],"seed":7,"rolls_taken":1,"choices_made":1,"lives":[]},"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798212438684,true,17],"reads":[]}', 2, false, 2, NULL);
INSERT INTO public.games VALUES ('g_0ab17c0d37eb766e78f76ba0701032ed', 5, 'playing', 'unlisted', NULL, NULL, 1798212438174989, 1798212438174989, 0, '{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"432fc121278f20a1972c92feb087acf18a7e1afd06450403863ea00306c3a76f","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"34d7fbffd5a40b669817f559638bd575a04570588b6e8078879544c3750e4ba0","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"5a611edc12c43a611dc0e587249bf1b1c71aafacfc419a2835b257cd7cc4a802","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}', 1, false, 2, NULL);
INSERT INTO public.games VALUES ('g_9627de051094d72b2095489ccfba7993', 6, 'playing', 'unlisted', NULL, NULL, 1798212438284445, 1798212438393165, NULL, '{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"winner","game_ends":"first_player_out","equal_mia":false,"reversed_pairs":true},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"31179887a59d4b07628908953bdb0487c7f9f7414707a57f8b80eeda99f550b2","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"55d28a899b6a849a77128ece1fc1e885dc631c5d1c4b3e4be9714d3a9f37a8ca","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":{"roll":42,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"ca4acb7bbf7c4b2b8ad5835307e9cec03d444dc2e740ccad61f70372751dc81f","script":null,"open_dice":["ecf7f424ef5875887ba6281f5c36e66cfe6b0e7285b0198f2baa991d456d26c1",1,"c0ffee"],"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798212438393,false,null],"reads":[]}', 1, false, 2, NULL);
INSERT INTO public.games VALUES ('g_a11a09b9af739b75b1fe316f6cc80d14', 7, 'playing', 'private', NULL, NULL, 1798212438194724, 1798212438715734, NULL, '{"format":2,"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"points","rounds":2,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"9e5b068090e82cf5f1cd551c38d6d78040e5ad98d336a098c6375e3b6a625450","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"8473adbeb3b0ceec3a8db3da2620368f0d774cb2c80d962238eba25c30f14c7a","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":3,"name":"Cy","bot":null,"status":"left","penalties":0,"timeouts":0,"gone":true,"token_hash":"047574f9f4e21bde68bb304094c8473c7eb3c32984d3bd5599b977b25d64757f","external_id":null,"revoked_hash":null,"out_reason":"left","place":3,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":4,"round":{"number":1,"first_seq":6,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"931bce2ea443a22974d18eb3730bd2c7aee73eb4a9433c1ab5eeb0d4fc43820e","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":3},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}', 1, false, 2, NULL);
INSERT INTO public.games VALUES ('g_acf254be5cf6ac1c1c3b7f0f0a0ef3bd', 6, 'playing', 'unlisted', NULL, NULL, 1798212438029455, 1798212438422345, NULL, '{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"a2c8a5a7b6c8485ea2e590bad560aa7434445b90872f40f9c188a3251e3b692b","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"46b5c678943f6a61bbd8db9ff2f8c38c56ae78f8b5c1c604ef4326762bddc286","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":{"roll":62,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"4ce871cceb365985a24f89dab466ec7c308b5996490c4b375a10c52a4b7cc102","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798212438422,false,null],"reads":[]}', 1, false, 2, NULL);
INSERT INTO public.games VALUES ('g_0ac3759f20f646618b25406c09ac81fa', 6, 'playing', 'unlisted', NULL, NULL, 1798212438298090, 1798212438518680, NULL, '{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"14fb4c80ff0d4b88d6e98132b681ac411eb944dfa9cbb82823bbb2da320da2ca","external_id":null,"revoked_hash":"3649520c999bb6b68be5dcbb104d18faa69ee6cda18cd5e63b421c13d1c4b8c6","out_reason":null,"place":null,"first_lives":null,"rotations":[1,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"9addced657b9fc78eba9f60c701524a947414c249d9a30ce81df138183e8cc03","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"e86c08155fb9a587cff702d6ba747f0c7e4e3e551b5a3a24ea6514f8b5f7bb42","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}', 1, false, 2, NULL);
INSERT INTO public.games VALUES ('g_d5b65e52973d9b9c0d68a80823ce9f86', 10, 'playing', 'unlisted', NULL, NULL, 1798212438062784, 1798212438613007, NULL, '{"format":2,"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"e606fec44e540242424ccaa069138774c7993a417be9589a7025c4be119459b4","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"2f250f28456c5f049e66ac6fae1d2d8a1c47f399940dfbe1d8d5c8d00b205150","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,1,0,0,0,1,0,0,0,0,0,0,0]},{"seat":3,"name":"Cy","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"a9591d94774d887fdc1890d6ed557d2f9a3fa45c9aa3dce9720bc895d4453933","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":4,"round":{"number":1,"first_seq":6,"turn_seat":3,"rolled":false,"rerolled":false,"claim":{"seat":2,"value":54,"kind":"pass"},"previous_claim":{"seat":1,"value":53,"kind":"reroll"},"times_claimed":0,"named_by":[2]},"cup":{"roll":65,"seen_by":null},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"020b97d43033bb5f0d272b73fb8031683968970c7cf35541119dc54fc2f72ee0","script":{"rolls":[31,65],"seed":0,"rolls_taken":2,"choices_made":1,"lives":[]},"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":3},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798212438576,true,null],"reads":[]}', 3, false, 2, NULL);
INSERT INTO public.games VALUES ('g_10b27ce98f6472ef3c57d22227640882', 11, 'finished', 'unlisted', NULL, NULL, 1798212438225654, 1798212438839490, NULL, '{"format":2,"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"274924109988056d4464f69ae8b7e108e8472568e248f6353f5af2a54e2286fe","external_id":null,"revoked_hash":null,"out_reason":null,"place":1,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,1,0,0,0,0,0,1,41,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"eliminated","penalties":1,"timeouts":0,"gone":false,"token_hash":"c549b7224eef6ef793faa2bc5eccea51e8d0df628b125e7310a8b38209b3206e","external_id":null,"revoked_hash":null,"out_reason":"no_lives","place":2,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,1,1,0,0,0,0,0,0]}],"next_seat":3,"round":null,"cup":null,"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":43,"loser_seat":2,"penalty":1},"rounds_settled":1,"winner_seats":[1],"host_hash":"f1a9c28581ef6ea0d858ddac4fc15ded89a448ad98a59e10965f599571674c1a","script":null,"open_dice":null,"rematch_id":"g_054c52f56ea68dfff5458aba635f60e3","returned":[],"tally":{"player_joined":2},"finish_reason":"last_player_in","start_when_full":false,"quick_play":null,"counting":[1798212438745,true,41],"reads":[]}', NULL, false, 2, NULL);
INSERT INTO public.games VALUES ('g_054c52f56ea68dfff5458aba635f60e3', 2, 'lobby', 'unlisted', NULL, NULL, 1798212438839490, 1798212438839490, NULL, '{"format":2,"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"6babf7bc32926b0781e65b52722ca20b1a51a7de38dda2f9b37240496e130698","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"f1a9c28581ef6ea0d858ddac4fc15ded89a448ad98a59e10965f599571674c1a","script":null,"open_dice":null,"rematch_id":null,"returned":[1],"tally":{"player_joined":1},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}', NULL, false, 2, NULL);
INSERT INTO public.games VALUES ('g_19b4962ac8e72a10eca4c44de93d22ae', 2, 'lobby', 'private', NULL, NULL, 1798212438350638, 1798212438350638, 7258118400000000, '{"format":2,"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"random","max_players":2,"turn_seconds":60,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"a96b887784ea391da0cce79f86fb9873cf6fb2c2777e0027f28a5f6b196c85bf","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":2,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":1},"finish_reason":null,"start_when_full":true,"quick_play":["normal",600],"counting":[0,false,null],"reads":[]}', NULL, false, 2, '6f119c02743987301ad885b5a2331ed6ad8f2a9a6a743a83fa616a06be87a63e');
INSERT INTO public.replies VALUES ('3a34780a931592e27a8b28aabb6268cad20c72acc5675afbbc2476e52aa8520e', 'g_acf254be5cf6ac1c1c3b7f0f0a0ef3bd', 'eff34334b7ee7bb36629fef26dc7db2c16807eeca11b807c042eda44751722ad', '70648a8198689b0e2b45625f0dbb5b845353ea4939c0f108df65672a6e3a407b', '', '{"id":"g_acf254be5cf6ac1c1c3b7f0f0a0ef3bd","status":"playing","version":6,"visibility":"unlisted","is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":null},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":null}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch_id":null,"metadata":null,"you":{"seat":1,"roll":{"dice":[6,2],"value":62},"actions":["claim"],"claims":[31,32,41,42,43,51,52,53,54,61,62,63,64,65,11,22,33,44,55,66,21]},"created_at":"2026-12-25T15:27:18.029Z","updated_at":"2026-12-25T15:27:18.422Z"}', 7258118400000000);
INSERT INTO public.replies VALUES ('df8f1dc736f40d41f4960faea71b17682115fdf41be589f00ac712d1e6583a49', 'g_0ac3759f20f646618b25406c09ac81fa', '05589b1b7543c9695dcf9c710023357bcfbd3e4048bc19c4d13ccf69469da02f', '1d8f460eeda7aa517305aeeaa056281ce2bab1f261428234848ece0ccf96ce3e', 'p', '{"seat":1,"token":"14fb4c80ff0d4b88d6e98132b681ac411eb944dfa9cbb82823bbb2da320da2ca"}', 7258118400000000);
INSERT INTO public.rolls VALUES ('g_9627de051094d72b2095489ccfba7993', 6, 1, 42);
INSERT INTO public.seats VALUES ('g_4195ed0784958d54e540b46a335f7302', 1, 'app-571877dd', 'user-1', 'playing', false, true, 2, NULL, 1798212438252941, NULL);
INSERT INTO public.seats VALUES ('g_4195ed0784958d54e540b46a335f7302', 2, 'app-571877dd', 'user-2', 'playing', false, true, 3, NULL, 1798212438252941, NULL);
INSERT INTO public.user_tokens VALUES ('ut_fa4b285eb6962542f69700a1', 'b501894e546a61795d234a7ac6d66142d5137ed98cd9bd8c5d9dd813f95e9071', 'app-571877dd', 'user-1', 1, 0);
INSERT INTO public.webhooks VALUES ('msg_472727cd8855be5ef3da68c33589f7b4', 'g_4195ed0784958d54e540b46a335f7302', 'app-571877dd', '{"type":"turn_started","timestamp":"2026-12-25T15:27:18.252Z","data":{"game":{"id":"g_4195ed0784958d54e540b46a335f7302","status":"playing","version":5,"visibility":"unlisted","is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":"user-1"},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":"user-2"}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch_id":null,"metadata":true,"you":null,"created_at":"2026-12-25T15:27:18.252Z","updated_at":"2026-12-25T15:27:18.252Z"},"seat":1,"external_id":"user-1"}}', 7258118400000000, 0, 1, 'HTTP 503', 'pending', NULL);
INSERT INTO public.webhooks VALUES ('msg_a6105ccf3cc988c8a95e6f8a2849bea9', 'g_4195ed0784958d54e540b46a335f7302', 'app-571877dd', '{"type":"game_started","timestamp":"2026-12-25T15:27:18.252Z","data":{"game":{"id":"g_4195ed0784958d54e540b46a335f7302","status":"playing","version":5,"visibility":"unlisted","is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":"user-1"},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":"user-2"}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch_id":null,"metadata":true,"you":null,"created_at":"2026-12-25T15:27:18.252Z","updated_at":"2026-12-25T15:27:18.252Z"},"seat":null,"external_id":null}}', 7258118400000000, 0, 1, 'HTTP 503', 'pending', NULL);
SELECT pg_catalog.setval('public.feed_position_seq', 12, true);
SELECT pg_catalog.setval('public.notices_id_seq', 1, false);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.compatibility
    ADD CONSTRAINT compatibility_pkey PRIMARY KEY (revision);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.feed
    ADD CONSTRAINT feed_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.game_metadata
    ADD CONSTRAINT game_metadata_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.replies
    ADD CONSTRAINT replies_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rolls
    ADD CONSTRAINT rolls_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.user_tokens
    ADD CONSTRAINT user_tokens_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.user_totals
    ADD CONSTRAINT user_totals_pkey PRIMARY KEY (owner, external_id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
CREATE UNIQUE INDEX api_keys_by_hash ON public.api_keys USING btree (key_hash);
CREATE INDEX api_keys_by_old_hash ON public.api_keys USING btree (old_key_hash);
CREATE INDEX feed_by_game ON public.feed USING btree (game_id);
CREATE INDEX feed_by_reader ON public.feed USING btree (owner, reader, "position");
CREATE INDEX games_by_deadline ON public.games USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE UNIQUE INDEX games_by_join_code ON public.games USING btree (join_code);
CREATE INDEX games_by_owner ON public.games USING btree (owner, created_at, id);
CREATE INDEX games_by_owner_and_status ON public.games USING btree (owner, status, created_at, id);
CREATE UNIQUE INDEX games_by_queue ON public.games USING btree (queue) WHERE (queue IS NOT NULL);
CREATE INDEX games_by_visibility ON public.games USING btree (visibility, created_at, id);
CREATE INDEX games_by_visibility_and_status ON public.games USING btree (visibility, status, created_at, id);
CREATE INDEX games_to_upgrade ON public.games USING btree (id) WHERE (format = 1);
CREATE INDEX games_with_room_by_owner ON public.games USING btree (owner, created_at, id) WHERE has_room;
CREATE INDEX games_with_room_by_visibility ON public.games USING btree (visibility, created_at, id) WHERE has_room;
CREATE INDEX replies_by_age ON public.replies USING btree (created_at);
CREATE INDEX replies_by_game ON public.replies USING btree (game_id);
CREATE INDEX seats_by_user ON public.seats USING btree (owner, external_id, status, created_at, game_id);
CREATE INDEX seats_by_user_and_change ON public.seats USING btree (owner, external_id, status, settled_at, game_id);
CREATE UNIQUE INDEX user_tokens_by_hash ON public.user_tokens USING btree (token_hash);
CREATE UNIQUE INDEX user_tokens_by_user ON public.user_tokens USING btree (owner, external_id, number);
CREATE INDEX webhooks_by_age ON public.webhooks USING btree (settled_at) WHERE (settled_at IS NOT NULL);
CREATE INDEX webhooks_by_due_time ON public.webhooks USING btree (owner, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX webhooks_by_game ON public.webhooks USING btree (game_id, created_at, id);
CREATE INDEX webhooks_by_status ON public.webhooks USING btree (owner, status, created_at, id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.game_metadata
    ADD CONSTRAINT game_metadata_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_owner_fkey FOREIGN KEY (owner) REFERENCES public.api_keys(name);
ALTER TABLE ONLY public.replies
    ADD CONSTRAINT replies_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rolls
    ADD CONSTRAINT rolls_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.user_tokens
    ADD CONSTRAINT user_tokens_owner_fkey FOREIGN KEY (owner) REFERENCES public.api_keys(name);
