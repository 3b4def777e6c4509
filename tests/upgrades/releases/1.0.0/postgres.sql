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
INSERT INTO public.api_keys VALUES ('app-61c9a18f', 'aeedd33cc6604f320ed024498c18f9d43a82b9e081e7d92973f2d3740200d3d8', NULL, 'whsec_kNdbhWHJ1xiSzvqmhrNS1X9fnuZxYiKYg8sAIIzdtK0=', 1798176091942163, NULL);
INSERT INTO public.events VALUES ('g_553b70d30f83dc5ef703b2174037c03b', 1, 'game_created', 1798176091960142, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_553b70d30f83dc5ef703b2174037c03b', 2, 'player_joined', 1798176091960142, '{"seat":1,"name":"Åse 🎲","bot":null}');
INSERT INTO public.events VALUES ('g_3b73dc9936989f6a1370b0b50e823ce9', 1, 'game_created', 1798176091972991, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_3b73dc9936989f6a1370b0b50e823ce9', 2, 'player_joined', 1798176091972991, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_3b73dc9936989f6a1370b0b50e823ce9', 3, 'player_joined', 1798176091972991, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_3b73dc9936989f6a1370b0b50e823ce9', 4, 'game_started', 1798176091972991, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_3b73dc9936989f6a1370b0b50e823ce9', 5, 'round_started', 1798176091972991, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_4be3ec775939d1d1973e9090de9a7ed2', 1, 'game_created', 1798176091981769, '{"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_4be3ec775939d1d1973e9090de9a7ed2', 2, 'player_joined', 1798176091981769, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_4be3ec775939d1d1973e9090de9a7ed2', 3, 'player_joined', 1798176091981769, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_4be3ec775939d1d1973e9090de9a7ed2', 4, 'player_joined', 1798176091981769, '{"seat":3,"name":"Cy","bot":null}');
INSERT INTO public.events VALUES ('g_4be3ec775939d1d1973e9090de9a7ed2', 5, 'game_started', 1798176091981769, '{"seats":[1,2,3]}');
INSERT INTO public.events VALUES ('g_4be3ec775939d1d1973e9090de9a7ed2', 6, 'round_started', 1798176091981769, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_c7602283bbc281b06116c412d439d1ce', 1, 'game_created', 1798176091997256, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_c7602283bbc281b06116c412d439d1ce', 2, 'player_joined', 1798176091997256, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_c7602283bbc281b06116c412d439d1ce', 3, 'player_joined', 1798176091997256, '{"seat":2,"name":"Easy bot 2","bot":"easy"}');
INSERT INTO public.events VALUES ('g_c7602283bbc281b06116c412d439d1ce', 4, 'player_joined', 1798176091997256, '{"seat":3,"name":"Normal bot 3","bot":"normal"}');
INSERT INTO public.events VALUES ('g_c7602283bbc281b06116c412d439d1ce', 5, 'player_joined', 1798176091997256, '{"seat":4,"name":"Hard bot 4","bot":"hard"}');
INSERT INTO public.events VALUES ('g_c7602283bbc281b06116c412d439d1ce', 6, 'game_started', 1798176091997256, '{"seats":[1,2,3,4]}');
INSERT INTO public.events VALUES ('g_c7602283bbc281b06116c412d439d1ce', 7, 'round_started', 1798176091997256, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_501f526a3221dfb484a7fa4256e0b453', 1, 'game_created', 1798176092007686, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_501f526a3221dfb484a7fa4256e0b453', 2, 'player_joined', 1798176092007686, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_501f526a3221dfb484a7fa4256e0b453', 3, 'player_joined', 1798176092007686, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_501f526a3221dfb484a7fa4256e0b453', 4, 'game_started', 1798176092007686, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_501f526a3221dfb484a7fa4256e0b453', 5, 'round_started', 1798176092007686, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_944d4c03fa0059bab7c10225ed64ed5d', 1, 'game_created', 1798176092016960, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600}}');
INSERT INTO public.events VALUES ('g_944d4c03fa0059bab7c10225ed64ed5d', 2, 'player_joined', 1798176092016960, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_944d4c03fa0059bab7c10225ed64ed5d', 3, 'player_joined', 1798176092016960, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_944d4c03fa0059bab7c10225ed64ed5d', 4, 'game_started', 1798176092016960, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_944d4c03fa0059bab7c10225ed64ed5d', 5, 'round_started', 1798176092016960, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_bb09d5b3c2b8baa6ce1fd9ff4be0f44f', 1, 'game_created', 1798176092026461, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600}}');
INSERT INTO public.events VALUES ('g_bb09d5b3c2b8baa6ce1fd9ff4be0f44f', 2, 'player_joined', 1798176092026461, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_bb09d5b3c2b8baa6ce1fd9ff4be0f44f', 3, 'player_joined', 1798176092026461, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_bb09d5b3c2b8baa6ce1fd9ff4be0f44f', 4, 'game_started', 1798176092026461, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_bb09d5b3c2b8baa6ce1fd9ff4be0f44f', 5, 'round_started', 1798176092026461, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_7fd304fd165dd3e82952f67399815648', 1, 'game_created', 1798176092035621, '{"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"points","rounds":2,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_7fd304fd165dd3e82952f67399815648', 2, 'player_joined', 1798176092035621, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_7fd304fd165dd3e82952f67399815648', 3, 'player_joined', 1798176092035621, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_7fd304fd165dd3e82952f67399815648', 4, 'player_joined', 1798176092035621, '{"seat":3,"name":"Cy","bot":null}');
INSERT INTO public.events VALUES ('g_7fd304fd165dd3e82952f67399815648', 5, 'game_started', 1798176092035621, '{"seats":[1,2,3]}');
INSERT INTO public.events VALUES ('g_7fd304fd165dd3e82952f67399815648', 6, 'round_started', 1798176092035621, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_718377377ecdaa168282f5939c089797', 1, 'game_created', 1798176092042916, '{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_718377377ecdaa168282f5939c089797', 2, 'player_joined', 1798176092042916, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_718377377ecdaa168282f5939c089797', 3, 'player_joined', 1798176092042916, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_718377377ecdaa168282f5939c089797', 4, 'game_started', 1798176092042916, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_718377377ecdaa168282f5939c089797', 5, 'round_started', 1798176092042916, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_3b73dc9936989f6a1370b0b50e823ce9', 6, 'rolled', 1798176092075957, '{"seat":1}');
INSERT INTO public.events VALUES ('g_4be3ec775939d1d1973e9090de9a7ed2', 7, 'rolled', 1798176092098277, '{"seat":1}');
INSERT INTO public.events VALUES ('g_b491b7df95db1fb49e8c6eb637965784', 1, 'game_created', 1798176092049729, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_b491b7df95db1fb49e8c6eb637965784', 2, 'player_joined', 1798176092049729, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_b491b7df95db1fb49e8c6eb637965784', 3, 'player_joined', 1798176092049729, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_b491b7df95db1fb49e8c6eb637965784', 4, 'game_started', 1798176092049729, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_b491b7df95db1fb49e8c6eb637965784', 5, 'round_started', 1798176092049729, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_e4b0d5aeb9c3e9525321fd3c9acbb52c', 1, 'game_created', 1798176092066735, '{"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_e4b0d5aeb9c3e9525321fd3c9acbb52c', 2, 'player_joined', 1798176092066735, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.events VALUES ('g_e4b0d5aeb9c3e9525321fd3c9acbb52c', 3, 'player_joined', 1798176092066735, '{"seat":2,"name":"Bob","bot":null}');
INSERT INTO public.events VALUES ('g_e4b0d5aeb9c3e9525321fd3c9acbb52c', 4, 'game_started', 1798176092066735, '{"seats":[1,2]}');
INSERT INTO public.events VALUES ('g_e4b0d5aeb9c3e9525321fd3c9acbb52c', 5, 'round_started', 1798176092066735, '{"round_number":1,"seat":1}');
INSERT INTO public.events VALUES ('g_e4b0d5aeb9c3e9525321fd3c9acbb52c', 6, 'token_replaced', 1798176092087900, '{"seat":1}');
INSERT INTO public.events VALUES ('g_4be3ec775939d1d1973e9090de9a7ed2', 8, 'rerolled', 1798176092106879, '{"seat":1}');
INSERT INTO public.events VALUES ('g_4be3ec775939d1d1973e9090de9a7ed2', 10, 'passed', 1798176092124185, '{"seat":2,"value":54}');
INSERT INTO public.events VALUES ('g_c7602283bbc281b06116c412d439d1ce', 9, 'claimed', 1798176092142686, '{"seat":1,"value":31}');
INSERT INTO public.events VALUES ('g_c7602283bbc281b06116c412d439d1ce', 10, 'rolled', 1798176092142686, '{"seat":2}');
INSERT INTO public.events VALUES ('g_c7602283bbc281b06116c412d439d1ce', 11, 'claimed', 1798176092142686, '{"seat":2,"value":63}');
INSERT INTO public.events VALUES ('g_c7602283bbc281b06116c412d439d1ce', 12, 'rolled', 1798176092142686, '{"seat":3}');
INSERT INTO public.events VALUES ('g_c7602283bbc281b06116c412d439d1ce', 13, 'claimed', 1798176092142686, '{"seat":3,"value":66}');
INSERT INTO public.events VALUES ('g_c7602283bbc281b06116c412d439d1ce', 14, 'round_ended', 1798176092142686, '{"result":{"round_number":1,"kind":"challenge","claim":{"seat":3,"value":66,"kind":"roll"},"challenger_seat":4,"roll":{"dice":[6,6],"value":66},"loser_seat":4,"penalty":1}}');
INSERT INTO public.events VALUES ('g_c7602283bbc281b06116c412d439d1ce', 15, 'round_started', 1798176092142686, '{"round_number":2,"seat":4}');
INSERT INTO public.events VALUES ('g_c7602283bbc281b06116c412d439d1ce', 16, 'rolled', 1798176092142686, '{"seat":4}');
INSERT INTO public.events VALUES ('g_c7602283bbc281b06116c412d439d1ce', 17, 'claimed', 1798176092142686, '{"seat":4,"value":42}');
INSERT INTO public.events VALUES ('g_501f526a3221dfb484a7fa4256e0b453', 7, 'claimed', 1798176092166228, '{"seat":1,"value":31}');
INSERT INTO public.events VALUES ('g_4be3ec775939d1d1973e9090de9a7ed2', 9, 'claimed', 1798176092116105, '{"seat":1,"value":53}');
INSERT INTO public.events VALUES ('g_c7602283bbc281b06116c412d439d1ce', 8, 'rolled', 1798176092130663, '{"seat":1}');
INSERT INTO public.events VALUES ('g_501f526a3221dfb484a7fa4256e0b453', 6, 'rolled', 1798176092156628, '{"seat":1}');
INSERT INTO public.events VALUES ('g_7fd304fd165dd3e82952f67399815648', 7, 'player_left', 1798176092179492, '{"seat":3,"reason":"left"}');
INSERT INTO public.events VALUES ('g_718377377ecdaa168282f5939c089797', 6, 'rolled', 1798176092198761, '{"seat":1}');
INSERT INTO public.events VALUES ('g_718377377ecdaa168282f5939c089797', 7, 'claimed', 1798176092216901, '{"seat":1,"value":31}');
INSERT INTO public.events VALUES ('g_718377377ecdaa168282f5939c089797', 8, 'round_ended', 1798176092236311, '{"result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":{"dice":[6,3],"value":63},"loser_seat":2,"penalty":1}}');
INSERT INTO public.events VALUES ('g_718377377ecdaa168282f5939c089797', 9, 'player_eliminated', 1798176092236311, '{"seat":2}');
INSERT INTO public.events VALUES ('g_718377377ecdaa168282f5939c089797', 10, 'game_finished', 1798176092236311, '{"winner_seats":[1]}');
INSERT INTO public.events VALUES ('g_718377377ecdaa168282f5939c089797', 11, 'rematch_created', 1798176092244806, '{"game_id":"g_8cf3cd06987642c83827a50b3ad395fa","seat":1}');
INSERT INTO public.events VALUES ('g_8cf3cd06987642c83827a50b3ad395fa', 1, 'game_created', 1798176092244806, '{"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0}}');
INSERT INTO public.events VALUES ('g_8cf3cd06987642c83827a50b3ad395fa', 2, 'player_joined', 1798176092244806, '{"seat":1,"name":"Ann","bot":null}');
INSERT INTO public.external_ids VALUES ('g_b491b7df95db1fb49e8c6eb637965784', 'user-1', 'app-61c9a18f', 1798176092049729);
INSERT INTO public.external_ids VALUES ('g_b491b7df95db1fb49e8c6eb637965784', 'user-2', 'app-61c9a18f', 1798176092049729);
INSERT INTO public.games VALUES ('g_553b70d30f83dc5ef703b2174037c03b', 2, 'lobby', 'public', NULL, 'QWMQK9BD', 1798176091960142, 1798176091960142, NULL, '{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Åse 🎲","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"54ab611c7301822838a42dce1ba1d4088c46f26e413859e2cac97ebd48421020","external_id":null,"revoked_hash":null}],"next_seat":2,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"9009bb9a63fa9edb9236b0ea106291eb17357f7c4f8b5a06173cd3fab9a32cdf","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":1}}');
INSERT INTO public.games VALUES ('g_944d4c03fa0059bab7c10225ed64ed5d', 5, 'playing', 'unlisted', NULL, NULL, 1798176092016960, 1798176092016960, 7258118400000000, '{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"d3d3843632409abef5813a0524f3c26d42e138466de4646a2b03df0c8c1de8c2","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"24b28c5b62466025e1b5d21d83d845af19bdebb4c38453557526ad7688ee91a0","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"43fe381636aaf658ec1e75315909793f4e9bfdd4b68cb548856a797fd7cd8576","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO public.games VALUES ('g_4be3ec775939d1d1973e9090de9a7ed2', 10, 'playing', 'unlisted', NULL, NULL, 1798176091981769, 1798176092124185, NULL, '{"format":1,"settings":{"lives":1,"little_mia":false,"blind_pass":"higher","blind_reroll":true,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":2,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"902bea4a1ac7a3a4348cbeb0be85711cc362d36afae8ffd20cd861c2c5fc6922","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"e68e458e09e8c86a20e43e36bf4e616accdb93a1b871f7c248df48560a84a4ae","external_id":null,"revoked_hash":null},{"seat":3,"name":"Cy","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"353ff8e08a4497d5b4aff2c0448cfd269ad39bba7990446a94d29471074c1267","external_id":null,"revoked_hash":null}],"next_seat":4,"round":{"number":1,"first_seq":6,"turn_seat":3,"rolled":false,"rerolled":false,"claim":{"seat":2,"value":54,"kind":"pass"},"previous_claim":{"seat":1,"value":53,"kind":"reroll"},"times_claimed":0,"named_by":[2]},"cup":{"roll":65,"seen_by":null},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"0ad1a117748b671cce84c2d7979b151dddedc7556475d737e6fffb493021dd0a","script":{"rolls":[31,65],"seed":0,"rolls_taken":2,"choices_made":1},"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":3}}');
INSERT INTO public.games VALUES ('g_501f526a3221dfb484a7fa4256e0b453', 7, 'playing', 'unlisted', NULL, NULL, 1798176092007686, 1798176092166228, NULL, '{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"2bfa121712ae7e41040de05a8af6871e560c037aba7fe31a9b304e936339a5ba","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"18e0d9873bb8a5e529c0b1aebca8b1fb4ee52dc0007983de10cce05f308d0059","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":2,"rolled":false,"rerolled":false,"claim":{"seat":1,"value":31,"kind":"roll"},"previous_claim":null,"times_claimed":1,"named_by":[1]},"cup":{"roll":53,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"035c5d6b8df8bf8fa184fdbb7e40d1ace380e291535496ec2f656b7e99cb818a","script":{"rolls":[53,66],"seed":7,"rolls_taken":1,"choices_made":1},"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO public.games VALUES ('g_b491b7df95db1fb49e8c6eb637965784', 5, 'playing', 'unlisted', 'app-61c9a18f', NULL, 1798176092049729, 1798176092049729, NULL, '{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"6c4e84b52e709107dc266566a40a71bf79d545f5c447fe68added87fa5d23ffa","external_id":"user-1","revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"d9ff9c583f15aee6d7a837a7345dc44e394c5aa8a68a0253a0f1d9df83879616","external_id":"user-2","revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"963bda92420f945f4e9b67ce417899762934079d50744ff8f8864c0a4b44c2c9","script":null,"metadata":{"room":"O''Malley''s"},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO public.games VALUES ('g_bb09d5b3c2b8baa6ce1fd9ff4be0f44f', 5, 'playing', 'unlisted', NULL, NULL, 1798176092026461, 1798176092026461, 0, '{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":600},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"6d07279a60da801c339f8373e4e5777ada6d12e8cbc68d60f451c07e001eafa9","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"4d1573e0b4cd943982cb791c2dcfdc4304be291cfd3cee3ecdc146df2c39d699","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"0cb7bc7a42148828439a37ff152bdb7059db3beb981146c926c776603a2397fe","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO public.games VALUES ('g_e4b0d5aeb9c3e9525321fd3c9acbb52c', 6, 'playing', 'unlisted', NULL, NULL, 1798176092066735, 1798176092087900, NULL, '{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"b128ba125932e0a1974211d123f6a72b5a1c642a928b567613dcbea984df5496","external_id":null,"revoked_hash":"29cbdbf29ccb0067a58339a8c6449b3f91eff866bc8557a433bd5166a6e194c7"},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"fa3e492267da35dcf9bf0829f30a7af5ae5da820cfdb6855a0cc2124ab0ea703","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"8604e19a87419cca442efdded3c24e7a1cff3d90ca267c7599751507a15b8040","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2,"token_replaced":1}}');
INSERT INTO public.games VALUES ('g_c7602283bbc281b06116c412d439d1ce', 17, 'playing', 'unlisted', NULL, NULL, 1798176091997256, 1798176092142686, NULL, '{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"0fcf664636a4df70cf0df51837b6f16989b9ec82970e32a508b31cdcaf7f7063","external_id":null,"revoked_hash":null},{"seat":2,"name":"Easy bot 2","bot":"easy","status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null},{"seat":3,"name":"Normal bot 3","bot":"normal","status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null},{"seat":4,"name":"Hard bot 4","bot":"hard","status":"active","penalties":1,"timeouts":0,"gone":false,"token_hash":null,"external_id":null,"revoked_hash":null}],"next_seat":5,"round":{"number":2,"first_seq":15,"turn_seat":1,"rolled":false,"rerolled":false,"claim":{"seat":4,"value":42,"kind":"roll"},"previous_claim":null,"times_claimed":1,"named_by":[4]},"cup":{"roll":42,"seen_by":4},"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":3,"value":66,"kind":"roll"},"challenger_seat":4,"roll":66,"loser_seat":4,"penalty":1},"rounds_settled":1,"winner_seats":[],"host_hash":"461ca8fe1b1ab177e977599eaf826a7151e805370838df2421b0c354c63892bf","script":{"rolls":[],"seed":0,"rolls_taken":4,"choices_made":8},"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":4}}');
INSERT INTO public.games VALUES ('g_7fd304fd165dd3e82952f67399815648', 7, 'playing', 'private', NULL, NULL, 1798176092035621, 1798176092179492, NULL, '{"format":1,"settings":{"lives":6,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"points","rounds":2,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"139213bbcce71cc45677306dec2881c79b8b69ec7a22a68d1b0e1d1053accdb0","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"5b08524dec3116874bcac5cf18ea0629884b6980562f3f94b06484c4b14c868f","external_id":null,"revoked_hash":null},{"seat":3,"name":"Cy","bot":null,"status":"left","penalties":0,"timeouts":0,"gone":true,"token_hash":"de1a9be0333b1b11e6ffda80808062d4b890d1df57b10d346363c527cf867bf8","external_id":null,"revoked_hash":null}],"next_seat":4,"round":{"number":1,"first_seq":6,"turn_seat":1,"rolled":false,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"77b6e829f7d0e28345fa0f5515350274b9e2c309e37c69944af4fab4e0294c60","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":3}}');
INSERT INTO public.games VALUES ('g_718377377ecdaa168282f5939c089797', 11, 'finished', 'unlisted', NULL, NULL, 1798176092042916, 1798176092244806, NULL, '{"format":1,"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"320836a3b9fe87d3856c1cf13d90ab4b8189119acd25b404677b6eec7aa238a1","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"eliminated","penalties":1,"timeouts":0,"gone":false,"token_hash":"db193419a5b264a23b532564e8c6b61bf7eb8742b588b50b6e24e2b239591e48","external_id":null,"revoked_hash":null}],"next_seat":3,"round":null,"cup":null,"last_result":{"round_number":1,"kind":"challenge","claim":{"seat":1,"value":31,"kind":"roll"},"challenger_seat":2,"roll":63,"loser_seat":2,"penalty":1},"rounds_settled":1,"winner_seats":[1],"host_hash":"85c7156fed470d5050b5ef24b7f41d714221255e139e1ea9dd85d85123eca36f","script":null,"metadata":{},"rematch_id":"g_8cf3cd06987642c83827a50b3ad395fa","returned":[],"tally":{"player_joined":2}}');
INSERT INTO public.games VALUES ('g_3b73dc9936989f6a1370b0b50e823ce9', 6, 'playing', 'unlisted', NULL, NULL, 1798176091972991, 1798176092075957, NULL, '{"format":1,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"b4d046936ab7a4f28e47566e464e8987ec8a0f7cf5b6fca3f09f0e5997a0ff82","external_id":null,"revoked_hash":null},{"seat":2,"name":"Bob","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"78bc33c5d98a8cf577eb5317f1c986044faf9b1389a5d69aff25ac140b783225","external_id":null,"revoked_hash":null}],"next_seat":3,"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"rerolled":false,"claim":null,"previous_claim":null,"times_claimed":0,"named_by":[]},"cup":{"roll":54,"seen_by":1},"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"b205269ad46a61831606f61059872782fd01ef0ab15176621ac11ea20f3c2cb4","script":null,"metadata":{},"rematch_id":null,"returned":[],"tally":{"player_joined":2}}');
INSERT INTO public.games VALUES ('g_8cf3cd06987642c83827a50b3ad395fa', 2, 'lobby', 'unlisted', NULL, NULL, 1798176092244806, 1798176092244806, NULL, '{"format":1,"settings":{"lives":1,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","penalties":0,"timeouts":0,"gone":false,"token_hash":"58e770236094bff935798b13bd6022e5695d2a892fa0103bcc7184582abc0e41","external_id":null,"revoked_hash":null}],"next_seat":3,"round":null,"cup":null,"last_result":null,"rounds_settled":0,"winner_seats":[],"host_hash":"85c7156fed470d5050b5ef24b7f41d714221255e139e1ea9dd85d85123eca36f","script":null,"metadata":{},"rematch_id":null,"returned":[1],"tally":{"player_joined":1}}');
INSERT INTO public.replies VALUES ('fbd2742019ac733a637f71315a66ff08a6ea9d5916b7f05804a6dc592689c38d', 'g_3b73dc9936989f6a1370b0b50e823ce9', '03fb8daaab06d6ec0eea05ba84cedaba8da9cefa86afc7d97841e4299e1124b2', '1814270036adb54b58734fa5929fd069e996098fa99c412d53d091025b471c52', '', '{"id":"g_3b73dc9936989f6a1370b0b50e823ce9","status":"playing","version":6,"visibility":"unlisted","is_test":false,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"external_id":null},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"external_id":null}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":true,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"rematch_id":null,"metadata":null,"you":{"seat":1,"roll":{"dice":[5,4],"value":54},"actions":["claim"],"claims":[31,32,41,42,43,51,52,53,54,61,62,63,64,65,11,22,33,44,55,66,21]},"created_at":"2026-12-25T05:21:31.972Z","updated_at":"2026-12-25T05:21:32.075Z"}', 7258118400000000);
INSERT INTO public.replies VALUES ('7f217af1e913fb0bcb5d8e5af0fd848b48bc5a31e7c4cdbe32376bbec1ebc18d', 'g_e4b0d5aeb9c3e9525321fd3c9acbb52c', '9ede03b4e8a85c43fb3217b1855034cc96c286b978f593c577ea2ab9a26ed30e', '148b814769bfd7881334dd6c4b98989312037815b9e88bfcf27fdb313a951f3a', 'p', '{"seat":1,"token":"b128ba125932e0a1974211d123f6a72b5a1c642a928b567613dcbea984df5496"}', 7258118400000000);
INSERT INTO public.webhooks VALUES ('msg_64873e51f3d5ab74dffc35c81111a75d', 'g_b491b7df95db1fb49e8c6eb637965784', 'app-61c9a18f', '{"type":"game_started","timestamp":"2026-12-25T05:21:32.049Z","data":{"game":{"id":"g_b491b7df95db1fb49e8c6eb637965784","status":"playing","version":5,"visibility":"unlisted","is_test":false,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"external_id":"user-1"},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"external_id":"user-2"}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"rematch_id":null,"metadata":{"room":"O''Malley''s"},"you":null,"created_at":"2026-12-25T05:21:32.049Z","updated_at":"2026-12-25T05:21:32.049Z"},"seat":null}}', 7258118400000000, 0, 1, 'HTTP 503');
INSERT INTO public.webhooks VALUES ('msg_54a3c3a7ecabe09716485befdf081082', 'g_b491b7df95db1fb49e8c6eb637965784', 'app-61c9a18f', '{"type":"turn_started","timestamp":"2026-12-25T05:21:32.049Z","data":{"game":{"id":"g_b491b7df95db1fb49e8c6eb637965784","status":"playing","version":5,"visibility":"unlisted","is_test":false,"join_code":null,"settings":{"lives":2,"little_mia":false,"blind_pass":"off","blind_reroll":false,"equal_claims":false,"allow_concede":true,"mia_challenger_loses":2,"mia_liar_loses":1,"scoring":"lives","rounds":20,"first_player":"first_seat","max_players":20,"turn_seconds":0},"players":[{"seat":1,"name":"Ann","bot":null,"status":"active","lives":2,"penalties":0,"external_id":"user-1"},{"seat":2,"name":"Bob","bot":null,"status":"active","lives":2,"penalties":0,"external_id":"user-2"}],"round":{"number":1,"first_seq":5,"turn_seat":1,"rolled":false,"deadline":null,"claim":null,"previous_claim":null},"last_result":null,"winner_seats":[],"rematch_id":null,"metadata":{"room":"O''Malley''s"},"you":null,"created_at":"2026-12-25T05:21:32.049Z","updated_at":"2026-12-25T05:21:32.049Z"},"seat":1}}', 7258118400000000, 0, 1, 'HTTP 503');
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
