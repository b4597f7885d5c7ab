CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE VIEW public.challenge_summary AS
SELECT
    NULL::text COLLATE pg_catalog."C" AS id,
    NULL::text AS label,
    NULL::text AS variant,
    NULL::text COLLATE pg_catalog."C" AS player_id,
    NULL::text AS player_name,
    NULL::boolean AS bot,
    NULL::boolean AS guest,
    NULL::text AS secret_source,
    NULL::bigint AS games,
    NULL::bigint AS playing,
    NULL::bigint AS won,
    NULL::bigint AS lost,
    NULL::bigint AS resigned,
    NULL::double precision AS win_rate,
    NULL::double precision AS mean_guesses,
    NULL::timestamp with time zone AS created_at,
    NULL::timestamp with time zone AS closes_at;
CREATE TABLE public.challenges (
    id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL,
    pegs integer NOT NULL,
    colors integer NOT NULL,
    max_guesses integer NOT NULL,
    max_copies integer,
    distinct_guesses boolean NOT NULL,
    blanks text NOT NULL,
    palette text NOT NULL,
    secret text NOT NULL,
    secret_source text NOT NULL,
    label text,
    maker_id text NOT NULL COLLATE pg_catalog."C",
    entrants integer NOT NULL,
    version integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    closes_at timestamp with time zone NOT NULL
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
    challenge_id text COLLATE pg_catalog."C",
    hints boolean DEFAULT true NOT NULL,
    client text,
    CONSTRAINT ck_games_challenge CHECK (((mode = 'challenge'::text) = (challenge_id IS NOT NULL))),
    CONSTRAINT ck_games_daily CHECK (((mode <> 'daily'::text) OR (daily_date IS NOT NULL))),
    CONSTRAINT ck_games_finished_at CHECK (((status = 'playing'::text) = (finished_at IS NULL))),
    CONSTRAINT ck_games_guesses_used CHECK (((guesses_used >= 0) AND (guesses_used <= max_guesses))),
    CONSTRAINT ck_games_match CHECK (((mode = 'match'::text) = (match_id IS NOT NULL))),
    CONSTRAINT ck_games_mode CHECK ((mode = ANY (ARRAY['solo'::text, 'daily'::text, 'match'::text, 'trial'::text, 'challenge'::text]))),
    CONSTRAINT ck_games_secret_source CHECK ((secret_source = ANY (ARRAY['random'::text, 'seeded'::text, 'chosen'::text]))),
    CONSTRAINT ck_games_status CHECK ((status = ANY (ARRAY['playing'::text, 'won'::text, 'lost'::text, 'resigned'::text]))),
    CONSTRAINT ck_games_trial CHECK (((mode = 'trial'::text) = (trial_id IS NOT NULL)))
);
CREATE VIEW public.client_stats AS
 SELECT g.client,
    g.mode,
    count(g.id) AS games,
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
  GROUP BY g.client, g.mode;
CREATE TABLE public.dailies (
    date date NOT NULL,
    variant text NOT NULL,
    secret text NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL COLLATE pg_catalog."C",
    name text,
    name_key text COLLATE pg_catalog."C",
    bot boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    deleted_at timestamp with time zone,
    guest boolean DEFAULT false NOT NULL,
    CONSTRAINT ck_players_name CHECK (((name IS NULL) = (deleted_at IS NOT NULL)))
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
    count(DISTINCT
        CASE
            WHEN (NOT p.guest) THEN p.id
            ELSE NULL::text
        END) AS players
   FROM (public.games g
     LEFT JOIN public.players p ON ((p.id = g.player_id)))
  GROUP BY (((g.created_at AT TIME ZONE 'UTC'::text))::date), g.mode;
CREATE TABLE public.daily_results (
    player_id text NOT NULL COLLATE pg_catalog."C",
    date date NOT NULL,
    variant text NOT NULL,
    bot boolean NOT NULL,
    listed boolean NOT NULL,
    status text NOT NULL,
    guesses_used integer NOT NULL,
    finished_at timestamp with time zone NOT NULL
);
CREATE VIEW public.daily_stats AS
 SELECT g.daily_date AS date,
    g.variant,
    count(g.id) AS games,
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
    count(g.player_id) AS players
   FROM public.games g
  WHERE (g.mode = 'daily'::text)
  GROUP BY g.daily_date, g.variant;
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
            WHEN ((g.status <> 'playing'::text) AND ((g.daily_date IS NULL) OR (g.daily_date < (((now() AT TIME ZONE 'UTC'::text) - '12:00:00'::interval))::date)) AND ((g.challenge_id IS NULL) OR (( SELECT c.closes_at
               FROM public.challenges c
              WHERE (c.id = g.challenge_id)) <= now()))) THEN g.secret
            ELSE NULL::text
        END AS secret,
    g.secret_source,
    g.player_id,
    g.daily_date,
    g.match_id,
    g.round_number,
    g.trial_id,
    g.updated_at,
    g.challenge_id,
    p.guest,
    g.client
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
            WHEN (((r.black < g.pegs) OR ((g.daily_date IS NULL) OR (g.daily_date < (((now() AT TIME ZONE 'UTC'::text) - '12:00:00'::interval))::date))) AND ((g.challenge_id IS NULL) OR (( SELECT c.closes_at
               FROM public.challenges c
              WHERE (c.id = g.challenge_id)) <= now()))) THEN r.guess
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
    NULL::timestamp with time zone AS finished_at,
    NULL::text AS ending;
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
    hints boolean DEFAULT true NOT NULL,
    turn_seconds integer,
    turn_ends_at timestamp with time zone,
    ending text,
    ended_by integer,
    due_at timestamp with time zone,
    due_work text,
    CONSTRAINT ck_matches_scoring CHECK ((scoring = ANY (ARRAY['rounds_won'::text, 'points'::text]))),
    CONSTRAINT ck_matches_seats CHECK (((seats >= 2) AND (seats <= 4))),
    CONSTRAINT ck_matches_status CHECK ((status = ANY (ARRAY['waiting'::text, 'setting'::text, 'playing'::text, 'finished'::text])))
);
CREATE VIEW public.opening_guesses AS
 SELECT g.variant,
    g.mode,
        CASE
            WHEN (((r.black < g.pegs) OR ((g.daily_date IS NULL) OR (g.daily_date < (((now() AT TIME ZONE 'UTC'::text) - '12:00:00'::interval))::date))) AND ((g.challenge_id IS NULL) OR (( SELECT c.closes_at
               FROM public.challenges c
              WHERE (c.id = g.challenge_id)) <= now()))) THEN r.guess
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
            WHEN (((r.black < g.pegs) OR ((g.daily_date IS NULL) OR (g.daily_date < (((now() AT TIME ZONE 'UTC'::text) - '12:00:00'::interval))::date))) AND ((g.challenge_id IS NULL) OR (( SELECT c.closes_at
               FROM public.challenges c
              WHERE (c.id = g.challenge_id)) <= now()))) THEN r.guess
            ELSE NULL::text
        END;
CREATE VIEW public.player_stats AS
SELECT
    NULL::text COLLATE pg_catalog."C" AS player_id,
    NULL::text AS player_name,
    NULL::boolean AS bot,
    NULL::text AS mode,
    NULL::bigint AS games,
    NULL::bigint AS playing,
    NULL::bigint AS won,
    NULL::bigint AS lost,
    NULL::bigint AS resigned,
    NULL::double precision AS win_rate,
    NULL::double precision AS mean_guesses,
    NULL::double precision AS ranked_mean_guesses,
    NULL::double precision AS hint_rate,
    NULL::bigint AS ranked_wins,
    NULL::timestamp with time zone AS last_played_at,
    NULL::boolean AS guest;
CREATE VIEW public.player_summary AS
SELECT
    NULL::text COLLATE pg_catalog."C" AS player_id,
    NULL::text AS player_name,
    NULL::boolean AS bot,
    NULL::boolean AS guest,
    NULL::timestamp with time zone AS created_at,
    NULL::timestamp with time zone AS deleted_at,
    NULL::bigint AS games,
    NULL::bigint AS playing,
    NULL::bigint AS won,
    NULL::bigint AS lost,
    NULL::bigint AS resigned,
    NULL::double precision AS win_rate,
    NULL::double precision AS mean_guesses,
    NULL::double precision AS ranked_mean_guesses,
    NULL::double precision AS hint_rate,
    NULL::timestamp with time zone AS last_played_at;
