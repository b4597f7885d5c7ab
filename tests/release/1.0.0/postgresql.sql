CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.dailies (
    date date NOT NULL,
    variant text NOT NULL,
    secret text NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL,
    variant text NOT NULL,
    pegs integer NOT NULL,
    colors integer NOT NULL,
    max_guesses integer NOT NULL,
    max_copies integer,
    distinct_guesses boolean NOT NULL,
    blanks text NOT NULL,
    palette text NOT NULL,
    secret text NOT NULL,
    salt text NOT NULL,
    secret_source text NOT NULL,
    status text NOT NULL,
    guesses_used integer NOT NULL,
    first_hint_after integer,
    ranked boolean NOT NULL,
    version integer NOT NULL,
    restarted_from text COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    player_id text COLLATE pg_catalog."C",
    daily_date date,
    match_id text COLLATE pg_catalog."C",
    round_number integer,
    seats integer,
    trial_id text COLLATE pg_catalog."C",
    trial_position integer,
    CONSTRAINT ck_games_daily CHECK (((mode <> 'daily'::text) OR (daily_date IS NOT NULL))),
    CONSTRAINT ck_games_finished_at CHECK (((status = 'playing'::text) = (finished_at IS NULL))),
    CONSTRAINT ck_games_guesses_used CHECK (((guesses_used >= 0) AND (guesses_used <= max_guesses))),
    CONSTRAINT ck_games_match CHECK (((mode = 'match'::text) = (match_id IS NOT NULL))),
    CONSTRAINT ck_games_mode CHECK ((mode = ANY (ARRAY['solo'::text, 'daily'::text, 'match'::text, 'trial'::text]))),
    CONSTRAINT ck_games_secret_source CHECK ((secret_source = ANY (ARRAY['random'::text, 'seeded'::text, 'chosen'::text]))),
    CONSTRAINT ck_games_status CHECK ((status = ANY (ARRAY['playing'::text, 'won'::text, 'lost'::text, 'resigned'::text]))),
    CONSTRAINT ck_games_trial CHECK (((mode = 'trial'::text) = (trial_id IS NOT NULL)))
);
CREATE VIEW public.daily_activity AS
 SELECT ((g.created_at AT TIME ZONE 'UTC'::text))::date AS day,
    g.mode,
    count(*) AS games,
    count(
        CASE
            WHEN (g.status = 'playing'::text) THEN 1
            ELSE NULL::integer
        END) AS playing,
    count(
        CASE
            WHEN (g.status = 'won'::text) THEN 1
            ELSE NULL::integer
        END) AS won,
    count(
        CASE
            WHEN (g.status = 'lost'::text) THEN 1
            ELSE NULL::integer
        END) AS lost,
    count(
        CASE
            WHEN (g.status = 'resigned'::text) THEN 1
            ELSE NULL::integer
        END) AS resigned,
    sum(g.guesses_used) AS guesses,
    count(DISTINCT g.player_id) AS players
   FROM public.games g
  GROUP BY (((g.created_at AT TIME ZONE 'UTC'::text))::date), g.mode;
CREATE TABLE public.players (
    id text NOT NULL COLLATE pg_catalog."C",
    name text,
    name_key text COLLATE pg_catalog."C",
    bot boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    deleted_at timestamp with time zone,
    CONSTRAINT ck_players_name CHECK (((name IS NULL) = (deleted_at IS NOT NULL)))
);
CREATE VIEW public.game_summary AS
 SELECT g.id,
    g.variant,
    g.mode,
    g.status,
    g.pegs,
    g.colors,
    g.max_guesses,
    g.max_copies,
    g.distinct_guesses,
    g.blanks,
    g.palette,
    p.name AS player_name,
    p.bot,
    g.guesses_used,
    g.ranked,
    g.first_hint_after,
    g.restarted_from,
    g.created_at,
    g.finished_at,
    (round(EXTRACT(epoch FROM (g.finished_at - g.created_at)), 3))::double precision AS seconds_taken,
        CASE
            WHEN ((g.status <> 'playing'::text) AND ((g.daily_date IS NULL) OR (g.daily_date < ((now() AT TIME ZONE 'UTC'::text))::date))) THEN g.secret
            ELSE NULL::text
        END AS secret,
    g.secret_source,
    g.player_id,
    g.daily_date,
    g.match_id,
    g.round_number,
    g.trial_id,
    g.updated_at
   FROM (public.games g
     LEFT JOIN public.players p ON ((p.id = g.player_id)));
CREATE VIEW public.guess_distribution AS
 SELECT g.variant,
    g.mode,
    g.guesses_used AS guesses,
    count(*) AS games,
    count(
        CASE
            WHEN g.ranked THEN 1
            ELSE NULL::integer
        END) AS ranked_games
   FROM public.games g
  WHERE (g.status = 'won'::text)
  GROUP BY g.variant, g.mode, g.guesses_used;
CREATE TABLE public.guesses (
    game_id text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    guess text NOT NULL COLLATE pg_catalog."C",
    black integer NOT NULL,
    white integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    seat integer,
    CONSTRAINT ck_guesses_number CHECK ((number >= 1)),
    CONSTRAINT ck_guesses_score CHECK (((black >= 0) AND (white >= 0)))
);
CREATE VIEW public.guess_log AS
 SELECT r.game_id,
    g.variant,
    g.mode,
    r.number,
        CASE
            WHEN ((r.black < g.pegs) OR ((g.daily_date IS NULL) OR (g.daily_date < ((now() AT TIME ZONE 'UTC'::text))::date))) THEN r.guess
            ELSE NULL::text
        END AS guess,
    r.black,
    r.white,
    r.seat,
    r.created_at
   FROM (public.guesses r
     JOIN public.games g ON ((g.id = r.game_id)));
CREATE VIEW public.match_summary AS
SELECT
    NULL::text COLLATE pg_catalog."C" AS id,
    NULL::text AS variant,
    NULL::text AS status,
    NULL::text AS scoring,
    NULL::integer AS seats,
    NULL::bigint AS seats_taken,
    NULL::integer AS rounds,
    NULL::bigint AS rounds_started,
    NULL::bigint AS rounds_scored,
    NULL::bigint AS rounds_cracked,
    NULL::bigint AS guesses,
    NULL::timestamp with time zone AS created_at,
    NULL::timestamp with time zone AS finished_at;
