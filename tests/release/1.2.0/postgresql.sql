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
CREATE TABLE public.challenge_wins (
    game_id text NOT NULL COLLATE pg_catalog."C",
    challenge_id text NOT NULL COLLATE pg_catalog."C",
    guesses_used integer NOT NULL,
    seconds double precision NOT NULL,
    created_at timestamp with time zone NOT NULL
);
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
    closes_at timestamp with time zone NOT NULL,
    leading_zero boolean DEFAULT true NOT NULL,
    consistent_guesses boolean DEFAULT false NOT NULL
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
    leading_zero boolean DEFAULT true NOT NULL,
    consistent_guesses boolean DEFAULT false NOT NULL,
    held boolean DEFAULT false NOT NULL,
    contest_id text COLLATE pg_catalog."C",
    refusals integer DEFAULT 0 NOT NULL,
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
CREATE TABLE public.contests (
    id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL,
    blanks text NOT NULL,
    palette text NOT NULL,
    pegs integer NOT NULL,
    colors integer NOT NULL,
    max_guesses integer NOT NULL,
    games integer NOT NULL,
    entrants integer NOT NULL,
    version integer NOT NULL,
    max_copies integer,
    distinct_guesses boolean NOT NULL,
    needs_ticket boolean NOT NULL,
    closed boolean NOT NULL,
    leading_zero boolean DEFAULT true NOT NULL,
    consistent_guesses boolean DEFAULT false NOT NULL,
    label text,
    maker_id text NOT NULL COLLATE pg_catalog."C",
    max_refusals integer,
    created_at timestamp with time zone NOT NULL,
    closes_at timestamp with time zone NOT NULL
);
CREATE TABLE public.entries (
    trial_id text NOT NULL COLLATE pg_catalog."C",
    contest_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    ticket integer,
    games integer NOT NULL,
    total integer NOT NULL,
    squares integer NOT NULL,
    won integer NOT NULL,
    playing integer NOT NULL,
    refusals integer NOT NULL,
    standard_error double precision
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
CREATE VIEW public.contest_standings AS
 SELECT e.contest_id,
    c.label,
    e.trial_id,
    e.player_id,
    p.name AS player_name,
    p.bot,
    p.guest,
    rank() OVER (PARTITION BY e.contest_id ORDER BY e.total) AS rank,
    e.ticket,
    ((e.total)::double precision / (e.games)::double precision) AS score,
    e.standard_error,
    e.games,
    e.won,
    e.playing,
    e.refusals,
    c.closes_at
   FROM ((public.entries e
     JOIN public.contests c ON ((c.id = e.contest_id)))
     JOIN public.players p ON ((p.id = e.player_id)));
CREATE TABLE public.dailies (
    date date NOT NULL,
    variant text NOT NULL,
    secret text NOT NULL
);
CREATE TABLE public.seats (
    match_id text NOT NULL COLLATE pg_catalog."C",
    seat integer NOT NULL,
    name text NOT NULL,
    player_id text COLLATE pg_catalog."C",
    computer text,
    forfeited boolean DEFAULT false NOT NULL,
    forfeited_at timestamp with time zone,
    rating integer,
    rating_change integer,
    CONSTRAINT ck_seats_seat CHECK (((seat >= 1) AND (seat <= 4)))
);
CREATE VIEW public.daily_activity AS
 SELECT d.day,
    d.mode,
    d.games,
    d.playing,
    d.won,
    d.lost,
    d.resigned,
    d.guesses,
    COALESCE(n.players, (0)::bigint) AS players
   FROM (( SELECT ((g.created_at AT TIME ZONE 'UTC'::text))::date AS day,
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
            sum(g.guesses_used) AS guesses
           FROM public.games g
          GROUP BY (((g.created_at AT TIME ZONE 'UTC'::text))::date), g.mode) d
     LEFT JOIN ( SELECT ((g.created_at AT TIME ZONE 'UTC'::text))::date AS day,
            g.mode,
            count(DISTINCT p.id) AS players
           FROM ((public.games g
             LEFT JOIN public.seats s ON (((s.match_id = g.match_id) AND ((s.forfeited_at IS NULL) OR (g.created_at < s.forfeited_at)))))
             JOIN public.players p ON ((p.id = COALESCE(g.player_id, s.player_id))))
          WHERE (NOT p.guest)
          GROUP BY (((g.created_at AT TIME ZONE 'UTC'::text))::date), g.mode) n ON (((n.day = d.day) AND (n.mode = d.mode))));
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
    g.client,
    g.leading_zero,
    g.consistent_guesses,
    g.refusals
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
    stamp text,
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
CREATE TABLE public.heartbeat (
    id integer NOT NULL,
    served_at timestamp with time zone
);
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
    NULL::text AS ending,
    NULL::text AS format,
    NULL::boolean AS paired;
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
    one_device boolean DEFAULT false NOT NULL,
    legacy_winners boolean DEFAULT true NOT NULL,
    late_start boolean DEFAULT false NOT NULL,
    winners text,
    maker_tag text,
    leading_zero boolean DEFAULT true NOT NULL,
    consistent_guesses boolean DEFAULT false NOT NULL,
    format text DEFAULT 'rounds'::text NOT NULL,
    paired boolean DEFAULT false NOT NULL,
    pool text,
    rematch_of text COLLATE pg_catalog."C",
    turn_player_id text COLLATE pg_catalog."C",
    turn_stamp integer,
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
    NULL::timestamp with time zone AS last_played_at,
    NULL::bigint AS matches;
CREATE TABLE public.ratings (
    player_id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL,
    bot boolean NOT NULL,
    listed boolean NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    rating integer NOT NULL,
    won integer NOT NULL,
    drawn integer NOT NULL,
    lost integer NOT NULL,
    rated_at timestamp with time zone NOT NULL
);
CREATE VIEW public.rating_summary AS
 SELECT r.player_id,
    p.name AS player_name,
    p.bot,
    p.guest,
    r.variant,
    r.rating,
    (((r.won + r.drawn) + r.lost) < 5) AS provisional,
    r.won,
    r.drawn,
    r.lost
   FROM (public.ratings r
     JOIN public.players p ON ((p.id = r.player_id)));
CREATE TABLE public.refusals (
    game_id text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    after_row integer NOT NULL,
    code text NOT NULL,
    text text,
    created_at timestamp with time zone NOT NULL,
    player_id text COLLATE pg_catalog."C",
    stamp text
);
CREATE VIEW public.refusal_log AS
 SELECT r.game_id,
    g.variant,
    g.mode,
    g.client,
    r.after_row,
    r.code,
        CASE
            WHEN (((g.daily_date IS NULL) OR (g.daily_date < (((now() AT TIME ZONE 'UTC'::text) - '12:00:00'::interval))::date)) AND ((g.challenge_id IS NULL) OR (( SELECT c.closes_at
               FROM public.challenges c
              WHERE (c.id = g.challenge_id)) <= now()))) THEN r.text
            ELSE NULL::text
        END AS text,
    r.created_at,
    r.number
   FROM (public.refusals r
     JOIN public.games g ON ((g.id = r.game_id)));
CREATE VIEW public.refusal_stats AS
 SELECT g.variant,
    g.mode,
    r.code,
    count(*) AS refusals,
    count(DISTINCT g.id) AS games
   FROM (public.refusals r
     JOIN public.games g ON ((g.id = r.game_id)))
  GROUP BY g.variant, g.mode, r.code;
CREATE TABLE public.replies (
    key_hash text NOT NULL COLLATE pg_catalog."C",
    sealed text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE VIEW public.seat_summary AS
SELECT
    NULL::text COLLATE pg_catalog."C" AS match_id,
    NULL::integer AS seat,
    NULL::text COLLATE pg_catalog."C" AS player_id,
    NULL::text AS player_name,
    NULL::boolean AS bot,
    NULL::boolean AS guest,
    NULL::text AS computer,
    NULL::bigint AS rounds_won,
    NULL::bigint AS points,
    NULL::boolean AS forfeited,
    NULL::boolean AS won,
    NULL::timestamp with time zone AS forfeited_at,
    NULL::integer AS rating_change;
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
CREATE TABLE public.tickets (
    contest_id text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL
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
    NULL::bigint AS hinted,
    NULL::text COLLATE pg_catalog."C" AS contest_id,
    NULL::double precision AS score,
    NULL::bigint AS refusals;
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
    hints boolean DEFAULT true NOT NULL,
    leading_zero boolean DEFAULT true NOT NULL,
    consistent_guesses boolean DEFAULT false NOT NULL,
    contest_id text COLLATE pg_catalog."C",
    max_refusals integer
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
	('0016');
INSERT INTO public.challenge_wins VALUES
	('5e5c4e18dCozHSYL2cfzyakRUQ47gw', '5e5c4e11p_qZrD4QcOdoR4pJ5fvGPQ', 3, 42.001, '2020-03-02 00:06:48.017712+00'),
	('5e5c4e1f9OhqSMerpYnryB293gw4SA', '5e5c4e11p_qZrD4QcOdoR4pJ5fvGPQ', 2, 49.001, '2020-03-02 00:06:55.017835+00'),
	('5e5c5c75ZU6meMGNl8B9tBb2FnWuIw', '5e5c5c6eGpvpAuxkPlghx60vTjTmXQ', 2, 14, '2020-03-02 01:08:05.019065+00'),
	('5e5c5cb4IB2DCy3t4VYZdB0bpaqg3Q', '5e5c5cadFIOT2_w_Yds8-fN8TnvN0A', 2, 14, '2020-03-02 01:09:08.020172+00');
INSERT INTO public.challenges VALUES
	('5e5c5c6eGpvpAuxkPlghx60vTjTmXQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', 'chosen', '挑戦', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', 3, 8, '2020-03-02 01:07:58.018942+00', '2020-03-09 01:07:58.018942+00', true, false),
	('5e5c5cadFIOT2_w_Yds8-fN8TnvN0A', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '6,3,6,1,5', 'random', NULL, '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', 3, 8, '2020-03-02 01:09:01.020049+00', '2020-04-01 01:09:01.020049+00', true, false),
	('5e5c4e11p_qZrD4QcOdoR4pJ5fvGPQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,4,3', 'random', NULL, '5e5c4a59ITRlm22iq2p8Xw3qCgtC4w', 4, 12, '2020-03-02 00:06:41.017589+00', '2020-03-02 01:06:41.017589+00', true, false);
INSERT INTO public.contests VALUES
	('5e5c5d248wwx3xntOpniNm97puqVoQ', 'classic', 'forbidden', 'classic', 4, 6, 10, 2, 2, 7, NULL, false, false, true, true, false, NULL, '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, '2020-03-02 01:11:00.02214+00', '2020-03-02 01:13:27.024723+00'),
	('5e5c5dccu89WFxQug5gzmvaxp-Y_3A', 'classic', 'forbidden', 'classic', 4, 6, 10, 2, 2, 7, NULL, false, true, false, true, false, '大会', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', 2, '2020-03-02 01:13:48.025092+00', '2020-04-01 01:13:48.025092+00');
INSERT INTO public.dailies VALUES
	('2020-03-01', 'classic', '4,3,3,6'),
	('2020-03-01', 'super', '1,6,8,8,7'),
	('2020-03-02', 'classic', '4,1,6,1'),
	('2020-02-23', 'classic', '3,2,4,2');
INSERT INTO public.daily_results VALUES
	('5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', '2020-03-01', 'classic', false, true, 'won', 2, '2020-03-01 23:51:10.00123+00'),
	('5e5c4a3dQn-xooQhgFBB94zYRFeVlA', '2020-03-01', 'classic', true, true, 'won', 1, '2020-03-01 23:51:24.001476+00'),
	('5e5c4a4b13n0P3nN_P4ojzZR3_md4Q', '2020-03-01', 'classic', false, false, 'won', 3, '2020-03-01 23:54:12.004428+00'),
	('5e5c4a4b13n0P3nN_P4ojzZR3_md4Q', '2020-03-02', 'classic', false, false, 'won', 3, '2020-03-01 23:54:40.00492+00'),
	('5e5c4a52L9qNjhSuZJt82EXanxWbcQ', '2020-03-01', 'classic', false, true, 'won', 3, '2020-03-01 23:55:36.005904+00'),
	('5e5c4a52L9qNjhSuZJt82EXanxWbcQ', '2020-03-02', 'classic', false, true, 'resigned', 0, '2020-03-01 23:57:14.007626+00'),
	('5e5c4a59ITRlm22iq2p8Xw3qCgtC4w', '2020-03-01', 'classic', false, false, 'lost', 10, '2020-03-01 23:57:00.00738+00');
INSERT INTO public.entries VALUES
	('5e5c5d39oIuVSzxImP5rh5uNESutDQ', '5e5c5d248wwx3xntOpniNm97puqVoQ', '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', NULL, 2, 14, 130, 1, 1, 0, 4),
	('5e5c5d7fUkNlMYtTAhtL1lJe1fpTYg', '5e5c5d248wwx3xntOpniNm97puqVoQ', '5e5c4a36nAVOoj1p8GgraJzz2x23eg', NULL, 2, 3, 5, 2, 0, 0, 0.5),
	('5e5c5de8kcSyzbu1kDt4RK_Tl8RPZQ', '5e5c5dccu89WFxQug5gzmvaxp-Y_3A', '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', 1, 2, 13, 125, 1, 1, 1, 4.5),
	('5e5c5e3cybnX2kRPYT_YBbig01CWcQ', '5e5c5dccu89WFxQug5gzmvaxp-Y_3A', '5e5c4a36nAVOoj1p8GgraJzz2x23eg', 2, 2, 22, 242, 0, 0, 2, 0);
INSERT INTO public.games VALUES
	('5e5c4a60s86nVbpjtltJKtyyccBTmg', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,3,3,6', 'e13c992404795893c336ee65257db35c', 'random', 'won', 2, NULL, true, 3, NULL, '2020-03-01 23:50:56.000984+00', '2020-03-01 23:51:10.00123+00', '2020-03-01 23:51:10.00123+00', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4a75Ja13Nj6HeXcEVT9sRNM8qg', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,3,3,6', 'f8df0b69da041f62bec23760be36092c', 'random', 'won', 1, NULL, true, 2, NULL, '2020-03-01 23:51:17.001353+00', '2020-03-01 23:51:24.001476+00', '2020-03-01 23:51:24.001476+00', '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4a83eneCNwWeJvO4xa7q0U9CUQ', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,3,3,6', 'd600356f4038a473066df367c664053c', 'random', 'playing', 1, NULL, true, 2, NULL, '2020-03-01 23:51:31.001599+00', '2020-03-01 23:51:38.001722+00', NULL, '5e5c4a36nAVOoj1p8GgraJzz2x23eg', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4cd65WRdTs1qcIgksrfYseo6qA', 'solo', 'bulls-and-cows-no-leading-zero', 4, 10, 10, 1, true, 'forbidden', 'digits', '1,0,2,3', 'd89bc536576f95802d653e52c6e5300f', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:01:26.012054+00', '2020-03-02 00:01:33.012177+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', false, false, false, NULL, 0),
	('5e5c4a91SKI9F7Tq0HcAkKfIcd4H1w', 'daily', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '1,6,8,8,7', '2c7def4c2a617d3f401df5fada288264', 'random', 'resigned', 1, NULL, true, 3, NULL, '2020-03-01 23:51:45.001845+00', '2020-03-01 23:51:59.002091+00', '2020-03-01 23:51:59.002091+00', NULL, '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4a9frMSGXhAK_awWPwWYTgwDJg', 'solo', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '1,6,8,8,7', 'ea289a97b79eeed3ed77f8cb85f8cb9b', 'random', 'playing', 0, NULL, false, 1, '5e5c4a91SKI9F7Tq0HcAkKfIcd4H1w', '2020-03-01 23:51:59.002091+00', '2020-03-01 23:51:59.002091+00', NULL, NULL, '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4c97YZuS6T40iV9jI15tzv33vA', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,4,4,3', '81c60923a0ea25e83bb47e823500807a', 'random', 'resigned', 1, NULL, true, 3, NULL, '2020-03-02 00:00:23.010947+00', '2020-03-02 00:00:37.011193+00', '2020-03-02 00:00:37.011193+00', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4b2bFsv4K2Ucj638EXrsHxIX2A', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,1,6,1', '87c76d0dfa3c5059ea9e35bb1e1547d2', 'random', 'won', 3, NULL, true, 4, NULL, '2020-03-01 23:54:19.004551+00', '2020-03-01 23:54:40.00492+00', '2020-03-01 23:54:40.00492+00', '5e5c4a4b13n0P3nN_P4ojzZR3_md4Q', '2020-03-02', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4aa6TsrVjliHBxQHvOnaaZDVEQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,4,3,5', 'e4bfa366df69096ce1a4af2096e570cc', 'random', 'won', 4, NULL, true, 5, NULL, '2020-03-01 23:52:06.002214+00', '2020-03-01 23:52:34.002706+00', '2020-03-01 23:52:34.002706+00', '5e5c4a4b13n0P3nN_P4ojzZR3_md4Q', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4ca5f27ymPmlDwVFBLrLqssmvg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,4,4,3', 'b7c90b26156a32f6336426e736fb1c39', 'random', 'playing', 0, NULL, false, 1, '5e5c4c97YZuS6T40iV9jI15tzv33vA', '2020-03-02 00:00:37.011193+00', '2020-03-02 00:00:37.011193+00', NULL, '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4b7fyVc5ATUxZBYDIngFDCw8fw', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,3,3,6', 'e69dabe2e045fc2461b3637f75939c3d', 'random', 'lost', 10, NULL, true, 11, NULL, '2020-03-01 23:55:43.006027+00', '2020-03-01 23:57:00.00738+00', '2020-03-01 23:57:00.00738+00', '5e5c4a59ITRlm22iq2p8Xw3qCgtC4w', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4b47tcN3ERTbZjDAi74bm_zbqg', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,2,4,2', '76473ec228b088a8a94926a51a2563a1', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-01 23:54:47.005043+00', '2020-03-01 23:55:08.005412+00', '2020-03-01 23:55:08.005412+00', '5e5c4a4b13n0P3nN_P4ojzZR3_md4Q', '2020-02-23', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4ac9Ij2JdZ8U8j-NZmJAVjxP3w', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,1,3,4', '5a8de11ace9291b0ddcc7d09a62f47be', 'random', 'won', 4, NULL, true, 5, NULL, '2020-03-01 23:52:41.002829+00', '2020-03-01 23:53:09.003321+00', '2020-03-01 23:53:09.003321+00', '5e5c4a52L9qNjhSuZJt82EXanxWbcQ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4bd3DVgHYhN3qTgGmQNoqsdkOg', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,1,6,1', '7c6630369841e2acd0f2234712426749', 'random', 'resigned', 0, NULL, true, 2, NULL, '2020-03-01 23:57:07.007503+00', '2020-03-01 23:57:14.007626+00', '2020-03-01 23:57:14.007626+00', '5e5c4a52L9qNjhSuZJt82EXanxWbcQ', '2020-03-02', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4aecG9SkvvYx1QcNnUX49RRusQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,5,3,3', '8d42f4436522f33feea3ba59342cc94f', 'random', 'won', 4, NULL, true, 5, NULL, '2020-03-01 23:53:16.003444+00', '2020-03-01 23:53:44.003936+00', '2020-03-01 23:53:44.003936+00', '5e5c4a59ITRlm22iq2p8Xw3qCgtC4w', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4b63ZCpOqokjmqWebVD4J6xq2g', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,3,3,6', '863b551bafdf9870b6383cc0a343dbbe', 'random', 'won', 3, NULL, true, 4, NULL, '2020-03-01 23:55:15.005535+00', '2020-03-01 23:55:36.005904+00', '2020-03-01 23:55:36.005904+00', '5e5c4a52L9qNjhSuZJt82EXanxWbcQ', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4be8f36wLmMRXFW6IYfu18JS6w', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,3,3,4', 'faa1c3e07c0ed1df0890374d8288654c', 'random', 'playing', 0, NULL, true, 1, NULL, '2020-03-01 23:57:28.007872+00', '2020-03-01 23:57:28.007872+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4b0fC0nQ4nUGUXJQfDN8jAV6lw', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,3,3,6', '1160e4dd0567eea375934981b6d4b15a', 'random', 'won', 3, NULL, true, 4, NULL, '2020-03-01 23:53:51.004059+00', '2020-03-01 23:54:12.004428+00', '2020-03-01 23:54:12.004428+00', '5e5c4a4b13n0P3nN_P4ojzZR3_md4Q', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4befHPgfg0yxBwdFCtBNbxs4sg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,6,4,5', '5455dbe1314d693d6dc3a42a5034be85', 'random', 'playing', 1, NULL, true, 2, NULL, '2020-03-01 23:57:35.007995+00', '2020-03-01 23:57:42.008118+00', NULL, '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4bfdXD6MQZyh_MRw72GNGY1K4A', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,6,2,4', '4f19e7d4665207f7381394b3d7e5e846', 'random', 'lost', 10, NULL, true, 11, NULL, '2020-03-01 23:57:49.008241+00', '2020-03-01 23:59:06.009594+00', '2020-03-01 23:59:06.009594+00', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4c51MHcKeaqkzcKdUm-PGnwXGw', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,5,4,3', '25159c773da3951a2ef0c53a3213529c', 'chosen', 'resigned', 0, NULL, false, 2, NULL, '2020-03-01 23:59:13.009717+00', '2020-03-01 23:59:20.00984+00', '2020-03-01 23:59:20.00984+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4c66VgCY2rj82-R1uCw6Se4_LA', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,6,4,3', 'a04c5a6865d02929ab477c144ff2843c', 'seeded', 'won', 2, NULL, false, 3, NULL, '2020-03-01 23:59:34.010086+00', '2020-03-01 23:59:48.010332+00', '2020-03-01 23:59:48.010332+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4cacKouEOQ57q9VzmAIXtXkyHw', 'solo', 'custom', 4, 6, 10, NULL, false, 'partial', 'classic', '1,2,3,4', 'ed067c44d9eee95ace7535655c3720f1', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:00:44.011316+00', '2020-03-02 00:00:51.011439+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4c7bTjw2nniNYFUIYnGNiX2F9A', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,4,5,6', '5ca94b323771390c1f9f3f127b75a5d9', 'random', 'playing', 1, 1, false, 3, NULL, '2020-03-01 23:59:55.010455+00', '2020-03-02 00:00:16.010824+00', NULL, '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4cbaFnd4ukpOcE_yroXaBLD6dA', 'solo', 'custom', 4, 6, 10, NULL, false, 'color', 'classic', '1,_,3,3', '63570b03315d8e17dc7726b9b03dc8cf', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:00:58.011562+00', '2020-03-02 00:01:05.011685+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4cc8lagF-hpMfCv03nDtySjjOw', 'solo', 'bulls-and-cows', 4, 10, 10, 1, true, 'forbidden', 'digits', '0,1,2,3', 'd8a355cf9941ae1f6023bd611b0153a5', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:01:12.011808+00', '2020-03-02 00:01:19.011931+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4ce4qOZ1UPryRBCTuvJqPMBwoQ', 'solo', 'baseball', 3, 9, 10, 1, true, 'forbidden', 'numbers', '1,5,9', 'd7bdb5611141e052dfb2dc5e1efda257', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:01:40.0123+00', '2020-03-02 00:01:47.012423+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4cf2Q54CBxJ16iykc2UyEVFNsQ', 'solo', 'custom', 3, 4, 2, 2, false, 'forbidden', 'symbols', '1,1,2', '3a30e454f38b9270900bf9f11d31d464', 'chosen', 'won', 2, NULL, false, 3, NULL, '2020-03-02 00:01:54.012546+00', '2020-03-02 00:02:08.012792+00', '2020-03-02 00:02:08.012792+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4d07hYtEweqgNnlKJ-WxpmyqPg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,3,4,6', '475f22d33b5c52717adae24993a1cf18', 'random', 'playing', 0, NULL, true, 1, NULL, '2020-03-02 00:02:15.012915+00', '2020-03-02 00:02:15.012915+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'https://a.example', true, false, false, NULL, 0),
	('5e5c4d0e0Nt8GpbPMNnYtebKteYk6g', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,1,2,5', 'b34d314040720859811be0012766c4dc', 'random', 'playing', 0, NULL, true, 1, NULL, '2020-03-02 00:02:22.013038+00', '2020-03-02 00:02:22.013038+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'curl', true, false, false, NULL, 0),
	('5e5c4d153O9WgrmAcywDNJXJMoMBYQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,3,6,3', '65f52675fe0860585700ade95d3db68c', 'random', 'playing', 0, NULL, true, 1, NULL, '2020-03-02 00:02:29.013161+00', '2020-03-02 00:02:29.013161+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, true, false, false, NULL, 0),
	('5e5c4d1cwc3pF2q8Ss3HZDtq82Areg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,4,5,5', 'f8a543c8d04fb88608796ebd20ca6d37', 'random', 'won', 3, NULL, true, 4, NULL, '2020-03-02 00:02:36.013284+00', '2020-03-02 00:02:57.013653+00', '2020-03-02 00:02:57.013653+00', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4d7e-B-W67aLKzIfiXdTGgKeaA', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,4,6,3', '104c9b15f6b0eecd86d712a8cf0ed6d6', 'random', 'lost', 10, NULL, false, 11, NULL, '2020-03-02 00:04:14.015006+00', '2020-03-02 00:05:45.016605+00', '2020-03-02 00:05:45.016605+00', '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', NULL, NULL, NULL, NULL, '5e5c4d7eFhhCwEgsHqvGHbJolrE9PA', 2, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4d38b5e5RubEk40wq9edea2f7A', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,4,6,6', '51d455a0b9253f0faa3cc5a699eaff0f', 'random', 'won', 2, NULL, true, 3, NULL, '2020-03-02 00:03:04.013776+00', '2020-03-02 00:03:18.014022+00', '2020-03-02 00:03:18.014022+00', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4d7ez5c2H-lgv8-GiuX4ahNBgg', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,1,4,3', 'fce96aac1730edad12af7cc5d7a41b53', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 00:04:14.015006+00', '2020-03-02 00:05:52.016728+00', '2020-03-02 00:05:52.016728+00', '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', NULL, NULL, NULL, NULL, '5e5c4d7eFhhCwEgsHqvGHbJolrE9PA', 3, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4d4dgpJiISrlOWt3GsHMouBXWQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,4,2,1', '4a841f7751e3af709ea8130b6232f064', 'random', 'won', 2, NULL, true, 3, NULL, '2020-03-02 00:03:25.014145+00', '2020-03-02 00:03:39.014391+00', '2020-03-02 00:03:39.014391+00', '5e5c4a36nAVOoj1p8GgraJzz2x23eg', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4d62s5ZtcK2s2Rdngp6Sz9T2lg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,6,2,5', 'cafc1c06bc899d4c0bc81b14d1de0858', 'random', 'won', 1, NULL, true, 2, NULL, '2020-03-02 00:03:46.014514+00', '2020-03-02 00:03:53.014637+00', '2020-03-02 00:03:53.014637+00', '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4d703dVYsta0EnpzGiG8EGW71A', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,2,3,4', 'b0da036d80d1a80c828dc8e93c432080', 'random', 'won', 1, NULL, true, 2, NULL, '2020-03-02 00:04:00.01476+00', '2020-03-02 00:04:07.014883+00', '2020-03-02 00:04:07.014883+00', '5e5c4a44rIJTGwrSS-XEAtuQAaB2vQ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4d7enydyF68z8UGZ4MWMuQAADg', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,5,3,1', '5153e7b8a9de09c59165de7afc0b2158', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 00:04:14.015006+00', '2020-03-02 00:04:14.015006+00', NULL, '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', NULL, NULL, NULL, NULL, '5e5c4d7eFhhCwEgsHqvGHbJolrE9PA', 5, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4d7eklSqwqj6r1SvoQbVqQrdKg', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,1,4,1', '618964fe082e5338765cc2c689a82483', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:04:14.015006+00', '2020-03-02 00:06:06.016974+00', NULL, '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', NULL, NULL, NULL, NULL, '5e5c4d7eFhhCwEgsHqvGHbJolrE9PA', 4, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4d7e4ArXFbb7eaFgnRLzWMuGDg', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,6,3,4', '664e8812c9ff31a7982574de752a944e', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 00:04:14.015006+00', '2020-03-02 00:04:28.015252+00', '2020-03-02 00:04:28.015252+00', '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', NULL, NULL, NULL, NULL, '5e5c4d7eFhhCwEgsHqvGHbJolrE9PA', 1, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4df5lmtOJUSn30GaTRRxIFccUw', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '2,1', 'babe1c7f76a66e485ec29b1e7677cc25', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:06:13.017097+00', '2020-03-02 00:06:20.01722+00', '2020-03-02 00:06:20.01722+00', NULL, NULL, NULL, NULL, NULL, '5e5c4df5ubTFtsrDXvM_hlH6CP6Jww', 1, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4df5gETvBdJqC6mkm9mAhgsT_w', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '2,2', 'a48032bcd9a9ac3e6aef11cc29103882', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:06:13.017097+00', '2020-03-02 00:06:20.01722+00', '2020-03-02 00:06:20.01722+00', NULL, NULL, NULL, NULL, NULL, '5e5c4df5ubTFtsrDXvM_hlH6CP6Jww', 2, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4df5yTE1Mt7m9OE43JyG7XnGEA', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '1,2', '5ba993d67f9f9ea97760d05e3457a8b2', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:06:13.017097+00', '2020-03-02 00:06:20.01722+00', '2020-03-02 00:06:20.01722+00', NULL, NULL, NULL, NULL, NULL, '5e5c4df5ubTFtsrDXvM_hlH6CP6Jww', 3, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4df5Ibxu7djlOlNgdsTY9mZEcw', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '1,1', '4752abe4d4af4375be36df2ae777d54f', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:06:13.017097+00', '2020-03-02 00:06:20.01722+00', '2020-03-02 00:06:20.01722+00', NULL, NULL, NULL, NULL, NULL, '5e5c4df5ubTFtsrDXvM_hlH6CP6Jww', 4, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4e03nx2al72PbemOD43gtesAZQ', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,6,1,2', '5810d0226497a5a565d7a9dc2594c919', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 00:06:27.017343+00', '2020-03-02 00:06:34.017466+00', '2020-03-02 00:06:34.017466+00', '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', NULL, NULL, NULL, NULL, '5e5c4e03bY2c0yPhhSA8JEaFfBc8QQ', 1, NULL, false, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4e03tHWkzGYlWqn1rIZpOndnSQ', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,1,5,2', '58bbc8b5401572cb9226f12781c2b80d', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 00:06:27.017343+00', '2020-03-02 00:06:34.017466+00', '2020-03-02 00:06:34.017466+00', '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', NULL, NULL, NULL, NULL, '5e5c4e03bY2c0yPhhSA8JEaFfBc8QQ', 2, NULL, false, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4e2dX6gwlJtuXYg2tIa4uXlLlg', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,4,3', '10b249eba5056fabe12bb4896ad7c6f8', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 00:07:09.018081+00', '2020-03-02 00:07:09.018081+00', NULL, '5e5c4a36nAVOoj1p8GgraJzz2x23eg', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c4e11p_qZrD4QcOdoR4pJ5fvGPQ', true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c5c75ZU6meMGNl8B9tBb2FnWuIw', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', '52257d58629b44daa603247574101f90', 'chosen', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:08:05.019065+00', '2020-03-02 01:08:19.019311+00', '2020-03-02 01:08:19.019311+00', '5e5c4a36nAVOoj1p8GgraJzz2x23eg', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5c6eGpvpAuxkPlghx60vTjTmXQ', true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4e18dCozHSYL2cfzyakRUQ47gw', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,4,3', '22de490d758969f5238a6d5129331188', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 00:06:48.017712+00', '2020-03-02 00:07:30.01845+00', '2020-03-02 00:07:30.01845+00', '5e5c4a59ITRlm22iq2p8Xw3qCgtC4w', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c4e11p_qZrD4QcOdoR4pJ5fvGPQ', true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4e1f9OhqSMerpYnryB293gw4SA', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,4,3', 'dc5cdc011849665cb7c2329777d2a3f3', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 00:06:55.017835+00', '2020-03-02 00:07:44.018696+00', '2020-03-02 00:07:44.018696+00', '5e5c4a4b13n0P3nN_P4ojzZR3_md4Q', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c4e11p_qZrD4QcOdoR4pJ5fvGPQ', true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c4e26tZ9ZhW-rwSpAhSFLQDTSOw', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,4,3', '88c802c13c60cd347931e7626eab8d40', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:07:02.017958+00', '2020-03-02 01:07:51.018819+00', '2020-03-02 01:07:51.018819+00', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c4e11p_qZrD4QcOdoR4pJ5fvGPQ', true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c5c8ao_k4cCWXcOcif5JVAMAJUg', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', '362e86a8ebf0a8884406fbe9b9cb5902', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 01:08:26.019434+00', '2020-03-02 01:08:33.019557+00', NULL, '5e5c4a4b13n0P3nN_P4ojzZR3_md4Q', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5c6eGpvpAuxkPlghx60vTjTmXQ', true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c5c98qKmq9czE9rX7MUncRoAc-A', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', '5e2d25a59c11918aacacc4722f4978ac', 'chosen', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:08:40.01968+00', '2020-03-02 01:08:47.019803+00', '2020-03-02 01:08:47.019803+00', '5e5c4a52L9qNjhSuZJt82EXanxWbcQ', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5c6eGpvpAuxkPlghx60vTjTmXQ', true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c5cc9xMZ0Fr5MuZkC92yto4pOuA', 'challenge', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '6,3,6,1,5', 'ba8129ae9bcf99a18ee2755caf30ecbc', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 01:09:29.020541+00', '2020-03-02 01:09:36.020664+00', NULL, '5e5c4a4b13n0P3nN_P4ojzZR3_md4Q', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5cadFIOT2_w_Yds8-fN8TnvN0A', true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c5cb4IB2DCy3t4VYZdB0bpaqg3Q', 'challenge', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '6,3,6,1,5', '2ffb680406c9007dba49cbcea3ed7e3f', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:09:08.020172+00', '2020-03-02 01:09:22.020418+00', '2020-03-02 01:09:22.020418+00', '5e5c4a36nAVOoj1p8GgraJzz2x23eg', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5cadFIOT2_w_Yds8-fN8TnvN0A', true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c5cd79xtE289UiPxsQ0BdTzrlUA', 'challenge', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '6,3,6,1,5', '143c1ab8b8338d6bf30d141792adb03f', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:09:43.020787+00', '2020-03-02 01:09:50.02091+00', '2020-03-02 01:09:50.02091+00', '5e5c4a52L9qNjhSuZJt82EXanxWbcQ', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5cadFIOT2_w_Yds8-fN8TnvN0A', true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c5ceci-H5AtfpDmfsvIsGQyvUyw', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,4,2,5', '2187515cc80e2a9e277654913f03aeab', 'random', 'resigned', 0, NULL, true, 2, NULL, '2020-03-02 01:10:04.021156+00', '2020-03-02 01:10:18.021402+00', '2020-03-02 01:10:18.021402+00', '5e5c4a44rIJTGwrSS-XEAtuQAaB2vQ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c5cf3xVBT4uW-0dcD3GF0Izcz5A', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,6,3,4', 'd084dd79774aef305b5690d752f8d9ea', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:10:11.021279+00', '2020-03-02 01:10:18.021402+00', '2020-03-02 01:10:18.021402+00', '5e5c4a44rIJTGwrSS-XEAtuQAaB2vQ', NULL, NULL, NULL, NULL, '5e5c5cf3V7hpjYtwrOwImj3XprF6Tg', 1, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c5d08Pa7_Qh1gV1gk6MwJWscMCA', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,2,5,6', '404520169baf2c9b02b35ebb31405ee4', 'random', 'resigned', 0, NULL, true, 2, NULL, '2020-03-02 01:10:32.021648+00', '2020-03-02 01:10:46.021894+00', '2020-03-02 01:10:46.021894+00', '5e5c4a59ITRlm22iq2p8Xw3qCgtC4w', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c5d0fh8yDFCtEdtQEhfOkwpuqvA', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,3,3,1', 'e52f7892b2217b220e032ee325af9b5c', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:10:39.021771+00', '2020-03-02 01:10:46.021894+00', '2020-03-02 01:10:46.021894+00', '5e5c4a59ITRlm22iq2p8Xw3qCgtC4w', NULL, NULL, NULL, NULL, '5e5c5d0f77dJzbZmIOeC4w_NKhKLGQ', 1, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c5d3957SK2uzKACJkii4TG3sVlg', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,5,5,1', '651a7d04aad10ca6d2da377b763b2740', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 01:11:21.022509+00', '2020-03-02 01:11:21.022509+00', NULL, '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', NULL, NULL, NULL, NULL, '5e5c5d39oIuVSzxImP5rh5uNESutDQ', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5d248wwx3xntOpniNm97puqVoQ', 0),
	('5e5c5e3cApIErqM3nebJMwrbUeAuoA', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,5,5,5', '0a0247bd711494e666c2f472367276b8', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:15:40.02706+00', '2020-03-02 01:16:08.027552+00', '2020-03-02 01:16:08.027552+00', '5e5c4a36nAVOoj1p8GgraJzz2x23eg', NULL, NULL, NULL, NULL, '5e5c5e3cybnX2kRPYT_YBbig01CWcQ', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5dccu89WFxQug5gzmvaxp-Y_3A', 0),
	('5e5c5d39YK4fB5fNKZJ5fTgp60GxVA', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,2,2,2', '562139b3fd743dd134b8f206f390ac23', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 01:11:21.022509+00', '2020-03-02 01:12:03.023247+00', '2020-03-02 01:12:03.023247+00', '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', NULL, NULL, NULL, NULL, '5e5c5d39oIuVSzxImP5rh5uNESutDQ', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5d248wwx3xntOpniNm97puqVoQ', 0),
	('5e5c5d7fAAzCLgV-3QE_VTs5j-L2cg', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,2,5,4', '5daa514ae5b1dd59d9f6bd13e96dcc51', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 01:12:31.023739+00', '2020-03-02 01:12:45.023985+00', '2020-03-02 01:12:45.023985+00', '5e5c4a36nAVOoj1p8GgraJzz2x23eg', NULL, NULL, NULL, NULL, '5e5c5d7fUkNlMYtTAhtL1lJe1fpTYg', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5d248wwx3xntOpniNm97puqVoQ', 0),
	('5e5c5d7fthsQbi7n7J8mnuiqKx4jfw', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,6,5,3', 'c66e2a89fc8ee20f4242c34573487ee3', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:12:31.023739+00', '2020-03-02 01:13:13.024477+00', '2020-03-02 01:13:13.024477+00', '5e5c4a36nAVOoj1p8GgraJzz2x23eg', NULL, NULL, NULL, NULL, '5e5c5d7fUkNlMYtTAhtL1lJe1fpTYg', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5d248wwx3xntOpniNm97puqVoQ', 0),
	('5e5c5de8efn3cQcvn3daiY_NTFYldA', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,2,4,4', '53cec823d5ad5bc64ea27f1569f5af06', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:14:16.025584+00', '2020-03-02 01:14:44.026076+00', '2020-03-02 01:14:44.026076+00', '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', NULL, NULL, NULL, NULL, '5e5c5de8kcSyzbu1kDt4RK_Tl8RPZQ', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5dccu89WFxQug5gzmvaxp-Y_3A', 0),
	('5e5c5de8agsTd0CpZVL-eivmOyUucQ', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,6,3,6', '9db897788cc5c68f31e38990c33c6594', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 01:14:16.025584+00', '2020-03-02 01:14:16.025584+00', NULL, '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', NULL, NULL, NULL, NULL, '5e5c5de8kcSyzbu1kDt4RK_Tl8RPZQ', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5dccu89WFxQug5gzmvaxp-Y_3A', 1),
	('5e5c5e3cdnV7aPKKuJaD2hPhdsNI2w', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,6,1,6', 'aa57a56f45b583a2df0f96d2ad6c6eca', 'random', 'lost', 0, NULL, false, 2, NULL, '2020-03-02 01:15:40.02706+00', '2020-03-02 01:15:54.027306+00', '2020-03-02 01:15:54.027306+00', '5e5c4a36nAVOoj1p8GgraJzz2x23eg', NULL, NULL, NULL, NULL, '5e5c5e3cybnX2kRPYT_YBbig01CWcQ', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5dccu89WFxQug5gzmvaxp-Y_3A', 2),
	('5e5c5e5fWCX_ulC6kMHyAZD8t6xMoA', 'solo', 'classic-strict', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,4', '35437311e84651a305ff17e89ff3d3fd', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 01:16:15.027675+00', '2020-03-02 01:16:22.027798+00', NULL, '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, true, false, NULL, 2),
	('5e5c5ec8Y3ZzOcRme0ifJATUt46iHQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,2,6,2', '25b5c99bd7d90d2740ed32349fe1406a', 'random', 'resigned', 1, NULL, false, 3, NULL, '2020-03-02 01:18:00.02952+00', '2020-03-02 03:20:41.032349+00', '2020-03-02 03:20:41.032349+00', NULL, NULL, '5e5c5e89QigQvj42Yi2XSw7MS9-gPQ', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c5e9eg267QrySbd1stddBWkuXxg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,5,4,4', 'e505e96f1e6eb9d4b945fefd35ee9ec9', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:17:18.028782+00', '2020-03-02 01:17:46.029274+00', '2020-03-02 01:17:46.029274+00', NULL, NULL, '5e5c5e89QigQvj42Yi2XSw7MS9-gPQ', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c7c70VnoU4iOxQtEmJ9tkvyKB8g', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,2,6,6', '15610f89abe9d354a9bc5eb66df8eff3', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 03:24:32.036408+00', '2020-03-02 03:24:39.036531+00', '2020-03-02 03:24:39.036531+00', NULL, NULL, '5e5c7c46Pgk_iqzqwRddSPR_SzEGRw', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c5f3fKJEkkJCzRSjdhCV1oW2Szg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,2,1,1', '25b785ef9a9a2702c8915ffa3d77bba0', 'random', 'resigned', 1, NULL, false, 3, NULL, '2020-03-02 01:19:59.031611+00', '2020-03-02 03:20:48.032472+00', '2020-03-02 03:20:48.032472+00', NULL, NULL, '5e5c5ee4xYyqpxYEa05ZzI2lTXjQRg', 3, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c5ef9zz8gTXHhQAwPHKa8tB7cNA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,3,5,5', '818f4d06d0bbf1004fbddaa4c944feb0', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:18:49.030381+00', '2020-03-02 01:19:17.030873+00', '2020-03-02 01:19:17.030873+00', NULL, NULL, '5e5c5ee4xYyqpxYEa05ZzI2lTXjQRg', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c5f23zN2VQbjLUZyex2LW_c7BbQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,1,5,3', 'f0a38de2e29c84a4af495da32549e281', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 01:19:31.031119+00', '2020-03-02 01:19:45.031365+00', '2020-03-02 01:19:45.031365+00', NULL, NULL, '5e5c5ee4xYyqpxYEa05ZzI2lTXjQRg', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c7c00V6AYwBKVMyzt6z89ldrhRw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,5,6,3', 'd5a595df7405aeb2e30286659f909089', 'random', 'won', 4, NULL, false, 5, NULL, '2020-03-02 03:22:40.03444+00', '2020-03-02 03:23:36.035424+00', '2020-03-02 03:23:36.035424+00', NULL, NULL, '5e5c7b97U1kCFRP3Jy9g0C0wLJoopA', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c7bac03MKUXpJBrkmcC5UIZwIIg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,4,6,6', '32b2c567808771901d360d7a43c84dcc', 'random', 'won', 5, NULL, false, 6, NULL, '2020-03-02 03:21:16.032964+00', '2020-03-02 03:22:26.034194+00', '2020-03-02 03:22:26.034194+00', NULL, NULL, '5e5c7b97U1kCFRP3Jy9g0C0wLJoopA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c7c5brceMklCfIi1Lj6v1R89qDQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,4', '86395655f84be801aa05f41dfce64e3c', 'chosen', 'won', 1, NULL, false, 2, NULL, '2020-03-02 03:24:11.036039+00', '2020-03-02 03:24:18.036162+00', '2020-03-02 03:24:18.036162+00', NULL, NULL, '5e5c7c46Pgk_iqzqwRddSPR_SzEGRw', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c7ca17d7rsn0wuVSxgCV9Csvmnw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,4,3,3', 'c969357c14a724afecbb6f4557ba2217', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:25:21.037269+00', '2020-03-02 03:25:49.037761+00', '2020-03-02 03:25:49.037761+00', NULL, NULL, '5e5c7c8cwiXYwaBvx8AFATI5qfJHgg', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c7ccb4lAYk58yLjrQ8pg4CDmTww', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,2,5,3', 'c492e4d79d78c30c4b0e41d4aaf79c77', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 03:26:03.038007+00', '2020-03-02 03:26:45.038745+00', '2020-03-02 03:26:45.038745+00', NULL, NULL, '5e5c7c8cwiXYwaBvx8AFATI5qfJHgg', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c7d11NyYU0ILFW-C75Df9xHef6w', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,5,4,3', 'be778479468dab8615c9ed6dcc43b158', 'chosen', 'won', 5, NULL, false, 6, NULL, '2020-03-02 03:27:13.039237+00', '2020-03-02 03:28:16.040344+00', '2020-03-02 03:28:16.040344+00', NULL, NULL, '5e5c7d03HYwN4O764ppZiwhewLft6g', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c7d5eOoH_izbUjXv5pf3l5mORmg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,5,2,5', 'd6c0513879b5b5704a620d61a16f4a1c', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 03:28:30.04059+00', '2020-03-02 03:28:37.040713+00', '2020-03-02 03:28:37.040713+00', NULL, NULL, '5e5c7d03HYwN4O764ppZiwhewLft6g', 2, 2, NULL, NULL, NULL, true, NULL, true, false, false, NULL, 0),
	('5e5c7d88STykR3IjaaXwnvoTNwe1-w', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,4', '1ab0453714fb508059a3b45c8baab5ff', 'chosen', 'won', 1, NULL, false, 2, NULL, '2020-03-02 03:29:12.041328+00', '2020-03-02 03:29:19.041451+00', '2020-03-02 03:29:19.041451+00', NULL, NULL, '5e5c7d73ufhG9yJU6Vz_LGIuETygFQ', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c7d9dY0gsRQPDBun88A-8_f00Zg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,5,6,6', '13f3d8ac45a635f2416ee58b4191d89f', 'chosen', 'resigned', 1, NULL, false, 3, NULL, '2020-03-02 03:29:33.041697+00', '2020-03-02 03:29:54.042066+00', '2020-03-02 03:29:54.042066+00', NULL, NULL, '5e5c7d73ufhG9yJU6Vz_LGIuETygFQ', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c7dceV_FNKAL0g1YlgC-af7DTkg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,4,2', 'ddeb1e86b8a891e56ef8d72ad7387d26', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 03:30:22.042558+00', '2020-03-02 03:30:36.042804+00', '2020-03-02 03:30:36.042804+00', NULL, NULL, '5e5c7db91sYwxM4xeSHodfIF-gaK3A', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c81c5E_JVPn2lp4t4ngOdZlkjmA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,1,5,5', '8b0b7ce1ac8e0d27db0fa273f968fc24', 'random', 'lost', 10, NULL, false, 11, NULL, '2020-03-02 03:47:17.060393+00', '2020-03-02 03:49:30.06273+00', '2020-03-02 03:49:30.06273+00', NULL, NULL, '5e5c81b7UoajFliqxLmMhY_gzLFLaQ', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c7fcdZNFsG76F1N9hp0VOIlm43g', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,1,2,5', '2c381a0e94589e2e6d792573b6f3eb52', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 03:38:53.051537+00', '2020-03-02 03:39:35.052275+00', '2020-03-02 03:39:35.052275+00', NULL, NULL, '5e5c7f1eSU6BtKIcxLBJLKiPV0FmfA', 3, 3, NULL, NULL, NULL, true, NULL, true, false, false, NULL, 0),
	('5e5c7dealU7iQ3fGh6Zq3BP9JwK32w', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,3,6,4', 'af942a08d200e0e72e2d54b9f756fb64', 'random', 'resigned', 5, NULL, false, 7, NULL, '2020-03-02 03:30:50.04305+00', '2020-03-02 03:32:14.044526+00', '2020-03-02 03:32:14.044526+00', NULL, NULL, '5e5c7db91sYwxM4xeSHodfIF-gaK3A', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c8155sZPfa_0sIk07x3yW-M-a4A', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,5,1', '2f232a52892269d8637d81fdcca16c35', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 03:45:25.058425+00', '2020-03-02 03:46:07.059163+00', '2020-03-02 03:46:07.059163+00', NULL, NULL, '5e5c81406vb0aLv1w79ZFuLEJnWVgQ', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c7e5aUD2TGFmOiNmED5b8KN_bgw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,5,6,4', '8be3a6c2b17fa7e67abcd7fc800b53ad', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:32:42.045018+00', '2020-03-02 03:33:10.04551+00', '2020-03-02 03:33:10.04551+00', NULL, NULL, '5e5c7e453oxQtMrF0wOKxmm2ZCPXGA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c8028p_d9CwN-W1-Zd8YK2Kubng', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,4', 'adf1590ab3134fdf4bf532a32c2afe81', 'chosen', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:40:24.053136+00', '2020-03-02 03:40:45.053505+00', '2020-03-02 03:40:45.053505+00', NULL, NULL, '5e5c80130lG3fJU2aavsV7KFoN3f3Q', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c7e84zSk5lI7VtQ12BTFbGarBnQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,5,4,5', '792de1a5754cde1403dd46d750e3ac7b', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 03:33:24.045756+00', '2020-03-02 03:34:06.046494+00', '2020-03-02 03:34:06.046494+00', NULL, NULL, '5e5c7e453oxQtMrF0wOKxmm2ZCPXGA', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c8067juUIdvQt8a7QLZTzLRfBWA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', '0ffb91450878a3da4f196f5c75709a26', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:41:27.054243+00', '2020-03-02 03:41:34.054366+00', NULL, NULL, NULL, '5e5c804bqYA5534NY1671R9ktzkw2A', 1, 3, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c7ed8mg94gVNGrR-ooWApQ0IRfA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,5,6,5', '7d0da15bd0c5181e4c7704680f220f96', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:34:48.047232+00', '2020-03-02 03:35:16.047724+00', '2020-03-02 03:35:16.047724+00', NULL, NULL, '5e5c7ec3EjcoyqXO6Y-86CcI69z_5g', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c818dzJff8oEqiZlpbDs5HzUQmg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,3,1,2', 'be13a5623d9d5f0b59dfdef69f5cab3d', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:46:21.059409+00', '2020-03-02 03:46:35.059655+00', NULL, NULL, NULL, '5e5c81406vb0aLv1w79ZFuLEJnWVgQ', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c7f3aNy4WHtHDKEo68d-sagkzcQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,3,1,6', 'bc145e002533861e91ea093999b65e8a', 'random', 'won', 6, NULL, false, 7, NULL, '2020-03-02 03:36:26.048954+00', '2020-03-02 03:37:50.05043+00', '2020-03-02 03:37:50.05043+00', NULL, NULL, '5e5c7f1eSU6BtKIcxLBJLKiPV0FmfA', 1, 3, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c809105lxp5Mqp6cqyeKXcjME3A', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,2,1,4', '6c0444b5f9ce708a9f15d0a89f0d831a', 'random', 'won', 5, NULL, false, 6, NULL, '2020-03-02 03:42:09.054981+00', '2020-03-02 03:43:19.056211+00', '2020-03-02 03:43:19.056211+00', NULL, NULL, '5e5c807ct3BOIufy6inViSW0ZQbhrA', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c7f9ckesU7y4ak3fROqhafsvWSw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,4,2,3', 'd5cfd7be2fa715a264821249af3a71c4', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:38:04.050676+00', '2020-03-02 03:38:32.051168+00', '2020-03-02 03:38:32.051168+00', NULL, NULL, '5e5c7f1eSU6BtKIcxLBJLKiPV0FmfA', 2, 3, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c80e5qwc-TvfBG8UOPPDLm_NpPg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,1,2,1', 'ed062225761ef11d01e27469cb97b296', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:43:33.056457+00', '2020-03-02 03:43:47.056703+00', NULL, NULL, NULL, '5e5c807ct3BOIufy6inViSW0ZQbhrA', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c8258cQW9F9wsxVJ79ZSNtZfFMw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,3,1,3', '6ab8a3cc31450e90865c1e3667c6c0f9', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:49:44.062976+00', '2020-03-02 03:49:58.063222+00', NULL, NULL, NULL, '5e5c81b7UoajFliqxLmMhY_gzLFLaQ', 2, 2, NULL, NULL, NULL, true, NULL, true, false, false, NULL, 0),
	('5e5c8116ywNVrtZny9DXyFcZ-1YGVA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,6,4,5', '431b2605f950a9a235db4988e3015677', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:44:22.057318+00', '2020-03-02 03:44:50.05781+00', '2020-03-02 03:44:50.05781+00', NULL, NULL, '5e5c8101gWE7ThnjGIcgiKzAPXkgkg', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c8282bGa1rbfh6l0sEnRmzBWwqw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,4,6,6', '8c5832dffe33a6a0105eebf663d24b31', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 03:50:26.063714+00', '2020-03-02 03:50:26.063714+00', NULL, NULL, NULL, '5e5c8274H3aJHTKAvvvaZBRSoFLP0Q', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c8323khi0o9ZPSukUmn21jiq7kQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,1,4,6', '3703737cef51dcbc27972d9c7ce69b61', 'random', 'playing', 1, NULL, false, 4, NULL, '2020-03-02 03:53:07.066543+00', '2020-03-02 03:54:03.067527+00', NULL, NULL, NULL, '5e5c830eittzgre-acM0QgkFZZpUpA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c82a5hemWDGpdb6RaNtc2DimE-A', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,5,3,4', 'e2681f8fb09ce6583d37c3d7669673b3', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:51:01.064329+00', '2020-03-02 03:51:29.064821+00', '2020-03-02 03:51:29.064821+00', NULL, NULL, '5e5c82894HQq7DDx_BX3gMzgq50lJQ', 1, 3, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c82d6MjT7GmhzRVlDpFttkxKBcw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,2,6,6', '851ffbd676d8d73ab980aca4ae556785', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:51:50.06519+00', '2020-03-02 03:52:04.065436+00', NULL, NULL, NULL, '5e5c82894HQq7DDx_BX3gMzgq50lJQ', 2, 3, NULL, NULL, NULL, true, NULL, true, false, false, NULL, 0),
	('5e5c83075DTjWPKdOF7GlU7D56ZrOg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,5,4,2', 'a408c878e467ae81222e13450b4da616', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 03:52:39.066051+00', '2020-03-02 03:52:39.066051+00', NULL, NULL, NULL, '5e5c82f2HADchs6Y56gjHyu0FkNTFA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, true, NULL, 0),
	('5e5c837efQThYU6CbmHMZfc9e-4JJg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,3,1,1', '8346a830219c7a812a87b14b558bdb0f', 'random', 'resigned', 0, NULL, false, 3, NULL, '2020-03-02 03:54:38.068142+00', '2020-03-02 03:55:13.068757+00', '2020-03-02 03:55:13.068757+00', NULL, NULL, '5e5c8369d9WbWk4QDcTLlbMTdNgLHA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c832adXHWaLKXCdvEQT4_bDRnig', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,3,2,1', '7f605963b880bd513c1ab8c74e46be27', 'random', 'won', 2, NULL, false, 4, NULL, '2020-03-02 03:53:14.066666+00', '2020-03-02 03:54:03.067527+00', '2020-03-02 03:54:03.067527+00', NULL, NULL, '5e5c830eittzgre-acM0QgkFZZpUpA', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, true, NULL, 0),
	('5e5c83c4hibqmv35JcS5rRxv1ToxXg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,1,4,1', 'ca07f60e9aa2c98665017ca9b43b958c', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 03:55:48.069372+00', '2020-03-02 03:55:55.069495+00', '2020-03-02 03:55:55.069495+00', NULL, NULL, '5e5c83a8Zu0xWtBKpURCZSo47smpjg', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, true, NULL, 0),
	('5e5c8385pb_HOVh4-GG7kMy7irixSg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,6,4,2', '35b63f7172aa0be69ea569fef813657d', 'random', 'resigned', 1, NULL, false, 3, NULL, '2020-03-02 03:54:45.068265+00', '2020-03-02 03:55:13.068757+00', '2020-03-02 03:55:13.068757+00', NULL, NULL, '5e5c8369d9WbWk4QDcTLlbMTdNgLHA', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, true, NULL, 0),
	('5e5c83bd9XUo0XqyK39BxVw4h0zHEQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,3,4', 'c7e14e690c03670b39bdc90ad390336a', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 03:55:41.069249+00', '2020-03-02 03:56:09.069741+00', '2020-03-02 03:56:09.069741+00', NULL, NULL, '5e5c83a8Zu0xWtBKpURCZSo47smpjg', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, true, NULL, 0),
	('5e5c840302PGMnowtKDi5NPvujiboA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,6,3,4', '88ccd08b39620126b16a7f26cf0f7b16', 'random', 'lost', 1, NULL, false, 3, NULL, '2020-03-02 03:56:51.070479+00', '2020-03-02 03:57:19.070971+00', '2020-03-02 03:57:19.070971+00', NULL, NULL, '5e5c83eefk7QT5_s35UE2dvU6adKQg', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0),
	('5e5c83fcWqoRguwjcf-xJLeMrvu_rA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,3,2,6', '7c9443293198f410190d37fbe7b8a94b', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 03:56:44.070356+00', '2020-03-02 03:57:19.070971+00', '2020-03-02 03:57:19.070971+00', NULL, NULL, '5e5c83eefk7QT5_s35UE2dvU6adKQg', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0),
	('5e5c843b6QAx8fm6cSuvykvCtpUAzw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,1,5,1', '9bb85222926caea421997deb0b25f014', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 03:57:47.071463+00', '2020-03-02 03:58:22.072078+00', '2020-03-02 03:58:22.072078+00', NULL, NULL, '5e5c842dyqvtO8NwH873Fc7s02bw5w', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0),
	('5e5c8442dnah8ggFv1C56xTUXTpZZw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,6,2,4', 'e200b3ca4b7f5bc40bb12385fab8bf79', 'random', 'lost', 1, NULL, false, 3, NULL, '2020-03-02 03:57:54.071586+00', '2020-03-02 03:58:22.072078+00', '2020-03-02 03:58:22.072078+00', NULL, NULL, '5e5c842dyqvtO8NwH873Fc7s02bw5w', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0),
	('5e5c85370lnnyRbD5x5MLLyMojioKA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,1,6,5', '32641140d8647bb3001ff5e7fbe1a194', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 04:01:59.075891+00', '2020-03-02 04:02:34.076506+00', '2020-03-02 04:02:34.076506+00', NULL, NULL, '5e5c8529nRUeSoSBDgo5PwGBAgPXfA', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0),
	('5e5c853efxiz-bi0v4jqAG6dupC7vw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,3,6,4', 'd764afcfb41245c928f01f2318037cab', 'random', 'lost', 1, NULL, false, 3, NULL, '2020-03-02 04:02:06.076014+00', '2020-03-02 04:02:34.076506+00', '2020-03-02 04:02:34.076506+00', NULL, NULL, '5e5c8529nRUeSoSBDgo5PwGBAgPXfA', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0),
	('5e5c847atZ-EPSHriiLw4dSaxnC37A', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,4,6,3', 'bccb54bad5958f4ab88913493bf63ffc', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 03:58:50.07257+00', '2020-03-02 03:59:25.073185+00', '2020-03-02 03:59:25.073185+00', NULL, NULL, '5e5c846cxPkfEZ-EvA6bqA9S8TTgQg', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0),
	('5e5c8481Z5smbjfHuP-CfE24KiMcMA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,4,6,4', '1ffc963000cc9bc2b4dc9bf555112d7f', 'random', 'lost', 1, NULL, false, 3, NULL, '2020-03-02 03:58:57.072693+00', '2020-03-02 03:59:25.073185+00', '2020-03-02 03:59:25.073185+00', NULL, NULL, '5e5c846cxPkfEZ-EvA6bqA9S8TTgQg', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0),
	('5e5c84b9be2ntJ2gJliGJ4SZ_MGY2A', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,2,1,1', 'cc704903cd7c29829b9617d769fdb34c', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 03:59:53.073677+00', '2020-03-02 04:00:28.074292+00', '2020-03-02 04:00:28.074292+00', NULL, NULL, '5e5c84abpt5LkS7Yr0_sUWAszrvq4A', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0),
	('5e5c84c0d4d6sPBF9iNTAmhmoRHNEw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,1,4,4', 'c78ec9426c318d9006dfca73c84ab291', 'random', 'lost', 1, NULL, false, 3, NULL, '2020-03-02 04:00:00.0738+00', '2020-03-02 04:00:28.074292+00', '2020-03-02 04:00:28.074292+00', NULL, NULL, '5e5c84abpt5LkS7Yr0_sUWAszrvq4A', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0),
	('5e5c857dIlW1zvZZIKCNBI8drR4PfA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,4,4,3', 'a88cc6410bd3190526f779d4c9e6bb39', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 04:03:09.077121+00', '2020-03-02 04:03:23.077367+00', NULL, NULL, NULL, '5e5c8568bO1GWWs-T-t1qZsrd_y7Ww', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0),
	('5e5c85760d-IpE_M2J-7scCwkw6rwg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,2,5,4', 'a8478f91fde4e855f7c8d9496fcc29b3', 'random', 'playing', 0, NULL, false, 2, NULL, '2020-03-02 04:03:02.076998+00', '2020-03-02 04:03:23.077367+00', NULL, NULL, NULL, '5e5c8568bO1GWWs-T-t1qZsrd_y7Ww', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c84f8axPrmmrcVPcZOYXIeiHnag', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,6,4,6', '841e75dc84e49722ca0aa85e081bd0ef', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 04:00:56.074784+00', '2020-03-02 04:01:31.075399+00', '2020-03-02 04:01:31.075399+00', NULL, NULL, '5e5c84ea5rxb7L0G8ImZY0prMmeVFg', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0),
	('5e5c84ffpzr0_oBKiAB7bH6nF3T2mQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,5,5,6', '1e08587314a44486ce61837342e4f8f3', 'random', 'lost', 1, NULL, false, 3, NULL, '2020-03-02 04:01:03.074907+00', '2020-03-02 04:01:31.075399+00', '2020-03-02 04:01:31.075399+00', NULL, NULL, '5e5c84ea5rxb7L0G8ImZY0prMmeVFg', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0),
	('5e5c85caZm632jP_T2xFJ5d70b_quQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,2,6,2', '95dd00675cd93ebe5cdfbfecb3018541', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 04:04:26.078474+00', '2020-03-02 04:04:54.078966+00', '2020-03-02 04:04:54.078966+00', NULL, NULL, '5e5c85b5FgVe4fBVaXzM-9RVxnsBFQ', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0),
	('5e5c85f4asfbUxlTIzfPeIT0yOF0TQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,5,5,1', '3683c4fa10ad4de75fafa9c3439f977a', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 04:05:08.079212+00', '2020-03-02 04:05:22.079458+00', NULL, NULL, NULL, '5e5c85b5FgVe4fBVaXzM-9RVxnsBFQ', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0);
INSERT INTO public.guesses VALUES
	('5e5c4a60s86nVbpjtltJKtyyccBTmg', 1, '1,1,3,6', 2, 0, '2020-03-01 23:51:03.001107+00', NULL, NULL),
	('5e5c4a60s86nVbpjtltJKtyyccBTmg', 2, '4,3,3,6', 4, 0, '2020-03-01 23:51:10.00123+00', NULL, NULL),
	('5e5c4a75Ja13Nj6HeXcEVT9sRNM8qg', 1, '4,3,3,6', 4, 0, '2020-03-01 23:51:24.001476+00', NULL, NULL),
	('5e5c4a83eneCNwWeJvO4xa7q0U9CUQ', 1, '1,1,3,6', 2, 0, '2020-03-01 23:51:38.001722+00', NULL, NULL),
	('5e5c4a91SKI9F7Tq0HcAkKfIcd4H1w', 1, '1,1,8,8,7', 4, 0, '2020-03-01 23:51:52.001968+00', NULL, NULL),
	('5e5c4aa6TsrVjliHBxQHvOnaaZDVEQ', 1, '1,1,3,5', 2, 0, '2020-03-01 23:52:13.002337+00', NULL, NULL),
	('5e5c4aa6TsrVjliHBxQHvOnaaZDVEQ', 2, '1,2,3,5', 2, 0, '2020-03-01 23:52:20.00246+00', NULL, NULL),
	('5e5c4aa6TsrVjliHBxQHvOnaaZDVEQ', 3, '1,3,3,5', 2, 0, '2020-03-01 23:52:27.002583+00', NULL, NULL),
	('5e5c4aa6TsrVjliHBxQHvOnaaZDVEQ', 4, '5,4,3,5', 4, 0, '2020-03-01 23:52:34.002706+00', NULL, NULL),
	('5e5c4ac9Ij2JdZ8U8j-NZmJAVjxP3w', 1, '1,1,3,4', 3, 0, '2020-03-01 23:52:48.002952+00', NULL, NULL),
	('5e5c4ac9Ij2JdZ8U8j-NZmJAVjxP3w', 2, '1,2,3,4', 2, 1, '2020-03-01 23:52:55.003075+00', NULL, NULL),
	('5e5c4ac9Ij2JdZ8U8j-NZmJAVjxP3w', 3, '1,3,3,4', 2, 1, '2020-03-01 23:53:02.003198+00', NULL, NULL),
	('5e5c4ac9Ij2JdZ8U8j-NZmJAVjxP3w', 4, '4,1,3,4', 4, 0, '2020-03-01 23:53:09.003321+00', NULL, NULL),
	('5e5c4aecG9SkvvYx1QcNnUX49RRusQ', 1, '1,1,3,3', 2, 0, '2020-03-01 23:53:23.003567+00', NULL, NULL),
	('5e5c4aecG9SkvvYx1QcNnUX49RRusQ', 2, '1,2,3,3', 2, 1, '2020-03-01 23:53:30.00369+00', NULL, NULL),
	('5e5c4aecG9SkvvYx1QcNnUX49RRusQ', 3, '1,3,3,3', 2, 0, '2020-03-01 23:53:37.003813+00', NULL, NULL),
	('5e5c4aecG9SkvvYx1QcNnUX49RRusQ', 4, '2,5,3,3', 4, 0, '2020-03-01 23:53:44.003936+00', NULL, NULL),
	('5e5c4b0fC0nQ4nUGUXJQfDN8jAV6lw', 1, '1,1,3,6', 2, 0, '2020-03-01 23:53:58.004182+00', NULL, NULL),
	('5e5c4b0fC0nQ4nUGUXJQfDN8jAV6lw', 2, '1,2,3,6', 2, 0, '2020-03-01 23:54:05.004305+00', NULL, NULL),
	('5e5c4b0fC0nQ4nUGUXJQfDN8jAV6lw', 3, '4,3,3,6', 4, 0, '2020-03-01 23:54:12.004428+00', NULL, NULL),
	('5e5c4b2bFsv4K2Ucj638EXrsHxIX2A', 1, '1,1,6,1', 3, 0, '2020-03-01 23:54:26.004674+00', NULL, NULL),
	('5e5c4b2bFsv4K2Ucj638EXrsHxIX2A', 2, '1,2,6,1', 2, 1, '2020-03-01 23:54:33.004797+00', NULL, NULL),
	('5e5c4b2bFsv4K2Ucj638EXrsHxIX2A', 3, '4,1,6,1', 4, 0, '2020-03-01 23:54:40.00492+00', NULL, NULL),
	('5e5c4b47tcN3ERTbZjDAi74bm_zbqg', 1, '1,1,4,2', 2, 0, '2020-03-01 23:54:54.005166+00', NULL, NULL),
	('5e5c4b47tcN3ERTbZjDAi74bm_zbqg', 2, '1,2,4,2', 3, 0, '2020-03-01 23:55:01.005289+00', NULL, NULL),
	('5e5c4b47tcN3ERTbZjDAi74bm_zbqg', 3, '3,2,4,2', 4, 0, '2020-03-01 23:55:08.005412+00', NULL, NULL),
	('5e5c4b63ZCpOqokjmqWebVD4J6xq2g', 1, '1,1,3,6', 2, 0, '2020-03-01 23:55:22.005658+00', NULL, NULL),
	('5e5c4b63ZCpOqokjmqWebVD4J6xq2g', 2, '1,2,3,6', 2, 0, '2020-03-01 23:55:29.005781+00', NULL, NULL),
	('5e5c4b63ZCpOqokjmqWebVD4J6xq2g', 3, '4,3,3,6', 4, 0, '2020-03-01 23:55:36.005904+00', NULL, NULL),
	('5e5c4b7fyVc5ATUxZBYDIngFDCw8fw', 1, '1,1,3,6', 2, 0, '2020-03-01 23:55:57.006273+00', NULL, NULL),
	('5e5c4b7fyVc5ATUxZBYDIngFDCw8fw', 2, '1,2,3,6', 2, 0, '2020-03-01 23:56:04.006396+00', NULL, NULL),
	('5e5c4b7fyVc5ATUxZBYDIngFDCw8fw', 3, '1,3,3,6', 3, 0, '2020-03-01 23:56:11.006519+00', NULL, NULL),
	('5e5c4b7fyVc5ATUxZBYDIngFDCw8fw', 4, '1,4,3,6', 2, 1, '2020-03-01 23:56:18.006642+00', NULL, NULL),
	('5e5c4b7fyVc5ATUxZBYDIngFDCw8fw', 5, '1,5,3,6', 2, 0, '2020-03-01 23:56:25.006765+00', NULL, NULL),
	('5e5c4b7fyVc5ATUxZBYDIngFDCw8fw', 6, '1,6,3,6', 2, 0, '2020-03-01 23:56:32.006888+00', NULL, NULL),
	('5e5c4b7fyVc5ATUxZBYDIngFDCw8fw', 7, '2,1,3,6', 2, 0, '2020-03-01 23:56:39.007011+00', NULL, NULL),
	('5e5c4b7fyVc5ATUxZBYDIngFDCw8fw', 8, '2,2,3,6', 2, 0, '2020-03-01 23:56:46.007134+00', NULL, NULL),
	('5e5c4b7fyVc5ATUxZBYDIngFDCw8fw', 9, '2,3,3,6', 3, 0, '2020-03-01 23:56:53.007257+00', NULL, NULL),
	('5e5c4b7fyVc5ATUxZBYDIngFDCw8fw', 10, '2,4,3,6', 2, 1, '2020-03-01 23:57:00.00738+00', NULL, NULL),
	('5e5c4befHPgfg0yxBwdFCtBNbxs4sg', 1, '1,1,4,5', 2, 0, '2020-03-01 23:57:42.008118+00', NULL, NULL),
	('5e5c4bfdXD6MQZyh_MRw72GNGY1K4A', 1, '1,1,2,4', 3, 0, '2020-03-01 23:58:03.008487+00', NULL, NULL),
	('5e5c4bfdXD6MQZyh_MRw72GNGY1K4A', 2, '1,2,2,4', 3, 0, '2020-03-01 23:58:10.00861+00', NULL, NULL),
	('5e5c4bfdXD6MQZyh_MRw72GNGY1K4A', 3, '1,3,2,4', 3, 0, '2020-03-01 23:58:17.008733+00', NULL, NULL),
	('5e5c4bfdXD6MQZyh_MRw72GNGY1K4A', 4, '1,4,2,4', 3, 0, '2020-03-01 23:58:24.008856+00', NULL, NULL),
	('5e5c4bfdXD6MQZyh_MRw72GNGY1K4A', 5, '1,5,2,4', 3, 0, '2020-03-01 23:58:31.008979+00', NULL, NULL),
	('5e5c4bfdXD6MQZyh_MRw72GNGY1K4A', 6, '2,1,2,4', 2, 1, '2020-03-01 23:58:38.009102+00', NULL, NULL),
	('5e5c4bfdXD6MQZyh_MRw72GNGY1K4A', 7, '2,2,2,4', 2, 0, '2020-03-01 23:58:45.009225+00', NULL, NULL),
	('5e5c4bfdXD6MQZyh_MRw72GNGY1K4A', 8, '2,3,2,4', 2, 0, '2020-03-01 23:58:52.009348+00', NULL, NULL),
	('5e5c4bfdXD6MQZyh_MRw72GNGY1K4A', 9, '2,4,2,4', 2, 0, '2020-03-01 23:58:59.009471+00', NULL, NULL),
	('5e5c4bfdXD6MQZyh_MRw72GNGY1K4A', 10, '2,5,2,4', 2, 0, '2020-03-01 23:59:06.009594+00', NULL, NULL),
	('5e5c4c66VgCY2rj82-R1uCw6Se4_LA', 1, '1,1,4,3', 2, 0, '2020-03-01 23:59:41.010209+00', NULL, NULL),
	('5e5c4c66VgCY2rj82-R1uCw6Se4_LA', 2, '3,6,4,3', 4, 0, '2020-03-01 23:59:48.010332+00', NULL, NULL),
	('5e5c4c7bTjw2nniNYFUIYnGNiX2F9A', 1, '1,1,5,6', 2, 0, '2020-03-02 00:00:02.010578+00', NULL, NULL),
	('5e5c4c97YZuS6T40iV9jI15tzv33vA', 1, '1,1,4,3', 2, 0, '2020-03-02 00:00:30.01107+00', NULL, NULL),
	('5e5c4cacKouEOQ57q9VzmAIXtXkyHw', 1, '1,_,2,_', 1, 1, '2020-03-02 00:00:51.011439+00', NULL, NULL),
	('5e5c4cbaFnd4ukpOcE_yroXaBLD6dA', 1, '_,_,3,1', 2, 1, '2020-03-02 00:01:05.011685+00', NULL, NULL),
	('5e5c4cc8lagF-hpMfCv03nDtySjjOw', 1, '9,8,7,0', 0, 1, '2020-03-02 00:01:19.011931+00', NULL, NULL),
	('5e5c4cd65WRdTs1qcIgksrfYseo6qA', 1, '9,8,7,0', 0, 1, '2020-03-02 00:01:33.012177+00', NULL, NULL),
	('5e5c4ce4qOZ1UPryRBCTuvJqPMBwoQ', 1, '9,8,7', 0, 1, '2020-03-02 00:01:47.012423+00', NULL, NULL),
	('5e5c4cf2Q54CBxJ16iykc2UyEVFNsQ', 1, '1,2,3', 1, 1, '2020-03-02 00:02:01.012669+00', NULL, NULL),
	('5e5c4cf2Q54CBxJ16iykc2UyEVFNsQ', 2, '1,1,2', 3, 0, '2020-03-02 00:02:08.012792+00', NULL, NULL),
	('5e5c4d1cwc3pF2q8Ss3HZDtq82Areg', 1, '1,1,5,5', 2, 0, '2020-03-02 00:02:43.013407+00', NULL, NULL),
	('5e5c4d1cwc3pF2q8Ss3HZDtq82Areg', 2, '1,2,5,5', 2, 0, '2020-03-02 00:02:50.01353+00', NULL, NULL),
	('5e5c4d1cwc3pF2q8Ss3HZDtq82Areg', 3, '5,4,5,5', 4, 0, '2020-03-02 00:02:57.013653+00', NULL, NULL),
	('5e5c4d38b5e5RubEk40wq9edea2f7A', 1, '1,1,6,6', 2, 0, '2020-03-02 00:03:11.013899+00', NULL, NULL),
	('5e5c4d38b5e5RubEk40wq9edea2f7A', 2, '4,4,6,6', 4, 0, '2020-03-02 00:03:18.014022+00', NULL, NULL),
	('5e5c4d4dgpJiISrlOWt3GsHMouBXWQ', 1, '1,1,2,1', 2, 0, '2020-03-02 00:03:32.014268+00', NULL, NULL),
	('5e5c4d4dgpJiISrlOWt3GsHMouBXWQ', 2, '4,4,2,1', 4, 0, '2020-03-02 00:03:39.014391+00', NULL, NULL),
	('5e5c4d62s5ZtcK2s2Rdngp6Sz9T2lg', 1, '1,6,2,5', 4, 0, '2020-03-02 00:03:53.014637+00', NULL, NULL),
	('5e5c4d703dVYsta0EnpzGiG8EGW71A', 1, '2,2,3,4', 4, 0, '2020-03-02 00:04:07.014883+00', NULL, NULL),
	('5e5c4d7e4ArXFbb7eaFgnRLzWMuGDg', 1, '1,1,3,4', 3, 0, '2020-03-02 00:04:21.015129+00', NULL, NULL),
	('5e5c4d7e4ArXFbb7eaFgnRLzWMuGDg', 2, '1,6,3,4', 4, 0, '2020-03-02 00:04:28.015252+00', NULL, NULL),
	('5e5c4d7e-B-W67aLKzIfiXdTGgKeaA', 1, '1,1,6,3', 2, 0, '2020-03-02 00:04:42.015498+00', NULL, NULL),
	('5e5c4d7e-B-W67aLKzIfiXdTGgKeaA', 2, '1,2,6,3', 2, 0, '2020-03-02 00:04:49.015621+00', NULL, NULL),
	('5e5c4d7e-B-W67aLKzIfiXdTGgKeaA', 3, '1,3,6,3', 2, 0, '2020-03-02 00:04:56.015744+00', NULL, NULL),
	('5e5c4d7e-B-W67aLKzIfiXdTGgKeaA', 4, '1,4,6,3', 3, 0, '2020-03-02 00:05:03.015867+00', NULL, NULL),
	('5e5c4d7e-B-W67aLKzIfiXdTGgKeaA', 5, '1,5,6,3', 2, 0, '2020-03-02 00:05:10.01599+00', NULL, NULL),
	('5e5c4d7e-B-W67aLKzIfiXdTGgKeaA', 6, '1,6,6,3', 2, 0, '2020-03-02 00:05:17.016113+00', NULL, NULL),
	('5e5c4d7e-B-W67aLKzIfiXdTGgKeaA', 7, '2,1,6,3', 2, 0, '2020-03-02 00:05:24.016236+00', NULL, NULL),
	('5e5c4d7e-B-W67aLKzIfiXdTGgKeaA', 8, '2,2,6,3', 2, 0, '2020-03-02 00:05:31.016359+00', NULL, NULL),
	('5e5c4d7e-B-W67aLKzIfiXdTGgKeaA', 9, '2,3,6,3', 2, 0, '2020-03-02 00:05:38.016482+00', NULL, NULL),
	('5e5c4d7e-B-W67aLKzIfiXdTGgKeaA', 10, '2,4,6,3', 3, 0, '2020-03-02 00:05:45.016605+00', NULL, NULL),
	('5e5c4d7eklSqwqj6r1SvoQbVqQrdKg', 1, '1,2,4,1', 3, 0, '2020-03-02 00:06:06.016974+00', NULL, NULL),
	('5e5c4df5lmtOJUSn30GaTRRxIFccUw', 1, '2,1', 2, 0, '2020-03-02 00:06:20.01722+00', NULL, NULL),
	('5e5c4df5gETvBdJqC6mkm9mAhgsT_w', 1, '2,2', 2, 0, '2020-03-02 00:06:20.01722+00', NULL, NULL),
	('5e5c4df5yTE1Mt7m9OE43JyG7XnGEA', 1, '1,2', 2, 0, '2020-03-02 00:06:20.01722+00', NULL, NULL),
	('5e5c4df5Ibxu7djlOlNgdsTY9mZEcw', 1, '1,1', 2, 0, '2020-03-02 00:06:20.01722+00', NULL, NULL),
	('5e5c4e18dCozHSYL2cfzyakRUQ47gw', 1, '1,1,4,3', 3, 0, '2020-03-02 00:07:16.018204+00', NULL, NULL),
	('5e5c4e18dCozHSYL2cfzyakRUQ47gw', 2, '1,2,4,3', 2, 2, '2020-03-02 00:07:23.018327+00', NULL, NULL),
	('5e5c4e18dCozHSYL2cfzyakRUQ47gw', 3, '2,1,4,3', 4, 0, '2020-03-02 00:07:30.01845+00', NULL, NULL),
	('5e5c4e1f9OhqSMerpYnryB293gw4SA', 1, '1,1,4,3', 3, 0, '2020-03-02 00:07:37.018573+00', NULL, NULL),
	('5e5c4e1f9OhqSMerpYnryB293gw4SA', 2, '2,1,4,3', 4, 0, '2020-03-02 00:07:44.018696+00', NULL, NULL),
	('5e5c4e26tZ9ZhW-rwSpAhSFLQDTSOw', 1, '2,1,4,3', 4, 0, '2020-03-02 01:07:51.018819+00', NULL, NULL),
	('5e5c5c75ZU6meMGNl8B9tBb2FnWuIw', 1, '1,1,1,4', 3, 0, '2020-03-02 01:08:12.019188+00', NULL, NULL),
	('5e5c5c75ZU6meMGNl8B9tBb2FnWuIw', 2, '2,1,1,4', 4, 0, '2020-03-02 01:08:19.019311+00', NULL, NULL),
	('5e5c5c8ao_k4cCWXcOcif5JVAMAJUg', 1, '1,1,1,4', 3, 0, '2020-03-02 01:08:33.019557+00', NULL, NULL),
	('5e5c5cb4IB2DCy3t4VYZdB0bpaqg3Q', 1, '1,1,6,1,5', 3, 0, '2020-03-02 01:09:15.020295+00', NULL, NULL),
	('5e5c5cb4IB2DCy3t4VYZdB0bpaqg3Q', 2, '6,3,6,1,5', 5, 0, '2020-03-02 01:09:22.020418+00', NULL, NULL),
	('5e5c5cc9xMZ0Fr5MuZkC92yto4pOuA', 1, '1,1,6,1,5', 3, 0, '2020-03-02 01:09:36.020664+00', NULL, NULL),
	('5e5c5d39YK4fB5fNKZJ5fTgp60GxVA', 1, '1,1,2,2', 2, 0, '2020-03-02 01:11:35.022755+00', NULL, NULL),
	('5e5c5d39YK4fB5fNKZJ5fTgp60GxVA', 2, '1,2,2,2', 3, 0, '2020-03-02 01:11:49.023001+00', NULL, NULL),
	('5e5c5d39YK4fB5fNKZJ5fTgp60GxVA', 3, '5,2,2,2', 4, 0, '2020-03-02 01:12:03.023247+00', NULL, NULL),
	('5e5c5d7fAAzCLgV-3QE_VTs5j-L2cg', 1, '5,2,5,4', 4, 0, '2020-03-02 01:12:45.023985+00', NULL, NULL),
	('5e5c5d7fthsQbi7n7J8mnuiqKx4jfw', 1, '1,1,5,3', 2, 0, '2020-03-02 01:12:59.024231+00', NULL, NULL),
	('5e5c5d7fthsQbi7n7J8mnuiqKx4jfw', 2, '5,6,5,3', 4, 0, '2020-03-02 01:13:13.024477+00', NULL, NULL),
	('5e5c5de8efn3cQcvn3daiY_NTFYldA', 1, '1,1,4,4', 2, 0, '2020-03-02 01:14:30.02583+00', NULL, NULL),
	('5e5c5de8efn3cQcvn3daiY_NTFYldA', 2, '3,2,4,4', 4, 0, '2020-03-02 01:14:44.026076+00', NULL, NULL),
	('5e5c5e5fWCX_ulC6kMHyAZD8t6xMoA', 1, '1,1,2,2', 1, 1, '2020-03-02 01:16:22.027798+00', NULL, 'd3d31886189681c8'),
	('5e5c5e9eg267QrySbd1stddBWkuXxg', 1, '1,1,4,4', 2, 0, '2020-03-02 01:17:32.029028+00', 2, NULL),
	('5e5c5e9eg267QrySbd1stddBWkuXxg', 2, '4,5,4,4', 4, 0, '2020-03-02 01:17:46.029274+00', 2, NULL),
	('5e5c5ec8Y3ZzOcRme0ifJATUt46iHQ', 1, '1,1,6,2', 2, 0, '2020-03-02 01:18:14.029766+00', 1, NULL),
	('5e5c5ef9zz8gTXHhQAwPHKa8tB7cNA', 1, '1,1,5,5', 2, 0, '2020-03-02 01:19:03.030627+00', 2, NULL),
	('5e5c5ef9zz8gTXHhQAwPHKa8tB7cNA', 2, '3,3,5,5', 4, 0, '2020-03-02 01:19:17.030873+00', 2, NULL),
	('5e5c5f23zN2VQbjLUZyex2LW_c7BbQ', 1, '6,1,5,3', 4, 0, '2020-03-02 01:19:45.031365+00', 1, NULL),
	('5e5c5f3fKJEkkJCzRSjdhCV1oW2Szg', 1, '1,1,1,1', 2, 0, '2020-03-02 01:20:13.031857+00', 2, NULL),
	('5e5c7bac03MKUXpJBrkmcC5UIZwIIg', 1, '1,1,6,6', 3, 0, '2020-03-02 03:21:30.03321+00', 2, NULL),
	('5e5c7bac03MKUXpJBrkmcC5UIZwIIg', 2, '1,2,6,6', 3, 0, '2020-03-02 03:21:44.033456+00', 2, NULL),
	('5e5c7bac03MKUXpJBrkmcC5UIZwIIg', 3, '1,3,6,6', 3, 0, '2020-03-02 03:21:58.033702+00', 2, NULL),
	('5e5c7bac03MKUXpJBrkmcC5UIZwIIg', 4, '1,5,6,6', 3, 0, '2020-03-02 03:22:12.033948+00', 2, NULL),
	('5e5c7bac03MKUXpJBrkmcC5UIZwIIg', 5, '1,4,6,6', 4, 0, '2020-03-02 03:22:26.034194+00', 2, NULL),
	('5e5c7c00V6AYwBKVMyzt6z89ldrhRw', 1, '1,1,6,3', 2, 0, '2020-03-02 03:22:54.034686+00', 1, NULL),
	('5e5c7c00V6AYwBKVMyzt6z89ldrhRw', 2, '1,2,6,3', 2, 0, '2020-03-02 03:23:08.034932+00', 1, NULL),
	('5e5c7c00V6AYwBKVMyzt6z89ldrhRw', 3, '1,3,6,3', 2, 0, '2020-03-02 03:23:22.035178+00', 1, NULL),
	('5e5c7c00V6AYwBKVMyzt6z89ldrhRw', 4, '5,5,6,3', 4, 0, '2020-03-02 03:23:36.035424+00', 1, NULL),
	('5e5c7c5brceMklCfIi1Lj6v1R89qDQ', 1, '1,2,3,4', 4, 0, '2020-03-02 03:24:18.036162+00', 2, NULL),
	('5e5c7ca17d7rsn0wuVSxgCV9Csvmnw', 1, '1,1,3,3', 2, 0, '2020-03-02 03:25:35.037515+00', 2, NULL),
	('5e5c7ca17d7rsn0wuVSxgCV9Csvmnw', 2, '2,4,3,3', 4, 0, '2020-03-02 03:25:49.037761+00', 2, NULL),
	('5e5c7ccb4lAYk58yLjrQ8pg4CDmTww', 1, '1,1,5,3', 2, 0, '2020-03-02 03:26:17.038253+00', 1, NULL),
	('5e5c7ccb4lAYk58yLjrQ8pg4CDmTww', 2, '1,2,5,3', 3, 0, '2020-03-02 03:26:31.038499+00', 1, NULL),
	('5e5c7ccb4lAYk58yLjrQ8pg4CDmTww', 3, '5,2,5,3', 4, 0, '2020-03-02 03:26:45.038745+00', 1, NULL),
	('5e5c7d11NyYU0ILFW-C75Df9xHef6w', 1, '1,1,2,3', 1, 0, '2020-03-02 03:27:20.03936+00', 2, NULL),
	('5e5c7d11NyYU0ILFW-C75Df9xHef6w', 2, '1,4,4,5', 1, 1, '2020-03-02 03:27:34.039606+00', 2, NULL),
	('5e5c7d11NyYU0ILFW-C75Df9xHef6w', 3, '6,1,6,5', 1, 1, '2020-03-02 03:27:48.039852+00', 2, NULL),
	('5e5c7d11NyYU0ILFW-C75Df9xHef6w', 4, '5,4,6,3', 1, 3, '2020-03-02 03:28:02.040098+00', 2, NULL),
	('5e5c7d11NyYU0ILFW-C75Df9xHef6w', 5, '6,5,4,3', 4, 0, '2020-03-02 03:28:16.040344+00', 2, NULL),
	('5e5c7d5eOoH_izbUjXv5pf3l5mORmg', 1, '4,5,2,5', 4, 0, '2020-03-02 03:28:37.040713+00', 1, NULL),
	('5e5c7d88STykR3IjaaXwnvoTNwe1-w', 1, '1,2,3,4', 4, 0, '2020-03-02 03:29:19.041451+00', 2, NULL),
	('5e5c7d9dY0gsRQPDBun88A-8_f00Zg', 1, '1,1,2,2', 0, 0, '2020-03-02 03:29:40.04182+00', 1, NULL),
	('5e5c7dceV_FNKAL0g1YlgC-af7DTkg', 1, '2,1,4,2', 4, 0, '2020-03-02 03:30:36.042804+00', 2, NULL),
	('5e5c7dealU7iQ3fGh6Zq3BP9JwK32w', 1, '1,1,6,4', 3, 0, '2020-03-02 03:31:04.043296+00', 1, NULL),
	('5e5c7dealU7iQ3fGh6Zq3BP9JwK32w', 2, '1,2,6,4', 3, 0, '2020-03-02 03:31:18.043542+00', 1, NULL),
	('5e5c7dealU7iQ3fGh6Zq3BP9JwK32w', 3, '1,4,6,4', 3, 0, '2020-03-02 03:31:32.043788+00', 1, NULL),
	('5e5c7dealU7iQ3fGh6Zq3BP9JwK32w', 4, '1,5,6,4', 3, 0, '2020-03-02 03:31:46.044034+00', 1, NULL),
	('5e5c7dealU7iQ3fGh6Zq3BP9JwK32w', 5, '1,6,6,4', 3, 0, '2020-03-02 03:32:00.04428+00', 1, NULL),
	('5e5c7e5aUD2TGFmOiNmED5b8KN_bgw', 1, '1,1,6,4', 2, 0, '2020-03-02 03:32:56.045264+00', 2, NULL),
	('5e5c7e5aUD2TGFmOiNmED5b8KN_bgw', 2, '2,5,6,4', 4, 0, '2020-03-02 03:33:10.04551+00', 2, NULL),
	('5e5c7e84zSk5lI7VtQ12BTFbGarBnQ', 1, '1,1,4,5', 2, 0, '2020-03-02 03:33:38.046002+00', 1, NULL),
	('5e5c7e84zSk5lI7VtQ12BTFbGarBnQ', 2, '1,2,4,5', 2, 0, '2020-03-02 03:33:52.046248+00', 1, NULL),
	('5e5c7e84zSk5lI7VtQ12BTFbGarBnQ', 3, '5,5,4,5', 4, 0, '2020-03-02 03:34:06.046494+00', 1, NULL),
	('5e5c7ed8mg94gVNGrR-ooWApQ0IRfA', 1, '1,1,6,5', 3, 0, '2020-03-02 03:35:02.047478+00', 2, NULL),
	('5e5c7ed8mg94gVNGrR-ooWApQ0IRfA', 2, '1,5,6,5', 4, 0, '2020-03-02 03:35:16.047724+00', 2, NULL),
	('5e5c7f3aNy4WHtHDKEo68d-sagkzcQ', 1, '1,1,1,6', 2, 0, '2020-03-02 03:36:40.0492+00', 2, NULL),
	('5e5c7f3aNy4WHtHDKEo68d-sagkzcQ', 2, '1,2,1,6', 2, 0, '2020-03-02 03:36:54.049446+00', 3, NULL),
	('5e5c7f3aNy4WHtHDKEo68d-sagkzcQ', 3, '1,3,1,6', 3, 0, '2020-03-02 03:37:08.049692+00', 2, NULL),
	('5e5c7f3aNy4WHtHDKEo68d-sagkzcQ', 4, '1,4,1,6', 2, 1, '2020-03-02 03:37:22.049938+00', 3, NULL),
	('5e5c7f3aNy4WHtHDKEo68d-sagkzcQ', 5, '1,5,1,6', 2, 0, '2020-03-02 03:37:36.050184+00', 2, NULL),
	('5e5c7f3aNy4WHtHDKEo68d-sagkzcQ', 6, '4,3,1,6', 4, 0, '2020-03-02 03:37:50.05043+00', 3, NULL),
	('5e5c7f9ckesU7y4ak3fROqhafsvWSw', 1, '1,1,2,3', 2, 0, '2020-03-02 03:38:18.050922+00', 3, NULL),
	('5e5c7f9ckesU7y4ak3fROqhafsvWSw', 2, '2,4,2,3', 4, 0, '2020-03-02 03:38:32.051168+00', 1, NULL),
	('5e5c7fcdZNFsG76F1N9hp0VOIlm43g', 1, '1,1,2,5', 3, 0, '2020-03-02 03:39:07.051783+00', 1, NULL),
	('5e5c7fcdZNFsG76F1N9hp0VOIlm43g', 2, '1,2,2,5', 2, 1, '2020-03-02 03:39:21.052029+00', 2, NULL),
	('5e5c7fcdZNFsG76F1N9hp0VOIlm43g', 3, '5,1,2,5', 4, 0, '2020-03-02 03:39:35.052275+00', 1, NULL),
	('5e5c8028p_d9CwN-W1-Zd8YK2Kubng', 1, '1,1,2,2', 1, 1, '2020-03-02 03:40:31.053259+00', 2, NULL),
	('5e5c8028p_d9CwN-W1-Zd8YK2Kubng', 2, '1,2,3,4', 4, 0, '2020-03-02 03:40:45.053505+00', 2, NULL),
	('5e5c8067juUIdvQt8a7QLZTzLRfBWA', 1, '1,1,2,2', 1, 2, '2020-03-02 03:41:34.054366+00', 2, NULL),
	('5e5c809105lxp5Mqp6cqyeKXcjME3A', 1, '1,1,1,4', 2, 0, '2020-03-02 03:42:23.055227+00', 2, NULL),
	('5e5c809105lxp5Mqp6cqyeKXcjME3A', 2, '1,2,1,4', 3, 0, '2020-03-02 03:42:37.055473+00', 2, NULL),
	('5e5c809105lxp5Mqp6cqyeKXcjME3A', 3, '1,3,1,4', 2, 0, '2020-03-02 03:42:51.055719+00', 2, NULL),
	('5e5c809105lxp5Mqp6cqyeKXcjME3A', 4, '1,4,1,4', 2, 0, '2020-03-02 03:43:05.055965+00', 2, NULL),
	('5e5c809105lxp5Mqp6cqyeKXcjME3A', 5, '2,2,1,4', 4, 0, '2020-03-02 03:43:19.056211+00', 2, NULL),
	('5e5c80e5qwc-TvfBG8UOPPDLm_NpPg', 1, '1,1,2,1', 3, 0, '2020-03-02 03:43:47.056703+00', 1, NULL),
	('5e5c8116ywNVrtZny9DXyFcZ-1YGVA', 1, '1,1,4,5', 2, 0, '2020-03-02 03:44:36.057564+00', 2, NULL),
	('5e5c8116ywNVrtZny9DXyFcZ-1YGVA', 2, '3,6,4,5', 4, 0, '2020-03-02 03:44:50.05781+00', 2, NULL),
	('5e5c8155sZPfa_0sIk07x3yW-M-a4A', 1, '1,1,5,1', 3, 0, '2020-03-02 03:45:39.058671+00', 2, NULL),
	('5e5c8155sZPfa_0sIk07x3yW-M-a4A', 2, '1,2,5,1', 2, 2, '2020-03-02 03:45:53.058917+00', 2, NULL),
	('5e5c8155sZPfa_0sIk07x3yW-M-a4A', 3, '2,1,5,1', 4, 0, '2020-03-02 03:46:07.059163+00', 2, NULL),
	('5e5c818dzJff8oEqiZlpbDs5HzUQmg', 1, '1,1,1,2', 2, 0, '2020-03-02 03:46:35.059655+00', 1, NULL),
	('5e5c81c5E_JVPn2lp4t4ngOdZlkjmA', 1, '3,4,2,4', 0, 0, '2020-03-02 03:47:24.060516+00', 2, NULL),
	('5e5c81c5E_JVPn2lp4t4ngOdZlkjmA', 2, '1,6,6,5', 1, 1, '2020-03-02 03:47:38.060762+00', 2, NULL),
	('5e5c81c5E_JVPn2lp4t4ngOdZlkjmA', 3, '3,1,1,5', 2, 0, '2020-03-02 03:47:52.061008+00', 2, NULL),
	('5e5c81c5E_JVPn2lp4t4ngOdZlkjmA', 4, '3,3,1,2', 0, 1, '2020-03-02 03:48:06.061254+00', 2, NULL),
	('5e5c81c5E_JVPn2lp4t4ngOdZlkjmA', 5, '4,5,4,3', 0, 1, '2020-03-02 03:48:20.0615+00', 2, NULL),
	('5e5c81c5E_JVPn2lp4t4ngOdZlkjmA', 6, '6,1,1,5', 2, 0, '2020-03-02 03:48:34.061746+00', 2, NULL),
	('5e5c81c5E_JVPn2lp4t4ngOdZlkjmA', 7, '2,3,1,5', 1, 1, '2020-03-02 03:48:48.061992+00', 2, NULL),
	('5e5c81c5E_JVPn2lp4t4ngOdZlkjmA', 8, '2,5,4,6', 0, 1, '2020-03-02 03:49:02.062238+00', 2, NULL),
	('5e5c81c5E_JVPn2lp4t4ngOdZlkjmA', 9, '1,3,5,1', 1, 1, '2020-03-02 03:49:16.062484+00', 2, NULL),
	('5e5c81c5E_JVPn2lp4t4ngOdZlkjmA', 10, '1,2,3,2', 0, 1, '2020-03-02 03:49:30.06273+00', 2, NULL),
	('5e5c8258cQW9F9wsxVJ79ZSNtZfFMw', 1, '1,1,1,3', 2, 0, '2020-03-02 03:49:58.063222+00', 1, NULL),
	('5e5c82a5hemWDGpdb6RaNtc2DimE-A', 1, '1,1,3,4', 3, 0, '2020-03-02 03:51:15.064575+00', 2, NULL),
	('5e5c82a5hemWDGpdb6RaNtc2DimE-A', 2, '1,5,3,4', 4, 0, '2020-03-02 03:51:29.064821+00', 3, NULL),
	('5e5c82d6MjT7GmhzRVlDpFttkxKBcw', 1, '1,1,6,6', 2, 0, '2020-03-02 03:52:04.065436+00', 3, NULL),
	('5e5c832adXHWaLKXCdvEQT4_bDRnig', 1, '1,1,2,1', 2, 0, '2020-03-02 03:53:28.066912+00', 1, NULL),
	('5e5c8323khi0o9ZPSukUmn21jiq7kQ', 1, '1,1,4,6', 3, 0, '2020-03-02 03:53:49.067281+00', 2, NULL),
	('5e5c832adXHWaLKXCdvEQT4_bDRnig', 2, '5,3,2,1', 4, 0, '2020-03-02 03:54:03.067527+00', 1, NULL),
	('5e5c8385pb_HOVh4-GG7kMy7irixSg', 1, '1,1,4,2', 2, 0, '2020-03-02 03:54:59.068511+00', 1, NULL),
	('5e5c83c4hibqmv35JcS5rRxv1ToxXg', 1, '3,1,4,1', 4, 0, '2020-03-02 03:55:55.069495+00', 1, NULL),
	('5e5c83bd9XUo0XqyK39BxVw4h0zHEQ', 1, '2,1,3,4', 4, 0, '2020-03-02 03:56:09.069741+00', 2, NULL),
	('5e5c840302PGMnowtKDi5NPvujiboA', 1, '1,1,3,4', 3, 0, '2020-03-02 03:57:05.070725+00', 1, NULL),
	('5e5c83fcWqoRguwjcf-xJLeMrvu_rA', 1, '4,3,2,6', 4, 0, '2020-03-02 03:57:19.070971+00', 2, NULL),
	('5e5c8442dnah8ggFv1C56xTUXTpZZw', 1, '1,1,2,4', 3, 0, '2020-03-02 03:58:08.071832+00', 1, NULL),
	('5e5c843b6QAx8fm6cSuvykvCtpUAzw', 1, '1,1,5,1', 4, 0, '2020-03-02 03:58:22.072078+00', 2, NULL),
	('5e5c8481Z5smbjfHuP-CfE24KiMcMA', 1, '1,1,6,4', 2, 0, '2020-03-02 03:59:11.072939+00', 1, NULL),
	('5e5c847atZ-EPSHriiLw4dSaxnC37A', 1, '3,4,6,3', 4, 0, '2020-03-02 03:59:25.073185+00', 2, NULL),
	('5e5c84c0d4d6sPBF9iNTAmhmoRHNEw', 1, '1,1,4,4', 3, 0, '2020-03-02 04:00:14.074046+00', 1, NULL),
	('5e5c84b9be2ntJ2gJliGJ4SZ_MGY2A', 1, '3,2,1,1', 4, 0, '2020-03-02 04:00:28.074292+00', 2, NULL),
	('5e5c84ffpzr0_oBKiAB7bH6nF3T2mQ', 1, '1,1,5,6', 2, 0, '2020-03-02 04:01:17.075153+00', 1, NULL),
	('5e5c84f8axPrmmrcVPcZOYXIeiHnag', 1, '6,6,4,6', 4, 0, '2020-03-02 04:01:31.075399+00', 2, NULL),
	('5e5c853efxiz-bi0v4jqAG6dupC7vw', 1, '1,1,6,4', 2, 0, '2020-03-02 04:02:20.07626+00', 1, NULL),
	('5e5c85370lnnyRbD5x5MLLyMojioKA', 1, '4,1,6,5', 4, 0, '2020-03-02 04:02:34.076506+00', 2, NULL),
	('5e5c857dIlW1zvZZIKCNBI8drR4PfA', 1, '1,1,4,3', 2, 0, '2020-03-02 04:03:23.077367+00', 1, NULL),
	('5e5c85caZm632jP_T2xFJ5d70b_quQ', 1, '1,1,6,2', 2, 0, '2020-03-02 04:04:40.07872+00', 2, NULL),
	('5e5c85caZm632jP_T2xFJ5d70b_quQ', 2, '4,2,6,2', 4, 0, '2020-03-02 04:04:54.078966+00', 2, NULL),
	('5e5c85f4asfbUxlTIzfPeIT0yOF0TQ', 1, '1,1,5,1', 2, 0, '2020-03-02 04:05:22.079458+00', 1, NULL);
INSERT INTO public.heartbeat VALUES
	(1, '2020-03-02 03:20:27.032103+00');
INSERT INTO public.matches VALUES
	('5e5c5e89QigQvj42Yi2XSw7MS9-gPQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', 2, 9, '2020-03-02 01:16:57.028413+00', '2020-03-02 03:20:41.032349+00', '2020-03-02 03:20:41.032349+00', true, NULL, NULL, 'abandoned', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 807793013),
	('5e5c5ee4xYyqpxYEa05ZzI2lTXjQRg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', 3, 11, '2020-03-02 01:18:28.030012+00', '2020-03-02 03:20:48.032472+00', '2020-03-02 03:20:48.032472+00', true, 3600, NULL, 'forfeit', 2, NULL, NULL, false, false, false, '1', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1186171415),
	('5e5c7b97U1kCFRP3Jy9g0C0wLJoopA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 14, '2020-03-02 03:20:55.032595+00', '2020-03-02 03:23:36.035424+00', '2020-03-02 03:23:36.035424+00', true, NULL, NULL, 'completed', NULL, NULL, NULL, false, false, false, '1', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 868595894),
	('5e5c7c46Pgk_iqzqwRddSPR_SzEGRw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'points', 'finished', NULL, 7, '2020-03-02 03:23:50.03567+00', '2020-03-02 03:24:39.036531+00', '2020-03-02 03:24:39.036531+00', true, NULL, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1713214529),
	('5e5c7c8cwiXYwaBvx8AFATI5qfJHgg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'points', 'finished', NULL, 10, '2020-03-02 03:25:00.0369+00', '2020-03-02 03:26:45.038745+00', '2020-03-02 03:26:45.038745+00', true, NULL, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1761249463),
	('5e5c7d03HYwN4O764ppZiwhewLft6g', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'points', 'finished', NULL, 10, '2020-03-02 03:26:59.038991+00', '2020-03-02 03:28:37.040713+00', '2020-03-02 03:28:37.040713+00', true, NULL, NULL, 'completed', NULL, NULL, NULL, false, false, false, '1', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1168839353),
	('5e5c7d73ufhG9yJU6Vz_LGIuETygFQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', 2, 8, '2020-03-02 03:28:51.040959+00', '2020-03-02 03:29:54.042066+00', '2020-03-02 03:29:54.042066+00', true, NULL, NULL, 'called_off', 1, NULL, NULL, false, false, false, '2', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 73350474),
	('5e5c7db91sYwxM4xeSHodfIF-gaK3A', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'points', 'finished', 2, 12, '2020-03-02 03:30:01.042189+00', '2020-03-02 03:32:14.044526+00', '2020-03-02 03:32:14.044526+00', true, NULL, NULL, 'called_off', 1, NULL, NULL, false, false, false, '', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1211147447),
	('5e5c7e453oxQtMrF0wOKxmm2ZCPXGA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', NULL, 11, '2020-03-02 03:32:21.044649+00', '2020-03-02 03:34:20.04674+00', '2020-03-02 03:34:20.04674+00', true, 3600, NULL, 'called_off', 2, NULL, NULL, false, false, false, '2', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 598054547),
	('5e5c7ec3EjcoyqXO6Y-86CcI69z_5g', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', NULL, 7, '2020-03-02 03:34:27.046863+00', '2020-03-02 03:35:30.04797+00', '2020-03-02 03:35:30.04797+00', true, NULL, NULL, 'forfeit', 2, NULL, NULL, false, false, false, '1', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 525228808),
	('5e5c7f09Gi9wUmpIm0rV7Q4dl5B-wg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', NULL, 3, '2020-03-02 03:35:37.048093+00', '2020-03-02 03:35:51.048339+00', '2020-03-02 03:35:51.048339+00', true, NULL, NULL, 'called_off', 1, NULL, NULL, false, false, false, '', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1004348195),
	('5e5c7f1eSU6BtKIcxLBJLKiPV0FmfA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 3, 3, 'points', 'finished', NULL, 19, '2020-03-02 03:35:58.048462+00', '2020-03-02 03:39:35.052275+00', '2020-03-02 03:39:35.052275+00', true, NULL, NULL, 'completed', NULL, NULL, NULL, false, false, false, '1', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 515760509),
	('5e5c8005HO2rG-H3aUmNMIIiyh47jA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'waiting', NULL, 2, '2020-03-02 03:39:49.052521+00', '2020-03-02 03:39:56.052644+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 2062742703),
	('5e5c80130lG3fJU2aavsV7KFoN3f3Q', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'setting', NULL, 6, '2020-03-02 03:40:03.052767+00', '2020-03-02 03:40:45.053505+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1507675042),
	('5e5c804bqYA5534NY1671R9ktzkw2A', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 3, NULL, 'points', 'playing', NULL, 6, '2020-03-02 03:40:59.053751+00', '2020-03-02 03:41:34.054366+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 120022166),
	('5e5c807ct3BOIufy6inViSW0ZQbhrA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'playing', NULL, 11, '2020-03-02 03:41:48.054612+00', '2020-03-02 03:43:47.056703+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 607322329),
	('5e5c8101gWE7ThnjGIcgiKzAPXkgkg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'setting', NULL, 6, '2020-03-02 03:44:01.056949+00', '2020-03-02 03:44:50.05781+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1114906232),
	('5e5c81406vb0aLv1w79ZFuLEJnWVgQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 4, 'rounds_won', 'playing', NULL, 9, '2020-03-02 03:45:04.058056+00', '2020-03-02 03:46:35.059655+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, '5e5c4a4b13n0P3nN_P4ojzZR3_md4Q', 1360824410),
	('5e5c81a98DDemr5Q1NavLq7ZiR0Dvg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 3, NULL, 'rounds_won', 'waiting', NULL, 2, '2020-03-02 03:46:49.059901+00', '2020-03-02 03:46:56.060024+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1633209383),
	('5e5c81b7UoajFliqxLmMhY_gzLFLaQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'playing', NULL, 15, '2020-03-02 03:47:03.060147+00', '2020-03-02 03:49:58.063222+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1238070150),
	('5e5c8274H3aJHTKAvvvaZBRSoFLP0Q', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'playing', NULL, 3, '2020-03-02 03:50:12.063468+00', '2020-03-02 03:50:26.063714+00', NULL, true, NULL, NULL, NULL, NULL, '2020-03-02 03:50:26.063714+00', 'move', false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 727479636),
	('5e5c82894HQq7DDx_BX3gMzgq50lJQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 3, NULL, 'rounds_won', 'playing', NULL, 10, '2020-03-02 03:50:33.063837+00', '2020-03-02 03:52:04.065436+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1833592034),
	('5e5c82f2HADchs6Y56gjHyu0FkNTFA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'setting', NULL, 4, '2020-03-02 03:52:18.065682+00', '2020-03-02 03:52:39.066051+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'duel', false, NULL, NULL, NULL, 1629359191),
	('5e5c830eittzgre-acM0QgkFZZpUpA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'playing', NULL, 8, '2020-03-02 03:52:46.066174+00', '2020-03-02 03:54:03.067527+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'duel', false, NULL, NULL, NULL, 1123659903),
	('5e5c8369d9WbWk4QDcTLlbMTdNgLHA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', 1, 7, '2020-03-02 03:54:17.067773+00', '2020-03-02 03:55:13.068757+00', '2020-03-02 03:55:13.068757+00', true, NULL, NULL, 'forfeit', 2, NULL, NULL, false, false, false, '1', NULL, true, false, 'duel', false, NULL, NULL, NULL, 297422106),
	('5e5c83a8Zu0xWtBKpURCZSo47smpjg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 8, '2020-03-02 03:55:20.06888+00', '2020-03-02 03:56:23.069987+00', '2020-03-02 03:56:09.069741+00', true, NULL, NULL, 'completed', NULL, NULL, NULL, false, false, false, '1 2', NULL, true, false, 'duel', false, NULL, NULL, NULL, 1422614328),
	('5e5c83e752MJ8IgNNh15EqQ3T6UPdA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'waiting', NULL, 2, '2020-03-02 03:56:23.069987+00', '2020-03-02 03:56:23.069987+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'duel', false, NULL, '5e5c83a8Zu0xWtBKpURCZSo47smpjg', NULL, 2018303548),
	('5e5c83eefk7QT5_s35UE2dvU6adKQg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 6, '2020-03-02 03:56:30.07011+00', '2020-03-02 03:57:19.070971+00', '2020-03-02 03:57:19.070971+00', false, 86400, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'duel', true, NULL, NULL, NULL, 1154793499),
	('5e5c842dyqvtO8NwH873Fc7s02bw5w', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 6, '2020-03-02 03:57:33.071217+00', '2020-03-02 03:58:22.072078+00', '2020-03-02 03:58:22.072078+00', false, 86400, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'duel', true, NULL, NULL, NULL, 1931257697),
	('5e5c846cxPkfEZ-EvA6bqA9S8TTgQg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 6, '2020-03-02 03:58:36.072324+00', '2020-03-02 03:59:25.073185+00', '2020-03-02 03:59:25.073185+00', false, 86400, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'duel', true, NULL, NULL, NULL, 1451287259),
	('5e5c84abpt5LkS7Yr0_sUWAszrvq4A', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 6, '2020-03-02 03:59:39.073431+00', '2020-03-02 04:00:28.074292+00', '2020-03-02 04:00:28.074292+00', false, 86400, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'duel', true, NULL, NULL, NULL, 1569408616),
	('5e5c84ea5rxb7L0G8ImZY0prMmeVFg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 6, '2020-03-02 04:00:42.074538+00', '2020-03-02 04:01:31.075399+00', '2020-03-02 04:01:31.075399+00', false, 86400, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'duel', true, NULL, NULL, NULL, 465694767),
	('5e5c8529nRUeSoSBDgo5PwGBAgPXfA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 6, '2020-03-02 04:01:45.075645+00', '2020-03-02 04:02:34.076506+00', '2020-03-02 04:02:34.076506+00', false, 86400, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'duel', true, NULL, NULL, NULL, 873965228),
	('5e5c8568bO1GWWs-T-t1qZsrd_y7Ww', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'playing', NULL, 5, '2020-03-02 04:02:48.076752+00', '2020-03-02 04:03:23.077367+00', NULL, false, 86400, '2020-03-03 04:03:23.077367+00', NULL, NULL, '2020-03-03 04:03:23.077367+00', 'clock', false, false, false, NULL, NULL, true, false, 'duel', true, NULL, NULL, '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', 2038382688),
	('5e5c8599oosigtTyDosbITx6M42Juw', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'waiting', NULL, 1, '2020-03-02 04:03:37.077613+00', '2020-03-02 04:03:37.077613+00', NULL, false, 86400, NULL, NULL, NULL, '2020-03-03 04:03:37.077613+00', 'clock', false, false, false, NULL, NULL, true, false, 'duel', true, 'super 86400 people', NULL, NULL, 1751514075),
	('5e5c85a0jKn05YHpLd-6ScKRg4hM5w', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'setting', NULL, 3, '2020-03-02 04:03:44.077736+00', '2020-03-02 04:03:58.077982+00', NULL, true, 30, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 840802224),
	('5e5c85b5FgVe4fBVaXzM-9RVxnsBFQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'playing', NULL, 8, '2020-03-02 04:04:05.078105+00', '2020-03-02 04:05:22.079458+00', NULL, true, 604800, '2020-03-09 04:05:22.079458+00', NULL, NULL, '2020-03-09 04:05:22.079458+00', 'clock', false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', 2010140653);
INSERT INTO public.players VALUES
	('5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', 'Ada O''Neil', 'ada o''neil', false, '2020-03-01 23:50:07.000123+00', NULL, false),
	('5e5c4a36nAVOoj1p8GgraJzz2x23eg', '名人', '名人', false, '2020-03-01 23:50:14.000246+00', NULL, false),
	('5e5c4a3dQn-xooQhgFBB94zYRFeVlA', 'robot', 'robot', true, '2020-03-01 23:50:21.000369+00', NULL, false),
	('5e5c4a4b13n0P3nN_P4ojzZR3_md4Q', 'Guest 3222', NULL, false, '2020-03-01 23:50:35.000615+00', NULL, true),
	('5e5c4a52L9qNjhSuZJt82EXanxWbcQ', 'Grace', 'grace', false, '2020-03-01 23:50:42.000738+00', NULL, false),
	('5e5c4a44rIJTGwrSS-XEAtuQAaB2vQ', NULL, NULL, false, '2020-03-01 23:50:28.000492+00', '2020-03-02 01:10:25.021525+00', false),
	('5e5c4a59ITRlm22iq2p8Xw3qCgtC4w', NULL, NULL, false, '2020-03-01 23:50:49.000861+00', '2020-03-02 01:10:53.022017+00', true);
INSERT INTO public.ratings VALUES
	('5e5c4a4b13n0P3nN_P4ojzZR3_md4Q', 'classic', false, false, 22.364610506859503, 8.06590141354368, 1342, 0, 0, 1, '2020-03-02 03:57:19.070971+00'),
	('5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', 'classic', false, true, 22.814805689168125, 7.147728360734347, 1369, 2, 0, 3, '2020-03-02 04:02:34.076506+00'),
	('5e5c4a36nAVOoj1p8GgraJzz2x23eg', 'classic', false, true, 27.185194310831875, 7.147728360734347, 1631, 3, 0, 2, '2020-03-02 04:02:34.076506+00');
INSERT INTO public.refusals VALUES
	('5e5c5de8agsTd0CpZVL-eivmOyUucQ', 1, 0, 'wrong_length', '12', '2020-03-02 01:15:12.026568+00', '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', NULL),
	('5e5c5e3cdnV7aPKKuJaD2hPhdsNI2w', 1, 0, 'unknown_peg', '=悪', '2020-03-02 01:15:54.027306+00', '5e5c4a36nAVOoj1p8GgraJzz2x23eg', NULL),
	('5e5c5e3cdnV7aPKKuJaD2hPhdsNI2w', 2, 0, 'unknown_peg', '=悪', '2020-03-02 01:15:54.027306+00', '5e5c4a36nAVOoj1p8GgraJzz2x23eg', NULL),
	('5e5c5e5fWCX_ulC6kMHyAZD8t6xMoA', 1, 1, 'inconsistent_guess', '5566', '2020-03-02 01:16:36.028044+00', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', '50a11dcc87cd4e36'),
	('5e5c5e5fWCX_ulC6kMHyAZD8t6xMoA', 2, 1, 'duplicate_guess', '1122', '2020-03-02 01:16:50.02829+00', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL);
INSERT INTO public.replies VALUES
	('5993a30d697b1037d9367de3d5e2b933e68950920010cf9c2a05515b1ae2e8b4', 'DbE7iz0cgI+qqtqqyxZyty++VFZ9xPjgqGfDaCSwykHrnfMktS40aaG4nvTHxl0fA1knIWNrzlNusK3Aq0qtM9DSy6mhuGQ0iKfrj4/i4bo65/hbUbfWDV8UaZzV8aDhv1B/zCDMQ9Mb89DEAT1Xtpw9zxd/l9g7baggT3ahha1Xn9ZXRawyNCkXk058wRujY4oPwlkJe5SNFgtSLcJaw2/qfXCiDTN3sL3fmwcyucomvuI3xGMrH1vXoHC91mI7LdLNXQizVgkZGUuPQQP3dc42weJPiPvgjIf8YKGVRQ==', '2020-03-02 01:13:55.025215+00');
INSERT INTO public.seats VALUES
	('5e5c5e89QigQvj42Yi2XSw7MS9-gPQ', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c5e89QigQvj42Yi2XSw7MS9-gPQ', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c5ee4xYyqpxYEa05ZzI2lTXjQRg', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c5ee4xYyqpxYEa05ZzI2lTXjQRg', 2, 'Player 2', NULL, NULL, true, '2020-03-02 03:20:48.032472+00', NULL, NULL),
	('5e5c7b97U1kCFRP3Jy9g0C0wLJoopA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c7b97U1kCFRP3Jy9g0C0wLJoopA', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c7c46Pgk_iqzqwRddSPR_SzEGRw', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c7c46Pgk_iqzqwRddSPR_SzEGRw', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c7c8cwiXYwaBvx8AFATI5qfJHgg', 1, 'Player 1', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, false, NULL, NULL, NULL),
	('5e5c7c8cwiXYwaBvx8AFATI5qfJHgg', 2, 'Player 2', '5e5c4a4b13n0P3nN_P4ojzZR3_md4Q', NULL, false, NULL, NULL, NULL),
	('5e5c7d03HYwN4O764ppZiwhewLft6g', 2, 'Computer (best)', NULL, 'best', false, NULL, NULL, NULL),
	('5e5c7d03HYwN4O764ppZiwhewLft6g', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c7d73ufhG9yJU6Vz_LGIuETygFQ', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c7d73ufhG9yJU6Vz_LGIuETygFQ', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c7db91sYwxM4xeSHodfIF-gaK3A', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c7db91sYwxM4xeSHodfIF-gaK3A', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c7e453oxQtMrF0wOKxmm2ZCPXGA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c7e453oxQtMrF0wOKxmm2ZCPXGA', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c7ec3EjcoyqXO6Y-86CcI69z_5g', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c7ec3EjcoyqXO6Y-86CcI69z_5g', 2, 'Player 2', NULL, NULL, true, '2020-03-02 03:35:30.04797+00', NULL, NULL),
	('5e5c7f09Gi9wUmpIm0rV7Q4dl5B-wg', 1, 'Зоя', NULL, NULL, true, '2020-03-02 03:35:51.048339+00', NULL, NULL),
	('5e5c7f1eSU6BtKIcxLBJLKiPV0FmfA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c7f1eSU6BtKIcxLBJLKiPV0FmfA', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c7f1eSU6BtKIcxLBJLKiPV0FmfA', 3, 'Player 3', NULL, 'normal', true, '2020-03-02 03:38:46.051414+00', NULL, NULL),
	('5e5c8005HO2rG-H3aUmNMIIiyh47jA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c80130lG3fJU2aavsV7KFoN3f3Q', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c80130lG3fJU2aavsV7KFoN3f3Q', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c804bqYA5534NY1671R9ktzkw2A', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c804bqYA5534NY1671R9ktzkw2A', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c804bqYA5534NY1671R9ktzkw2A', 3, 'Player 3', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c807ct3BOIufy6inViSW0ZQbhrA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c807ct3BOIufy6inViSW0ZQbhrA', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c8101gWE7ThnjGIcgiKzAPXkgkg', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c8101gWE7ThnjGIcgiKzAPXkgkg', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c81406vb0aLv1w79ZFuLEJnWVgQ', 1, 'Player 1', '5e5c4a4b13n0P3nN_P4ojzZR3_md4Q', NULL, false, NULL, NULL, NULL),
	('5e5c81406vb0aLv1w79ZFuLEJnWVgQ', 2, 'Player 2', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, false, NULL, NULL, NULL),
	('5e5c81a98DDemr5Q1NavLq7ZiR0Dvg', 3, 'Computer (normal)', NULL, 'normal', false, NULL, NULL, NULL),
	('5e5c81a98DDemr5Q1NavLq7ZiR0Dvg', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c81b7UoajFliqxLmMhY_gzLFLaQ', 2, 'Computer (easy)', NULL, 'easy', false, NULL, NULL, NULL),
	('5e5c81b7UoajFliqxLmMhY_gzLFLaQ', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c8274H3aJHTKAvvvaZBRSoFLP0Q', 2, 'Computer (best)', NULL, 'best', false, NULL, NULL, NULL),
	('5e5c8274H3aJHTKAvvvaZBRSoFLP0Q', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c82894HQq7DDx_BX3gMzgq50lJQ', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c82894HQq7DDx_BX3gMzgq50lJQ', 3, 'Player 3', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c82894HQq7DDx_BX3gMzgq50lJQ', 2, 'Player 2', NULL, 'normal', true, '2020-03-02 03:51:43.065067+00', NULL, NULL),
	('5e5c82f2HADchs6Y56gjHyu0FkNTFA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c82f2HADchs6Y56gjHyu0FkNTFA', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c830eittzgre-acM0QgkFZZpUpA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c830eittzgre-acM0QgkFZZpUpA', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c8369d9WbWk4QDcTLlbMTdNgLHA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c8369d9WbWk4QDcTLlbMTdNgLHA', 2, 'Player 2', NULL, NULL, true, '2020-03-02 03:55:13.068757+00', NULL, NULL),
	('5e5c83a8Zu0xWtBKpURCZSo47smpjg', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c83a8Zu0xWtBKpURCZSo47smpjg', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c83e752MJ8IgNNh15EqQ3T6UPdA', 1, 'Player 2', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c83eefk7QT5_s35UE2dvU6adKQg', 1, 'Player 1', '5e5c4a4b13n0P3nN_P4ojzZR3_md4Q', NULL, false, NULL, 1342, -158),
	('5e5c83eefk7QT5_s35UE2dvU6adKQg', 2, 'Player 2', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, false, NULL, 1500, 0),
	('5e5c842dyqvtO8NwH873Fc7s02bw5w', 1, 'Player 1', '5e5c4a36nAVOoj1p8GgraJzz2x23eg', NULL, false, NULL, 1342, -158),
	('5e5c842dyqvtO8NwH873Fc7s02bw5w', 2, 'Player 2', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, false, NULL, 1658, 158),
	('5e5c846cxPkfEZ-EvA6bqA9S8TTgQg', 1, 'Player 1', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, false, NULL, 1475, -183),
	('5e5c846cxPkfEZ-EvA6bqA9S8TTgQg', 2, 'Player 2', '5e5c4a36nAVOoj1p8GgraJzz2x23eg', NULL, false, NULL, 1525, 183),
	('5e5c84abpt5LkS7Yr0_sUWAszrvq4A', 1, 'Player 1', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, false, NULL, 1334, -141),
	('5e5c84abpt5LkS7Yr0_sUWAszrvq4A', 2, 'Player 2', '5e5c4a36nAVOoj1p8GgraJzz2x23eg', NULL, false, NULL, 1666, 141),
	('5e5c84ea5rxb7L0G8ImZY0prMmeVFg', 1, 'Player 1', '5e5c4a36nAVOoj1p8GgraJzz2x23eg', NULL, false, NULL, 1494, -172),
	('5e5c84ea5rxb7L0G8ImZY0prMmeVFg', 2, 'Player 2', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, false, NULL, 1506, 172),
	('5e5c8529nRUeSoSBDgo5PwGBAgPXfA', 1, 'Player 1', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, false, NULL, 1369, -137),
	('5e5c8529nRUeSoSBDgo5PwGBAgPXfA', 2, 'Player 2', '5e5c4a36nAVOoj1p8GgraJzz2x23eg', NULL, false, NULL, 1631, 137),
	('5e5c8568bO1GWWs-T-t1qZsrd_y7Ww', 2, 'Player 2', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, false, NULL, NULL, NULL),
	('5e5c8568bO1GWWs-T-t1qZsrd_y7Ww', 1, 'Player 1', '5e5c4a36nAVOoj1p8GgraJzz2x23eg', NULL, false, NULL, NULL, NULL),
	('5e5c8599oosigtTyDosbITx6M42Juw', 1, 'Player 1', '5e5c4a36nAVOoj1p8GgraJzz2x23eg', NULL, false, NULL, NULL, NULL),
	('5e5c85a0jKn05YHpLd-6ScKRg4hM5w', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c85a0jKn05YHpLd-6ScKRg4hM5w', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL),
	('5e5c85b5FgVe4fBVaXzM-9RVxnsBFQ', 1, 'Player 1', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, false, NULL, NULL, NULL),
	('5e5c85b5FgVe4fBVaXzM-9RVxnsBFQ', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL);
INSERT INTO public.standings VALUES
	('5e5c4a4b13n0P3nN_P4ojzZR3_md4Q', 'classic', false, 1, 4, 4, false),
	('5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', 'classic', false, 2, 5, 2, true),
	('5e5c4a36nAVOoj1p8GgraJzz2x23eg', 'classic', false, 1, 2, 2, true),
	('5e5c4a3dQn-xooQhgFBB94zYRFeVlA', 'classic', true, 1, 1, 1, true),
	('5e5c4a52L9qNjhSuZJt82EXanxWbcQ', 'classic', false, 1, 4, 4, true);
INSERT INTO public.tickets VALUES
	('5e5c5dccu89WFxQug5gzmvaxp-Y_3A', '790d99a22a7b65483d97692e00bbb7a662feb352d9f68891cb837320dfeb5f66', 1),
	('5e5c5dccu89WFxQug5gzmvaxp-Y_3A', '32ec2bf913d992ecd0602947e0fc8b61397ecc5a0810367acdfb067e89811670', 2),
	('5e5c5dccu89WFxQug5gzmvaxp-Y_3A', '590f7883db695f4cfae1219b56e96ba68aa2a2602645a48f2e7000547d269656', 3);
INSERT INTO public.tokens VALUES
	('5f26fceaad79da6c6b986641adf7c02ef968372d975b8630f1b9b6b3179b6a63', '5e5c4a2fz9o0-7bLSwkBeDu6z741wQ', NULL, NULL),
	('85ac468810f53a661dff6521da055e68e4758beacede3754562b52cf6c7310ef', '5e5c4a36nAVOoj1p8GgraJzz2x23eg', NULL, NULL),
	('49b08f4a28f955db0f4d7f3ae3e63d4954603a6b03b1583bc510d61e10c3a1cc', '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', NULL, NULL),
	('a9bcb919f309ab48582bdc16db4f7898c41be31793e647c8b638a088b760f504', '5e5c4a4b13n0P3nN_P4ojzZR3_md4Q', NULL, NULL),
	('adb8aa45c82e72f5fad297dae198af3eacdec3e00fb0155da5f209906e3d2d0a', '5e5c4a52L9qNjhSuZJt82EXanxWbcQ', NULL, NULL),
	('55b67e8c8d812a334eed2caeccf3f864946e914f674d1d8352f3bac7f242eda7', NULL, '5e5c5e89QigQvj42Yi2XSw7MS9-gPQ', 1),
	('80a2bd9fd412ef066169d99be18e4beb7da44ca841a227d2b6a17df0170ac1e4', NULL, '5e5c5e89QigQvj42Yi2XSw7MS9-gPQ', 2),
	('992e8b3f7fd1730cb37a2ccd1e8745106b1643d6b8a1b9399b31d9db7c2c9c8b', NULL, '5e5c5ee4xYyqpxYEa05ZzI2lTXjQRg', 1),
	('6c06c2edad20820e20a0652f3caece15f55f16010421e223a7c73b896b786e67', NULL, '5e5c5ee4xYyqpxYEa05ZzI2lTXjQRg', 2),
	('c130f666f7083bcb1719d547096fc4f4cce0beb0838de8f55771a77a8557325e', NULL, '5e5c7b97U1kCFRP3Jy9g0C0wLJoopA', 1),
	('e7fee88824630a2e5285efa245f7e8613142f04f9429888020fe55d84ba005b5', NULL, '5e5c7b97U1kCFRP3Jy9g0C0wLJoopA', 2),
	('ef260e9217004995c97a14fdcc349d7b2fdbc0c099af9f7e3c9090fa158f03e6', NULL, '5e5c7c46Pgk_iqzqwRddSPR_SzEGRw', 1),
	('4d97b04a32316550a01c6e162739f4906078d87f302bf94626d650b6f451bed4', NULL, '5e5c7c46Pgk_iqzqwRddSPR_SzEGRw', 2),
	('caa139ac1e58fba0c1e5e1c4dad8fa81506190c74a8f3cead48404d84e285d67', NULL, '5e5c7d03HYwN4O764ppZiwhewLft6g', 1),
	('b3940db0ab67fabb64dab7df5f5a07f83b68a9f52074d05379708bd87a9f2946', NULL, '5e5c7d73ufhG9yJU6Vz_LGIuETygFQ', 1),
	('9717062776c76a90f8ae7adf07ac398f296b9cf1f2efd4174935b8e983514840', NULL, '5e5c7d73ufhG9yJU6Vz_LGIuETygFQ', 2),
	('b2eb3bac8e1b87087d92a5527753ddc9322741ef9aa68b10613a83e658bee483', NULL, '5e5c7db91sYwxM4xeSHodfIF-gaK3A', 1),
	('e28ca6dc9858348302355489530f9948313315866876d0f031c14378529059c1', NULL, '5e5c7db91sYwxM4xeSHodfIF-gaK3A', 2),
	('8b3871a67879d0db97c5cfb79beaa72b5b570748c2073f459021fff0428fbd62', NULL, '5e5c7e453oxQtMrF0wOKxmm2ZCPXGA', 1),
	('a811ad961b6913f8e3174ba1e894d81932c024f21461179a306bda3b0abce7c7', NULL, '5e5c7e453oxQtMrF0wOKxmm2ZCPXGA', 2),
	('4e974f932ea652c2f50cd1f92a0c77eeb7432f04ff9e561c3d4a9830f4915a9e', NULL, '5e5c7ec3EjcoyqXO6Y-86CcI69z_5g', 1),
	('e3517299f0fa6fbd6b10a6e567832935bb11768bb7fac3d78ed713df75beab10', NULL, '5e5c7ec3EjcoyqXO6Y-86CcI69z_5g', 2),
	('8c063a914a7bc05b58048e97c904ab0ea37a6445252f99f782d5696209f2649f', NULL, '5e5c7f09Gi9wUmpIm0rV7Q4dl5B-wg', 1),
	('d047551cfd0df497eeaec35c2418a37d4b5e3c85aeeb5417a659f5cd2bb71aa8', NULL, '5e5c7f1eSU6BtKIcxLBJLKiPV0FmfA', 1),
	('e98daa887b082f320124d4b010ebf1f13554a9c0b07440ada317730f290240c7', NULL, '5e5c7f1eSU6BtKIcxLBJLKiPV0FmfA', 2),
	('0deac118940f36ed3cd3fa0ad6a3cf5991e9c4196e7bf0cbe3e94c4f55ca7e98', NULL, '5e5c7f1eSU6BtKIcxLBJLKiPV0FmfA', 3),
	('c031eb5f463711fc087b4e3bf38d698622f630c3356225d95a7a29b15f08931b', NULL, '5e5c8005HO2rG-H3aUmNMIIiyh47jA', 1),
	('54f24c23d49664de576a3c47d834e0d6cc3395cf063506953aded9b5d7cfeb2a', NULL, '5e5c80130lG3fJU2aavsV7KFoN3f3Q', 1),
	('31a048a3c4368277b6d019d5fc83ee7d2f645d62b757767e7d592ac81ba0359d', NULL, '5e5c80130lG3fJU2aavsV7KFoN3f3Q', 2),
	('9e30598bea4bd96f7a40f5becde7c51bc26c23f0dcb09487017a4457994ae820', NULL, '5e5c804bqYA5534NY1671R9ktzkw2A', 1),
	('49d0a11eab15e77f142b674f9f61bf8f43a1811c0108f15349b20046110854ca', NULL, '5e5c804bqYA5534NY1671R9ktzkw2A', 2),
	('fce77ea10f43b3c128526acf21b13c723d758489e400246c1588cbca786ee8b2', NULL, '5e5c804bqYA5534NY1671R9ktzkw2A', 3),
	('9856ecd184416c611aa3eff3b6f6dd75f806af60621b8bdd6432cefe7157751a', NULL, '5e5c807ct3BOIufy6inViSW0ZQbhrA', 1),
	('c50f5b96ef115b442ba909f988de471e9e8cee0929f04691e60a661724fbf741', NULL, '5e5c807ct3BOIufy6inViSW0ZQbhrA', 2),
	('08ec05fcfe99678b5560304b1c1098c3b97a192cc1360355e93853ec82740777', NULL, '5e5c8101gWE7ThnjGIcgiKzAPXkgkg', 1),
	('08be1eff4317c5a446460b82f398ba331847d9c822aecd651deaf8f7a370ca22', NULL, '5e5c8101gWE7ThnjGIcgiKzAPXkgkg', 2),
	('a1a5248693214d6c6088edbd0f118e2c00b894f74c8655d951c795d6869d5666', NULL, '5e5c81a98DDemr5Q1NavLq7ZiR0Dvg', 1),
	('4053695e56964aed2b37f8f4c25fb1ede0cae7757cd7092955b9d866bdfc13bd', NULL, '5e5c81b7UoajFliqxLmMhY_gzLFLaQ', 1),
	('a9bfd64c662814bc0e502e021beec3da9467c257d45b0f0de252ffec0e560de3', NULL, '5e5c8274H3aJHTKAvvvaZBRSoFLP0Q', 1),
	('ab5ad8cb402bc984a3e918852a38dc7a8281ffa916f8465d9e379dec32b55404', NULL, '5e5c82894HQq7DDx_BX3gMzgq50lJQ', 1),
	('402792175ebb3e331e2383fed0f0eecddddc7a6639ebb6a86e3f348039f0cb3a', NULL, '5e5c82894HQq7DDx_BX3gMzgq50lJQ', 2),
	('7c849fd7d0ce81124e810f4374841ef76c76ea1842ffa8c18f00a2c89e308267', NULL, '5e5c82894HQq7DDx_BX3gMzgq50lJQ', 3),
	('012c45b1e462ea9960c57d069ac6ff4e560980aba8969b73a49a1861e534fb1d', NULL, '5e5c82f2HADchs6Y56gjHyu0FkNTFA', 1),
	('e7581c645d8e885d408986a85a39b393df4d6559efa5d1028b97094f13189207', NULL, '5e5c82f2HADchs6Y56gjHyu0FkNTFA', 2),
	('15b3bf4e2d45770d08b02f0f5d54d09514ae1d473c55ca44d277fcba59ff67d7', NULL, '5e5c830eittzgre-acM0QgkFZZpUpA', 1),
	('181d7e35e193abb5513001142b347e61db62ab2c8d3608a2ab0bccce9e655c2b', NULL, '5e5c830eittzgre-acM0QgkFZZpUpA', 2),
	('68ae7e12eec8e203d4b7663c4af7b1d4f6aef5b2339b29167f62fac50e3bb1f1', NULL, '5e5c8369d9WbWk4QDcTLlbMTdNgLHA', 1),
	('ac0079d2f48424e93446f95a7312853ef6bde6a7ef1445c1a8b659feaa5f50ba', NULL, '5e5c8369d9WbWk4QDcTLlbMTdNgLHA', 2),
	('72ddf0f7a8d785a042b1d1a1b13b1ec43686c51887bc0085b78e3198c6017cdb', NULL, '5e5c83a8Zu0xWtBKpURCZSo47smpjg', 1),
	('40d362697b502a7ddb2ea3da9c98d0e911a33abe7dec7db49e07f7ae5057868b', NULL, '5e5c83a8Zu0xWtBKpURCZSo47smpjg', 2),
	('7c05e2015a1141bc05aec446f1f3f2fed94e758c36dbad1bd0f095e29444d596', NULL, '5e5c83e752MJ8IgNNh15EqQ3T6UPdA', 1),
	('db9440bac4fbebf9116449356cc2eda0bb228fce1e0b758240fe8d6daa492c87', NULL, '5e5c85a0jKn05YHpLd-6ScKRg4hM5w', 1),
	('ba52f8f4a5ce4dc969dd6fa426bfc5ece67a16488deca717eb26a76b6da41841', NULL, '5e5c85a0jKn05YHpLd-6ScKRg4hM5w', 2),
	('c7778961753cd526895b6d6ad267aa5776d2aec043a5cb47ebde96c4d903d307', NULL, '5e5c85b5FgVe4fBVaXzM-9RVxnsBFQ', 2);
INSERT INTO public.trials VALUES
	('5e5c4d7eFhhCwEgsHqvGHbJolrE9PA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '試 1', false, '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', '2020-03-02 00:04:14.015006+00', true, true, false, NULL, NULL),
	('5e5c4df5ubTFtsrDXvM_hlH6CP6Jww', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', NULL, true, NULL, '2020-03-02 00:06:13.017097+00', true, true, false, NULL, NULL),
	('5e5c4e03bY2c0yPhhSA8JEaFfBc8QQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', '2020-03-02 00:06:27.017343+00', false, true, false, NULL, NULL),
	('5e5c5cf3V7hpjYtwrOwImj3XprF6Tg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a44rIJTGwrSS-XEAtuQAaB2vQ', '2020-03-02 01:10:11.021279+00', true, true, false, NULL, NULL),
	('5e5c5d0f77dJzbZmIOeC4w_NKhKLGQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a59ITRlm22iq2p8Xw3qCgtC4w', '2020-03-02 01:10:39.021771+00', true, true, false, NULL, NULL),
	('5e5c5d39oIuVSzxImP5rh5uNESutDQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', '2020-03-02 01:11:21.022509+00', false, true, false, '5e5c5d248wwx3xntOpniNm97puqVoQ', NULL),
	('5e5c5d7fUkNlMYtTAhtL1lJe1fpTYg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a36nAVOoj1p8GgraJzz2x23eg', '2020-03-02 01:12:31.023739+00', false, true, false, '5e5c5d248wwx3xntOpniNm97puqVoQ', NULL),
	('5e5c5de8kcSyzbu1kDt4RK_Tl8RPZQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a3dQn-xooQhgFBB94zYRFeVlA', '2020-03-02 01:14:16.025584+00', false, true, false, '5e5c5dccu89WFxQug5gzmvaxp-Y_3A', 2),
	('5e5c5e3cybnX2kRPYT_YBbig01CWcQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a36nAVOoj1p8GgraJzz2x23eg', '2020-03-02 01:15:40.02706+00', false, true, false, '5e5c5dccu89WFxQug5gzmvaxp-Y_3A', 2);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.challenge_wins
    ADD CONSTRAINT pk_challenge_wins PRIMARY KEY (game_id);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT pk_challenges PRIMARY KEY (id);
ALTER TABLE ONLY public.contests
    ADD CONSTRAINT pk_contests PRIMARY KEY (id);
ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT pk_dailies PRIMARY KEY (date, variant);
ALTER TABLE ONLY public.daily_results
    ADD CONSTRAINT pk_daily_results PRIMARY KEY (player_id, date, variant);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT pk_entries PRIMARY KEY (trial_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT pk_games PRIMARY KEY (id);
ALTER TABLE ONLY public.guesses
    ADD CONSTRAINT pk_guesses PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT pk_heartbeat PRIMARY KEY (id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT pk_matches PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT pk_ratings PRIMARY KEY (player_id, variant);
ALTER TABLE ONLY public.refusals
    ADD CONSTRAINT pk_refusals PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.replies
    ADD CONSTRAINT pk_replies PRIMARY KEY (key_hash);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT pk_seats PRIMARY KEY (match_id, seat);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT pk_standings PRIMARY KEY (player_id, variant);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT pk_tickets PRIMARY KEY (contest_id, hash);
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
CREATE INDEX ix_challenge_wins_table ON public.challenge_wins USING btree (challenge_id, guesses_used, seconds, created_at, game_id);
CREATE INDEX ix_challenges_maker ON public.challenges USING btree (maker_id, created_at, id);
CREATE INDEX ix_contests_maker ON public.contests USING btree (maker_id, created_at, id);
CREATE INDEX ix_daily_results_board ON public.daily_results USING btree (date, variant, bot, status, listed, guesses_used, finished_at, player_id);
CREATE INDEX ix_entries_table ON public.entries USING btree (contest_id, total, trial_id);
CREATE INDEX ix_games_entered ON public.games USING btree (challenge_id, created_at, id) WHERE (challenge_id IS NOT NULL);
CREATE INDEX ix_games_history ON public.games USING btree (player_id, created_at, id) WHERE ((player_id IS NOT NULL) AND (mode <> 'trial'::text));
CREATE INDEX ix_games_in_play ON public.games USING btree (player_id, created_at, id) WHERE ((player_id IS NOT NULL) AND (status = 'playing'::text));
CREATE INDEX ix_games_player_mode ON public.games USING btree (player_id, mode, created_at, id) WHERE (player_id IS NOT NULL);
CREATE INDEX ix_games_restarts ON public.games USING btree (restarted_from) WHERE (restarted_from IS NOT NULL);
CREATE INDEX ix_matches_due ON public.matches USING btree (due_at, due_work) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_matches_pool ON public.matches USING btree (pool, status, created_at) WHERE (pool IS NOT NULL);
CREATE INDEX ix_matches_turn ON public.matches USING btree (turn_player_id, created_at, id, turn_stamp) WHERE (turn_player_id IS NOT NULL);
CREATE INDEX ix_ratings_board ON public.ratings USING btree (variant, bot, listed, rating DESC, player_id);
CREATE INDEX ix_refusals_player ON public.refusals USING btree (player_id) WHERE (player_id IS NOT NULL);
CREATE INDEX ix_replies_age ON public.replies USING btree (created_at);
CREATE INDEX ix_standings_board ON public.standings USING btree (variant, bot, listed, wins DESC, total_guesses, player_id, best);
CREATE INDEX ix_trials_player ON public.trials USING btree (player_id, created_at, id) WHERE (player_id IS NOT NULL);
CREATE UNIQUE INDEX uq_entries_player ON public.entries USING btree (player_id, contest_id);
CREATE UNIQUE INDEX uq_entries_ticket ON public.entries USING btree (contest_id, ticket);
CREATE UNIQUE INDEX uq_games_daily_try ON public.games USING btree (daily_date, variant, player_id) WHERE ((player_id IS NOT NULL) AND (mode = 'daily'::text));
CREATE UNIQUE INDEX uq_games_entry ON public.games USING btree (challenge_id, player_id) WHERE (challenge_id IS NOT NULL);
CREATE UNIQUE INDEX uq_games_round ON public.games USING btree (match_id, round_number) WHERE (match_id IS NOT NULL);
CREATE UNIQUE INDEX uq_games_trial ON public.games USING btree (trial_id, trial_position) WHERE (trial_id IS NOT NULL);
CREATE UNIQUE INDEX uq_matches_rematch ON public.matches USING btree (rematch_of) WHERE (rematch_of IS NOT NULL);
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
            WHEN ((g.status <> 'playing'::text) AND (g.round_number <> COALESCE(m.unscored_round, 0)) AND (NOT ((m.format = 'duel'::text) AND (g.status = 'resigned'::text)))) THEN 1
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
    m.ending,
    m.format,
    m.paired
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
    ( SELECT max(moments.moment) AS max
           FROM ( SELECT g_1.updated_at AS moment
                   FROM public.games g_1
                  WHERE ((g_1.player_id = p.id) AND (g_1.mode <> 'trial'::text))
                UNION ALL
                 SELECT g_1.created_at
                   FROM (public.seats s
                     JOIN public.games g_1 ON ((g_1.match_id = s.match_id)))
                  WHERE ((s.player_id = p.id) AND ((s.forfeited_at IS NULL) OR (g_1.created_at < s.forfeited_at)))
                UNION ALL
                 SELECT r.created_at
                   FROM ((public.seats s
                     JOIN public.games g_1 ON ((g_1.match_id = s.match_id)))
                     JOIN public.guesses r ON (((r.game_id = g_1.id) AND (r.seat = s.seat))))
                  WHERE ((s.player_id = p.id) AND ((s.forfeited_at IS NULL) OR (r.created_at < s.forfeited_at)))) moments) AS last_played_at,
    ( SELECT count(*) AS count
           FROM public.seats s
          WHERE (s.player_id = p.id)) AS matches
   FROM (public.players p
     LEFT JOIN public.games g ON (((g.player_id = p.id) AND (g.mode <> 'trial'::text))))
  GROUP BY p.id;
CREATE OR REPLACE VIEW public.seat_summary AS
 SELECT s.match_id,
    s.seat,
    s.player_id,
    p.name AS player_name,
    p.bot,
    p.guest,
    s.computer,
    count(
        CASE
            WHEN ((g.status = 'won'::text) <> ((((g.round_number - 1) % g.seats) + 1) = s.seat)) THEN 1
            ELSE NULL::integer
        END) AS rounds_won,
    COALESCE(sum(
        CASE
            WHEN ((((g.round_number - 1) % g.seats) + 1) = s.seat) THEN
            CASE
                WHEN (g.status = 'won'::text) THEN g.guesses_used
                ELSE (g.max_guesses + 1)
            END
            ELSE NULL::integer
        END), (0)::bigint) AS points,
    s.forfeited,
    (COALESCE(m.winners, ''::text) ~~ (('%'::text || s.seat) || '%'::text)) AS won,
    s.forfeited_at,
    s.rating_change
   FROM (((public.seats s
     JOIN public.matches m ON ((m.id = s.match_id)))
     LEFT JOIN public.players p ON ((p.id = s.player_id)))
     LEFT JOIN public.games g ON (((g.match_id = m.id) AND (g.status <> 'playing'::text) AND (g.round_number <> COALESCE(m.unscored_round, 0)) AND (NOT ((m.format = 'duel'::text) AND (g.status = 'resigned'::text))))))
  GROUP BY s.match_id, s.seat, m.id, p.id;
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
    count(g.first_hint_after) AS hinted,
    t.contest_id,
    (avg(COALESCE(
        CASE
            WHEN (g.status = 'won'::text) THEN g.guesses_used
            ELSE NULL::integer
        END, (g.max_guesses + 1))))::double precision AS score,
    sum(g.refusals) AS refusals
   FROM ((public.trials t
     JOIN public.games g ON ((g.trial_id = t.id)))
     LEFT JOIN public.players p ON ((p.id = t.player_id)))
  GROUP BY t.id, p.id;
ALTER TABLE ONLY public.challenge_wins
    ADD CONSTRAINT fk_challenge_wins_challenge_id FOREIGN KEY (challenge_id) REFERENCES public.challenges(id);
ALTER TABLE ONLY public.challenge_wins
    ADD CONSTRAINT fk_challenge_wins_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT fk_challenges_maker_id FOREIGN KEY (maker_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.contests
    ADD CONSTRAINT fk_contests_maker_id FOREIGN KEY (maker_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.daily_results
    ADD CONSTRAINT fk_daily_results_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT fk_entries_contest_id FOREIGN KEY (contest_id) REFERENCES public.contests(id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT fk_entries_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT fk_entries_trial_id FOREIGN KEY (trial_id) REFERENCES public.trials(id);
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
ALTER TABLE ONLY public.refusals
    ADD CONSTRAINT fk_refusals_game_id FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT fk_standings_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT fk_tickets_contest_id FOREIGN KEY (contest_id) REFERENCES public.contests(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_match_id FOREIGN KEY (match_id, seat) REFERENCES public.seats(match_id, seat) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.trials
    ADD CONSTRAINT fk_trials_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
