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
INSERT INTO public.api_keys VALUES ('app-a6870c00', '014e29de6782f2fc5ae45de76d9d876c18edb9946f966806165f5e75c7083db1', NULL, 'whsec_Fcca4BP69+JOnlWE/NQgLYfsKaZKy8V2o9I67FGykQc=', 1798274612083015, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.compatibility VALUES ('0006', '0006', NULL);
INSERT INTO public.compatibility VALUES ('0007', '0007', 1798274612074608);
INSERT INTO public.events VALUES ('g_288d9dd1014ba0f4762936ca8ad2d195', 1, 'game_created', 1798274612100919, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_288d9dd1014ba0f4762936ca8ad2d195', 2, 'player_joined', 1798274612100919, '{"seat":1,"name":"Åse 🎲","bot":null}');
INSERT INTO public.events VALUES ('g_f751dd36f706b471a2e0b5131f965c34', 1, 'game_created', 1798274612115919, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_f751dd36f706b471a2e0b5131f965c34', 2, 'player_joined', 1798274612115919, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_f751dd36f706b471a2e0b5131f965c34', 3, 'player_joined', 1798274612115919, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_f751dd36f706b471a2e0b5131f965c34', 4, 'game_started', 1798274612115919, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_f751dd36f706b471a2e0b5131f965c34', 5, 'round_started', 1798274612115919, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_733e2c2edfb784df28c953b6e92f6bb0', 1, 'game_created', 1798274612122297, '{"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_733e2c2edfb784df28c953b6e92f6bb0', 2, 'player_joined', 1798274612122297, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_733e2c2edfb784df28c953b6e92f6bb0', 3, 'player_joined', 1798274612122297, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_733e2c2edfb784df28c953b6e92f6bb0', 4, 'player_joined', 1798274612122297, '{"seat":3,"name":"Cy","bot":null}');
INSERT INTO public.events VALUES ('g_733e2c2edfb784df28c953b6e92f6bb0', 5, 'game_started', 1798274612122297, '{"seats":[1,2,3]}');
INSERT INTO public.events VALUES ('g_733e2c2edfb784df28c953b6e92f6bb0', 6, 'round_started', 1798274612122297, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_f43451866968481f8427c4f08c19c40c', 1, 'game_created', 1798274612128382, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_f43451866968481f8427c4f08c19c40c', 2, 'player_joined', 1798274612128382, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_f43451866968481f8427c4f08c19c40c', 3, 'player_joined', 1798274612128382, '{"seat":2,"name":"Easy bot 2","bot":"easy"}');
INSERT INTO public.events VALUES ('g_f43451866968481f8427c4f08c19c40c', 4, 'player_joined', 1798274612128382, '{"seat":3,"name":"Normal bot 3","bot":"normal"}');
INSERT INTO public.events VALUES ('g_f43451866968481f8427c4f08c19c40c', 5, 'player_joined', 1798274612128382, '{"seat":4,"name":"Hard bot 4","bot":"hard"}');
INSERT INTO public.events VALUES ('g_f43451866968481f8427c4f08c19c40c', 6, 'game_started', 1798274612128382, '{"seats":[1,2,3,4]}');
INSERT INTO public.events VALUES ('g_f43451866968481f8427c4f08c19c40c', 7, 'round_started', 1798274612128382, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_9d999bad2a1ce2f6ba114e96022c9731', 1, 'game_created', 1798274612134209, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_9d999bad2a1ce2f6ba114e96022c9731', 2, 'player_joined', 1798274612134209, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_9d999bad2a1ce2f6ba114e96022c9731', 3, 'player_joined', 1798274612134209, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_9d999bad2a1ce2f6ba114e96022c9731', 4, 'game_started', 1798274612134209, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_9d999bad2a1ce2f6ba114e96022c9731', 5, 'round_started', 1798274612134209, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_bf8c668b91d4423b90072a5d803fecb5', 1, 'game_created', 1798274612139104, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_bf8c668b91d4423b90072a5d803fecb5', 2, 'player_joined', 1798274612139104, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_bf8c668b91d4423b90072a5d803fecb5', 3, 'player_joined', 1798274612139104, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_bf8c668b91d4423b90072a5d803fecb5', 4, 'game_started', 1798274612139104, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_bf8c668b91d4423b90072a5d803fecb5', 5, 'round_started', 1798274612139104, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_83d0271e2b106d87272f6dedc7bc7265', 1, 'game_created', 1798274612144566, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_83d0271e2b106d87272f6dedc7bc7265', 2, 'player_joined', 1798274612144566, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_83d0271e2b106d87272f6dedc7bc7265', 3, 'player_joined', 1798274612144566, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_83d0271e2b106d87272f6dedc7bc7265', 4, 'game_started', 1798274612144566, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_83d0271e2b106d87272f6dedc7bc7265', 5, 'round_started', 1798274612144566, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_03571b5e1a788bd8551d8471c89c56d0', 1, 'game_created', 1798274612149444, '{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"points","rounds":2,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_03571b5e1a788bd8551d8471c89c56d0', 2, 'player_joined', 1798274612149444, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_03571b5e1a788bd8551d8471c89c56d0', 3, 'player_joined', 1798274612149444, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_03571b5e1a788bd8551d8471c89c56d0', 4, 'player_joined', 1798274612149444, '{"seat":3,"name":"Cy","bot":null}');
INSERT INTO public.events VALUES ('g_03571b5e1a788bd8551d8471c89c56d0', 5, 'game_started', 1798274612149444, '{"seats":[1,2,3]}');
INSERT INTO public.events VALUES ('g_03571b5e1a788bd8551d8471c89c56d0', 6, 'round_started', 1798274612149444, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_94f7b3f5b1931ee600675a067be8ef18', 1, 'game_created', 1798274612154425, '{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_94f7b3f5b1931ee600675a067be8ef18', 2, 'player_joined', 1798274612154425, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_94f7b3f5b1931ee600675a067be8ef18', 3, 'player_joined', 1798274612154425, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_94f7b3f5b1931ee600675a067be8ef18', 4, 'game_started', 1798274612154425, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_94f7b3f5b1931ee600675a067be8ef18', 5, 'round_started', 1798274612154425, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_9210f064e9cd4d07374532301579b815', 1, 'game_created', 1798274612174508, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"winner","game_ends":"first_player_out","equal_mia":false,"reversed_pairs":true}}');
INSERT INTO public.events VALUES ('g_9210f064e9cd4d07374532301579b815', 2, 'player_joined', 1798274612174508, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_9210f064e9cd4d07374532301579b815', 3, 'player_joined', 1798274612174508, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_9210f064e9cd4d07374532301579b815', 4, 'game_started', 1798274612174508, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_9210f064e9cd4d07374532301579b815', 5, 'round_started', 1798274612174508, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_9210f064e9cd4d07374532301579b815', 6, 'rolled', 1798274612204177, '{"seat":1,"entropy":"c0ffee"}');
INSERT INTO public.events VALUES ('g_733e2c2edfb784df28c953b6e92f6bb0', 7, 'rolled', 1798274612225452, '{"seat":1}');
INSERT INTO public.events VALUES ('g_733e2c2edfb784df28c953b6e92f6bb0', 10, 'passed', 1798274612241300, '{"seat":2,"value":54}');
INSERT INTO public.events VALUES ('g_9d999bad2a1ce2f6ba114e96022c9731', 6, 'rolled', 1798274612261578, '{"seat":1}');
INSERT INTO public.events VALUES ('g_94f7b3f5b1931ee600675a067be8ef18', 8, 'round_ended', 1798274612320576, '{"result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":{"dice":[6,4],"value":64},"loser_seat":2,"penalty":1}}');
INSERT INTO public.events VALUES ('g_94f7b3f5b1931ee600675a067be8ef18', 9, 'player_eliminated', 1798274612320576, '{"seat":2}');
INSERT INTO public.events VALUES ('g_94f7b3f5b1931ee600675a067be8ef18', 10, 'game_finished', 1798274612320576, '{"winner_seats":[1],"finish_reason":"last_player_in"}');
INSERT INTO public.events VALUES ('g_32851233db301fa465e276f9e7707de1', 1, 'game_created', 1798274612162356, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_32851233db301fa465e276f9e7707de1', 2, 'player_joined', 1798274612162356, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_32851233db301fa465e276f9e7707de1', 3, 'player_joined', 1798274612162356, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_32851233db301fa465e276f9e7707de1', 4, 'game_started', 1798274612162356, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_32851233db301fa465e276f9e7707de1', 5, 'round_started', 1798274612162356, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_f751dd36f706b471a2e0b5131f965c34', 6, 'rolled', 1798274612211878, '{"seat":1}');
INSERT INTO public.events VALUES ('g_733e2c2edfb784df28c953b6e92f6bb0', 8, 'rerolled', 1798274612230827, '{"seat":1}');
INSERT INTO public.events VALUES ('g_f43451866968481f8427c4f08c19c40c', 8, 'rolled', 1798274612246867, '{"seat":1}');
INSERT INTO public.events VALUES ('g_9d999bad2a1ce2f6ba114e96022c9731', 7, 'claimed', 1798274612267438, '{"seat":1,"value":31}');
INSERT INTO public.events VALUES ('g_94f7b3f5b1931ee600675a067be8ef18', 7, 'claimed', 1798274612307054, '{"seat":1,"value":31}');
INSERT INTO public.events VALUES ('g_94f7b3f5b1931ee600675a067be8ef18', 11, 'rematch_created', 1798274612327655, '{"game_id":"g_db5f16dec54d87ddfeb1c6feb8c7c38e","seat":1}');
INSERT INTO public.events VALUES ('g_db5f16dec54d87ddfeb1c6feb8c7c38e', 1, 'game_created', 1798274612327655, '{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_db5f16dec54d87ddfeb1c6feb8c7c38e', 2, 'player_joined', 1798274612327655, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_8de952b3e3c53cd09e0a76351a8991a4', 1, 'game_created', 1798274612179827, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_8de952b3e3c53cd09e0a76351a8991a4', 2, 'player_joined', 1798274612179827, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_8de952b3e3c53cd09e0a76351a8991a4', 3, 'player_joined', 1798274612179827, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_8de952b3e3c53cd09e0a76351a8991a4', 4, 'game_started', 1798274612179827, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_8de952b3e3c53cd09e0a76351a8991a4', 5, 'round_started', 1798274612179827, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_aa7474fbedc68fb14fe476144cd864fb', 1, 'game_created', 1798274612194578, '{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"random","max_players":2,"turn_seconds":60,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false}}');
INSERT INTO public.events VALUES ('g_aa7474fbedc68fb14fe476144cd864fb', 2, 'player_joined', 1798274612194578, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_8de952b3e3c53cd09e0a76351a8991a4', 6, 'token_replaced', 1798274612219085, '{"seat":1}');
INSERT INTO public.events VALUES ('g_733e2c2edfb784df28c953b6e92f6bb0', 9, 'claimed', 1798274612236068, '{"seat":1,"value":53}');
INSERT INTO public.events VALUES ('g_f43451866968481f8427c4f08c19c40c', 9, 'claimed', 1798274612252848, '{"seat":1,"value":31}');
INSERT INTO public.events VALUES ('g_f43451866968481f8427c4f08c19c40c', 10, 'rolled', 1798274612252848, '{"seat":2}');
INSERT INTO public.events VALUES ('g_f43451866968481f8427c4f08c19c40c', 11, 'claimed', 1798274612252848, '{"seat":2,"value":63}');
INSERT INTO public.events VALUES ('g_f43451866968481f8427c4f08c19c40c', 12, 'rolled', 1798274612252848, '{"seat":3}');
INSERT INTO public.events VALUES ('g_f43451866968481f8427c4f08c19c40c', 13, 'claimed', 1798274612252848, '{"seat":3,"value":66}');
INSERT INTO public.events VALUES ('g_f43451866968481f8427c4f08c19c40c', 14, 'round_ended', 1798274612252848, '{"result":{"round_number":1,"kind":"challenge","claim":{"seat":3,"value":66,"kind":"roll"},"challenger_seat":4,"roll":{"dice":[6,6],"value":66},"loser_seat":4,"penalty":1}}');
INSERT INTO public.events VALUES ('g_f43451866968481f8427c4f08c19c40c', 15, 'round_started', 1798274612252848, '{"round_number":2,"seat":4}');
INSERT INTO public.events VALUES ('g_f43451866968481f8427c4f08c19c40c', 16, 'rolled', 1798274612252848, '{"seat":4}');
INSERT INTO public.events VALUES ('g_f43451866968481f8427c4f08c19c40c', 17, 'claimed', 1798274612252848, '{"seat":4,"value":31}');
INSERT INTO public.events VALUES ('g_03571b5e1a788bd8551d8471c89c56d0', 7, 'player_left', 1798274612273075, '{"seat":3,"reason":"left"}');
INSERT INTO public.events VALUES ('g_94f7b3f5b1931ee600675a067be8ef18', 6, 'rolled', 1798274612289741, '{"seat":1}');
INSERT INTO public.feed VALUES (1, 'app-a6870c00', '', 'msg_85988812778d8fd239466d4e85a69d67', 'player_joined', 7258118400000000, 'g_32851233db301fa465e276f9e7707de1', 5, 1, 'user-1');
INSERT INTO public.feed VALUES (2, 'app-a6870c00', 'user-1', 'msg_85988812778d8fd239466d4e85a69d67', 'player_joined', 7258118400000000, 'g_32851233db301fa465e276f9e7707de1', 5, 1, 'user-1');
INSERT INTO public.feed VALUES (3, 'app-a6870c00', 'user-2', 'msg_85988812778d8fd239466d4e85a69d67', 'player_joined', 7258118400000000, 'g_32851233db301fa465e276f9e7707de1', 5, 1, NULL);
INSERT INTO public.feed VALUES (4, 'app-a6870c00', '', 'msg_96be8d212b942b9efaa96e22b974deee', 'player_joined', 7258118400000000, 'g_32851233db301fa465e276f9e7707de1', 5, 2, 'user-2');
INSERT INTO public.feed VALUES (5, 'app-a6870c00', 'user-1', 'msg_96be8d212b942b9efaa96e22b974deee', 'player_joined', 7258118400000000, 'g_32851233db301fa465e276f9e7707de1', 5, 2, NULL);
INSERT INTO public.feed VALUES (6, 'app-a6870c00', 'user-2', 'msg_96be8d212b942b9efaa96e22b974deee', 'player_joined', 7258118400000000, 'g_32851233db301fa465e276f9e7707de1', 5, 2, 'user-2');
INSERT INTO public.feed VALUES (7, 'app-a6870c00', '', 'msg_2669fb0bc53faba05dcbfe232e166f2b', 'game_started', 7258118400000000, 'g_32851233db301fa465e276f9e7707de1', 5, NULL, NULL);
INSERT INTO public.feed VALUES (8, 'app-a6870c00', 'user-1', 'msg_2669fb0bc53faba05dcbfe232e166f2b', 'game_started', 7258118400000000, 'g_32851233db301fa465e276f9e7707de1', 5, NULL, NULL);
INSERT INTO public.feed VALUES (9, 'app-a6870c00', 'user-2', 'msg_2669fb0bc53faba05dcbfe232e166f2b', 'game_started', 7258118400000000, 'g_32851233db301fa465e276f9e7707de1', 5, NULL, NULL);
INSERT INTO public.feed VALUES (10, 'app-a6870c00', '', 'msg_763b90fa3af24cc19de5a1e4418cd397', 'turn_started', 7258118400000000, 'g_32851233db301fa465e276f9e7707de1', 5, 1, 'user-1');
INSERT INTO public.feed VALUES (11, 'app-a6870c00', 'user-1', 'msg_763b90fa3af24cc19de5a1e4418cd397', 'turn_started', 7258118400000000, 'g_32851233db301fa465e276f9e7707de1', 5, 1, 'user-1');
INSERT INTO public.feed VALUES (12, 'app-a6870c00', 'user-2', 'msg_763b90fa3af24cc19de5a1e4418cd397', 'turn_started', 7258118400000000, 'g_32851233db301fa465e276f9e7707de1', 5, 1, NULL);
INSERT INTO public.game_metadata VALUES ('g_32851233db301fa465e276f9e7707de1', '{"room":"O''Malley''s"}');
INSERT INTO public.games VALUES ('g_288d9dd1014ba0f4762936ca8ad2d195', 2, 'lobby', 'public', NULL, 'JB8A2D0A', 1798274612100919, 1798274612100919, NULL, '{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Åse 🎲","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"9f4963a6f9ae61144f15d6dc9183aaf22461fd0a822076b4caf40dba4167d8d7","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":2,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"c3af9b6bcbc06fb57c75380d9ebb8b82714be930bf12f2283611dea7c0cfbd30","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":1},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}', NULL, true, 2, NULL);
INSERT INTO public.games VALUES ('g_f43451866968481f8427c4f08c19c40c', 17, 'playing', 'unlisted', NULL, NULL, 1798274612128382, 1798274612252848, NULL, '{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"d5f10df5dbe1306e59d0d9bf9fbffbafcbf316b0cf0f73f665b11991687dc953","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Easy bot 2","bot":"easy","status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,1,0,0,0,0,0,0,0]},{"seat":3,"name":"Normal bot 3","bot":"normal","status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,1,0,1,0,0,0,0,0,0,0]},{"seat":4,"name":"Hard bot 4","bot":"hard","status":"active","penalties":1,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,1,1,0,0,0,0,0,0]}],"next_seat":5,"round":{"number":2,"first_seq":15,"turn_seat":1,"rolled":false,"rerolled":false,"claim":{"seat":4,"value":31,"kind":"roll"},"previous_claim":null,"times_claimed":1,"named_by":[4]},"cup":{"roll":42,"seen_by":4},"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":3,"value":66,"kind":"roll"},"challenger_seat":4,"roll":66,"loser_seat":4,"penalty":1},"rounds_settled":1,"winner_seats":[],"host_hash":"eaa8eab5ea303e843f59b4eaf0da97a121cd42ee3b41f31ce7dfcd16dececb4b","script":{"rolls":[],"seed":0,"rolls_taken":4,"choices_made":8,"lives":[]},"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":4},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798274612252,true,null],"reads":[[1,[1318,2108,791,527,264,594,3215,906,114,101,7,3,4,48],[314,314,314,314,314,629,629,629,629,629,629,629,472,472,472,472,314,314,377,377,377,377],800],[2,[2211,3541,1389,898,471,338,16,20,200,214,495,5,120,82],[324,324,324,324,324,649,649,649,649,649,649,649,485,476,421,253,324,323,389,389,389,389],800],[3,[2356,3770,1413,942,471,346,14,17,85,166,236,33,5,145],[636,636,636,19,19,1274,1265,1067,246,48,39,38,779,451,125,493,636,634,764,23,147,23],800],[4,[2119,3390,1271,847,424,424,318,212,212,212,212,106,106,148],[26,319,345,346,346,693,694,694,694,694,694,694,336,469,513,270,180,333,416,416,416,416],800]]}', 1, false, 2, NULL);
INSERT INTO public.games VALUES ('g_9210f064e9cd4d07374532301579b815', 6, 'playing', 'unlisted', NULL, NULL, 1798274612174508, 1798274612204177, NULL, '{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"winner","game_ends":"first_player_out","equal_mia":false,"reversed_pairs":true},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"47d5e8ecf3cf03bf349337c30e6885520d60464d8172d0ef509726490fcc3e04","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"f22270e2f475c3a870225a0f9df37653c7b9927ab1f197e715b63537ca06c4d1","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":{"roll":54,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"53abf66bd85e64fba251daeae6ac1149034bec668611d3b09b2cc8d64cd0233a","script":null,"open_dice":["29ffe886b40fcd1fdad8ef72cdbfc2254e3abd8cea757ecab2b9290c6bfd93ae",1,"c0ffee"],"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798274612204,false,null],"reads":[]}', 1, false, 2, NULL);
INSERT INTO public.games VALUES ('g_bf8c668b91d4423b90072a5d803fecb5', 5, 'playing', 'unlisted', NULL, NULL, 1798274612139104, 1798274612139104, 7258118400000000, '{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"9335147b5f82f4058cd6c5761f64caad71f44ec054ffffedaf88fbb5b157fa69","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"4e44cf36542f5b51ca4e61c8cdce3464fafe3e7f53aef71aed31780327a44b40","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"ac7404df01d9215bf456a97787154795bfd76f8e7ee0465a7ff7b4e37f713ec8","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}', 1, false, 2, NULL);
INSERT INTO public.games VALUES ('g_8de952b3e3c53cd09e0a76351a8991a4', 6, 'playing', 'unlisted', NULL, NULL, 1798274612179827, 1798274612219085, NULL, '{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"75a97be981630ca395dcf421b728efc66d08d2bd80fcc2693c8ca12bc5c4bb9c","external_id":null,"revoked_hash":"e160cc1c7a9d55295fa4f9fcdf61522d783c3ed48d20d91de5885476043b23ca","out_reason":null,"place":null,"first_lives":null,"rotations":[1,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"3708ae16c70b91b814caa41989f59f179bc6b59ae0381fc4b57a65bdf93ec330","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"08f374f1c20fdc2e24bb481e160474283dcdbf80c1dfdb370cd3e250f66a4556","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}', 1, false, 2, NULL);
INSERT INTO public.games VALUES ('g_03571b5e1a788bd8551d8471c89c56d0', 7, 'playing', 'private', NULL, NULL, 1798274612149444, 1798274612273075, NULL, '{"format":2,"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"points","rounds":2,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"1124edae136423d6dfa897fb760c182a113b576a9f2f0bd8f65add8c41fc9b59","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"cfed893ffdc67e346e0774f05afd397f49db4a6e83e2d41030088c54c7f482f6","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":3,"name":"Cy","bot":null,"status":"left","penalties":0,"timeouts":0,"gone":true,"token_hash":"a0414bb908b2c799db123c45a5f72fdc248a2f39aad268efc77c7a5c3317ece2","external_id":null,"revoked_hash":null,"out_reason":"left","place":3,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":4,"round":{"number":1,"first_seq":6,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"be6bd0d4a7116b3d409b8811be72567dfbb2956f8ab3a5bcd8bcb0d7080dc9f7","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":3},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}', 1, false, 2, NULL);
INSERT INTO public.games VALUES ('g_83d0271e2b106d87272f6dedc7bc7265', 5, 'playing', 'unlisted', NULL, NULL, 1798274612144566, 1798274612144566, 0, '{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"7995bb10a0bdccec5bd48c2aa51250f30c484d9f80f1df49b58dcb0b0ced2017","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"6c79eba3d15e1892a29dfc300cb94048ed6e10d9e81fcae11a51030003cc4a4e","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"da2a597fc34fd00ba97b4a0e18a8d78cc0813075eb7cb6d1000720257f3b268d","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}', 1, false, 2, NULL);
INSERT INTO public.games VALUES ('g_32851233db301fa465e276f9e7707de1', 5, 'playing', 'unlisted', 'app-a6870c00', NULL, 1798274612162356, 1798274612162356, NULL, '{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"cb69cbd4e556b32183a39e4ddc3dc245fc7b9d7b291331cc561cdb4347d83b52","external_id":"user-1","revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"c6bef62b9a2d0f6227d83f0bf1787be49d48093216c7b8f9aeeb34f31efe5abb","external_id":"user-2","revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"bf212a86050b7a95f8dc12f91f9e1e032ea35a4107980f805a6c495cc8993ea2","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}', 1, false, 2, NULL);
INSERT INTO public.games VALUES ('g_f751dd36f706b471a2e0b5131f965c34', 6, 'playing', 'unlisted', NULL, NULL, 1798274612115919, 1798274612211878, NULL, '{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"e2899437bdec47c9881ac6fc6bd637d0b87951c0259a7ef32b7da4d99fe3af57","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"fc05f1f2b7e52d8ec8a7582143d1c3b95cd083ca11ef7e47bd1dddd6314e2e0d","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":{"roll":66,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"14073bd274122435bd132e6741436c77bd0fe90349e98c854dba9eca350010c6","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798274612211,false,null],"reads":[]}', 1, false, 2, NULL);
INSERT INTO public.games VALUES ('g_db5f16dec54d87ddfeb1c6feb8c7c38e', 2, 'lobby', 'unlisted', NULL, NULL, 1798274612327655, 1798274612327655, NULL, '{"format":2,"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"41020ff9a1dfb52ea43ca675e503b8732451b4b9f3aa1b04a7a733997908f279","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"2e866d52ae605c6d0044a1cfa261a6f3cb00fb54f118d44df4d0e637b170d304","script":null,"open_dice":null,"rematch_id":null,"returned":[1],"tally":{"player_joined":1},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[0,false,null],"reads":[]}', NULL, false, 2, NULL);
INSERT INTO public.games VALUES ('g_733e2c2edfb784df28c953b6e92f6bb0', 10, 'playing', 'unlisted', NULL, NULL, 1798274612122297, 1798274612241300, NULL, '{"format":2,"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"4bb57a2766229febd44067ff6a9716e254f39c8607f16dafcccffebcdf92cc21","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"40c2fc8c0493a1756506332b56f5a13087c04f5e6554fa82b9d4711d9f8a043c","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,1,0,0,0,1,0,0,0,0,0,0,0]},{"seat":3,"name":"Cy","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"b6ad4d7c248e7d93d472701d5029368f551950104b24f2ad30288a98192f3513","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":4,"round":{"number":1,"first_seq":6,"turn_seat":3,"rolled":false,"rerolled":false,"claim":{"seat":2,"value":54,"kind":"pass"},"previous_claim":{"seat":1,"value":53,"kind":"reroll"},"times_claimed":0,"named_by":[2]},"cup":{"roll":65,"seen_by":null},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"4b677f6d7c3fb8ebd2844361bc9522926ead4da5e80867beadf4f1e68074cc06","script":{"rolls":[31,65],"seed":0,"rolls_taken":2,"choices_made":1,"lives":[]},"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":3},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798274612230,true,null],"reads":[]}', 3, false, 2, NULL);
INSERT INTO public.games VALUES ('g_9d999bad2a1ce2f6ba114e96022c9731', 7, 'playing', 'unlisted', NULL, NULL, 1798274612134209, 1798274612267438, NULL, '{"format":2,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"4eee14e96942747b910ca1c4c707d0ed4d879c9f69749cfb68eb9a6cc9904251","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,0,0,0,0,0,0,0,0,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"a8acc3a96b25911cc8e553c176d13e9ad8f12f6b8d7b70af55ce047fe66387f5","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":2,"rolled":false,"rerolled":false,"claim":{"seat":1,"value":31,"kind":"roll"},"previous_claim":null,"times_claimed":1,"named_by":[1]},"cup":{"roll":53,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"47925feef3c7704716c299faf0f21555e22905caa61b47379b0d79204b6bc5bc","script":{"rolls":[53,66],"seed":7,"rolls_taken":1,"choices_made":1,"lives":[]},"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":2},"finish_reason":null,"start_when_full":false,"quick_play":null,"counting":[1798274612261,true,6],"reads":[]}', 2, false, 2, NULL);
INSERT INTO public.games VALUES ('g_94f7b3f5b1931ee600675a067be8ef18', 11, 'finished', 'unlisted', NULL, NULL, 1798274612154425, 1798274612327655, NULL, '{"format":2,"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"2adfb7b64e9ac926c1e1d6b593b6dea8e00f3e8c9dfd682b0cf34b9af3fe78ab","external_id":null,"revoked_hash":null,"out_reason":null,"place":1,"first_lives":null,"rotations":[0,0],"counts":[1,0,0,1,0,0,0,0,0,1,18,0,0]},{"seat":2,"name":"Bob","bot":null,"status":"eliminated","penalties":1,"timeouts":0,"gone":false,"token_hash":"87fa98e512ed5405f240ccf2484112622d55212efa712d485af8182464caeaa6","external_id":null,"revoked_hash":null,"out_reason":"no_lives","place":2,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,1,1,0,0,0,0,0,0]}],"next_seat":3,"round":null,"cup":null,"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":64,"loser_seat":2,"penalty":1},"rounds_settled":1,"winner_seats":[1],"host_hash":"2e866d52ae605c6d0044a1cfa261a6f3cb00fb54f118d44df4d0e637b170d304","script":null,"open_dice":null,"rematch_id":"g_db5f16dec54d87ddfeb1c6feb8c7c38e","returned":[],"tally":{"player_joined":2},"finish_reason":"last_player_in","start_when_full":false,"quick_play":null,"counting":[1798274612289,true,18],"reads":[]}', NULL, false, 2, NULL);
INSERT INTO public.games VALUES ('g_aa7474fbedc68fb14fe476144cd864fb', 2, 'lobby', 'private', NULL, NULL, 1798274612194578, 1798274612194578, 7258118400000000, '{"format":2,"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"random","max_players":2,"turn_seconds":60,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"4993b4ca3959dcf5dec09e9b74f0e1d1fc4422dc81baf986bf38bac3192f0c58","external_id":null,"revoked_hash":null,"out_reason":null,"place":null,"first_lives":null,"rotations":[0,0],"counts":[0,0,0,0,0,0,0,0,0,0,0,0,0]}],"next_seat":2,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"","script":null,"open_dice":null,"rematch_id":null,"returned":[],"tally":{"player_joined":1},"finish_reason":null,"start_when_full":true,"quick_play":["normal",600],"counting":[0,false,null],"reads":[]}', NULL, false, 2, '6f119c02743987301ad885b5a2331ed6ad8f2a9a6a743a83fa616a06be87a63e');
INSERT INTO public.replies VALUES ('97e2cfcf947802e20b4cb57fb0b173431e55e7ad91ffef749c27a4d9b2156018', 'g_f751dd36f706b471a2e0b5131f965c34', '525a78baa27964ac4e4aecdb5f757130150c733fe48ef21a22c6968cf4f35014', 'a2794504f79d78752d0dfa9205900ee91fab2a778a8ba7cb68a8fc72aeca1d5e', '', '{"id":"g_f751dd36f706b471a2e0b5131f965c34","status":"playing","version":6,"visibility":"unlisted","is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":null},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":null}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch_id":null,"metadata":null,"you":{"seat":1,"roll":{"dice":[6,6],"value":66},"actions":["claim"],"claims":[31,32,41,42,43,51,52,53,54,61,62,63,64,65,11,22,33,44,55,66,21]},"created_at":"2026-12-26T08:43:32.115Z","updated_at":"2026-12-26T08:43:32.211Z"}', 7258118400000000);
INSERT INTO public.replies VALUES ('154e0eead2a9f0a057ee18198b860e307da8cd13f9180062f35dfd902a35f273', 'g_8de952b3e3c53cd09e0a76351a8991a4', 'ba0a2351edc44c8bc18d34e6f45a86d1a80328b7e9c02e920fa329bbd24f15df', '22c5ba60a142718fc7df49ab9d1e0668db696ded3ead26f4bf36f239d7a6a2b3', 'p', '{"seat":1,"token":"75a97be981630ca395dcf421b728efc66d08d2bd80fcc2693c8ca12bc5c4bb9c"}', 7258118400000000);
INSERT INTO public.rolls VALUES ('g_9210f064e9cd4d07374532301579b815', 6, 1, 54);
INSERT INTO public.seats VALUES ('g_32851233db301fa465e276f9e7707de1', 1, 'app-a6870c00', 'user-1', 'playing', false, true, 2, NULL, 1798274612162356, NULL);
INSERT INTO public.seats VALUES ('g_32851233db301fa465e276f9e7707de1', 2, 'app-a6870c00', 'user-2', 'playing', false, true, 3, NULL, 1798274612162356, NULL);
INSERT INTO public.user_tokens VALUES ('ut_240c765026b81dda83c21d5c', 'c2be3a64ffb0243eb7347f93fba813729eac2b2198dc05bf575049dd5deb266c', 'app-a6870c00', 'user-1', 1, 0);
INSERT INTO public.webhooks VALUES ('msg_763b90fa3af24cc19de5a1e4418cd397', 'g_32851233db301fa465e276f9e7707de1', 'app-a6870c00', '{"type":"turn_started","timestamp":"2026-12-26T08:43:32.162Z","data":{"game":{"id":"g_32851233db301fa465e276f9e7707de1","status":"playing","version":5,"visibility":"unlisted","is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":"user-1"},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":"user-2"}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch_id":null,"metadata":true,"you":null,"created_at":"2026-12-26T08:43:32.162Z","updated_at":"2026-12-26T08:43:32.162Z"},"seat":1,"external_id":"user-1"}}', 7258118400000000, 0, 1, 'HTTP 503', 'pending', NULL);
INSERT INTO public.webhooks VALUES ('msg_2669fb0bc53faba05dcbfe232e166f2b', 'g_32851233db301fa465e276f9e7707de1', 'app-a6870c00', '{"type":"game_started","timestamp":"2026-12-26T08:43:32.162Z","data":{"game":{"id":"g_32851233db301fa465e276f9e7707de1","status":"playing","version":5,"visibility":"unlisted","is_test":false,"open_dice":null,"start_when_full":false,"starts_at":null,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0,"next_opener":"loser","game_ends":"last_player_in","equal_mia":false,"reversed_pairs":false},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":"user-1"},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"timeouts":0,"place":null,"out_reason":null,"external_id":"user-2"}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"finish_reason":null,"rematch_id":null,"metadata":true,"you":null,"created_at":"2026-12-26T08:43:32.162Z","updated_at":"2026-12-26T08:43:32.162Z"},"seat":null,"external_id":null}}', 7258118400000000, 0, 1, 'HTTP 503', 'pending', NULL);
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