CREATE TABLE public.matches (
    id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL,
    pegs integer NOT NULL,
    colors integer NOT NULL,
    max_guesses integer NOT NULL,
    max_copies integer,
    distinct_guesses boolean NOT NULL,
    blanks text NOT NULL,
    palette text NOT NULL,
    seats integer NOT NULL,
    rounds integer,
    scoring text NOT NULL,
    status text NOT NULL,
    unscored_round integer,
    version integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    CONSTRAINT ck_matches_scoring CHECK ((scoring = ANY (ARRAY['rounds_won'::text, 'points'::text]))),
    CONSTRAINT ck_matches_seats CHECK (((seats >= 2) AND (seats <= 4))),
    CONSTRAINT ck_matches_status CHECK ((status = ANY (ARRAY['waiting'::text, 'setting'::text, 'playing'::text, 'finished'::text])))
);
CREATE VIEW public.opening_guesses AS
 SELECT g.variant,
    g.mode,
        CASE
            WHEN ((r.black < g.pegs) OR ((g.daily_date IS NULL) OR (g.daily_date < ((now() AT TIME ZONE 'UTC'::text))::date))) THEN r.guess
            ELSE NULL::text
        END AS guess,
    count(*) AS games,
    count(
        CASE
            WHEN (g.status = 'won'::text) THEN 1
            ELSE NULL::integer
        END) AS won,
    ((count(
        CASE
            WHEN ((g.status <> 'playing'::text) AND (g.status = 'won'::text)) THEN 1
            ELSE NULL::integer
        END))::double precision / (NULLIF(count(
        CASE
            WHEN (g.status <> 'playing'::text) THEN 1
            ELSE NULL::integer
        END), 0))::double precision) AS win_rate,
    (avg(
        CASE
            WHEN (g.status = 'won'::text) THEN g.guesses_used
            ELSE NULL::integer
        END))::double precision AS mean_guesses
   FROM (public.guesses r
     JOIN public.games g ON ((g.id = r.game_id)))
  WHERE (r.number = 1)
  GROUP BY g.variant, g.mode,
        CASE
            WHEN ((r.black < g.pegs) OR ((g.daily_date IS NULL) OR (g.daily_date < ((now() AT TIME ZONE 'UTC'::text))::date))) THEN r.guess
            ELSE NULL::text
        END;
CREATE VIEW public.player_stats AS
 SELECT p.id AS player_id,
    p.name AS player_name,
    p.bot,
    g.mode,
    count(*) AS games,
    count(
        CASE
            WHEN (g.status = 'playing'::text) THEN 1
            ELSE NULL::integer
        END) AS playing,
    count(
        CASE
            WHEN (g.status = 'won'::text) THEN 1
            ELSE NULL::integer
        END) AS won,
    count(
        CASE
            WHEN (g.status = 'lost'::text) THEN 1
            ELSE NULL::integer
        END) AS lost,
    count(
        CASE
            WHEN (g.status = 'resigned'::text) THEN 1
            ELSE NULL::integer
        END) AS resigned,
    ((count(
        CASE
            WHEN ((g.status <> 'playing'::text) AND (g.status = 'won'::text)) THEN 1
            ELSE NULL::integer
        END))::double precision / (NULLIF(count(
        CASE
            WHEN (g.status <> 'playing'::text) THEN 1
            ELSE NULL::integer
        END), 0))::double precision) AS win_rate,
    (avg(
        CASE
            WHEN (g.status = 'won'::text) THEN g.guesses_used
            ELSE NULL::integer
        END))::double precision AS mean_guesses,
    (avg(
        CASE
            WHEN ((g.status = 'won'::text) AND g.ranked) THEN g.guesses_used
            ELSE NULL::integer
        END))::double precision AS ranked_mean_guesses,
    ((count(
        CASE
            WHEN ((g.status <> 'playing'::text) AND (g.first_hint_after IS NOT NULL)) THEN 1
            ELSE NULL::integer
        END))::double precision / (NULLIF(count(
        CASE
            WHEN (g.status <> 'playing'::text) THEN 1
            ELSE NULL::integer
        END), 0))::double precision) AS hint_rate,
    count(
        CASE
            WHEN ((g.status = 'won'::text) AND g.ranked) THEN 1
            ELSE NULL::integer
        END) AS ranked_wins,
    max(g.updated_at) AS last_played_at
   FROM (public.players p
     JOIN public.games g ON ((g.player_id = p.id)))
  GROUP BY p.id, p.name, p.bot, g.mode;
CREATE TABLE public.seats (
    match_id text NOT NULL COLLATE pg_catalog."C",
    seat integer NOT NULL,
    name text NOT NULL,
    CONSTRAINT ck_seats_seat CHECK (((seat >= 1) AND (seat <= 4)))
);
CREATE TABLE public.standings (
    player_id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL,
    bot boolean NOT NULL,
    wins integer NOT NULL,
    total_guesses bigint NOT NULL,
    best integer NOT NULL,
    CONSTRAINT ck_standings_totals CHECK (((wins >= 1) AND (total_guesses >= wins)))
);
CREATE TABLE public.tokens (
    hash text NOT NULL COLLATE pg_catalog."C",
    player_id text COLLATE pg_catalog."C",
    match_id text COLLATE pg_catalog."C",
    seat integer,
    CONSTRAINT ck_tokens_holder CHECK (((player_id IS NULL) <> (match_id IS NULL)))
);
CREATE VIEW public.trial_summary AS
SELECT
    NULL::text COLLATE pg_catalog."C" AS id,
    NULL::text AS label,
    NULL::text AS variant,
    NULL::boolean AS exhaustive,
    NULL::text COLLATE pg_catalog."C" AS player_id,
    NULL::text AS player_name,
    NULL::boolean AS bot,
    NULL::bigint AS games,
    NULL::bigint AS playing,
    NULL::bigint AS won,
    NULL::bigint AS lost,
    NULL::bigint AS resigned,
    NULL::bigint AS total_guesses,
    NULL::double precision AS mean_guesses,
    NULL::integer AS worst,
    NULL::timestamp with time zone AS created_at;
CREATE TABLE public.trials (
    id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL,
    pegs integer NOT NULL,
    colors integer NOT NULL,
    max_guesses integer NOT NULL,
    max_copies integer,
    distinct_guesses boolean NOT NULL,
    blanks text NOT NULL,
    palette text NOT NULL,
    label text,
    exhaustive boolean NOT NULL,
    player_id text COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL
);
CREATE VIEW public.variant_stats AS
 SELECT g.variant,
    g.mode,
    count(*) AS games,
    count(
        CASE
            WHEN (g.status = 'playing'::text) THEN 1
            ELSE NULL::integer
        END) AS playing,
    count(
        CASE
            WHEN (g.status = 'won'::text) THEN 1
            ELSE NULL::integer
        END) AS won,
    count(
        CASE
            WHEN (g.status = 'lost'::text) THEN 1
            ELSE NULL::integer
        END) AS lost,
    count(
        CASE
            WHEN (g.status = 'resigned'::text) THEN 1
            ELSE NULL::integer
        END) AS resigned,
    ((count(
        CASE
            WHEN ((g.status <> 'playing'::text) AND (g.status = 'won'::text)) THEN 1
            ELSE NULL::integer
        END))::double precision / (NULLIF(count(
        CASE
            WHEN (g.status <> 'playing'::text) THEN 1
            ELSE NULL::integer
        END), 0))::double precision) AS win_rate,
    (avg(
        CASE
            WHEN (g.status = 'won'::text) THEN g.guesses_used
            ELSE NULL::integer
        END))::double precision AS mean_guesses,
    (avg(
        CASE
            WHEN ((g.status = 'won'::text) AND g.ranked) THEN g.guesses_used
            ELSE NULL::integer
        END))::double precision AS ranked_mean_guesses,
    ((count(
        CASE
            WHEN ((g.status <> 'playing'::text) AND (g.first_hint_after IS NOT NULL)) THEN 1
            ELSE NULL::integer
        END))::double precision / (NULLIF(count(
        CASE
            WHEN (g.status <> 'playing'::text) THEN 1
            ELSE NULL::integer
        END), 0))::double precision) AS hint_rate
   FROM public.games g
  GROUP BY g.variant, g.mode;