CREATE TABLE public.seats (
    match_id text NOT NULL COLLATE pg_catalog."C",
    seat integer NOT NULL,
    name text NOT NULL,
    player_id text COLLATE pg_catalog."C",
    computer text,
    forfeited boolean DEFAULT false NOT NULL,
    CONSTRAINT ck_seats_seat CHECK (((seat >= 1) AND (seat <= 4)))
);
CREATE TABLE public.standings (
    player_id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL,
    bot boolean NOT NULL,
    wins integer NOT NULL,
    total_guesses bigint NOT NULL,
    best integer NOT NULL,
    listed boolean DEFAULT true NOT NULL,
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
    NULL::timestamp with time zone AS created_at,
    NULL::boolean AS guest,
    NULL::bigint AS hinted;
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
    created_at timestamp with time zone NOT NULL,
    hints boolean DEFAULT true NOT NULL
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
	('0010');
INSERT INTO public.challenges VALUES
	('5e5c5cecEDiC7h2GOBHEzPL6UuVP5g', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', 'chosen', '挑戦', '5e5c4a2fQ4BDOQc7eubqMoTzQpzU8g', 3, 9, '2020-03-02 01:10:04.021156+00', '2020-03-09 01:10:04.021156+00'),
	('5e5c5d40wrmd0z2MfhmocsKQ58prWg', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '3,4,5,8,6', 'random', NULL, '5e5c4a2fQ4BDOQc7eubqMoTzQpzU8g', 3, 9, '2020-03-02 01:11:28.022632+00', '2020-04-01 01:11:28.022632+00'),
	('5e5c4e73ssqnErSyEX13hBedPX8ZfA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,6,2', 'random', NULL, '5e5c4a59jsKOMExAJ24LoOgY9jmwpg', 4, 12, '2020-03-02 00:08:19.019311+00', '2020-03-02 01:08:19.019311+00');
INSERT INTO public.dailies VALUES
	('2020-03-01', 'classic', '3,4,2,1'),
	('2020-03-01', 'super', '1,4,6,3,1'),
	('2020-03-02', 'classic', '1,6,1,3'),
	('2020-02-23', 'classic', '1,6,4,3');
INSERT INTO public.daily_results VALUES
	('5e5c4a2fQ4BDOQc7eubqMoTzQpzU8g', '2020-03-01', 'classic', false, true, 'won', 2, '2020-03-01 23:51:17.001353+00'),
	('5e5c4a3d2jmbU8H13qYR166e2_38Ww', '2020-03-01', 'classic', true, true, 'won', 1, '2020-03-01 23:51:38.001722+00'),
	('5e5c4a4bVnIfRLErANZDB6cTHprgbA', '2020-03-01', 'classic', false, false, 'won', 3, '2020-03-01 23:55:01.005289+00'),
	('5e5c4a4bVnIfRLErANZDB6cTHprgbA', '2020-03-02', 'classic', false, false, 'won', 3, '2020-03-01 23:55:36.005904+00'),
	('5e5c4a52HP5BB14GLKbhyVNjkUE0MQ', '2020-03-01', 'classic', false, true, 'won', 3, '2020-03-01 23:56:46.007134+00'),
	('5e5c4a52HP5BB14GLKbhyVNjkUE0MQ', '2020-03-02', 'classic', false, true, 'resigned', 0, '2020-03-01 23:58:31.008979+00'),
	('5e5c4a59jsKOMExAJ24LoOgY9jmwpg', '2020-03-01', 'classic', false, false, 'lost', 10, '2020-03-01 23:58:10.00861+00');
INSERT INTO public.games VALUES
	('5e5c4a60hhlP2Os7YQYGXc9fmo7xLw', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,4,2,1', '552d555d0f08a2fb1423737a5f04715c', 'random', 'won', 2, NULL, true, 3, NULL, '2020-03-01 23:50:56.000984+00', '2020-03-01 23:51:17.001353+00', '2020-03-01 23:51:17.001353+00', '5e5c4a2fQ4BDOQc7eubqMoTzQpzU8g', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4a7cLvMi5cvwWD7UgysBQJ5AbQ', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,4,2,1', 'f45e75af5e183fd708b0b197226757f8', 'random', 'won', 1, NULL, true, 2, NULL, '2020-03-01 23:51:24.001476+00', '2020-03-01 23:51:38.001722+00', '2020-03-01 23:51:38.001722+00', '5e5c4a3d2jmbU8H13qYR166e2_38Ww', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4a913mfysduW_O46kd67_yAp3A', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,4,2,1', '30bb2c1224506423349f64117da38cac', 'random', 'playing', 1, NULL, true, 2, NULL, '2020-03-01 23:51:45.001845+00', '2020-03-01 23:51:59.002091+00', NULL, '5e5c4a36XphDwvg85JvJuqHpYNFgLg', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4d0eeKg6l5CTtteWzKW2lReodA', 'solo', 'custom', 4, 6, 10, NULL, false, 'partial', 'classic', '1,2,3,4', '099671f9c9e16cadb7f8a4c3e4f532a7', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:02:22.013038+00', '2020-03-02 00:02:29.013161+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4aa6kJN7SbpxRYWkAY46ndCesA', 'daily', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '1,4,6,3,1', '34bdee70a25997fa3b0b975d9deecd8b', 'random', 'resigned', 1, NULL, true, 3, NULL, '2020-03-01 23:52:06.002214+00', '2020-03-01 23:52:20.00246+00', '2020-03-01 23:52:20.00246+00', NULL, '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4ab4EZZbGkIY_VkXE-WO5IaVFQ', 'solo', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '1,4,6,3,1', 'c461d5eb285deafb2244f4ce35b953b6', 'random', 'playing', 0, NULL, false, 1, '5e5c4aa6kJN7SbpxRYWkAY46ndCesA', '2020-03-01 23:52:20.00246+00', '2020-03-01 23:52:20.00246+00', NULL, NULL, '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4c51FGjOirIKmIaQt0u-JMwYag', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,5,3,2', 'ff2e425d7c67b0688dbf90edf1c4326f', 'random', 'lost', 10, NULL, true, 11, NULL, '2020-03-01 23:59:13.009717+00', '2020-03-02 00:00:30.01107+00', '2020-03-02 00:00:30.01107+00', '5e5c4a2fQ4BDOQc7eubqMoTzQpzU8g', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4b5cqPkwPGQZgbaoZiBjJLtxFw', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,6,1,3', '869ca7829dfedb1350178a046c416844', 'random', 'won', 3, NULL, true, 4, NULL, '2020-03-01 23:55:08.005412+00', '2020-03-01 23:55:36.005904+00', '2020-03-01 23:55:36.005904+00', '5e5c4a4bVnIfRLErANZDB6cTHprgbA', '2020-03-02', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4abbKRgKKvV29lJn9E6KxkFQ1w', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,6,4,6', '651bc98d30fe46861d0b7598774cb9ee', 'random', 'won', 4, NULL, true, 5, NULL, '2020-03-01 23:52:27.002583+00', '2020-03-01 23:53:02.003198+00', '2020-03-01 23:53:02.003198+00', '5e5c4a4bVnIfRLErANZDB6cTHprgbA', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4bc5v2tJmtIkBps5CKvxQ9E-SQ', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,4,2,1', '5ad9a4ef737412d265b8227365093b83', 'random', 'lost', 10, NULL, true, 11, NULL, '2020-03-01 23:56:53.007257+00', '2020-03-01 23:58:10.00861+00', '2020-03-01 23:58:10.00861+00', '5e5c4a59jsKOMExAJ24LoOgY9jmwpg', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4b7f0ElWxyH7-I6MI9DxD9CJoA', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,6,4,3', 'eb36f95e8fe761ff1d632a34d367d9f1', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-01 23:55:43.006027+00', '2020-03-01 23:56:11.006519+00', '2020-03-01 23:56:11.006519+00', '5e5c4a4bVnIfRLErANZDB6cTHprgbA', '2020-02-23', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4ae5WlRzsgHRTFuoqHUMBDRVdg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,4,3,6', '5630ad894bd3a2cbb9686289ba05f6ca', 'random', 'won', 4, NULL, true, 5, NULL, '2020-03-01 23:53:09.003321+00', '2020-03-01 23:53:44.003936+00', '2020-03-01 23:53:44.003936+00', '5e5c4a52HP5BB14GLKbhyVNjkUE0MQ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4c19x0AC2p5NvtprTYoNDfHtSA', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,6,1,3', '5a842c4258c7b134f2128ce02918978d', 'random', 'resigned', 0, NULL, true, 2, NULL, '2020-03-01 23:58:17.008733+00', '2020-03-01 23:58:31.008979+00', '2020-03-01 23:58:31.008979+00', '5e5c4a52HP5BB14GLKbhyVNjkUE0MQ', '2020-03-02', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4c35jewL0g-eyrfcbSejYbqfCg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,1,3,6', '8c9eafc74f9209a4fe3e3ed1f443e35a', 'random', 'playing', 0, NULL, true, 1, NULL, '2020-03-01 23:58:45.009225+00', '2020-03-01 23:58:45.009225+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4b0fLog3yV-cnZCFlkXt0d3V0g', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,2,4', 'ed59c9c2ab8a2c5d57297d39fe7d843b', 'random', 'won', 4, NULL, true, 5, NULL, '2020-03-01 23:53:51.004059+00', '2020-03-01 23:54:26.004674+00', '2020-03-01 23:54:26.004674+00', '5e5c4a59jsKOMExAJ24LoOgY9jmwpg', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4ba2Bza1CFz72vTjik-49rLG4g', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,4,2,1', '5967ffdd55fefe7b1e3e187a5386f253', 'random', 'won', 3, NULL, true, 4, NULL, '2020-03-01 23:56:18.006642+00', '2020-03-01 23:56:46.007134+00', '2020-03-01 23:56:46.007134+00', '5e5c4a52HP5BB14GLKbhyVNjkUE0MQ', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4b39FC-KDRehM7csad53zOtiVg', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,4,2,1', 'e359e445ea770e4c0f50c4db6cb41f67', 'random', 'won', 3, NULL, true, 4, NULL, '2020-03-01 23:54:33.004797+00', '2020-03-01 23:55:01.005289+00', '2020-03-01 23:55:01.005289+00', '5e5c4a4bVnIfRLErANZDB6cTHprgbA', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4c3cWImV1PFBn-tNEWlzyO--jA', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,3,1,3', 'b4ce953757c51c05babe7ecc77bd4c39', 'random', 'playing', 1, NULL, true, 2, NULL, '2020-03-01 23:58:52.009348+00', '2020-03-01 23:59:06.009594+00', NULL, '5e5c4a2fQ4BDOQc7eubqMoTzQpzU8g', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4ca5c0m8TuxQI2nh1k5TK7wlKw', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,5,4,3', 'b8d1dbb1d25c29372a5a47d5325eeb55', 'chosen', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 00:00:37.011193+00', '2020-03-02 00:00:44.011316+00', '2020-03-02 00:00:44.011316+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4cb3TLkDzhl2IMhcQX4C8I_bZQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,6,4,3', '49c70b33c731372e2ae95d7a17538380', 'seeded', 'won', 2, NULL, false, 3, NULL, '2020-03-02 00:00:51.011439+00', '2020-03-02 00:01:05.011685+00', '2020-03-02 00:01:05.011685+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4d1cYkooif2nIrwyBvjPbUmRMg', 'solo', 'custom', 4, 6, 10, NULL, false, 'color', 'classic', '1,_,3,3', '5f4031d126be85d50c608a23501ed76c', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:02:36.013284+00', '2020-03-02 00:02:43.013407+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4cc8Ft5eHLWC62458utZeMWVrQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,4,1,5', '40bca3d09da1b95e2c35104d12b6162e', 'random', 'playing', 1, 1, false, 3, NULL, '2020-03-02 00:01:12.011808+00', '2020-03-02 00:01:40.0123+00', NULL, '5e5c4a2fQ4BDOQc7eubqMoTzQpzU8g', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4d2asUqjgaGlKEFI_FNrLixt9g', 'solo', 'bulls-and-cows', 4, 10, 10, 1, true, 'forbidden', 'digits', '0,1,2,3', 'ff94a64f26900043fb0c6637944920fc', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:02:50.01353+00', '2020-03-02 00:02:57.013653+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4ceb2rQu_kL5xI8B-KijcpFH4Q', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,4,3', 'c8de7c169c3d4c79fd136380122bee60', 'random', 'resigned', 1, NULL, true, 3, NULL, '2020-03-02 00:01:47.012423+00', '2020-03-02 00:02:08.012792+00', '2020-03-02 00:02:08.012792+00', '5e5c4a2fQ4BDOQc7eubqMoTzQpzU8g', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4d00YPPx_beGuzn8NlBGW1QcUQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,4,3', 'd830667c89bcbb5cfb775aea4dfa6ffa', 'random', 'playing', 0, NULL, false, 1, '5e5c4ceb2rQu_kL5xI8B-KijcpFH4Q', '2020-03-02 00:02:08.012792+00', '2020-03-02 00:02:08.012792+00', NULL, '5e5c4a2fQ4BDOQc7eubqMoTzQpzU8g', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4d38XZfNUvZENi5T-ICHeCB8Cw', 'solo', 'custom', 3, 4, 2, 2, false, 'forbidden', 'symbols', '1,1,2', 'd404c60bab60e951ba577f8626794d8e', 'chosen', 'won', 2, NULL, false, 3, NULL, '2020-03-02 00:03:04.013776+00', '2020-03-02 00:03:18.014022+00', '2020-03-02 00:03:18.014022+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4d4d7rw1WKdbhFyOQpTiwKfG4A', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,6,6,5', 'c136a7ef40d23b42a302269f7be961a0', 'random', 'playing', 0, NULL, true, 1, NULL, '2020-03-02 00:03:25.014145+00', '2020-03-02 00:03:25.014145+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'https://a.example'),
	('5e5c4d54lrAgzoi_YIyPY58Rg-PTUg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,4,6,5', '5d0e2af4691e9872396e1502e17794af', 'random', 'playing', 0, NULL, true, 1, NULL, '2020-03-02 00:03:32.014268+00', '2020-03-02 00:03:32.014268+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'curl'),
	('5e5c4d5b6_GPCbV4_rYbAbFzH_1E9g', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,4,1,5', '786f71960dc482cfb77c27da0e5d8300', 'random', 'playing', 0, NULL, true, 1, NULL, '2020-03-02 00:03:39.014391+00', '2020-03-02 00:03:39.014391+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL),
	('5e5c4ea4oi8ZCukvdwlNELoK2NNC2g', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,6,2', '6e763a6f72f1c476402b9c93ab76afd0', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 00:09:08.020172+00', '2020-03-02 00:09:08.020172+00', NULL, '5e5c4a36XphDwvg85JvJuqHpYNFgLg', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c4e73ssqnErSyEX13hBedPX8ZfA', true, 'Werkzeug'),
	('5e5c4d62xEDVUJCuAzGjHpYuSuDUbw', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,2,3,5', 'b6ab7175aaf2c03b74b8b90b8811ac9a', 'random', 'won', 3, NULL, true, 4, NULL, '2020-03-02 00:03:46.014514+00', '2020-03-02 00:04:14.015006+00', '2020-03-02 00:04:14.015006+00', '5e5c4a2fQ4BDOQc7eubqMoTzQpzU8g', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4de7FbAWJV4Q3-Gc7ig1MaacLw', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,5,2,3', '95ff49b8726eadce5aed54a8e4857a52', 'random', 'lost', 10, NULL, false, 11, NULL, '2020-03-02 00:05:59.016851+00', '2020-03-02 00:07:23.018327+00', '2020-03-02 00:07:23.018327+00', '5e5c4a3d2jmbU8H13qYR166e2_38Ww', NULL, NULL, NULL, NULL, '5e5c4de7cYfwvgyLquWmwl0VTRSFsA', 2, NULL, true, 'Werkzeug'),
	('5e5c4d8555zwb9dw_y3m2qePXi4UxQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,1,5,3', '126b711bdf9844b4f0112b71ed4d13f7', 'random', 'won', 2, NULL, true, 3, NULL, '2020-03-02 00:04:21.015129+00', '2020-03-02 00:04:42.015498+00', '2020-03-02 00:04:42.015498+00', '5e5c4a2fQ4BDOQc7eubqMoTzQpzU8g', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4de7a6PeSqIRFsi4v0KV8tG8tQ', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,4,2', 'dad83e0118c71f8cd5dedff7d9fab914', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 00:05:59.016851+00', '2020-03-02 00:07:30.01845+00', '2020-03-02 00:07:30.01845+00', '5e5c4a3d2jmbU8H13qYR166e2_38Ww', NULL, NULL, NULL, NULL, '5e5c4de7cYfwvgyLquWmwl0VTRSFsA', 3, NULL, true, 'Werkzeug'),
	('5e5c4da10NX_5FkShtECrOnSHG7uQg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,2,6,1', '029a6ba03b5991b2b9f3ba9f4ca1d2cc', 'random', 'won', 2, NULL, true, 3, NULL, '2020-03-02 00:04:49.015621+00', '2020-03-02 00:05:10.01599+00', '2020-03-02 00:05:10.01599+00', '5e5c4a36XphDwvg85JvJuqHpYNFgLg', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4dbdXhTQnMEG6PxFDe1s58vUMw', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,5,5,2', '6eef248fe47e290f2313526358ac0a7a', 'random', 'won', 1, NULL, true, 2, NULL, '2020-03-02 00:05:17.016113+00', '2020-03-02 00:05:31.016359+00', '2020-03-02 00:05:31.016359+00', '5e5c4a3d2jmbU8H13qYR166e2_38Ww', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4dd2L40-VhIoWocj6hORWHvZZQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,2,1,4', '6004eee334c5ccd8558c25edcb843aaa', 'random', 'won', 1, NULL, true, 2, NULL, '2020-03-02 00:05:38.016482+00', '2020-03-02 00:05:52.016728+00', '2020-03-02 00:05:52.016728+00', '5e5c4a44yp-wxxnWu0fL9sbTBW43qA', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c4de7SOs3PU4KMU7cb3nnVguMwg', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,3,1,2', 'e7065a12344bbc9673d63a6e6edb6f28', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 00:05:59.016851+00', '2020-03-02 00:05:59.016851+00', NULL, '5e5c4a3d2jmbU8H13qYR166e2_38Ww', NULL, NULL, NULL, NULL, '5e5c4de7cYfwvgyLquWmwl0VTRSFsA', 5, NULL, true, 'Werkzeug'),
	('5e5c4de79NPefn8LiqYdpL-6NAMFjQ', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,3,2,1', '6e079e219a9383b88f745169b7617625', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:05:59.016851+00', '2020-03-02 00:07:44.018696+00', NULL, '5e5c4a3d2jmbU8H13qYR166e2_38Ww', NULL, NULL, NULL, NULL, '5e5c4de7cYfwvgyLquWmwl0VTRSFsA', 4, NULL, true, 'Werkzeug'),
	('5e5c4de7xnwRH7BxKJgr0jgmfidu5g', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,3', 'adbac8070184b433c3d17b8c7b583ede', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 00:05:59.016851+00', '2020-03-02 00:06:13.017097+00', '2020-03-02 00:06:13.017097+00', '5e5c4a3d2jmbU8H13qYR166e2_38Ww', NULL, NULL, NULL, NULL, '5e5c4de7cYfwvgyLquWmwl0VTRSFsA', 1, NULL, true, 'Werkzeug'),
	('5e5c4e57F-aRRPzhWmLuZQoY_dNKFQ', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '2,1', 'bcc625b404d1406f849462d6ca9955e8', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:07:51.018819+00', '2020-03-02 00:07:58.018942+00', '2020-03-02 00:07:58.018942+00', NULL, NULL, NULL, NULL, NULL, '5e5c4e57iGUtUpZkC3S5NN546eTF4A', 1, NULL, true, 'Werkzeug'),
	('5e5c4e57x62Cp36WtCob5D4kra2p9Q', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '2,2', 'fda15f6cb6244c70e619ab926b9bb840', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:07:51.018819+00', '2020-03-02 00:07:58.018942+00', '2020-03-02 00:07:58.018942+00', NULL, NULL, NULL, NULL, NULL, '5e5c4e57iGUtUpZkC3S5NN546eTF4A', 2, NULL, true, 'Werkzeug'),
	('5e5c4e57ufHCw4T70LEcclPoRYMHFw', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '1,2', '0918e4120560e77592a36122550137bb', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:07:51.018819+00', '2020-03-02 00:07:58.018942+00', '2020-03-02 00:07:58.018942+00', NULL, NULL, NULL, NULL, NULL, '5e5c4e57iGUtUpZkC3S5NN546eTF4A', 3, NULL, true, 'Werkzeug'),
	('5e5c4e57gM7xvkLyU7HTM3sa7tYbog', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '1,1', '9ea4b1ff1597d5925ead6c7307668a6f', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:07:51.018819+00', '2020-03-02 00:07:58.018942+00', '2020-03-02 00:07:58.018942+00', NULL, NULL, NULL, NULL, NULL, '5e5c4e57iGUtUpZkC3S5NN546eTF4A', 4, NULL, true, 'Werkzeug'),
	('5e5c4e65SMIh-TlUgRPOdi1ur52--w', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,4,4,3', 'f6c3882d5313c1960ea846fe6e1b1303', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 00:08:05.019065+00', '2020-03-02 00:08:12.019188+00', '2020-03-02 00:08:12.019188+00', '5e5c4a3d2jmbU8H13qYR166e2_38Ww', NULL, NULL, NULL, NULL, '5e5c4e65WJ-v4bDwSLg9623WTP4kNQ', 1, NULL, false, 'Werkzeug'),
	('5e5c4e65nAZMrAa3KqZo8LSOGFaN2Q', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,5,6,3', '581d7037a068897dafd33e9b0d5af688', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 00:08:05.019065+00', '2020-03-02 00:08:12.019188+00', '2020-03-02 00:08:12.019188+00', '5e5c4a3d2jmbU8H13qYR166e2_38Ww', NULL, NULL, NULL, NULL, '5e5c4e65WJ-v4bDwSLg9623WTP4kNQ', 2, NULL, false, 'Werkzeug'),
	('5e5c5cf3Zjw6YfZNktg60oiGpzopBQ', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', 'baa2c416ea1f354129e76106ba3bd9eb', 'chosen', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:10:11.021279+00', '2020-03-02 01:10:32.021648+00', '2020-03-02 01:10:32.021648+00', '5e5c4a36XphDwvg85JvJuqHpYNFgLg', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5cecEDiC7h2GOBHEzPL6UuVP5g', true, 'Werkzeug'),
	('5e5c4e7aIDDqnngSPwWQ2l6wulSNnQ', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,6,2', '0fbc8ce7c98fc2e29ad60c4fe5fc6f40', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 00:08:26.019434+00', '2020-03-02 00:09:36.020664+00', '2020-03-02 00:09:36.020664+00', '5e5c4a59jsKOMExAJ24LoOgY9jmwpg', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c4e73ssqnErSyEX13hBedPX8ZfA', true, 'Werkzeug'),
	('5e5c4e88dnbHNsOYfiPOLT8iTNRHTQ', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,6,2', '0464c130359c3756b09a8e0676867eed', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 00:08:40.01968+00', '2020-03-02 00:09:50.02091+00', '2020-03-02 00:09:50.02091+00', '5e5c4a4bVnIfRLErANZDB6cTHprgbA', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c4e73ssqnErSyEX13hBedPX8ZfA', true, 'Werkzeug'),
	('5e5c4e96sRGlyutxCCzYl1PL9RH_Pw', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,6,2', 'c78944f55d750febe8d23cddbbbe89ce', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:08:54.019926+00', '2020-03-02 01:09:57.021033+00', '2020-03-02 01:09:57.021033+00', '5e5c4a2fQ4BDOQc7eubqMoTzQpzU8g', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c4e73ssqnErSyEX13hBedPX8ZfA', true, 'Werkzeug'),
	('5e5c5d0fRwPxrDwv6ogQAJrqs2Oi8w', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', '4f0a89f6900bf309e9b9f4e56655d6cc', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 01:10:39.021771+00', '2020-03-02 01:10:53.022017+00', NULL, '5e5c4a4bVnIfRLErANZDB6cTHprgbA', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5cecEDiC7h2GOBHEzPL6UuVP5g', true, 'Werkzeug'),
	('5e5c5d248tUfpNPlDMacfzMBxxVLlw', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', 'a6eeb60d5c1b29026b1d3b5373812b5c', 'chosen', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:11:00.02214+00', '2020-03-02 01:11:14.022386+00', '2020-03-02 01:11:14.022386+00', '5e5c4a52HP5BB14GLKbhyVNjkUE0MQ', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5cecEDiC7h2GOBHEzPL6UuVP5g', true, 'Werkzeug'),
	('5e5c5d635qUcl5z0CXFy_kCrpVlRGA', 'challenge', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '3,4,5,8,6', '69488edeeef1dc82dad5e8965612a2e2', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 01:12:03.023247+00', '2020-03-02 01:12:17.023493+00', NULL, '5e5c4a4bVnIfRLErANZDB6cTHprgbA', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5d40wrmd0z2MfhmocsKQ58prWg', true, 'Werkzeug'),
	('5e5c5d47vnebhTop10WEuZEIbCtWkw', 'challenge', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '3,4,5,8,6', '6ff1c28dce02aa7358cb68feebb108eb', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:11:35.022755+00', '2020-03-02 01:11:56.023124+00', '2020-03-02 01:11:56.023124+00', '5e5c4a36XphDwvg85JvJuqHpYNFgLg', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5d40wrmd0z2MfhmocsKQ58prWg', true, 'Werkzeug'),
	('5e5c5d78lgvEGgsyY3eJUvOvPmRJtQ', 'challenge', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '3,4,5,8,6', '12c8bfc31de66e0abc30ddce376ba83b', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:12:24.023616+00', '2020-03-02 01:12:38.023862+00', '2020-03-02 01:12:38.023862+00', '5e5c4a52HP5BB14GLKbhyVNjkUE0MQ', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5d40wrmd0z2MfhmocsKQ58prWg', true, 'Werkzeug'),
	('5e5c5d94WYgvNlDdIDK2M0JDeqLnGQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,3,6,2', '4bab5793250ba83ba3b021902e649196', 'random', 'resigned', 0, NULL, true, 2, NULL, '2020-03-02 01:12:52.024108+00', '2020-03-02 01:13:13.024477+00', '2020-03-02 01:13:13.024477+00', '5e5c4a44yp-wxxnWu0fL9sbTBW43qA', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c5da2m1N_LxsdGhsDjEQ-y-fsIw', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,6,2,3', 'ddebe982f0d28c2ff95689bec8bb62c5', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:13:06.024354+00', '2020-03-02 01:13:13.024477+00', '2020-03-02 01:13:13.024477+00', '5e5c4a44yp-wxxnWu0fL9sbTBW43qA', NULL, NULL, NULL, NULL, '5e5c5da2_oIsI8Y4NRuB5xvyv7N0rA', 1, NULL, true, 'Werkzeug'),
	('5e5c5db7xTPImzLkfzq91acM39XmhA', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,5,6,6', 'af64b4b2f7ee2d7de863924bbf6399ca', 'random', 'resigned', 0, NULL, true, 2, NULL, '2020-03-02 01:13:27.024723+00', '2020-03-02 01:13:48.025092+00', '2020-03-02 01:13:48.025092+00', '5e5c4a59jsKOMExAJ24LoOgY9jmwpg', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c5dc5lLMWdJqqsQjSYqlXA0hetg', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,2,5,6', '2b608df15c4687adef888056c2d72aca', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:13:41.024969+00', '2020-03-02 01:13:48.025092+00', '2020-03-02 01:13:48.025092+00', '5e5c4a59jsKOMExAJ24LoOgY9jmwpg', NULL, NULL, NULL, NULL, '5e5c5dc5dXfbZBUqnLazf6ytAa7Sag', 1, NULL, true, 'Werkzeug'),
	('5e5c7c69wI2jPBF1k7k8KhmscqKtZg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,5,4,3', '8496fd0083c1dea67f68acdeb2849114', 'chosen', 'won', 5, NULL, false, 6, NULL, '2020-03-02 03:24:25.036285+00', '2020-03-02 03:25:35.037515+00', '2020-03-02 03:25:35.037515+00', NULL, NULL, '5e5c7c5bnTnbV-r-SVJ2vzijo2Nm0Q', 1, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c5defRVhYEk3O4ovI-TrbJYwg2w', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,5,1,5', '187f1470b4295daec9fef83df7e71d27', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:14:23.025707+00', '2020-03-02 01:14:51.026199+00', '2020-03-02 01:14:51.026199+00', NULL, NULL, '5e5c5ddaNB_kNg8oQVXK6B6oQlM0FQ', 1, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c7b4aDWtj_UJp2vbOmFuoEr4shw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,3,1,4', 'c50ed16e92f5640ddac3db584c9a9fe4', 'random', 'won', 4, NULL, false, 5, NULL, '2020-03-02 03:19:38.031242+00', '2020-03-02 03:20:34.032226+00', '2020-03-02 03:20:34.032226+00', NULL, NULL, '5e5c7ae1O-PB0r5ZtT-Pq8z6tiCRsw', 2, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c5e4aMz48Ap-S-8TLD6SjeOW6Fw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,3,6', '44c3884ac95f2052634904e9f9c74ece', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:15:54.027306+00', '2020-03-02 01:16:22.027798+00', '2020-03-02 01:16:22.027798+00', NULL, NULL, '5e5c5e3552ZNHtLfjOjk_QbLXt3Oqw', 1, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c5e74wuBxa0-HA70fnxRjOsiI7g', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,5,6,5', '09750b483d4dc477263adea505b65606', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 01:16:36.028044+00', '2020-03-02 01:16:50.02829+00', '2020-03-02 01:16:50.02829+00', NULL, NULL, '5e5c5e3552ZNHtLfjOjk_QbLXt3Oqw', 2, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c7ba5eCsOYXp8izGrGBnKckYkmQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,4', '66025bb34a9a2ae0fcf382e05289bb80', 'chosen', 'won', 1, NULL, false, 2, NULL, '2020-03-02 03:21:09.032841+00', '2020-03-02 03:21:23.033087+00', '2020-03-02 03:21:23.033087+00', NULL, NULL, '5e5c7b90sane5UtdSTtrx8PuIkzDVA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c5e19c_-SEs-5KvScYI2S8v36Ww', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,2,4,2', 'b8471b1550321fca7566f2cbe470882f', 'random', 'resigned', 1, NULL, false, 3, NULL, '2020-03-02 01:15:05.026445+00', '2020-03-02 03:17:39.029151+00', '2020-03-02 03:17:39.029151+00', NULL, NULL, '5e5c5ddaNB_kNg8oQVXK6B6oQlM0FQ', 2, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c5e90KpxW9QEAlBpqU3GcJL99mA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,1,6,4', 'efbca9a4b295d09b88eee87a1274745a', 'random', 'resigned', 1, NULL, false, 3, NULL, '2020-03-02 01:17:04.028536+00', '2020-03-02 03:17:46.029274+00', '2020-03-02 03:17:46.029274+00', NULL, NULL, '5e5c5e3552ZNHtLfjOjk_QbLXt3Oqw', 3, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c7bc17IjMzC9Gl2iYRc2DDs488Q', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,2,6,2', '64007166279efbc51a9b105eabe469c5', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 03:21:37.033333+00', '2020-03-02 03:21:51.033579+00', '2020-03-02 03:21:51.033579+00', NULL, NULL, '5e5c7b90sane5UtdSTtrx8PuIkzDVA', 2, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c7af6KxgRsZVtlaXmEWfEz926Ig', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,6,1,4', '4f9749bdd5e18ffbde54fb0d863633d1', 'random', 'won', 5, NULL, false, 6, NULL, '2020-03-02 03:18:14.029766+00', '2020-03-02 03:19:24.030996+00', '2020-03-02 03:19:24.030996+00', NULL, NULL, '5e5c7ae1O-PB0r5ZtT-Pq8z6tiCRsw', 1, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c7bf9hPfEkdUMyxE5z-96_EF1VQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,2,4', 'a48798f8a49f7e02d064594dec1497c9', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:22:33.034317+00', '2020-03-02 03:23:01.034809+00', '2020-03-02 03:23:01.034809+00', NULL, NULL, '5e5c7be4LPtr-cYtZNiP680k_Qr5CQ', 1, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c7cbdNAGDUGuHRzYaOKdIRWIz_A', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,4,1', 'abf0eb490c2bf42c7a95889ae76da3d3', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 03:25:49.037761+00', '2020-03-02 03:25:56.037884+00', '2020-03-02 03:25:56.037884+00', NULL, NULL, '5e5c7c5bnTnbV-r-SVJ2vzijo2Nm0Q', 2, 2, NULL, NULL, NULL, true, NULL),
	('5e5c7ce7H9zNVMP3EfMEeffw-AlkVQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,4', 'ef371873e85d9d032fbc444b137fc63d', 'chosen', 'won', 1, NULL, false, 2, NULL, '2020-03-02 03:26:31.038499+00', '2020-03-02 03:26:45.038745+00', '2020-03-02 03:26:45.038745+00', NULL, NULL, '5e5c7cd2tkYsUJAk5vfDZGCREiMr6w', 1, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c7c23BiLJvK595xiXpY-2iEgd4Q', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,4,6,1', '3a4a44b605086dea1a60e5c63f4ef94f', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 03:23:15.035055+00', '2020-03-02 03:23:57.035793+00', '2020-03-02 03:23:57.035793+00', NULL, NULL, '5e5c7be4LPtr-cYtZNiP680k_Qr5CQ', 2, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c7d036BWkTf2Ox9_Bb8iT5Vqgew', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,5,6,6', '59d69936f1232e4e57b17b93b6689cff', 'chosen', 'resigned', 1, NULL, false, 3, NULL, '2020-03-02 03:26:59.038991+00', '2020-03-02 03:27:27.039483+00', '2020-03-02 03:27:27.039483+00', NULL, NULL, '5e5c7cd2tkYsUJAk5vfDZGCREiMr6w', 2, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c7f09qKCRydxxPMd3kdcu7dozlQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,4,4,6', 'e3dc58cb85bdc375b5488dade2ad1385', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:35:37.048093+00', '2020-03-02 03:36:05.048585+00', '2020-03-02 03:36:05.048585+00', NULL, NULL, '5e5c7e8bzwxkpzeMe6yBOptPpmzXFA', 2, 3, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c7d3bl0yINabt-2XpJQAXlFNc3A', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,1,5,4', 'eaaa2c28c2bd80c25640f37f253632c9', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 03:27:55.039975+00', '2020-03-02 03:28:09.040221+00', '2020-03-02 03:28:09.040221+00', NULL, NULL, '5e5c7d26WPgxgy5pRzSe9HN72dC4wQ', 1, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c7df1SmhPa1C6YtuvoMyx5l6sPA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,5,4,2', '92fc6ca58018e9d8f3b5cbc2c56cd645', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 03:30:57.043173+00', '2020-03-02 03:31:39.043911+00', '2020-03-02 03:31:39.043911+00', NULL, NULL, '5e5c7db2FmSzxbeBrwRZFZZWF5le7g', 2, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c7d57s7ArcvE5NW8Ww7zJDVP2Ng', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,4,6,5', '2f29dc70d84217cda8722a64840d4b0d', 'random', 'resigned', 5, NULL, false, 7, NULL, '2020-03-02 03:28:23.040467+00', '2020-03-02 03:29:47.041943+00', '2020-03-02 03:29:47.041943+00', NULL, NULL, '5e5c7d26WPgxgy5pRzSe9HN72dC4wQ', 2, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c7ea7Em1MtZi2QiaIGBdP3i31oA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,6,5', '542b9b5a609f81cb9aca3376e1f60f62', 'random', 'won', 6, NULL, false, 7, NULL, '2020-03-02 03:33:59.046371+00', '2020-03-02 03:35:23.047847+00', '2020-03-02 03:35:23.047847+00', NULL, NULL, '5e5c7e8bzwxkpzeMe6yBOptPpmzXFA', 1, 3, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c7dc7arWO7TOHefMeGtjRM-56Lw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,5,6,5', 'f4a9cc8d985ff12d904c264be0db4f44', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:30:15.042435+00', '2020-03-02 03:30:43.042927+00', '2020-03-02 03:30:43.042927+00', NULL, NULL, '5e5c7db2FmSzxbeBrwRZFZZWF5le7g', 1, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c7e45r2jFbfGdwYQuycVkneQfXQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,6,1,3', 'b23a5345a9965ac35c75dea879bb5e5a', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:32:21.044649+00', '2020-03-02 03:32:49.045141+00', '2020-03-02 03:32:49.045141+00', NULL, NULL, '5e5c7e30xz_lloGU3nCAWRZa6ybPQA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c7fd4wVYfe2kDqzgnil6usWdA-w', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', 'd21a1b11adaaf5970392cbdd1644da8f', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:39:00.05166+00', '2020-03-02 03:39:14.051906+00', NULL, NULL, NULL, '5e5c7fb8uEz3LZCL68aIMGrjXX3d7A', 1, 3, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c7f8eyOsPurbnR-KHoM993kR25w', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,4', '0fede6bfc139713659815df0c0e7c43d', 'chosen', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:37:50.05043+00', '2020-03-02 03:38:18.050922+00', '2020-03-02 03:38:18.050922+00', NULL, NULL, '5e5c7f79-a6D3OYOoqG4saDxxrZywA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c7f3aCIsgyUE_h_GH17lRRuIeQA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,5,2', 'cdc1f3cb7d9c14b78496a73cae2b436c', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 03:36:26.048954+00', '2020-03-02 03:37:01.049569+00', '2020-03-02 03:37:01.049569+00', NULL, NULL, '5e5c7e8bzwxkpzeMe6yBOptPpmzXFA', 3, 3, NULL, NULL, NULL, true, NULL),
	('5e5c8005ZoJs4tvLT484C2kxqitmHg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,2,4,1', 'e1077dc7fde373b11a941021795b23f8', 'random', 'won', 5, NULL, false, 6, NULL, '2020-03-02 03:39:49.052521+00', '2020-03-02 03:40:59.053751+00', '2020-03-02 03:40:59.053751+00', NULL, NULL, '5e5c7ff0HNi4QyGBZ8yKhH0zgrwm8A', 1, 2, NULL, NULL, NULL, false, 'Werkzeug'),
	('5e5c8059E6nfvq2LjWWrzuVjgftAaQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,6,4,3', '414dcdff879d2df2c58e4826ad569362', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:41:13.053997+00', '2020-03-02 03:41:27.054243+00', NULL, NULL, NULL, '5e5c7ff0HNi4QyGBZ8yKhH0zgrwm8A', 2, 2, NULL, NULL, NULL, false, 'Werkzeug'),
	('5e5c827bEARJwoVJUnmqt3sZdIurkw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,6,5,5', 'f650f6c5274d32fa6fe761fb5b687dfb', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:50:19.063591+00', '2020-03-02 03:50:33.063837+00', NULL, NULL, NULL, '5e5c823cEkWqxBR0Y733NVoIfUWQhg', 2, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c808aI5NjHoHwIgeoLZgTVH0ySQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,6,3,3', '21eb96640129b5f5f8cd9fab9ad5b8e9', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 03:42:02.054858+00', '2020-03-02 03:42:44.055596+00', '2020-03-02 03:42:44.055596+00', NULL, NULL, '5e5c8075-p4OJpwPvmAUXa2Lh-5ycw', 1, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c80c2wBAOUeNvCAQkCsV_x6e1DQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,4,5,6', 'fb1ad06b901c5b9769dc7826e85f625d', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:42:58.055842+00', '2020-03-02 03:43:12.056088+00', NULL, NULL, NULL, '5e5c8075-p4OJpwPvmAUXa2Lh-5ycw', 2, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c80faU84O0djTc2xLPutQ0RbPww', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,1,5,1', '0a3b336fc48f427e46cdb27c1aa341c4', 'random', 'lost', 10, NULL, false, 11, NULL, '2020-03-02 03:43:54.056826+00', '2020-03-02 03:46:14.059286+00', '2020-03-02 03:46:14.059286+00', NULL, NULL, '5e5c80ecle5vnZ8zLVW2jdKax-6WXQ', 1, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c8194egSM1DJWKfkCW9cNLE7zEQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,1,1,1', 'c0a10703d96cc4477d2d4cc4215785a3', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:46:28.059532+00', '2020-03-02 03:46:35.059655+00', NULL, NULL, NULL, '5e5c80ecle5vnZ8zLVW2jdKax-6WXQ', 2, 2, NULL, NULL, NULL, true, NULL),
	('5e5c81b7c7QuJmKfuRtnCl1Sm3LJ-Q', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,3,2,2', '88f02d83c33e11efdf44f1750fd202de', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 03:47:03.060147+00', '2020-03-02 03:47:03.060147+00', NULL, NULL, NULL, '5e5c81a9Sckv6l3ks6nVxVgsDfLzOQ', 1, 2, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c81e124zi8hm7F1BCR6a-L-S5KA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,5,6', 'e6dc454d9254155dec8c121cecc09575', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:47:45.060885+00', '2020-03-02 03:48:13.061377+00', '2020-03-02 03:48:13.061377+00', NULL, NULL, '5e5c81c5LB0S6gpiNQLj3MTaqovodQ', 1, 3, NULL, NULL, NULL, true, 'Werkzeug'),
	('5e5c8212-M22aTq2dFfvGTZ50FZ_Hg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,2,1,2', '8b61d69f12cadcbc55ec3ebcf1c970ce', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:48:34.061746+00', '2020-03-02 03:48:41.061869+00', NULL, NULL, NULL, '5e5c81c5LB0S6gpiNQLj3MTaqovodQ', 2, 3, NULL, NULL, NULL, true, NULL),
	('5e5c8251bMYaZGPYJyOT9C72gI6Zug', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,1,1', '795b1040f8ca902b689f2d86f81a2edb', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:49:37.062853+00', '2020-03-02 03:50:05.063345+00', '2020-03-02 03:50:05.063345+00', NULL, NULL, '5e5c823cEkWqxBR0Y733NVoIfUWQhg', 1, 2, NULL, NULL, NULL, true, 'Werkzeug');
INSERT INTO public.guesses VALUES
	('5e5c4a60hhlP2Os7YQYGXc9fmo7xLw', 1, '1,1,2,1', 2, 0, '2020-03-01 23:51:10.00123+00', NULL),
	('5e5c4a60hhlP2Os7YQYGXc9fmo7xLw', 2, '3,4,2,1', 4, 0, '2020-03-01 23:51:17.001353+00', NULL),
	('5e5c4a7cLvMi5cvwWD7UgysBQJ5AbQ', 1, '3,4,2,1', 4, 0, '2020-03-01 23:51:38.001722+00', NULL),
	('5e5c4a913mfysduW_O46kd67_yAp3A', 1, '1,1,2,1', 2, 0, '2020-03-01 23:51:59.002091+00', NULL),
	('5e5c4aa6kJN7SbpxRYWkAY46ndCesA', 1, '1,1,6,3,1', 4, 0, '2020-03-01 23:52:13.002337+00', NULL),
	('5e5c4abbKRgKKvV29lJn9E6KxkFQ1w', 1, '1,1,4,6', 2, 0, '2020-03-01 23:52:41.002829+00', NULL),
	('5e5c4abbKRgKKvV29lJn9E6KxkFQ1w', 2, '1,2,4,6', 2, 0, '2020-03-01 23:52:48.002952+00', NULL),
	('5e5c4abbKRgKKvV29lJn9E6KxkFQ1w', 3, '1,3,4,6', 2, 1, '2020-03-01 23:52:55.003075+00', NULL),
	('5e5c4abbKRgKKvV29lJn9E6KxkFQ1w', 4, '3,6,4,6', 4, 0, '2020-03-01 23:53:02.003198+00', NULL),
	('5e5c4ae5WlRzsgHRTFuoqHUMBDRVdg', 1, '1,1,3,6', 2, 0, '2020-03-01 23:53:23.003567+00', NULL),
	('5e5c4ae5WlRzsgHRTFuoqHUMBDRVdg', 2, '1,2,3,6', 2, 0, '2020-03-01 23:53:30.00369+00', NULL),
	('5e5c4ae5WlRzsgHRTFuoqHUMBDRVdg', 3, '1,3,3,6', 2, 0, '2020-03-01 23:53:37.003813+00', NULL),
	('5e5c4ae5WlRzsgHRTFuoqHUMBDRVdg', 4, '6,4,3,6', 4, 0, '2020-03-01 23:53:44.003936+00', NULL),
	('5e5c4b0fLog3yV-cnZCFlkXt0d3V0g', 1, '1,1,2,4', 2, 0, '2020-03-01 23:54:05.004305+00', NULL),
	('5e5c4b0fLog3yV-cnZCFlkXt0d3V0g', 2, '1,2,2,4', 2, 0, '2020-03-01 23:54:12.004428+00', NULL),
	('5e5c4b0fLog3yV-cnZCFlkXt0d3V0g', 3, '1,3,2,4', 2, 0, '2020-03-01 23:54:19.004551+00', NULL),
	('5e5c4b0fLog3yV-cnZCFlkXt0d3V0g', 4, '4,6,2,4', 4, 0, '2020-03-01 23:54:26.004674+00', NULL),
	('5e5c4b39FC-KDRehM7csad53zOtiVg', 1, '1,1,2,1', 2, 0, '2020-03-01 23:54:47.005043+00', NULL),
	('5e5c4b39FC-KDRehM7csad53zOtiVg', 2, '1,2,2,1', 2, 0, '2020-03-01 23:54:54.005166+00', NULL),
	('5e5c4b39FC-KDRehM7csad53zOtiVg', 3, '3,4,2,1', 4, 0, '2020-03-01 23:55:01.005289+00', NULL),
	('5e5c4b5cqPkwPGQZgbaoZiBjJLtxFw', 1, '1,1,1,3', 3, 0, '2020-03-01 23:55:22.005658+00', NULL),
	('5e5c4b5cqPkwPGQZgbaoZiBjJLtxFw', 2, '1,2,1,3', 3, 0, '2020-03-01 23:55:29.005781+00', NULL),
	('5e5c4b5cqPkwPGQZgbaoZiBjJLtxFw', 3, '1,6,1,3', 4, 0, '2020-03-01 23:55:36.005904+00', NULL),
	('5e5c4b7f0ElWxyH7-I6MI9DxD9CJoA', 1, '1,1,4,3', 3, 0, '2020-03-01 23:55:57.006273+00', NULL),
	('5e5c4b7f0ElWxyH7-I6MI9DxD9CJoA', 2, '1,2,4,3', 3, 0, '2020-03-01 23:56:04.006396+00', NULL),
	('5e5c4b7f0ElWxyH7-I6MI9DxD9CJoA', 3, '1,6,4,3', 4, 0, '2020-03-01 23:56:11.006519+00', NULL),
	('5e5c4ba2Bza1CFz72vTjik-49rLG4g', 1, '1,1,2,1', 2, 0, '2020-03-01 23:56:32.006888+00', NULL),
	('5e5c4ba2Bza1CFz72vTjik-49rLG4g', 2, '1,2,2,1', 2, 0, '2020-03-01 23:56:39.007011+00', NULL),
	('5e5c4ba2Bza1CFz72vTjik-49rLG4g', 3, '3,4,2,1', 4, 0, '2020-03-01 23:56:46.007134+00', NULL),
	('5e5c4bc5v2tJmtIkBps5CKvxQ9E-SQ', 1, '1,1,2,1', 2, 0, '2020-03-01 23:57:07.007503+00', NULL),
	('5e5c4bc5v2tJmtIkBps5CKvxQ9E-SQ', 2, '1,2,2,1', 2, 0, '2020-03-01 23:57:14.007626+00', NULL),
	('5e5c4bc5v2tJmtIkBps5CKvxQ9E-SQ', 3, '1,3,2,1', 2, 1, '2020-03-01 23:57:21.007749+00', NULL),
	('5e5c4bc5v2tJmtIkBps5CKvxQ9E-SQ', 4, '1,4,2,1', 3, 0, '2020-03-01 23:57:28.007872+00', NULL),
	('5e5c4bc5v2tJmtIkBps5CKvxQ9E-SQ', 5, '1,5,2,1', 2, 0, '2020-03-01 23:57:35.007995+00', NULL),
	('5e5c4bc5v2tJmtIkBps5CKvxQ9E-SQ', 6, '1,6,2,1', 2, 0, '2020-03-01 23:57:42.008118+00', NULL),
	('5e5c4bc5v2tJmtIkBps5CKvxQ9E-SQ', 7, '2,1,2,1', 2, 0, '2020-03-01 23:57:49.008241+00', NULL),
	('5e5c4bc5v2tJmtIkBps5CKvxQ9E-SQ', 8, '2,2,2,1', 2, 0, '2020-03-01 23:57:56.008364+00', NULL),
	('5e5c4bc5v2tJmtIkBps5CKvxQ9E-SQ', 9, '2,3,2,1', 2, 1, '2020-03-01 23:58:03.008487+00', NULL),
	('5e5c4bc5v2tJmtIkBps5CKvxQ9E-SQ', 10, '2,4,2,1', 3, 0, '2020-03-01 23:58:10.00861+00', NULL),
	('5e5c4c3cWImV1PFBn-tNEWlzyO--jA', 1, '1,1,1,3', 2, 0, '2020-03-01 23:59:06.009594+00', NULL),
	('5e5c4c51FGjOirIKmIaQt0u-JMwYag', 1, '1,1,3,2', 2, 0, '2020-03-01 23:59:27.009963+00', NULL),
	('5e5c4c51FGjOirIKmIaQt0u-JMwYag', 2, '1,2,3,2', 2, 1, '2020-03-01 23:59:34.010086+00', NULL),
	('5e5c4c51FGjOirIKmIaQt0u-JMwYag', 3, '1,3,3,2', 2, 0, '2020-03-01 23:59:41.010209+00', NULL),
	('5e5c4c51FGjOirIKmIaQt0u-JMwYag', 4, '1,4,3,2', 2, 0, '2020-03-01 23:59:48.010332+00', NULL),
	('5e5c4c51FGjOirIKmIaQt0u-JMwYag', 5, '1,5,3,2', 3, 0, '2020-03-01 23:59:55.010455+00', NULL),
	('5e5c4c51FGjOirIKmIaQt0u-JMwYag', 6, '1,6,3,2', 2, 0, '2020-03-02 00:00:02.010578+00', NULL),
	('5e5c4c51FGjOirIKmIaQt0u-JMwYag', 7, '2,1,3,2', 3, 0, '2020-03-02 00:00:09.010701+00', NULL),
	('5e5c4c51FGjOirIKmIaQt0u-JMwYag', 8, '2,2,3,2', 3, 0, '2020-03-02 00:00:16.010824+00', NULL),
	('5e5c4c51FGjOirIKmIaQt0u-JMwYag', 9, '2,3,3,2', 3, 0, '2020-03-02 00:00:23.010947+00', NULL),
	('5e5c4c51FGjOirIKmIaQt0u-JMwYag', 10, '2,4,3,2', 3, 0, '2020-03-02 00:00:30.01107+00', NULL),
	('5e5c4cb3TLkDzhl2IMhcQX4C8I_bZQ', 1, '1,1,4,3', 2, 0, '2020-03-02 00:00:58.011562+00', NULL),
	('5e5c4cb3TLkDzhl2IMhcQX4C8I_bZQ', 2, '3,6,4,3', 4, 0, '2020-03-02 00:01:05.011685+00', NULL),
	('5e5c4cc8Ft5eHLWC62458utZeMWVrQ', 1, '1,1,1,5', 2, 0, '2020-03-02 00:01:26.012054+00', NULL),
	('5e5c4ceb2rQu_kL5xI8B-KijcpFH4Q', 1, '1,1,4,3', 2, 0, '2020-03-02 00:02:01.012669+00', NULL),
	('5e5c4d0eeKg6l5CTtteWzKW2lReodA', 1, '1,_,2,_', 1, 1, '2020-03-02 00:02:29.013161+00', NULL),
	('5e5c4d1cYkooif2nIrwyBvjPbUmRMg', 1, '_,_,3,1', 2, 1, '2020-03-02 00:02:43.013407+00', NULL),
	('5e5c4d2asUqjgaGlKEFI_FNrLixt9g', 1, '9,8,7,0', 0, 1, '2020-03-02 00:02:57.013653+00', NULL),
	('5e5c4d38XZfNUvZENi5T-ICHeCB8Cw', 1, '1,2,3', 1, 1, '2020-03-02 00:03:11.013899+00', NULL),
	('5e5c4d38XZfNUvZENi5T-ICHeCB8Cw', 2, '1,1,2', 3, 0, '2020-03-02 00:03:18.014022+00', NULL),
	('5e5c4d62xEDVUJCuAzGjHpYuSuDUbw', 1, '1,1,3,5', 2, 0, '2020-03-02 00:04:00.01476+00', NULL),
	('5e5c4d62xEDVUJCuAzGjHpYuSuDUbw', 2, '1,2,3,5', 3, 0, '2020-03-02 00:04:07.014883+00', NULL),
	('5e5c4d62xEDVUJCuAzGjHpYuSuDUbw', 3, '4,2,3,5', 4, 0, '2020-03-02 00:04:14.015006+00', NULL),
	('5e5c4d8555zwb9dw_y3m2qePXi4UxQ', 1, '1,1,5,3', 3, 0, '2020-03-02 00:04:35.015375+00', NULL),
	('5e5c4d8555zwb9dw_y3m2qePXi4UxQ', 2, '4,1,5,3', 4, 0, '2020-03-02 00:04:42.015498+00', NULL),
	('5e5c4da10NX_5FkShtECrOnSHG7uQg', 1, '1,1,6,1', 2, 0, '2020-03-02 00:05:03.015867+00', NULL),
	('5e5c4da10NX_5FkShtECrOnSHG7uQg', 2, '6,2,6,1', 4, 0, '2020-03-02 00:05:10.01599+00', NULL),
	('5e5c4dbdXhTQnMEG6PxFDe1s58vUMw', 1, '4,5,5,2', 4, 0, '2020-03-02 00:05:31.016359+00', NULL),
	('5e5c4dd2L40-VhIoWocj6hORWHvZZQ', 1, '2,2,1,4', 4, 0, '2020-03-02 00:05:52.016728+00', NULL),
	('5e5c4de7xnwRH7BxKJgr0jgmfidu5g', 1, '1,1,1,3', 3, 0, '2020-03-02 00:06:06.016974+00', NULL),
	('5e5c4de7xnwRH7BxKJgr0jgmfidu5g', 2, '2,1,1,3', 4, 0, '2020-03-02 00:06:13.017097+00', NULL),
	('5e5c4de7FbAWJV4Q3-Gc7ig1MaacLw', 1, '1,1,2,3', 2, 0, '2020-03-02 00:06:20.01722+00', NULL),
	('5e5c4de7FbAWJV4Q3-Gc7ig1MaacLw', 2, '1,2,2,3', 2, 1, '2020-03-02 00:06:27.017343+00', NULL),
	('5e5c4de7FbAWJV4Q3-Gc7ig1MaacLw', 3, '1,3,2,3', 2, 0, '2020-03-02 00:06:34.017466+00', NULL),
	('5e5c4de7FbAWJV4Q3-Gc7ig1MaacLw', 4, '1,4,2,3', 2, 0, '2020-03-02 00:06:41.017589+00', NULL),
	('5e5c4de7FbAWJV4Q3-Gc7ig1MaacLw', 5, '1,5,2,3', 3, 0, '2020-03-02 00:06:48.017712+00', NULL),
	('5e5c4de7FbAWJV4Q3-Gc7ig1MaacLw', 6, '1,6,2,3', 2, 0, '2020-03-02 00:06:55.017835+00', NULL),
	('5e5c4de7FbAWJV4Q3-Gc7ig1MaacLw', 7, '2,1,2,3', 3, 0, '2020-03-02 00:07:02.017958+00', NULL),
	('5e5c4de7FbAWJV4Q3-Gc7ig1MaacLw', 8, '2,2,2,3', 3, 0, '2020-03-02 00:07:09.018081+00', NULL),
	('5e5c4de7FbAWJV4Q3-Gc7ig1MaacLw', 9, '2,3,2,3', 3, 0, '2020-03-02 00:07:16.018204+00', NULL),
	('5e5c4de7FbAWJV4Q3-Gc7ig1MaacLw', 10, '2,4,2,3', 3, 0, '2020-03-02 00:07:23.018327+00', NULL),
	('5e5c4de79NPefn8LiqYdpL-6NAMFjQ', 1, '1,1,2,1', 2, 0, '2020-03-02 00:07:44.018696+00', NULL),
	('5e5c4e57F-aRRPzhWmLuZQoY_dNKFQ', 1, '2,1', 2, 0, '2020-03-02 00:07:58.018942+00', NULL),
	('5e5c4e57x62Cp36WtCob5D4kra2p9Q', 1, '2,2', 2, 0, '2020-03-02 00:07:58.018942+00', NULL),
	('5e5c4e57ufHCw4T70LEcclPoRYMHFw', 1, '1,2', 2, 0, '2020-03-02 00:07:58.018942+00', NULL),
	('5e5c4e57gM7xvkLyU7HTM3sa7tYbog', 1, '1,1', 2, 0, '2020-03-02 00:07:58.018942+00', NULL),
	('5e5c4e7aIDDqnngSPwWQ2l6wulSNnQ', 1, '1,1,6,2', 3, 0, '2020-03-02 00:09:22.020418+00', NULL),
	('5e5c4e7aIDDqnngSPwWQ2l6wulSNnQ', 2, '1,2,6,2', 2, 2, '2020-03-02 00:09:29.020541+00', NULL),
	('5e5c4e7aIDDqnngSPwWQ2l6wulSNnQ', 3, '2,1,6,2', 4, 0, '2020-03-02 00:09:36.020664+00', NULL),
	('5e5c4e88dnbHNsOYfiPOLT8iTNRHTQ', 1, '1,1,6,2', 3, 0, '2020-03-02 00:09:43.020787+00', NULL),
	('5e5c4e88dnbHNsOYfiPOLT8iTNRHTQ', 2, '2,1,6,2', 4, 0, '2020-03-02 00:09:50.02091+00', NULL),
	('5e5c4e96sRGlyutxCCzYl1PL9RH_Pw', 1, '2,1,6,2', 4, 0, '2020-03-02 01:09:57.021033+00', NULL),
	('5e5c5cf3Zjw6YfZNktg60oiGpzopBQ', 1, '1,1,1,4', 3, 0, '2020-03-02 01:10:25.021525+00', NULL),
	('5e5c5cf3Zjw6YfZNktg60oiGpzopBQ', 2, '2,1,1,4', 4, 0, '2020-03-02 01:10:32.021648+00', NULL),
	('5e5c5d0fRwPxrDwv6ogQAJrqs2Oi8w', 1, '1,1,1,4', 3, 0, '2020-03-02 01:10:53.022017+00', NULL),
	('5e5c5d47vnebhTop10WEuZEIbCtWkw', 1, '1,1,5,8,6', 3, 0, '2020-03-02 01:11:49.023001+00', NULL),
	('5e5c5d47vnebhTop10WEuZEIbCtWkw', 2, '3,4,5,8,6', 5, 0, '2020-03-02 01:11:56.023124+00', NULL),
	('5e5c5d635qUcl5z0CXFy_kCrpVlRGA', 1, '1,1,5,8,6', 3, 0, '2020-03-02 01:12:17.023493+00', NULL),
	('5e5c5defRVhYEk3O4ovI-TrbJYwg2w', 1, '1,1,1,5', 2, 0, '2020-03-02 01:14:37.025953+00', 2),
	('5e5c5defRVhYEk3O4ovI-TrbJYwg2w', 2, '4,5,1,5', 4, 0, '2020-03-02 01:14:51.026199+00', 2),
	('5e5c5e19c_-SEs-5KvScYI2S8v36Ww', 1, '1,1,4,2', 2, 0, '2020-03-02 01:15:19.026691+00', 1),
	('5e5c5e4aMz48Ap-S-8TLD6SjeOW6Fw', 1, '1,1,3,6', 2, 0, '2020-03-02 01:16:08.027552+00', 2),
	('5e5c5e4aMz48Ap-S-8TLD6SjeOW6Fw', 2, '4,6,3,6', 4, 0, '2020-03-02 01:16:22.027798+00', 2),
	('5e5c5e74wuBxa0-HA70fnxRjOsiI7g', 1, '6,5,6,5', 4, 0, '2020-03-02 01:16:50.02829+00', 1),
	('5e5c5e90KpxW9QEAlBpqU3GcJL99mA', 1, '1,2,6,4', 3, 0, '2020-03-02 01:17:18.028782+00', 2),
	('5e5c7af6KxgRsZVtlaXmEWfEz926Ig', 1, '1,1,1,4', 2, 0, '2020-03-02 03:18:28.030012+00', 2),
	('5e5c7af6KxgRsZVtlaXmEWfEz926Ig', 2, '1,2,1,4', 2, 1, '2020-03-02 03:18:42.030258+00', 2),
	('5e5c7af6KxgRsZVtlaXmEWfEz926Ig', 3, '1,3,1,4', 2, 0, '2020-03-02 03:18:56.030504+00', 2),
	('5e5c7af6KxgRsZVtlaXmEWfEz926Ig', 4, '1,4,1,4', 2, 0, '2020-03-02 03:19:10.03075+00', 2),
	('5e5c7af6KxgRsZVtlaXmEWfEz926Ig', 5, '2,6,1,4', 4, 0, '2020-03-02 03:19:24.030996+00', 2),
	('5e5c7b4aDWtj_UJp2vbOmFuoEr4shw', 1, '1,1,1,4', 2, 0, '2020-03-02 03:19:52.031488+00', 1),
	('5e5c7b4aDWtj_UJp2vbOmFuoEr4shw', 2, '1,2,1,4', 2, 1, '2020-03-02 03:20:06.031734+00', 1),
	('5e5c7b4aDWtj_UJp2vbOmFuoEr4shw', 3, '1,3,1,4', 3, 0, '2020-03-02 03:20:20.03198+00', 1),
	('5e5c7b4aDWtj_UJp2vbOmFuoEr4shw', 4, '2,3,1,4', 4, 0, '2020-03-02 03:20:34.032226+00', 1),
	('5e5c7ba5eCsOYXp8izGrGBnKckYkmQ', 1, '1,2,3,4', 4, 0, '2020-03-02 03:21:23.033087+00', 2),
	('5e5c7bf9hPfEkdUMyxE5z-96_EF1VQ', 1, '1,1,2,4', 2, 0, '2020-03-02 03:22:47.034563+00', 2),
	('5e5c7bf9hPfEkdUMyxE5z-96_EF1VQ', 2, '4,6,2,4', 4, 0, '2020-03-02 03:23:01.034809+00', 2),
	('5e5c7c23BiLJvK595xiXpY-2iEgd4Q', 1, '1,1,6,1', 2, 0, '2020-03-02 03:23:29.035301+00', 1),
	('5e5c7c23BiLJvK595xiXpY-2iEgd4Q', 2, '1,2,6,1', 2, 0, '2020-03-02 03:23:43.035547+00', 1),
	('5e5c7c23BiLJvK595xiXpY-2iEgd4Q', 3, '4,4,6,1', 4, 0, '2020-03-02 03:23:57.035793+00', 1),
	('5e5c7c69wI2jPBF1k7k8KhmscqKtZg', 1, '1,1,2,3', 1, 0, '2020-03-02 03:24:39.036531+00', 2),
	('5e5c7c69wI2jPBF1k7k8KhmscqKtZg', 2, '1,4,4,5', 1, 1, '2020-03-02 03:24:53.036777+00', 2),
	('5e5c7c69wI2jPBF1k7k8KhmscqKtZg', 3, '6,1,6,5', 1, 1, '2020-03-02 03:25:07.037023+00', 2),
	('5e5c7c69wI2jPBF1k7k8KhmscqKtZg', 4, '5,4,6,3', 1, 3, '2020-03-02 03:25:21.037269+00', 2),
	('5e5c7c69wI2jPBF1k7k8KhmscqKtZg', 5, '6,5,4,3', 4, 0, '2020-03-02 03:25:35.037515+00', 2),
	('5e5c7cbdNAGDUGuHRzYaOKdIRWIz_A', 1, '1,2,4,1', 4, 0, '2020-03-02 03:25:56.037884+00', 1),
	('5e5c7ce7H9zNVMP3EfMEeffw-AlkVQ', 1, '1,2,3,4', 4, 0, '2020-03-02 03:26:45.038745+00', 2),
	('5e5c7d036BWkTf2Ox9_Bb8iT5Vqgew', 1, '1,1,2,2', 0, 0, '2020-03-02 03:27:13.039237+00', 1),
	('5e5c7d3bl0yINabt-2XpJQAXlFNc3A', 1, '1,1,5,4', 4, 0, '2020-03-02 03:28:09.040221+00', 2),
	('5e5c7d57s7ArcvE5NW8Ww7zJDVP2Ng', 1, '1,1,6,5', 2, 0, '2020-03-02 03:28:37.040713+00', 1),
	('5e5c7d57s7ArcvE5NW8Ww7zJDVP2Ng', 2, '1,2,6,5', 2, 1, '2020-03-02 03:28:51.040959+00', 1),
	('5e5c7d57s7ArcvE5NW8Ww7zJDVP2Ng', 3, '1,3,6,5', 2, 0, '2020-03-02 03:29:05.041205+00', 1),
	('5e5c7d57s7ArcvE5NW8Ww7zJDVP2Ng', 4, '1,4,6,5', 3, 0, '2020-03-02 03:29:19.041451+00', 1),
	('5e5c7d57s7ArcvE5NW8Ww7zJDVP2Ng', 5, '1,5,6,5', 2, 0, '2020-03-02 03:29:33.041697+00', 1),
	('5e5c7dc7arWO7TOHefMeGtjRM-56Lw', 1, '1,1,6,5', 2, 0, '2020-03-02 03:30:29.042681+00', 2),
	('5e5c7dc7arWO7TOHefMeGtjRM-56Lw', 2, '6,5,6,5', 4, 0, '2020-03-02 03:30:43.042927+00', 2),
	('5e5c7df1SmhPa1C6YtuvoMyx5l6sPA', 1, '1,1,4,2', 2, 0, '2020-03-02 03:31:11.043419+00', 1),
	('5e5c7df1SmhPa1C6YtuvoMyx5l6sPA', 2, '1,2,4,2', 2, 0, '2020-03-02 03:31:25.043665+00', 1),
	('5e5c7df1SmhPa1C6YtuvoMyx5l6sPA', 3, '3,5,4,2', 4, 0, '2020-03-02 03:31:39.043911+00', 1),
	('5e5c7e45r2jFbfGdwYQuycVkneQfXQ', 1, '1,1,1,3', 2, 0, '2020-03-02 03:32:35.044895+00', 2),
	('5e5c7e45r2jFbfGdwYQuycVkneQfXQ', 2, '2,6,1,3', 4, 0, '2020-03-02 03:32:49.045141+00', 2),
	('5e5c7ea7Em1MtZi2QiaIGBdP3i31oA', 1, '1,1,6,5', 3, 0, '2020-03-02 03:34:13.046617+00', 2),
	('5e5c7ea7Em1MtZi2QiaIGBdP3i31oA', 2, '1,2,6,5', 2, 2, '2020-03-02 03:34:27.046863+00', 3),
	('5e5c7ea7Em1MtZi2QiaIGBdP3i31oA', 3, '1,3,6,5', 2, 1, '2020-03-02 03:34:41.047109+00', 2),
	('5e5c7ea7Em1MtZi2QiaIGBdP3i31oA', 4, '1,4,6,5', 2, 1, '2020-03-02 03:34:55.047355+00', 3),
	('5e5c7ea7Em1MtZi2QiaIGBdP3i31oA', 5, '1,5,6,5', 2, 1, '2020-03-02 03:35:09.047601+00', 2),
	('5e5c7ea7Em1MtZi2QiaIGBdP3i31oA', 6, '2,1,6,5', 4, 0, '2020-03-02 03:35:23.047847+00', 3),
	('5e5c7f09qKCRydxxPMd3kdcu7dozlQ', 1, '1,1,4,6', 2, 0, '2020-03-02 03:35:51.048339+00', 3),
	('5e5c7f09qKCRydxxPMd3kdcu7dozlQ', 2, '2,4,4,6', 4, 0, '2020-03-02 03:36:05.048585+00', 1),
	('5e5c7f3aCIsgyUE_h_GH17lRRuIeQA', 1, '1,1,5,2', 3, 0, '2020-03-02 03:36:33.049077+00', 1),
	('5e5c7f3aCIsgyUE_h_GH17lRRuIeQA', 2, '1,2,5,2', 2, 2, '2020-03-02 03:36:47.049323+00', 2),
	('5e5c7f3aCIsgyUE_h_GH17lRRuIeQA', 3, '2,1,5,2', 4, 0, '2020-03-02 03:37:01.049569+00', 1),
	('5e5c7f8eyOsPurbnR-KHoM993kR25w', 1, '1,1,2,2', 1, 1, '2020-03-02 03:38:04.050676+00', 2),
	('5e5c7f8eyOsPurbnR-KHoM993kR25w', 2, '1,2,3,4', 4, 0, '2020-03-02 03:38:18.050922+00', 2),
	('5e5c7fd4wVYfe2kDqzgnil6usWdA-w', 1, '1,1,2,2', 1, 2, '2020-03-02 03:39:14.051906+00', 2),
	('5e5c8005ZoJs4tvLT484C2kxqitmHg', 1, '1,1,4,1', 2, 0, '2020-03-02 03:40:03.052767+00', 2),
	('5e5c8005ZoJs4tvLT484C2kxqitmHg', 2, '1,2,4,1', 3, 0, '2020-03-02 03:40:17.053013+00', 2),
	('5e5c8005ZoJs4tvLT484C2kxqitmHg', 3, '1,3,4,1', 2, 0, '2020-03-02 03:40:31.053259+00', 2),
	('5e5c8005ZoJs4tvLT484C2kxqitmHg', 4, '1,4,4,1', 2, 0, '2020-03-02 03:40:45.053505+00', 2),
	('5e5c8005ZoJs4tvLT484C2kxqitmHg', 5, '6,2,4,1', 4, 0, '2020-03-02 03:40:59.053751+00', 2),
	('5e5c8059E6nfvq2LjWWrzuVjgftAaQ', 1, '1,1,4,3', 2, 0, '2020-03-02 03:41:27.054243+00', 1),
	('5e5c808aI5NjHoHwIgeoLZgTVH0ySQ', 1, '1,1,3,3', 3, 0, '2020-03-02 03:42:16.055104+00', 2),
	('5e5c808aI5NjHoHwIgeoLZgTVH0ySQ', 2, '1,2,3,3', 3, 0, '2020-03-02 03:42:30.05535+00', 2),
	('5e5c808aI5NjHoHwIgeoLZgTVH0ySQ', 3, '1,6,3,3', 4, 0, '2020-03-02 03:42:44.055596+00', 2),
	('5e5c80c2wBAOUeNvCAQkCsV_x6e1DQ', 1, '1,1,5,6', 2, 0, '2020-03-02 03:43:12.056088+00', 1),
	('5e5c80faU84O0djTc2xLPutQ0RbPww', 1, '3,4,2,4', 0, 0, '2020-03-02 03:44:08.057072+00', 2),
	('5e5c80faU84O0djTc2xLPutQ0RbPww', 2, '1,6,6,5', 1, 1, '2020-03-02 03:44:22.057318+00', 2),
	('5e5c80faU84O0djTc2xLPutQ0RbPww', 3, '3,1,1,5', 1, 2, '2020-03-02 03:44:36.057564+00', 2),
	('5e5c80faU84O0djTc2xLPutQ0RbPww', 4, '3,5,6,1', 1, 1, '2020-03-02 03:44:50.05781+00', 2),
	('5e5c80faU84O0djTc2xLPutQ0RbPww', 5, '3,4,2,6', 0, 0, '2020-03-02 03:45:04.058056+00', 2),
	('5e5c80faU84O0djTc2xLPutQ0RbPww', 6, '1,5,5,5', 2, 0, '2020-03-02 03:45:18.058302+00', 2),
	('5e5c80faU84O0djTc2xLPutQ0RbPww', 7, '3,5,6,5', 0, 1, '2020-03-02 03:45:32.058548+00', 2),
	('5e5c80faU84O0djTc2xLPutQ0RbPww', 8, '6,1,2,2', 1, 0, '2020-03-02 03:45:46.058794+00', 2),
	('5e5c80faU84O0djTc2xLPutQ0RbPww', 9, '4,1,5,3', 2, 0, '2020-03-02 03:46:00.05904+00', 2),
	('5e5c80faU84O0djTc2xLPutQ0RbPww', 10, '1,1,3,3', 2, 0, '2020-03-02 03:46:14.059286+00', 2),
	('5e5c8194egSM1DJWKfkCW9cNLE7zEQ', 1, '1,1,1,1', 3, 0, '2020-03-02 03:46:35.059655+00', 1),
	('5e5c81e124zi8hm7F1BCR6a-L-S5KA', 1, '1,1,5,6', 3, 0, '2020-03-02 03:47:59.061131+00', 2),
	('5e5c81e124zi8hm7F1BCR6a-L-S5KA', 2, '2,1,5,6', 4, 0, '2020-03-02 03:48:13.061377+00', 3),
	('5e5c8212-M22aTq2dFfvGTZ50FZ_Hg', 1, '1,1,1,2', 2, 0, '2020-03-02 03:48:41.061869+00', 3),
	('5e5c8251bMYaZGPYJyOT9C72gI6Zug', 1, '1,1,1,1', 2, 0, '2020-03-02 03:49:51.063099+00', 2),
	('5e5c8251bMYaZGPYJyOT9C72gI6Zug', 2, '4,6,1,1', 4, 0, '2020-03-02 03:50:05.063345+00', 2),
	('5e5c827bEARJwoVJUnmqt3sZdIurkw', 1, '1,1,5,5', 3, 0, '2020-03-02 03:50:33.063837+00', 1);
INSERT INTO public.matches VALUES
	('5e5c7be4LPtr-cYtZNiP680k_Qr5CQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'points', 'finished', NULL, 10, '2020-03-02 03:22:12.033948+00', '2020-03-02 03:23:57.035793+00', '2020-03-02 03:23:57.035793+00', true, NULL, NULL, 'completed', NULL, NULL, NULL),
	('5e5c5ddaNB_kNg8oQVXK6B6oQlM0FQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', 2, 9, '2020-03-02 01:14:02.025338+00', '2020-03-02 03:17:39.029151+00', '2020-03-02 03:17:39.029151+00', true, NULL, NULL, 'abandoned', NULL, NULL, NULL),
	('5e5c5e3552ZNHtLfjOjk_QbLXt3Oqw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', 3, 11, '2020-03-02 01:15:33.026937+00', '2020-03-02 03:17:46.029274+00', '2020-03-02 03:17:46.029274+00', true, 3600, NULL, 'forfeit', 2, NULL, NULL),
	('5e5c7c5bnTnbV-r-SVJ2vzijo2Nm0Q', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'points', 'finished', NULL, 10, '2020-03-02 03:24:11.036039+00', '2020-03-02 03:25:56.037884+00', '2020-03-02 03:25:56.037884+00', true, NULL, NULL, 'completed', NULL, NULL, NULL),
	('5e5c7db2FmSzxbeBrwRZFZZWF5le7g', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', NULL, 11, '2020-03-02 03:29:54.042066+00', '2020-03-02 03:31:53.044157+00', '2020-03-02 03:31:53.044157+00', true, 3600, NULL, 'called_off', 2, NULL, NULL),
	('5e5c7ae1O-PB0r5ZtT-Pq8z6tiCRsw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 14, '2020-03-02 03:17:53.029397+00', '2020-03-02 03:20:34.032226+00', '2020-03-02 03:20:34.032226+00', true, NULL, NULL, 'completed', NULL, NULL, NULL),
	('5e5c823cEkWqxBR0Y733NVoIfUWQhg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'playing', NULL, 8, '2020-03-02 03:49:16.062484+00', '2020-03-02 03:50:33.063837+00', NULL, true, 604800, '2020-03-09 03:50:33.063837+00', NULL, NULL, '2020-03-09 03:50:33.063837+00', 'clock'),
	('5e5c81a9Sckv6l3ks6nVxVgsDfLzOQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'playing', NULL, 3, '2020-03-02 03:46:49.059901+00', '2020-03-02 03:47:03.060147+00', NULL, true, NULL, NULL, NULL, NULL, '2020-03-02 03:47:03.060147+00', 'move'),
	('5e5c7cd2tkYsUJAk5vfDZGCREiMr6w', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', 2, 8, '2020-03-02 03:26:10.03813+00', '2020-03-02 03:27:27.039483+00', '2020-03-02 03:27:27.039483+00', true, NULL, NULL, 'called_off', 1, NULL, NULL),
	('5e5c7b90sane5UtdSTtrx8PuIkzDVA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'points', 'finished', NULL, 7, '2020-03-02 03:20:48.032472+00', '2020-03-02 03:21:51.033579+00', '2020-03-02 03:21:51.033579+00', true, NULL, NULL, 'completed', NULL, NULL, NULL),
	('5e5c7e8bzwxkpzeMe6yBOptPpmzXFA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 3, 3, 'points', 'finished', NULL, 19, '2020-03-02 03:33:31.045879+00', '2020-03-02 03:37:01.049569+00', '2020-03-02 03:37:01.049569+00', true, NULL, NULL, 'completed', NULL, NULL, NULL),
	('5e5c7f6bc-cHagcCbei46xQ68x6Q7w', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'waiting', NULL, 2, '2020-03-02 03:37:15.049815+00', '2020-03-02 03:37:22.049938+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c7e30xz_lloGU3nCAWRZa6ybPQA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', NULL, 7, '2020-03-02 03:32:00.04428+00', '2020-03-02 03:33:03.045387+00', '2020-03-02 03:33:03.045387+00', true, NULL, NULL, 'forfeit', 2, NULL, NULL),
	('5e5c7e76k5oRvGlsWQY5NJ-DYyhqVQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', NULL, 3, '2020-03-02 03:33:10.04551+00', '2020-03-02 03:33:24.045756+00', '2020-03-02 03:33:24.045756+00', true, NULL, NULL, 'called_off', 1, NULL, NULL),
	('5e5c7d26WPgxgy5pRzSe9HN72dC4wQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'points', 'finished', 2, 12, '2020-03-02 03:27:34.039606+00', '2020-03-02 03:29:47.041943+00', '2020-03-02 03:29:47.041943+00', true, NULL, NULL, 'called_off', 1, NULL, NULL),
	('5e5c7f79-a6D3OYOoqG4saDxxrZywA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'setting', NULL, 6, '2020-03-02 03:37:29.050061+00', '2020-03-02 03:38:18.050922+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c8075-p4OJpwPvmAUXa2Lh-5ycw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 4, 'rounds_won', 'playing', NULL, 9, '2020-03-02 03:41:41.054489+00', '2020-03-02 03:43:12.056088+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c80deCPm0JI32pIxOJlWVI7wQ3Q', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 3, NULL, 'rounds_won', 'waiting', NULL, 2, '2020-03-02 03:43:26.056334+00', '2020-03-02 03:43:33.056457+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c7fb8uEz3LZCL68aIMGrjXX3d7A', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 3, NULL, 'points', 'playing', NULL, 6, '2020-03-02 03:38:32.051168+00', '2020-03-02 03:39:14.051906+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c7ff0HNi4QyGBZ8yKhH0zgrwm8A', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'playing', NULL, 11, '2020-03-02 03:39:28.052152+00', '2020-03-02 03:41:27.054243+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c80ecle5vnZ8zLVW2jdKax-6WXQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'playing', NULL, 15, '2020-03-02 03:43:40.05658+00', '2020-03-02 03:46:35.059655+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c81c5LB0S6gpiNQLj3MTaqovodQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 3, NULL, 'rounds_won', 'playing', NULL, 10, '2020-03-02 03:47:17.060393+00', '2020-03-02 03:48:41.061869+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL),
	('5e5c8227Em3k3TztBGFl5GuVFDPU1g', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'setting', NULL, 3, '2020-03-02 03:48:55.062115+00', '2020-03-02 03:49:09.062361+00', NULL, true, 30, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES
	('5e5c4a2fQ4BDOQc7eubqMoTzQpzU8g', 'Ada O''Neil', 'ada o''neil', false, '2020-03-01 23:50:07.000123+00', NULL, false),
	('5e5c4a36XphDwvg85JvJuqHpYNFgLg', '名人', '名人', false, '2020-03-01 23:50:14.000246+00', NULL, false),
	('5e5c4a3d2jmbU8H13qYR166e2_38Ww', 'robot', 'robot', true, '2020-03-01 23:50:21.000369+00', NULL, false),
	('5e5c4a4bVnIfRLErANZDB6cTHprgbA', 'Guest 9909', NULL, false, '2020-03-01 23:50:35.000615+00', NULL, true),
	('5e5c4a52HP5BB14GLKbhyVNjkUE0MQ', 'Grace', 'grace', false, '2020-03-01 23:50:42.000738+00', NULL, false),
	('5e5c4a44yp-wxxnWu0fL9sbTBW43qA', NULL, NULL, false, '2020-03-01 23:50:28.000492+00', '2020-03-02 01:13:20.0246+00', false),
	('5e5c4a59jsKOMExAJ24LoOgY9jmwpg', NULL, NULL, false, '2020-03-01 23:50:49.000861+00', '2020-03-02 01:13:55.025215+00', true);
INSERT INTO public.seats VALUES
	('5e5c5ddaNB_kNg8oQVXK6B6oQlM0FQ', 1, 'Зоя', NULL, NULL, false),
	('5e5c5ddaNB_kNg8oQVXK6B6oQlM0FQ', 2, 'Player 2', NULL, NULL, false),
	('5e5c5e3552ZNHtLfjOjk_QbLXt3Oqw', 1, 'Зоя', NULL, NULL, false),
	('5e5c5e3552ZNHtLfjOjk_QbLXt3Oqw', 2, 'Player 2', NULL, NULL, true),
	('5e5c7ae1O-PB0r5ZtT-Pq8z6tiCRsw', 1, 'Зоя', NULL, NULL, false),
	('5e5c7ae1O-PB0r5ZtT-Pq8z6tiCRsw', 2, 'Player 2', NULL, NULL, false),
	('5e5c7b90sane5UtdSTtrx8PuIkzDVA', 1, 'Зоя', NULL, NULL, false),
	('5e5c7b90sane5UtdSTtrx8PuIkzDVA', 2, 'Player 2', NULL, NULL, false),
	('5e5c7be4LPtr-cYtZNiP680k_Qr5CQ', 1, 'Player 1', '5e5c4a2fQ4BDOQc7eubqMoTzQpzU8g', NULL, false),
	('5e5c7be4LPtr-cYtZNiP680k_Qr5CQ', 2, 'Player 2', '5e5c4a4bVnIfRLErANZDB6cTHprgbA', NULL, false),
	('5e5c7c5bnTnbV-r-SVJ2vzijo2Nm0Q', 2, 'Computer (best)', NULL, 'best', false),
	('5e5c7c5bnTnbV-r-SVJ2vzijo2Nm0Q', 1, 'Зоя', NULL, NULL, false),
	('5e5c7cd2tkYsUJAk5vfDZGCREiMr6w', 1, 'Зоя', NULL, NULL, false),
	('5e5c7cd2tkYsUJAk5vfDZGCREiMr6w', 2, 'Player 2', NULL, NULL, false),
	('5e5c7d26WPgxgy5pRzSe9HN72dC4wQ', 1, 'Зоя', NULL, NULL, false),
	('5e5c7d26WPgxgy5pRzSe9HN72dC4wQ', 2, 'Player 2', NULL, NULL, false),
	('5e5c7db2FmSzxbeBrwRZFZZWF5le7g', 1, 'Зоя', NULL, NULL, false),
	('5e5c7db2FmSzxbeBrwRZFZZWF5le7g', 2, 'Player 2', NULL, NULL, false),
	('5e5c7e30xz_lloGU3nCAWRZa6ybPQA', 1, 'Зоя', NULL, NULL, false),
	('5e5c7e30xz_lloGU3nCAWRZa6ybPQA', 2, 'Player 2', NULL, NULL, true),
	('5e5c7e76k5oRvGlsWQY5NJ-DYyhqVQ', 1, 'Зоя', NULL, NULL, true),
	('5e5c7e8bzwxkpzeMe6yBOptPpmzXFA', 1, 'Зоя', NULL, NULL, false),
	('5e5c7e8bzwxkpzeMe6yBOptPpmzXFA', 2, 'Player 2', NULL, NULL, false),
	('5e5c7e8bzwxkpzeMe6yBOptPpmzXFA', 3, 'Player 3', NULL, 'normal', true),
	('5e5c7f6bc-cHagcCbei46xQ68x6Q7w', 1, 'Зоя', NULL, NULL, false),
	('5e5c7f79-a6D3OYOoqG4saDxxrZywA', 1, 'Зоя', NULL, NULL, false),
	('5e5c7f79-a6D3OYOoqG4saDxxrZywA', 2, 'Player 2', NULL, NULL, false),
	('5e5c7fb8uEz3LZCL68aIMGrjXX3d7A', 1, 'Зоя', NULL, NULL, false),
	('5e5c7fb8uEz3LZCL68aIMGrjXX3d7A', 2, 'Player 2', NULL, NULL, false),
	('5e5c7fb8uEz3LZCL68aIMGrjXX3d7A', 3, 'Player 3', NULL, NULL, false),
	('5e5c7ff0HNi4QyGBZ8yKhH0zgrwm8A', 1, 'Зоя', NULL, NULL, false),
	('5e5c7ff0HNi4QyGBZ8yKhH0zgrwm8A', 2, 'Player 2', NULL, NULL, false),
	('5e5c8075-p4OJpwPvmAUXa2Lh-5ycw', 1, 'Player 1', '5e5c4a4bVnIfRLErANZDB6cTHprgbA', NULL, false),
	('5e5c8075-p4OJpwPvmAUXa2Lh-5ycw', 2, 'Player 2', '5e5c4a2fQ4BDOQc7eubqMoTzQpzU8g', NULL, false),
	('5e5c80deCPm0JI32pIxOJlWVI7wQ3Q', 3, 'Computer (normal)', NULL, 'normal', false),
	('5e5c80deCPm0JI32pIxOJlWVI7wQ3Q', 1, 'Зоя', NULL, NULL, false),
	('5e5c80ecle5vnZ8zLVW2jdKax-6WXQ', 2, 'Computer (easy)', NULL, 'easy', false),
	('5e5c80ecle5vnZ8zLVW2jdKax-6WXQ', 1, 'Зоя', NULL, NULL, false),
	('5e5c81a9Sckv6l3ks6nVxVgsDfLzOQ', 2, 'Computer (best)', NULL, 'best', false),
	('5e5c81a9Sckv6l3ks6nVxVgsDfLzOQ', 1, 'Зоя', NULL, NULL, false),
	('5e5c81c5LB0S6gpiNQLj3MTaqovodQ', 1, 'Зоя', NULL, NULL, false),
	('5e5c81c5LB0S6gpiNQLj3MTaqovodQ', 3, 'Player 3', NULL, NULL, false),
	('5e5c81c5LB0S6gpiNQLj3MTaqovodQ', 2, 'Player 2', NULL, 'normal', true),
	('5e5c8227Em3k3TztBGFl5GuVFDPU1g', 1, 'Зоя', NULL, NULL, false),
	('5e5c8227Em3k3TztBGFl5GuVFDPU1g', 2, 'Player 2', NULL, NULL, false),
	('5e5c823cEkWqxBR0Y733NVoIfUWQhg', 1, 'Player 1', '5e5c4a2fQ4BDOQc7eubqMoTzQpzU8g', NULL, false),
	('5e5c823cEkWqxBR0Y733NVoIfUWQhg', 2, 'Player 2', NULL, NULL, false);
INSERT INTO public.standings VALUES
	('5e5c4a4bVnIfRLErANZDB6cTHprgbA', 'classic', false, 1, 4, 4, false),
	('5e5c4a2fQ4BDOQc7eubqMoTzQpzU8g', 'classic', false, 2, 5, 2, true),
	('5e5c4a36XphDwvg85JvJuqHpYNFgLg', 'classic', false, 1, 2, 2, true),
	('5e5c4a3d2jmbU8H13qYR166e2_38Ww', 'classic', true, 1, 1, 1, true),
	('5e5c4a52HP5BB14GLKbhyVNjkUE0MQ', 'classic', false, 1, 4, 4, true);
INSERT INTO public.tokens VALUES
	('5f26fceaad79da6c6b986641adf7c02ef968372d975b8630f1b9b6b3179b6a63', '5e5c4a2fQ4BDOQc7eubqMoTzQpzU8g', NULL, NULL),
	('85ac468810f53a661dff6521da055e68e4758beacede3754562b52cf6c7310ef', '5e5c4a36XphDwvg85JvJuqHpYNFgLg', NULL, NULL),
	('49b08f4a28f955db0f4d7f3ae3e63d4954603a6b03b1583bc510d61e10c3a1cc', '5e5c4a3d2jmbU8H13qYR166e2_38Ww', NULL, NULL),
	('a9bcb919f309ab48582bdc16db4f7898c41be31793e647c8b638a088b760f504', '5e5c4a4bVnIfRLErANZDB6cTHprgbA', NULL, NULL),
	('adb8aa45c82e72f5fad297dae198af3eacdec3e00fb0155da5f209906e3d2d0a', '5e5c4a52HP5BB14GLKbhyVNjkUE0MQ', NULL, NULL),
	('55b67e8c8d812a334eed2caeccf3f864946e914f674d1d8352f3bac7f242eda7', NULL, '5e5c5ddaNB_kNg8oQVXK6B6oQlM0FQ', 1),
	('80a2bd9fd412ef066169d99be18e4beb7da44ca841a227d2b6a17df0170ac1e4', NULL, '5e5c5ddaNB_kNg8oQVXK6B6oQlM0FQ', 2),
	('992e8b3f7fd1730cb37a2ccd1e8745106b1643d6b8a1b9399b31d9db7c2c9c8b', NULL, '5e5c5e3552ZNHtLfjOjk_QbLXt3Oqw', 1),
	('6c06c2edad20820e20a0652f3caece15f55f16010421e223a7c73b896b786e67', NULL, '5e5c5e3552ZNHtLfjOjk_QbLXt3Oqw', 2),
	('c130f666f7083bcb1719d547096fc4f4cce0beb0838de8f55771a77a8557325e', NULL, '5e5c7ae1O-PB0r5ZtT-Pq8z6tiCRsw', 1),
	('e7fee88824630a2e5285efa245f7e8613142f04f9429888020fe55d84ba005b5', NULL, '5e5c7ae1O-PB0r5ZtT-Pq8z6tiCRsw', 2),
	('ef260e9217004995c97a14fdcc349d7b2fdbc0c099af9f7e3c9090fa158f03e6', NULL, '5e5c7b90sane5UtdSTtrx8PuIkzDVA', 1),
	('4d97b04a32316550a01c6e162739f4906078d87f302bf94626d650b6f451bed4', NULL, '5e5c7b90sane5UtdSTtrx8PuIkzDVA', 2),
	('caa139ac1e58fba0c1e5e1c4dad8fa81506190c74a8f3cead48404d84e285d67', NULL, '5e5c7c5bnTnbV-r-SVJ2vzijo2Nm0Q', 1),
	('b3940db0ab67fabb64dab7df5f5a07f83b68a9f52074d05379708bd87a9f2946', NULL, '5e5c7cd2tkYsUJAk5vfDZGCREiMr6w', 1),
	('9717062776c76a90f8ae7adf07ac398f296b9cf1f2efd4174935b8e983514840', NULL, '5e5c7cd2tkYsUJAk5vfDZGCREiMr6w', 2),
	('b2eb3bac8e1b87087d92a5527753ddc9322741ef9aa68b10613a83e658bee483', NULL, '5e5c7d26WPgxgy5pRzSe9HN72dC4wQ', 1),
	('e28ca6dc9858348302355489530f9948313315866876d0f031c14378529059c1', NULL, '5e5c7d26WPgxgy5pRzSe9HN72dC4wQ', 2),
	('8b3871a67879d0db97c5cfb79beaa72b5b570748c2073f459021fff0428fbd62', NULL, '5e5c7db2FmSzxbeBrwRZFZZWF5le7g', 1),
	('a811ad961b6913f8e3174ba1e894d81932c024f21461179a306bda3b0abce7c7', NULL, '5e5c7db2FmSzxbeBrwRZFZZWF5le7g', 2),
	('4e974f932ea652c2f50cd1f92a0c77eeb7432f04ff9e561c3d4a9830f4915a9e', NULL, '5e5c7e30xz_lloGU3nCAWRZa6ybPQA', 1),
	('e3517299f0fa6fbd6b10a6e567832935bb11768bb7fac3d78ed713df75beab10', NULL, '5e5c7e30xz_lloGU3nCAWRZa6ybPQA', 2),
	('8c063a914a7bc05b58048e97c904ab0ea37a6445252f99f782d5696209f2649f', NULL, '5e5c7e76k5oRvGlsWQY5NJ-DYyhqVQ', 1),
	('d047551cfd0df497eeaec35c2418a37d4b5e3c85aeeb5417a659f5cd2bb71aa8', NULL, '5e5c7e8bzwxkpzeMe6yBOptPpmzXFA', 1),
	('e98daa887b082f320124d4b010ebf1f13554a9c0b07440ada317730f290240c7', NULL, '5e5c7e8bzwxkpzeMe6yBOptPpmzXFA', 2),
	('0deac118940f36ed3cd3fa0ad6a3cf5991e9c4196e7bf0cbe3e94c4f55ca7e98', NULL, '5e5c7e8bzwxkpzeMe6yBOptPpmzXFA', 3),
	('c031eb5f463711fc087b4e3bf38d698622f630c3356225d95a7a29b15f08931b', NULL, '5e5c7f6bc-cHagcCbei46xQ68x6Q7w', 1),
	('54f24c23d49664de576a3c47d834e0d6cc3395cf063506953aded9b5d7cfeb2a', NULL, '5e5c7f79-a6D3OYOoqG4saDxxrZywA', 1),
	('31a048a3c4368277b6d019d5fc83ee7d2f645d62b757767e7d592ac81ba0359d', NULL, '5e5c7f79-a6D3OYOoqG4saDxxrZywA', 2),
	('9e30598bea4bd96f7a40f5becde7c51bc26c23f0dcb09487017a4457994ae820', NULL, '5e5c7fb8uEz3LZCL68aIMGrjXX3d7A', 1),
	('49d0a11eab15e77f142b674f9f61bf8f43a1811c0108f15349b20046110854ca', NULL, '5e5c7fb8uEz3LZCL68aIMGrjXX3d7A', 2),
	('fce77ea10f43b3c128526acf21b13c723d758489e400246c1588cbca786ee8b2', NULL, '5e5c7fb8uEz3LZCL68aIMGrjXX3d7A', 3),
	('9856ecd184416c611aa3eff3b6f6dd75f806af60621b8bdd6432cefe7157751a', NULL, '5e5c7ff0HNi4QyGBZ8yKhH0zgrwm8A', 1),
	('c50f5b96ef115b442ba909f988de471e9e8cee0929f04691e60a661724fbf741', NULL, '5e5c7ff0HNi4QyGBZ8yKhH0zgrwm8A', 2),
	('a1a5248693214d6c6088edbd0f118e2c00b894f74c8655d951c795d6869d5666', NULL, '5e5c80deCPm0JI32pIxOJlWVI7wQ3Q', 1),
	('4053695e56964aed2b37f8f4c25fb1ede0cae7757cd7092955b9d866bdfc13bd', NULL, '5e5c80ecle5vnZ8zLVW2jdKax-6WXQ', 1),
	('a9bfd64c662814bc0e502e021beec3da9467c257d45b0f0de252ffec0e560de3', NULL, '5e5c81a9Sckv6l3ks6nVxVgsDfLzOQ', 1),
	('ab5ad8cb402bc984a3e918852a38dc7a8281ffa916f8465d9e379dec32b55404', NULL, '5e5c81c5LB0S6gpiNQLj3MTaqovodQ', 1),
	('402792175ebb3e331e2383fed0f0eecddddc7a6639ebb6a86e3f348039f0cb3a', NULL, '5e5c81c5LB0S6gpiNQLj3MTaqovodQ', 2),
	('7c849fd7d0ce81124e810f4374841ef76c76ea1842ffa8c18f00a2c89e308267', NULL, '5e5c81c5LB0S6gpiNQLj3MTaqovodQ', 3),
	('db9440bac4fbebf9116449356cc2eda0bb228fce1e0b758240fe8d6daa492c87', NULL, '5e5c8227Em3k3TztBGFl5GuVFDPU1g', 1),
	('ba52f8f4a5ce4dc969dd6fa426bfc5ece67a16488deca717eb26a76b6da41841', NULL, '5e5c8227Em3k3TztBGFl5GuVFDPU1g', 2),
	('c7778961753cd526895b6d6ad267aa5776d2aec043a5cb47ebde96c4d903d307', NULL, '5e5c823cEkWqxBR0Y733NVoIfUWQhg', 2);
INSERT INTO public.trials VALUES
	('5e5c4de7cYfwvgyLquWmwl0VTRSFsA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '試 1', false, '5e5c4a3d2jmbU8H13qYR166e2_38Ww', '2020-03-02 00:05:59.016851+00', true),
	('5e5c4e57iGUtUpZkC3S5NN546eTF4A', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', NULL, true, NULL, '2020-03-02 00:07:51.018819+00', true),
	('5e5c4e65WJ-v4bDwSLg9623WTP4kNQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a3d2jmbU8H13qYR166e2_38Ww', '2020-03-02 00:08:05.019065+00', false),
	('5e5c5da2_oIsI8Y4NRuB5xvyv7N0rA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a44yp-wxxnWu0fL9sbTBW43qA', '2020-03-02 01:13:06.024354+00', true),
	('5e5c5dc5dXfbZBUqnLazf6ytAa7Sag', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a59jsKOMExAJ24LoOgY9jmwpg', '2020-03-02 01:13:41.024969+00', true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT pk_challenges PRIMARY KEY (id);
ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT pk_dailies PRIMARY KEY (date, variant);
ALTER TABLE ONLY public.daily_results
    ADD CONSTRAINT pk_daily_results PRIMARY KEY (player_id, date, variant);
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
CREATE INDEX ix_challenges_maker ON public.challenges USING btree (maker_id, created_at, id);
CREATE INDEX ix_daily_results_board ON public.daily_results USING btree (date, variant, bot, status, listed, guesses_used, finished_at, player_id);
CREATE INDEX ix_games_history ON public.games USING btree (player_id, created_at, id) WHERE ((player_id IS NOT NULL) AND (mode <> 'trial'::text));
CREATE INDEX ix_games_in_play ON public.games USING btree (player_id, created_at, id) WHERE ((player_id IS NOT NULL) AND (status = 'playing'::text));
CREATE INDEX ix_games_player_mode ON public.games USING btree (player_id, mode, created_at, id) WHERE (player_id IS NOT NULL);
CREATE INDEX ix_games_restarts ON public.games USING btree (restarted_from) WHERE (restarted_from IS NOT NULL);
CREATE INDEX ix_matches_due ON public.matches USING btree (due_at, due_work) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_standings_board ON public.standings USING btree (variant, bot, listed, wins DESC, total_guesses, player_id, best);
CREATE INDEX ix_trials_player ON public.trials USING btree (player_id, created_at, id) WHERE (player_id IS NOT NULL);
CREATE UNIQUE INDEX uq_games_daily_try ON public.games USING btree (daily_date, variant, player_id) WHERE ((player_id IS NOT NULL) AND (mode = 'daily'::text));
CREATE UNIQUE INDEX uq_games_entry ON public.games USING btree (challenge_id, player_id) WHERE (challenge_id IS NOT NULL);
CREATE UNIQUE INDEX uq_games_round ON public.games USING btree (match_id, round_number) WHERE (match_id IS NOT NULL);
CREATE UNIQUE INDEX uq_games_trial ON public.games USING btree (trial_id, trial_position) WHERE (trial_id IS NOT NULL);
CREATE UNIQUE INDEX uq_seats_player ON public.seats USING btree (player_id, match_id) WHERE (player_id IS NOT NULL);
CREATE OR REPLACE VIEW public.challenge_summary AS
 SELECT c.id,
    c.label,
    c.variant,
    c.maker_id AS player_id,
    p.name AS player_name,
    p.bot,
    p.guest,
    c.secret_source,
    count(g.id) AS games,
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
    c.created_at,
    c.closes_at
   FROM ((public.challenges c
     JOIN public.players p ON ((p.id = c.maker_id)))
     LEFT JOIN public.games g ON ((g.challenge_id = c.id)))
  GROUP BY c.id, p.id;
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
    m.finished_at,
    m.ending
   FROM (public.matches m
     LEFT JOIN public.games g ON ((g.match_id = m.id)))
  GROUP BY m.id;
CREATE OR REPLACE VIEW public.player_stats AS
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
    max(g.updated_at) AS last_played_at,
    p.guest
   FROM (public.players p
     JOIN public.games g ON ((g.player_id = p.id)))
  GROUP BY p.id, g.mode;
CREATE OR REPLACE VIEW public.player_summary AS
 SELECT p.id AS player_id,
    p.name AS player_name,
    p.bot,
    p.guest,
    p.created_at,
    p.deleted_at,
    count(g.id) AS games,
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
    max(g.updated_at) AS last_played_at
   FROM (public.players p
     LEFT JOIN public.games g ON (((g.player_id = p.id) AND (g.mode <> 'trial'::text))))
  GROUP BY p.id;
CREATE OR REPLACE VIEW public.trial_summary AS
 SELECT t.id,
    t.label,
    t.variant,
    t.exhaustive,
    t.player_id,
    p.name AS player_name,
    p.bot,
    count(g.id) AS games,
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
    t.created_at,
    p.guest,
    count(
        CASE
            WHEN (g.first_hint_after IS NOT NULL) THEN 1
            ELSE NULL::integer
        END) AS hinted
   FROM ((public.trials t
     JOIN public.games g ON ((g.trial_id = t.id)))
     LEFT JOIN public.players p ON ((p.id = t.player_id)))
  GROUP BY t.id, p.id;
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT fk_challenges_maker_id FOREIGN KEY (maker_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.daily_results
    ADD CONSTRAINT fk_daily_results_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT fk_games_challenge_id FOREIGN KEY (challenge_id) REFERENCES public.challenges(id);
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
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT fk_standings_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_match_id FOREIGN KEY (match_id, seat) REFERENCES public.seats(match_id, seat) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.trials
    ADD CONSTRAINT fk_trials_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