INSERT INTO public.alembic_version VALUES
	('0005');
INSERT INTO public.dailies VALUES
	('2020-03-01', 'classic', '1,2,6,2'),
	('2020-03-01', 'super', '8,5,1,1,3');
INSERT INTO public.games VALUES
	('5e5c4a44mrPAVzWM3IZPQ5SJDT-h1w', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,6,2', '4963c95004cb2d759ae29f70c45ab259', 'random', 'won', 2, NULL, true, 3, NULL, '2020-03-01 23:50:28.000492+00', '2020-03-01 23:50:42.000738+00', '2020-03-01 23:50:42.000738+00', '5e5c4a288Nf__NIH8Echwjpmwp-f2A', '2020-03-01', NULL, NULL, NULL, NULL, NULL),
	('5e5c4a59Qs-64PCihWVZQVb9GQjlgQ', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,6,2', 'd4a987495eee3b3c8fb1beb8c062486f', 'random', 'won', 1, NULL, true, 2, NULL, '2020-03-01 23:50:49.000861+00', '2020-03-01 23:50:56.000984+00', '2020-03-01 23:50:56.000984+00', '5e5c4a360FU-JNeZv5vna9Lc82w3OA', '2020-03-01', NULL, NULL, NULL, NULL, NULL),
	('5e5c4a67JbZN0ExHdvPnVzNRwjRb7w', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,6,2', 'c8bf665364810a5278ce1b6b062fa034', 'random', 'playing', 1, NULL, true, 2, NULL, '2020-03-01 23:51:03.001107+00', '2020-03-01 23:51:10.00123+00', NULL, '5e5c4a2fLy3iP78Eaasj-IB-Fwx7FQ', '2020-03-01', NULL, NULL, NULL, NULL, NULL),
	('5e5c4a75gCShErJj8c3PuLKJlKITVA', 'daily', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '8,5,1,1,3', 'afa2bbde62c04a4a8d4a502f91ab1954', 'random', 'resigned', 1, NULL, true, 3, NULL, '2020-03-01 23:51:17.001353+00', '2020-03-01 23:51:31.001599+00', '2020-03-01 23:51:31.001599+00', NULL, '2020-03-01', NULL, NULL, NULL, NULL, NULL),
	('5e5c4a83DZ9xEPQ80ycL92c7mceN2A', 'solo', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '8,5,1,1,3', '1b6ed02eb300a7a7485f294e85462a54', 'random', 'playing', 0, NULL, false, 1, '5e5c4a75gCShErJj8c3PuLKJlKITVA', '2020-03-01 23:51:31.001599+00', '2020-03-01 23:51:31.001599+00', NULL, NULL, '2020-03-01', NULL, NULL, NULL, NULL, NULL),
	('5e5c4a8aerxa7v8Dl3LlghiXiBwjzw', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,1,4,5', '9d19924371e0c3518e6f081a3a25030a', 'random', 'playing', 0, NULL, true, 1, NULL, '2020-03-01 23:51:38.001722+00', '2020-03-01 23:51:38.001722+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c4a91YdI3w86rB1Rel_IkvX6GEw', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,4,5,5', 'df17bbf5b1f80ba495fc7a6967972d6d', 'random', 'playing', 1, NULL, true, 2, NULL, '2020-03-01 23:51:45.001845+00', '2020-03-01 23:51:52.001968+00', NULL, '5e5c4a288Nf__NIH8Echwjpmwp-f2A', NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c4a9fPQlil1j63QHsGIQd6OUHtQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,5,6,1', '82c1ac2539867c6d4c2db0417df59360', 'random', 'lost', 10, NULL, true, 11, NULL, '2020-03-01 23:51:59.002091+00', '2020-03-01 23:53:09.003321+00', '2020-03-01 23:53:09.003321+00', '5e5c4a288Nf__NIH8Echwjpmwp-f2A', NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c4aecSJ0RPLOZYtxgZac8XKGcHg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,5,4,3', '52e5106a5331b0dda24de1a84c9d53fa', 'chosen', 'resigned', 0, NULL, false, 2, NULL, '2020-03-01 23:53:16.003444+00', '2020-03-01 23:53:23.003567+00', '2020-03-01 23:53:23.003567+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c4afa7rOJ_mfnaenuyKoZS1HNEw', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,6,4,3', 'f2882a875153b36da06604bf0de57c67', 'seeded', 'won', 2, NULL, false, 3, NULL, '2020-03-01 23:53:30.00369+00', '2020-03-01 23:53:44.003936+00', '2020-03-01 23:53:44.003936+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c4b0fLtDx75oP8uXMjDbZruoz7w', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,1,1', '04f30710f2bece65b37ad6699f55b908', 'random', 'playing', 1, 1, false, 3, NULL, '2020-03-01 23:53:51.004059+00', '2020-03-01 23:54:12.004428+00', NULL, '5e5c4a288Nf__NIH8Echwjpmwp-f2A', NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c4b2bDbP5lRGRE6Tzua9l1T3jbA', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,3,1,1', 'bc2f0820f025d3a3a6fc49db1b6f6a7e', 'random', 'resigned', 1, NULL, true, 3, NULL, '2020-03-01 23:54:19.004551+00', '2020-03-01 23:54:33.004797+00', '2020-03-01 23:54:33.004797+00', '5e5c4a288Nf__NIH8Echwjpmwp-f2A', NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c4b39r4xYaoaJ1W27pg8nLvR8ZQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,3,1,1', '955af91696925bf90e30c95b39457f92', 'random', 'playing', 0, NULL, false, 1, '5e5c4b2bDbP5lRGRE6Tzua9l1T3jbA', '2020-03-01 23:54:33.004797+00', '2020-03-01 23:54:33.004797+00', NULL, '5e5c4a288Nf__NIH8Echwjpmwp-f2A', NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c4b40DWrepyjwC4K8M1eBizQS0Q', 'solo', 'custom', 4, 6, 10, NULL, false, 'partial', 'classic', '1,2,3,4', '5a6d6c5cdc28266d1c9308abfa385a78', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-01 23:54:40.00492+00', '2020-03-01 23:54:47.005043+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c4b4ejJsRmk9NQ4cXdxqbgsDzcg', 'solo', 'custom', 4, 6, 10, NULL, false, 'color', 'classic', '1,_,3,3', '214b54f63a413f9a230c3b36ebf03d46', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-01 23:54:54.005166+00', '2020-03-01 23:55:01.005289+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c4b5ckjyxoEMGYkjaBWO5BcVKKQ', 'solo', 'bulls-and-cows', 4, 10, 10, 1, true, 'forbidden', 'digits', '0,1,2,3', 'a4c4551bfd9ef70326927eb4ffa91894', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-01 23:55:08.005412+00', '2020-03-01 23:55:15.005535+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c4b6aY9otEFIljB0x85ep5GpZKA', 'solo', 'custom', 3, 4, 2, 2, false, 'forbidden', 'symbols', '1,1,2', 'eec11b2654552da1c5469c60da13ca61', 'chosen', 'won', 2, NULL, false, 3, NULL, '2020-03-01 23:55:22.005658+00', '2020-03-01 23:55:36.005904+00', '2020-03-01 23:55:36.005904+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c4b7foP9jBiKp6dFOCaHPijzFew', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,6,6', 'aabd81828cc348bd5a2976e46c5f2d11', 'random', 'won', 3, NULL, true, 4, NULL, '2020-03-01 23:55:43.006027+00', '2020-03-01 23:56:11.006519+00', '2020-03-01 23:56:11.006519+00', '5e5c4a288Nf__NIH8Echwjpmwp-f2A', NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c4ba21a3kxO0Y25P7a5XDkDajYA', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,1,3,5', 'd56db8f8e8779331945e35e587139883', 'random', 'won', 2, NULL, true, 3, NULL, '2020-03-01 23:56:18.006642+00', '2020-03-01 23:56:39.007011+00', '2020-03-01 23:56:39.007011+00', '5e5c4a288Nf__NIH8Echwjpmwp-f2A', NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c4bbeLEyAxw6ZuNRAv2CUiW-Ogw', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,2,1,5', '66c5f612cbbf739001be733ad0869a36', 'random', 'won', 2, NULL, true, 3, NULL, '2020-03-01 23:56:46.007134+00', '2020-03-01 23:57:07.007503+00', '2020-03-01 23:57:07.007503+00', '5e5c4a2fLy3iP78Eaasj-IB-Fwx7FQ', NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c4bdam-Bsb9tjWi-uF6Hrm-WMhA', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,3,2,1', 'c5247aab82c3fdc44736d28ed0a55bfe', 'random', 'won', 1, NULL, true, 2, NULL, '2020-03-01 23:57:14.007626+00', '2020-03-01 23:57:28.007872+00', '2020-03-01 23:57:28.007872+00', '5e5c4a360FU-JNeZv5vna9Lc82w3OA', NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c4befEWiBsOGSWzX9kjdlnj8pBw', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,3,5,2', 'd4eb3fb2cb86648ef0c77287dd5359ca', 'random', 'won', 1, NULL, true, 2, NULL, '2020-03-01 23:57:35.007995+00', '2020-03-01 23:57:49.008241+00', '2020-03-01 23:57:49.008241+00', '5e5c4a3dbUWGCci9NDegm6iLGM18TA', NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c4c047ECfyHaTAjPOM1rsLKwXTQ', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,4,4,3', 'd72e83922ba9bdcd7715edce0e726e2b', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-01 23:57:56.008364+00', '2020-03-01 23:57:56.008364+00', NULL, '5e5c4a360FU-JNeZv5vna9Lc82w3OA', NULL, NULL, NULL, NULL, '5e5c4c04ipBWh8LvVWANmu827DeGdQ', 5),
	('5e5c4c04AloCFM3NFHGvN08sv1mm4A', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,5,3,2', '6b5467e728a5e97f9438b0800f37a43e', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-01 23:57:56.008364+00', '2020-03-01 23:58:10.00861+00', '2020-03-01 23:58:10.00861+00', '5e5c4a360FU-JNeZv5vna9Lc82w3OA', NULL, NULL, NULL, NULL, '5e5c4c04ipBWh8LvVWANmu827DeGdQ', 1),
	('5e5c4c04SzfZTVhKnVfCkLgOk5M3lw', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,4,1,5', '2d11108482d84cda0b70f7dcc96ed8af', 'random', 'lost', 10, NULL, false, 11, NULL, '2020-03-01 23:57:56.008364+00', '2020-03-01 23:59:20.00984+00', '2020-03-01 23:59:20.00984+00', '5e5c4a360FU-JNeZv5vna9Lc82w3OA', NULL, NULL, NULL, NULL, '5e5c4c04ipBWh8LvVWANmu827DeGdQ', 2),
	('5e5c4c04sEsskvfLHhUV-Wnl2fRFhw', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,5,1,6', 'ae69b43590cfe15dfa6a0ef2f0e45c0d', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-01 23:57:56.008364+00', '2020-03-01 23:59:27.009963+00', '2020-03-01 23:59:27.009963+00', '5e5c4a360FU-JNeZv5vna9Lc82w3OA', NULL, NULL, NULL, NULL, '5e5c4c04ipBWh8LvVWANmu827DeGdQ', 3),
	('5e5c4c04efgSntD72yU8TrnWSF3IzQ', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,2,6,2', '0a3f763120b2dcf2086bf6b90179c809', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-01 23:57:56.008364+00', '2020-03-01 23:59:34.010086+00', NULL, '5e5c4a360FU-JNeZv5vna9Lc82w3OA', NULL, NULL, NULL, NULL, '5e5c4c04ipBWh8LvVWANmu827DeGdQ', 4),
	('5e5c4c6dOuPSSmuHN2CqY7czHML2ig', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '2,1', '074510959bef7ef4b70737fa41100dc3', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-01 23:59:41.010209+00', '2020-03-01 23:59:48.010332+00', '2020-03-01 23:59:48.010332+00', NULL, NULL, NULL, NULL, NULL, '5e5c4c6dbPgvibW1cnKYZmyZDmaPuQ', 1),
	('5e5c4c6du0Rvo7cCB6o-Tnho57zxmg', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '2,2', 'efd074e9d124bcc7f2ebcf76b5f24b3c', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-01 23:59:41.010209+00', '2020-03-01 23:59:48.010332+00', '2020-03-01 23:59:48.010332+00', NULL, NULL, NULL, NULL, NULL, '5e5c4c6dbPgvibW1cnKYZmyZDmaPuQ', 2),
	('5e5c4c6dH4xTuhbmDHlK3DxVRjmKpQ', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '1,2', 'cc5f7ca12b3c1adba27b890aea305ec8', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-01 23:59:41.010209+00', '2020-03-01 23:59:48.010332+00', '2020-03-01 23:59:48.010332+00', NULL, NULL, NULL, NULL, NULL, '5e5c4c6dbPgvibW1cnKYZmyZDmaPuQ', 3),
	('5e5c4c6dKW_EBrUDDP4PKSO7u1pPPQ', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '1,1', '45f7e443d8ae65890b982255176a870a', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-01 23:59:41.010209+00', '2020-03-01 23:59:48.010332+00', '2020-03-01 23:59:48.010332+00', NULL, NULL, NULL, NULL, NULL, '5e5c4c6dbPgvibW1cnKYZmyZDmaPuQ', 4),
	('5e5c4c9edQVHUWhp9OzKjAMu-v9fhA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,4', '39c267f3c983d5ade14125432f6ba5fc', 'chosen', 'won', 2, NULL, false, 3, NULL, '2020-03-02 00:00:30.01107+00', '2020-03-02 00:00:44.011316+00', '2020-03-02 00:00:44.011316+00', NULL, NULL, '5e5c4c89-yHE-GQEjyYAXQ9qqfBiNg', 1, 2, NULL, NULL),
	('5e5c4ccfaAT0eyobGkoA745hI1ThcA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', 'fe59c3fe16d4822d404875e3ce9f7224', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:01:19.011931+00', '2020-03-02 00:01:26.012054+00', NULL, NULL, NULL, '5e5c4cb35m406jO7sg9CF26xqKocmA', 1, 3, NULL, NULL),
	('5e5c4cf2nx1KMVx21m4dTlIhVW1TBw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,4', '348456a7bde7310b4e572fd7609d0702', 'chosen', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:01:54.012546+00', '2020-03-02 00:02:01.012669+00', '2020-03-02 00:02:01.012669+00', NULL, NULL, '5e5c4cddl9BtN7tgA8Z7wm5SOW6n7g', 1, 2, NULL, NULL),
	('5e5c4d00deC7K97qZvJtlNh8RF0eqw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,6,2,1', '73b52a39d6029b18c4d1878dd48116c1', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 00:02:08.012792+00', '2020-03-02 00:02:15.012915+00', '2020-03-02 00:02:15.012915+00', NULL, NULL, '5e5c4cddl9BtN7tgA8Z7wm5SOW6n7g', 2, 2, NULL, NULL),
	('5e5c4d23hcT8q1innbcswIi8Gji_TQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,4', '54ad7c5f75ef68081a589ab0248a2e6a', 'chosen', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:02:43.013407+00', '2020-03-02 00:02:50.01353+00', '2020-03-02 00:02:50.01353+00', NULL, NULL, '5e5c4d0edk8mcpNPMmHQcDulp43pCw', 1, 2, NULL, NULL),
	('5e5c4d31qYMV6vyGl0K43WstSkP2lA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,5,6,6', 'aef32e89e5d9fd390ce765d4ce65f9c8', 'chosen', 'resigned', 1, NULL, false, 3, NULL, '2020-03-02 00:02:57.013653+00', '2020-03-02 00:03:11.013899+00', '2020-03-02 00:03:11.013899+00', NULL, NULL, '5e5c4d0edk8mcpNPMmHQcDulp43pCw', 2, 2, NULL, NULL),
	('5e5c4d46pnzDKbVVt84WKYWjmB5t8A', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,6,5,3', '6106dda20c2eba1a35e5f7c69251addc', 'random', 'resigned', 0, NULL, true, 2, NULL, '2020-03-02 00:03:18.014022+00', '2020-03-02 00:03:32.014268+00', '2020-03-02 00:03:32.014268+00', '5e5c4a3dbUWGCci9NDegm6iLGM18TA', NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c4d4dn7JuWV17UU0xyrSrzd_Gwg', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,3,2,5', '59de1152b14509cc3ec4e0268b5ebc7b', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 00:03:25.014145+00', '2020-03-02 00:03:32.014268+00', '2020-03-02 00:03:32.014268+00', '5e5c4a3dbUWGCci9NDegm6iLGM18TA', NULL, NULL, NULL, NULL, '5e5c4d4dGA3x5wCZsMHLq4LvHEYZQQ', 1);
INSERT INTO public.guesses VALUES
	('5e5c4a44mrPAVzWM3IZPQ5SJDT-h1w', 1, '1,1,6,2', 3, 0, '2020-03-01 23:50:35.000615+00', NULL),
	('5e5c4a44mrPAVzWM3IZPQ5SJDT-h1w', 2, '1,2,6,2', 4, 0, '2020-03-01 23:50:42.000738+00', NULL),
	('5e5c4a59Qs-64PCihWVZQVb9GQjlgQ', 1, '1,2,6,2', 4, 0, '2020-03-01 23:50:56.000984+00', NULL),
	('5e5c4a67JbZN0ExHdvPnVzNRwjRb7w', 1, '1,1,6,2', 3, 0, '2020-03-01 23:51:10.00123+00', NULL),
	('5e5c4a75gCShErJj8c3PuLKJlKITVA', 1, '1,1,1,1,3', 3, 0, '2020-03-01 23:51:24.001476+00', NULL),
	('5e5c4a91YdI3w86rB1Rel_IkvX6GEw', 1, '1,1,5,5', 3, 0, '2020-03-01 23:51:52.001968+00', NULL),
	('5e5c4a9fPQlil1j63QHsGIQd6OUHtQ', 1, '1,1,6,1', 2, 0, '2020-03-01 23:52:06.002214+00', NULL),
	('5e5c4a9fPQlil1j63QHsGIQd6OUHtQ', 2, '1,2,6,1', 2, 0, '2020-03-01 23:52:13.002337+00', NULL),
	('5e5c4a9fPQlil1j63QHsGIQd6OUHtQ', 3, '1,3,6,1', 2, 1, '2020-03-01 23:52:20.00246+00', NULL),
	('5e5c4a9fPQlil1j63QHsGIQd6OUHtQ', 4, '1,4,6,1', 2, 0, '2020-03-01 23:52:27.002583+00', NULL),
	('5e5c4a9fPQlil1j63QHsGIQd6OUHtQ', 5, '1,5,6,1', 3, 0, '2020-03-01 23:52:34.002706+00', NULL),
	('5e5c4a9fPQlil1j63QHsGIQd6OUHtQ', 6, '1,6,6,1', 2, 0, '2020-03-01 23:52:41.002829+00', NULL),
	('5e5c4a9fPQlil1j63QHsGIQd6OUHtQ', 7, '2,1,6,1', 2, 0, '2020-03-01 23:52:48.002952+00', NULL),
	('5e5c4a9fPQlil1j63QHsGIQd6OUHtQ', 8, '2,2,6,1', 2, 0, '2020-03-01 23:52:55.003075+00', NULL),
	('5e5c4a9fPQlil1j63QHsGIQd6OUHtQ', 9, '2,3,6,1', 2, 1, '2020-03-01 23:53:02.003198+00', NULL),
	('5e5c4a9fPQlil1j63QHsGIQd6OUHtQ', 10, '2,4,6,1', 2, 0, '2020-03-01 23:53:09.003321+00', NULL),
	('5e5c4afa7rOJ_mfnaenuyKoZS1HNEw', 1, '1,1,4,3', 2, 0, '2020-03-01 23:53:37.003813+00', NULL),
	('5e5c4afa7rOJ_mfnaenuyKoZS1HNEw', 2, '3,6,4,3', 4, 0, '2020-03-01 23:53:44.003936+00', NULL),
	('5e5c4b0fLtDx75oP8uXMjDbZruoz7w', 1, '1,1,1,1', 2, 0, '2020-03-01 23:53:58.004182+00', NULL),
	('5e5c4b2bDbP5lRGRE6Tzua9l1T3jbA', 1, '1,1,1,1', 2, 0, '2020-03-01 23:54:26.004674+00', NULL),
	('5e5c4b40DWrepyjwC4K8M1eBizQS0Q', 1, '1,_,2,_', 1, 1, '2020-03-01 23:54:47.005043+00', NULL),
	('5e5c4b4ejJsRmk9NQ4cXdxqbgsDzcg', 1, '_,_,3,1', 2, 1, '2020-03-01 23:55:01.005289+00', NULL),
	('5e5c4b5ckjyxoEMGYkjaBWO5BcVKKQ', 1, '9,8,7,0', 0, 1, '2020-03-01 23:55:15.005535+00', NULL),
	('5e5c4b6aY9otEFIljB0x85ep5GpZKA', 1, '1,2,3', 1, 1, '2020-03-01 23:55:29.005781+00', NULL),
	('5e5c4b6aY9otEFIljB0x85ep5GpZKA', 2, '1,1,2', 3, 0, '2020-03-01 23:55:36.005904+00', NULL),
	('5e5c4b7foP9jBiKp6dFOCaHPijzFew', 1, '1,1,6,6', 3, 0, '2020-03-01 23:55:50.00615+00', NULL),
	('5e5c4b7foP9jBiKp6dFOCaHPijzFew', 2, '1,2,6,6', 2, 2, '2020-03-01 23:55:57.006273+00', NULL),
	('5e5c4b7foP9jBiKp6dFOCaHPijzFew', 3, '2,1,6,6', 4, 0, '2020-03-01 23:56:11.006519+00', NULL),
	('5e5c4ba21a3kxO0Y25P7a5XDkDajYA', 1, '1,1,3,5', 3, 0, '2020-03-01 23:56:25.006765+00', NULL),
	('5e5c4ba21a3kxO0Y25P7a5XDkDajYA', 2, '4,1,3,5', 4, 0, '2020-03-01 23:56:39.007011+00', NULL),
	('5e5c4bbeLEyAxw6ZuNRAv2CUiW-Ogw', 1, '1,1,1,5', 2, 0, '2020-03-01 23:56:53.007257+00', NULL),
	('5e5c4bbeLEyAxw6ZuNRAv2CUiW-Ogw', 2, '3,2,1,5', 4, 0, '2020-03-01 23:57:07.007503+00', NULL),
	('5e5c4bdam-Bsb9tjWi-uF6Hrm-WMhA', 1, '6,3,2,1', 4, 0, '2020-03-01 23:57:28.007872+00', NULL),
	('5e5c4befEWiBsOGSWzX9kjdlnj8pBw', 1, '5,3,5,2', 4, 0, '2020-03-01 23:57:49.008241+00', NULL),
	('5e5c4c04AloCFM3NFHGvN08sv1mm4A', 1, '1,1,3,2', 2, 0, '2020-03-01 23:58:03.008487+00', NULL),
	('5e5c4c04AloCFM3NFHGvN08sv1mm4A', 2, '2,5,3,2', 4, 0, '2020-03-01 23:58:10.00861+00', NULL),
	('5e5c4c04SzfZTVhKnVfCkLgOk5M3lw', 1, '1,1,1,5', 2, 0, '2020-03-01 23:58:17.008733+00', NULL),
	('5e5c4c04SzfZTVhKnVfCkLgOk5M3lw', 2, '1,2,1,5', 2, 0, '2020-03-01 23:58:24.008856+00', NULL),
	('5e5c4c04SzfZTVhKnVfCkLgOk5M3lw', 3, '1,3,1,5', 2, 1, '2020-03-01 23:58:31.008979+00', NULL),
	('5e5c4c04SzfZTVhKnVfCkLgOk5M3lw', 4, '1,4,1,5', 3, 0, '2020-03-01 23:58:38.009102+00', NULL),
	('5e5c4c04SzfZTVhKnVfCkLgOk5M3lw', 5, '1,5,1,5', 2, 0, '2020-03-01 23:58:45.009225+00', NULL),
	('5e5c4c04SzfZTVhKnVfCkLgOk5M3lw', 6, '1,6,1,5', 2, 0, '2020-03-01 23:58:52.009348+00', NULL),
	('5e5c4c04SzfZTVhKnVfCkLgOk5M3lw', 7, '2,1,1,5', 2, 0, '2020-03-01 23:58:59.009471+00', NULL),
	('5e5c4c04SzfZTVhKnVfCkLgOk5M3lw', 8, '2,2,1,5', 2, 0, '2020-03-01 23:59:06.009594+00', NULL),
	('5e5c4c04SzfZTVhKnVfCkLgOk5M3lw', 9, '2,3,1,5', 2, 1, '2020-03-01 23:59:13.009717+00', NULL),
	('5e5c4c04SzfZTVhKnVfCkLgOk5M3lw', 10, '2,4,1,5', 3, 0, '2020-03-01 23:59:20.00984+00', NULL),
	('5e5c4c04efgSntD72yU8TrnWSF3IzQ', 1, '1,1,6,2', 2, 0, '2020-03-01 23:59:34.010086+00', NULL),
	('5e5c4c6dOuPSSmuHN2CqY7czHML2ig', 1, '2,1', 2, 0, '2020-03-01 23:59:48.010332+00', NULL),
	('5e5c4c6du0Rvo7cCB6o-Tnho57zxmg', 1, '2,2', 2, 0, '2020-03-01 23:59:48.010332+00', NULL),
	('5e5c4c6dH4xTuhbmDHlK3DxVRjmKpQ', 1, '1,2', 2, 0, '2020-03-01 23:59:48.010332+00', NULL),
	('5e5c4c6dKW_EBrUDDP4PKSO7u1pPPQ', 1, '1,1', 2, 0, '2020-03-01 23:59:48.010332+00', NULL),
	('5e5c4c9edQVHUWhp9OzKjAMu-v9fhA', 1, '1,1,2,2', 1, 1, '2020-03-02 00:00:37.011193+00', 2),
	('5e5c4c9edQVHUWhp9OzKjAMu-v9fhA', 2, '1,2,3,4', 4, 0, '2020-03-02 00:00:44.011316+00', 2),
	('5e5c4ccfaAT0eyobGkoA745hI1ThcA', 1, '1,1,2,2', 1, 2, '2020-03-02 00:01:26.012054+00', 2),
	('5e5c4cf2nx1KMVx21m4dTlIhVW1TBw', 1, '1,2,3,4', 4, 0, '2020-03-02 00:02:01.012669+00', 2),
	('5e5c4d23hcT8q1innbcswIi8Gji_TQ', 1, '1,2,3,4', 4, 0, '2020-03-02 00:02:50.01353+00', 2),
	('5e5c4d31qYMV6vyGl0K43WstSkP2lA', 1, '1,1,2,2', 0, 0, '2020-03-02 00:03:04.013776+00', 1);
INSERT INTO public.matches VALUES
	('5e5c4c7b4C26RVr9Is5kG7xLZrAEpA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'waiting', NULL, 2, '2020-03-01 23:59:55.010455+00', '2020-03-02 00:00:02.010578+00', NULL),
	('5e5c4c89-yHE-GQEjyYAXQ9qqfBiNg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'setting', NULL, 6, '2020-03-02 00:00:09.010701+00', '2020-03-02 00:00:44.011316+00', NULL),
	('5e5c4cb35m406jO7sg9CF26xqKocmA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 3, NULL, 'points', 'playing', NULL, 6, '2020-03-02 00:00:51.011439+00', '2020-03-02 00:01:26.012054+00', NULL),
	('5e5c4cddl9BtN7tgA8Z7wm5SOW6n7g', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'points', 'finished', NULL, 7, '2020-03-02 00:01:33.012177+00', '2020-03-02 00:02:15.012915+00', '2020-03-02 00:02:15.012915+00'),
	('5e5c4d0edk8mcpNPMmHQcDulp43pCw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', 2, 8, '2020-03-02 00:02:22.013038+00', '2020-03-02 00:03:11.013899+00', '2020-03-02 00:03:11.013899+00');
INSERT INTO public.players VALUES
	('5e5c4a288Nf__NIH8Echwjpmwp-f2A', 'Ada O''Neil', 'ada o''neil', false, '2020-03-01 23:50:00+00', NULL),
	('5e5c4a2fLy3iP78Eaasj-IB-Fwx7FQ', '名人', '名人', false, '2020-03-01 23:50:07.000123+00', NULL),
	('5e5c4a360FU-JNeZv5vna9Lc82w3OA', 'robot', 'robot', true, '2020-03-01 23:50:14.000246+00', NULL),
	('5e5c4a3dbUWGCci9NDegm6iLGM18TA', NULL, NULL, false, '2020-03-01 23:50:21.000369+00', '2020-03-02 00:03:39.014391+00');
INSERT INTO public.seats VALUES
	('5e5c4c7b4C26RVr9Is5kG7xLZrAEpA', 1, 'Зоя'),
	('5e5c4c89-yHE-GQEjyYAXQ9qqfBiNg', 1, 'Зоя'),
	('5e5c4c89-yHE-GQEjyYAXQ9qqfBiNg', 2, 'Player 2'),
	('5e5c4cb35m406jO7sg9CF26xqKocmA', 1, 'Зоя'),
	('5e5c4cb35m406jO7sg9CF26xqKocmA', 2, 'Player 2'),
	('5e5c4cb35m406jO7sg9CF26xqKocmA', 3, 'Player 3'),
	('5e5c4cddl9BtN7tgA8Z7wm5SOW6n7g', 1, 'Зоя'),
	('5e5c4cddl9BtN7tgA8Z7wm5SOW6n7g', 2, 'Player 2'),
	('5e5c4d0edk8mcpNPMmHQcDulp43pCw', 1, 'Зоя'),
	('5e5c4d0edk8mcpNPMmHQcDulp43pCw', 2, 'Player 2');
INSERT INTO public.standings VALUES
	('5e5c4a288Nf__NIH8Echwjpmwp-f2A', 'classic', false, 2, 5, 2),
	('5e5c4a2fLy3iP78Eaasj-IB-Fwx7FQ', 'classic', false, 1, 2, 2),
	('5e5c4a360FU-JNeZv5vna9Lc82w3OA', 'classic', true, 1, 1, 1);
INSERT INTO public.tokens VALUES
	('5f26fceaad79da6c6b986641adf7c02ef968372d975b8630f1b9b6b3179b6a63', '5e5c4a288Nf__NIH8Echwjpmwp-f2A', NULL, NULL),
	('85ac468810f53a661dff6521da055e68e4758beacede3754562b52cf6c7310ef', '5e5c4a2fLy3iP78Eaasj-IB-Fwx7FQ', NULL, NULL),
	('49b08f4a28f955db0f4d7f3ae3e63d4954603a6b03b1583bc510d61e10c3a1cc', '5e5c4a360FU-JNeZv5vna9Lc82w3OA', NULL, NULL),
	('c031eb5f463711fc087b4e3bf38d698622f630c3356225d95a7a29b15f08931b', NULL, '5e5c4c7b4C26RVr9Is5kG7xLZrAEpA', 1),
	('54f24c23d49664de576a3c47d834e0d6cc3395cf063506953aded9b5d7cfeb2a', NULL, '5e5c4c89-yHE-GQEjyYAXQ9qqfBiNg', 1),
	('31a048a3c4368277b6d019d5fc83ee7d2f645d62b757767e7d592ac81ba0359d', NULL, '5e5c4c89-yHE-GQEjyYAXQ9qqfBiNg', 2),
	('9e30598bea4bd96f7a40f5becde7c51bc26c23f0dcb09487017a4457994ae820', NULL, '5e5c4cb35m406jO7sg9CF26xqKocmA', 1),
	('49d0a11eab15e77f142b674f9f61bf8f43a1811c0108f15349b20046110854ca', NULL, '5e5c4cb35m406jO7sg9CF26xqKocmA', 2),
	('fce77ea10f43b3c128526acf21b13c723d758489e400246c1588cbca786ee8b2', NULL, '5e5c4cb35m406jO7sg9CF26xqKocmA', 3),
	('ef260e9217004995c97a14fdcc349d7b2fdbc0c099af9f7e3c9090fa158f03e6', NULL, '5e5c4cddl9BtN7tgA8Z7wm5SOW6n7g', 1),
	('4d97b04a32316550a01c6e162739f4906078d87f302bf94626d650b6f451bed4', NULL, '5e5c4cddl9BtN7tgA8Z7wm5SOW6n7g', 2),
	('b3940db0ab67fabb64dab7df5f5a07f83b68a9f52074d05379708bd87a9f2946', NULL, '5e5c4d0edk8mcpNPMmHQcDulp43pCw', 1),
	('9717062776c76a90f8ae7adf07ac398f296b9cf1f2efd4174935b8e983514840', NULL, '5e5c4d0edk8mcpNPMmHQcDulp43pCw', 2);
INSERT INTO public.trials VALUES
	('5e5c4c04ipBWh8LvVWANmu827DeGdQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '試 1', false, '5e5c4a360FU-JNeZv5vna9Lc82w3OA', '2020-03-01 23:57:56.008364+00'),
	('5e5c4c6dbPgvibW1cnKYZmyZDmaPuQ', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', NULL, true, NULL, '2020-03-01 23:59:41.010209+00'),
	('5e5c4d4dGA3x5wCZsMHLq4LvHEYZQQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a3dbUWGCci9NDegm6iLGM18TA', '2020-03-02 00:03:25.014145+00');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT pk_dailies PRIMARY KEY (date, variant);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT pk_games PRIMARY KEY (id);
ALTER TABLE ONLY public.guesses
    ADD CONSTRAINT pk_guesses PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT pk_matches PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT pk_seats PRIMARY KEY (match_id, seat);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT pk_standings PRIMARY KEY (player_id, variant);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (hash);
ALTER TABLE ONLY public.trials
    ADD CONSTRAINT pk_trials PRIMARY KEY (id);
ALTER TABLE ONLY public.guesses
    ADD CONSTRAINT uq_guesses_game_id_guess UNIQUE (game_id, guess);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT uq_players_name_key UNIQUE (name_key);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_match_id_seat UNIQUE (match_id, seat);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_player_id UNIQUE (player_id);
CREATE INDEX ix_games_daily_board ON public.games USING btree (daily_date, variant, guesses_used, finished_at, player_id) WHERE ((player_id IS NOT NULL) AND (mode = 'daily'::text) AND (status = 'won'::text));
CREATE INDEX ix_games_history ON public.games USING btree (player_id, created_at, id) WHERE ((player_id IS NOT NULL) AND (mode <> 'trial'::text));
CREATE INDEX ix_games_in_play ON public.games USING btree (player_id, created_at, id) WHERE ((player_id IS NOT NULL) AND (status = 'playing'::text));
CREATE INDEX ix_games_player_mode ON public.games USING btree (player_id, mode, created_at, id) WHERE (player_id IS NOT NULL);
CREATE INDEX ix_games_restarts ON public.games USING btree (restarted_from) WHERE (restarted_from IS NOT NULL);
CREATE INDEX ix_standings_board ON public.standings USING btree (variant, bot, wins DESC, total_guesses, player_id);
CREATE INDEX ix_trials_player ON public.trials USING btree (player_id) WHERE (player_id IS NOT NULL);
CREATE UNIQUE INDEX uq_games_daily_try ON public.games USING btree (daily_date, variant, player_id) WHERE ((player_id IS NOT NULL) AND (mode = 'daily'::text));
CREATE UNIQUE INDEX uq_games_round ON public.games USING btree (match_id, round_number) WHERE (match_id IS NOT NULL);
CREATE UNIQUE INDEX uq_games_trial ON public.games USING btree (trial_id, trial_position) WHERE (trial_id IS NOT NULL);
CREATE OR REPLACE VIEW public.match_summary AS
 SELECT m.id,
    m.variant,
    m.status,
    m.scoring,
    m.seats,
    ( SELECT count(*) AS count
           FROM public.seats s
          WHERE (s.match_id = m.id)) AS seats_taken,
    m.rounds,
    count(g.id) AS rounds_started,
    count(
        CASE
            WHEN ((g.status <> 'playing'::text) AND (g.round_number <> COALESCE(m.unscored_round, 0))) THEN 1
            ELSE NULL::integer
        END) AS rounds_scored,
    count(
        CASE
            WHEN (g.status = 'won'::text) THEN 1
            ELSE NULL::integer
        END) AS rounds_cracked,
    COALESCE(sum(g.guesses_used), (0)::bigint) AS guesses,
    m.created_at,
    m.finished_at
   FROM (public.matches m
     LEFT JOIN public.games g ON ((g.match_id = m.id)))
  GROUP BY m.id;
CREATE OR REPLACE VIEW public.trial_summary AS
 SELECT t.id,
    t.label,
    t.variant,
    t.exhaustive,
    t.player_id,
    p.name AS player_name,
    p.bot,
    count(*) AS games,
    count(
        CASE
            WHEN (g.status = 'playing'::text) THEN 1
            ELSE NULL::integer
        END) AS playing,
    count(
        CASE
            WHEN (g.status = 'won'::text) THEN 1
            ELSE NULL::integer
        END) AS won,
    count(
        CASE
            WHEN (g.status = 'lost'::text) THEN 1
            ELSE NULL::integer
        END) AS lost,
    count(
        CASE
            WHEN (g.status = 'resigned'::text) THEN 1
            ELSE NULL::integer
        END) AS resigned,
    COALESCE(sum(
        CASE
            WHEN (g.status = 'won'::text) THEN g.guesses_used
            ELSE NULL::integer
        END), (0)::bigint) AS total_guesses,
    (avg(
        CASE
            WHEN (g.status = 'won'::text) THEN g.guesses_used
            ELSE NULL::integer
        END))::double precision AS mean_guesses,
    max(
        CASE
            WHEN (g.status = 'won'::text) THEN g.guesses_used
            ELSE NULL::integer
        END) AS worst,
    t.created_at
   FROM ((public.trials t
     JOIN public.games g ON ((g.trial_id = t.id)))
     LEFT JOIN public.players p ON ((p.id = t.player_id)))
  GROUP BY t.id, p.name, p.bot;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT fk_games_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT fk_games_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT fk_games_restarted_from FOREIGN KEY (restarted_from) REFERENCES public.games(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT fk_games_trial_id FOREIGN KEY (trial_id) REFERENCES public.trials(id);
ALTER TABLE ONLY public.guesses
    ADD CONSTRAINT fk_guesses_game_id FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT fk_standings_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_match_id FOREIGN KEY (match_id, seat) REFERENCES public.seats(match_id, seat) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.trials
    ADD CONSTRAINT fk_trials_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
