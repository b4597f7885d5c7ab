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
    consistent_guesses boolean DEFAULT false NOT NULL,
    closed boolean DEFAULT false NOT NULL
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
    luck bigint,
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
CREATE TABLE public.competition_members (
    player_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    competition_id text NOT NULL COLLATE pg_catalog."C"
);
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
    closes_at timestamp with time zone NOT NULL,
    rank_by text DEFAULT 'score'::text NOT NULL,
    opens_at timestamp with time zone,
    opened boolean DEFAULT true NOT NULL,
    voided integer DEFAULT 0 NOT NULL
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
    standard_error double precision,
    adjusted_total bigint,
    adjusted_squares bigint,
    adjusted_error double precision,
    rank_key integer DEFAULT 0 NOT NULL,
    attempt integer DEFAULT 1 NOT NULL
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
CREATE TABLE public.tickets (
    contest_id text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    name text,
    named_by text COLLATE pg_catalog."C",
    player_id text COLLATE pg_catalog."C",
    used boolean DEFAULT false NOT NULL,
    voided_attempt integer
);
CREATE VIEW public.contest_standings AS
 SELECT e.contest_id,
    c.label,
    e.trial_id,
    e.player_id,
    p.name AS player_name,
    p.bot,
    p.guest,
    rank() OVER (PARTITION BY e.contest_id ORDER BY e.rank_key) AS rank,
    e.ticket,
    ((e.total)::double precision / (e.games)::double precision) AS score,
    e.standard_error,
    e.games,
    e.won,
    e.playing,
    e.refusals,
    c.closes_at,
    ((((e.adjusted_total + (e.games * 50000)) / (e.games * 100000)))::double precision / (10000)::double precision) AS adjusted_score,
    e.adjusted_error,
    c.rank_by,
    COALESCE(c.opens_at, c.created_at) AS opens_at,
    e.attempt,
    k.name AS ticket_name
   FROM (((public.entries e
     JOIN public.contests c ON ((c.id = e.contest_id)))
     JOIN public.players p ON ((p.id = e.player_id)))
     LEFT JOIN public.tickets k ON (((k.contest_id = e.contest_id) AND (k.number = e.ticket))));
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
    match_status text,
    match_created_at timestamp with time zone,
    match_updated_at timestamp with time zone,
    pool text,
    no_show boolean DEFAULT false NOT NULL,
    forfeit_reason text,
    unfilled boolean DEFAULT false NOT NULL,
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
    COALESCE(n.players, (0)::bigint) AS players,
    COALESCE(n.guests, (0)::bigint) AS guests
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
            count(DISTINCT
                CASE
                    WHEN (NOT p.guest) THEN p.id
                    ELSE NULL::text
                END) AS players,
            count(DISTINCT
                CASE
                    WHEN p.guest THEN p.id
                    ELSE NULL::text
                END) AS guests
           FROM ((public.games g
             LEFT JOIN public.seats s ON (((s.match_id = g.match_id) AND ((s.forfeited_at IS NULL) OR (g.created_at < s.forfeited_at)))))
             JOIN public.players p ON ((p.id = COALESCE(g.player_id, s.player_id))))
          GROUP BY (((g.created_at AT TIME ZONE 'UTC'::text))::date), g.mode) n ON (((n.day = d.day) AND (n.mode = d.mode))));
CREATE TABLE public.daily_counts (
    date date NOT NULL,
    variant text NOT NULL,
    bot boolean NOT NULL,
    status text NOT NULL,
    guesses_used integer NOT NULL,
    tries integer NOT NULL
);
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
CREATE TABLE public.erasures (
    player_id text NOT NULL COLLATE pg_catalog."C",
    progress text NOT NULL,
    due_at timestamp with time zone NOT NULL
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
    g.refusals,
    ((
        CASE
            WHEN (g.status <> 'playing'::text) THEN g.luck
            ELSE NULL::bigint
        END)::double precision / ('1000000000'::numeric)::double precision) AS luck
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
    served_at timestamp with time zone,
    downtime bigint DEFAULT '0'::bigint NOT NULL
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
    downtime bigint DEFAULT '0'::bigint NOT NULL,
    due_for text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    withdrawn boolean DEFAULT false NOT NULL,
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
    NULL::bigint AS matches,
    NULL::bigint AS trials,
    NULL::bigint AS contest_games,
    NULL::bigint AS contest_won;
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
    rated_at timestamp with time zone NOT NULL,
    ordinal integer DEFAULT 0 NOT NULL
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
    r.lost,
    (r.rating - r.ordinal) AS margin
   FROM (public.ratings r
     JOIN public.players p ON ((p.id = r.player_id)));
CREATE TABLE public.records (
    player_id text NOT NULL COLLATE pg_catalog."C",
    mode text NOT NULL,
    variant text NOT NULL,
    pegs integer NOT NULL,
    colors integer NOT NULL,
    max_guesses integer NOT NULL,
    max_copies integer NOT NULL,
    distinct_guesses boolean NOT NULL,
    blanks text NOT NULL,
    palette text NOT NULL,
    leading_zero boolean NOT NULL,
    consistent_guesses boolean NOT NULL,
    won_in integer NOT NULL,
    games integer NOT NULL
);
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
CREATE TABLE public.streaks (
    player_id text NOT NULL COLLATE pg_catalog."C",
    variant text NOT NULL,
    first_date date NOT NULL,
    last_date date NOT NULL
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
    NULL::bigint AS refusals,
    NULL::double precision AS adjusted_score,
    NULL::double precision AS adjusted_error,
    NULL::boolean AS voided,
    NULL::text AS metadata;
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
    max_refusals integer,
    has_luck boolean DEFAULT false NOT NULL,
    metadata text,
    voided_attempt integer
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
	('0022');
INSERT INTO public.challenge_wins VALUES
	('5e5c4e0a__ZT1X-qdBJ7DDBtKEqOcQ', '5e5c4e03EUYMA5gxDEHBmc7uCod3cg', 3, 56.001, '2020-03-02 00:06:34.017466+00'),
	('5e5c4e11azuOtDPtufKSCvYPJRuegQ', '5e5c4e03EUYMA5gxDEHBmc7uCod3cg', 2, 77.001, '2020-03-02 00:06:41.017589+00'),
	('5e5c5c8aeHhCIwrgSEXiRDmbeyWXJg', '5e5c5c83hWMUofdz-B3FVh_AxnSjQw', 2, 21, '2020-03-02 01:08:26.019434+00'),
	('5e5c5cdeNhGrPfh3UFVuLX3hhNsBNw', '5e5c5cd7WVi2eUCaev4xrZRH5VerUg', 2, 21, '2020-03-02 01:09:50.02091+00');
INSERT INTO public.challenges VALUES
	('5e5c5c83hWMUofdz-B3FVh_AxnSjQw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', 'chosen', '挑戦', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', 3, 8, '2020-03-02 01:08:19.019311+00', '2020-03-09 01:08:19.019311+00', true, false, false),
	('5e5c5cd7WVi2eUCaev4xrZRH5VerUg', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '2,3,4,2,6', 'random', NULL, '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', 3, 8, '2020-03-02 01:09:43.020787+00', '2020-04-01 01:09:43.020787+00', true, false, false),
	('5e5c4e03EUYMA5gxDEHBmc7uCod3cg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,2,3', 'random', NULL, '5e5c4a750GjqMIRvbLDYg45KqbtA7A', 4, 13, '2020-03-02 00:06:27.017343+00', '2020-03-02 01:06:27.017343+00', true, false, true);
INSERT INTO public.competition_members VALUES
	('5e5c4a750GjqMIRvbLDYg45KqbtA7A', 'challenge', '2020-03-02 00:06:27.017343+00', '5e5c4e03EUYMA5gxDEHBmc7uCod3cg'),
	('5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', 'challenge', '2020-03-02 00:06:27.017343+00', '5e5c4e03EUYMA5gxDEHBmc7uCod3cg'),
	('5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', 'challenge', '2020-03-02 00:06:27.017343+00', '5e5c4e03EUYMA5gxDEHBmc7uCod3cg'),
	('5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', 'challenge', '2020-03-02 00:06:27.017343+00', '5e5c4e03EUYMA5gxDEHBmc7uCod3cg'),
	('5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', 'challenge', '2020-03-02 01:08:19.019311+00', '5e5c5c83hWMUofdz-B3FVh_AxnSjQw'),
	('5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', 'challenge', '2020-03-02 01:08:19.019311+00', '5e5c5c83hWMUofdz-B3FVh_AxnSjQw'),
	('5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', 'challenge', '2020-03-02 01:08:19.019311+00', '5e5c5c83hWMUofdz-B3FVh_AxnSjQw'),
	('5e5c4a6esj5GstlvW-b0-drqKKqQtA', 'challenge', '2020-03-02 01:08:19.019311+00', '5e5c5c83hWMUofdz-B3FVh_AxnSjQw'),
	('5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', 'challenge', '2020-03-02 01:09:43.020787+00', '5e5c5cd7WVi2eUCaev4xrZRH5VerUg'),
	('5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', 'challenge', '2020-03-02 01:09:43.020787+00', '5e5c5cd7WVi2eUCaev4xrZRH5VerUg'),
	('5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', 'challenge', '2020-03-02 01:09:43.020787+00', '5e5c5cd7WVi2eUCaev4xrZRH5VerUg'),
	('5e5c4a6esj5GstlvW-b0-drqKKqQtA', 'challenge', '2020-03-02 01:09:43.020787+00', '5e5c5cd7WVi2eUCaev4xrZRH5VerUg'),
	('5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', 'contest', '2020-03-02 01:13:27.024723+00', '5e5c5db7jvI6XPsA-RJGZzDOhO6IlA'),
	('5e5c4a3dyvKRDyNRv1aSada8hIHmmw', 'contest', '2020-03-02 01:13:27.024723+00', '5e5c5db7jvI6XPsA-RJGZzDOhO6IlA'),
	('5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', 'contest', '2020-03-02 01:13:27.024723+00', '5e5c5db7jvI6XPsA-RJGZzDOhO6IlA'),
	('5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', 'contest', '2020-03-02 01:16:08.027552+00', '5e5c5e58n1g3UJtz8rUjhuMnjQNidg'),
	('5e5c4a3dyvKRDyNRv1aSada8hIHmmw', 'contest', '2020-03-02 01:16:08.027552+00', '5e5c5e58n1g3UJtz8rUjhuMnjQNidg'),
	('5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', 'contest', '2020-03-02 01:16:08.027552+00', '5e5c5e58n1g3UJtz8rUjhuMnjQNidg'),
	('5e5c4a4bJFlYvPW1rIWi1cWfGfENxw', 'contest', '2020-03-02 01:18:49.030381+00', '5e5c5ef9_oBzFxmHlkliLuXR43VDgg'),
	('5e5c4a526wBeMvXNYRUVtLBQny1gUw', 'contest', '2020-03-02 01:18:49.030381+00', '5e5c5ef9_oBzFxmHlkliLuXR43VDgg'),
	('5e5c4a59UcnsvHB6xxrFJvrmVyMbkw', 'contest', '2020-03-02 01:18:49.030381+00', '5e5c5ef9_oBzFxmHlkliLuXR43VDgg'),
	('5e5c4a60-Hbi1NmsREqOCEBJSrvWNA', 'contest', '2020-03-02 01:18:49.030381+00', '5e5c5ef9_oBzFxmHlkliLuXR43VDgg');
INSERT INTO public.contests VALUES
	('5e5c5db7jvI6XPsA-RJGZzDOhO6IlA', 'classic', 'forbidden', 'classic', 4, 6, 10, 2, 2, 7, NULL, false, false, true, true, false, NULL, '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, '2020-03-02 01:13:27.024723+00', '2020-03-02 01:15:47.027183+00', 'adjusted_score', '2020-03-02 01:13:27.024723+00', true, 0),
	('5e5c5e58n1g3UJtz8rUjhuMnjQNidg', 'classic', 'forbidden', 'classic', 4, 6, 10, 2, 2, 7, NULL, false, true, false, true, false, '大会', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', 2, '2020-03-02 01:16:08.027552+00', '2020-04-01 01:16:08.027552+00', 'adjusted_score', '2020-03-02 01:16:08.027552+00', true, 0),
	('5e5c5ef9_oBzFxmHlkliLuXR43VDgg', 'classic', 'forbidden', 'classic', 4, 6, 10, 2, 3, 12, NULL, false, true, false, true, false, 'Lesson', '5e5c4a4bJFlYvPW1rIWi1cWfGfENxw', NULL, '2020-03-02 01:18:49.030381+00', '2020-04-01 01:19:42.030258+00', 'adjusted_score', '2020-03-02 01:19:42.030258+00', true, 1);
INSERT INTO public.dailies VALUES
	('2020-03-01', 'classic', '5,4,3,2'),
	('2020-03-01', 'super', '3,4,6,5,5'),
	('2020-03-02', 'classic', '2,4,3,5'),
	('2020-02-23', 'classic', '5,6,2,6');
INSERT INTO public.daily_counts VALUES
	('2020-03-01', 'classic', false, 'won', 2, 1),
	('2020-03-01', 'classic', true, 'won', 1, 1),
	('2020-03-02', 'classic', false, 'won', 3, 1),
	('2020-03-01', 'classic', false, 'won', 3, 2),
	('2020-03-01', 'classic', false, 'lost', 10, 1),
	('2020-03-02', 'classic', false, 'resigned', 0, 1);
INSERT INTO public.daily_results VALUES
	('5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', '2020-03-01', 'classic', false, true, 'won', 2, '2020-03-01 23:51:38.001722+00'),
	('5e5c4a3dyvKRDyNRv1aSada8hIHmmw', '2020-03-01', 'classic', true, true, 'won', 1, '2020-03-01 23:51:52.001968+00'),
	('5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', '2020-03-01', 'classic', false, false, 'won', 3, '2020-03-01 23:54:40.00492+00'),
	('5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', '2020-03-02', 'classic', false, false, 'won', 3, '2020-03-01 23:55:08.005412+00'),
	('5e5c4a750GjqMIRvbLDYg45KqbtA7A', '2020-03-01', 'classic', false, false, 'lost', 10, '2020-03-01 23:57:21.007749+00'),
	('5e5c4a6esj5GstlvW-b0-drqKKqQtA', '2020-03-01', 'classic', false, true, 'won', 3, '2020-03-01 23:56:04.006396+00'),
	('5e5c4a6esj5GstlvW-b0-drqKKqQtA', '2020-03-02', 'classic', false, true, 'resigned', 0, '2020-03-01 23:57:35.007995+00');
INSERT INTO public.entries VALUES
	('5e5c5dc5k7xqiIAPX1H0RiEU65UF5w', '5e5c5db7jvI6XPsA-RJGZzDOhO6IlA', '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', NULL, 2, 14, 130, 1, 1, 0, 4, 16089006278, 146897984898, 2.9555, 80445, 1),
	('5e5c5e04quW2QJCi0kHfexB6WkeyIw', '5e5c5db7jvI6XPsA-RJGZzDOhO6IlA', '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', NULL, 2, 3, 5, 2, 0, 0, 0.5, 9637226830, 46452947548, 0.0862, 48186, 1),
	('5e5c5e6dkuUYEvQelqBSxFnAb6I9nA', '5e5c5e58n1g3UJtz8rUjhuMnjQNidg', '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', 1, 2, 13, 125, 1, 1, 1, 4.5, 16359206553, 149721094878, 2.8204, 81796, 1),
	('5e5c5eacZnY62fHaYUsliD31kTZDow', '5e5c5e58n1g3UJtz8rUjhuMnjQNidg', '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', 2, 2, 22, 242, 0, 0, 2, 0, 22000000000, 242000000000, 0, 110000, 1),
	('5e5c5f740ykbIfI1aHuMF_2BBMUoQg', '5e5c5ef9_oBzFxmHlkliLuXR43VDgg', '5e5c4a526wBeMvXNYRUVtLBQny1gUw', 1, 2, 14, 130, 1, 1, 1, 4, 16300565324, 149095992754, 2.8497, 81503, 2),
	('5e5c5fcfkNFxZnyjxjFnPuIUU3w7WA', '5e5c5ef9_oBzFxmHlkliLuXR43VDgg', '5e5c4a59UcnsvHB6xxrFJvrmVyMbkw', 2, 2, 4, 8, 2, 0, 0, 0, 9841241720, 48467712249, 0.1461, 49206, 1),
	('5e5c601cppRG5jug_UWC805z34vSxQ', '5e5c5ef9_oBzFxmHlkliLuXR43VDgg', '5e5c4a60-Hbi1NmsREqOCEBJSrvWNA', 3, 2, 22, 242, 0, 2, 0, 0, 22000000000, 242000000000, 0, 110000, 1);
INSERT INTO public.erasures VALUES
	('5e5c4a60-Hbi1NmsREqOCEBJSrvWNA', 'solo_games', '2020-03-02 01:24:01.034809+00');
INSERT INTO public.games VALUES
	('5e5c4a7c3HgH0id1nkRmLun6l8gHGA', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,4,3,2', 'b7cb06ee38b65d018913061cd5e51344', 'random', 'won', 2, NULL, true, 3, NULL, '2020-03-01 23:51:24.001476+00', '2020-03-01 23:51:38.001722+00', '2020-03-01 23:51:38.001722+00', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4a91WVmWNtBj2QOj7nbaR-gmyw', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,4,3,2', '125792108ea6fc182e5cda9d1d83df6c', 'random', 'won', 1, NULL, true, 2, NULL, '2020-03-01 23:51:45.001845+00', '2020-03-01 23:51:52.001968+00', '2020-03-01 23:51:52.001968+00', '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4a9fb0qLlPUROqoVLSUwFWPKag', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,4,3,2', 'b99cccd8f62b0fe31514bc0e7170937b', 'random', 'playing', 1, NULL, true, 2, NULL, '2020-03-01 23:51:59.002091+00', '2020-03-01 23:52:06.002214+00', NULL, '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4cd6tdL577bK15t1ctOktVOqjw', 'solo', 'bulls-and-cows-no-leading-zero', 4, 10, 10, 1, true, 'forbidden', 'digits', '1,0,2,3', '5dfa988d5746dbade4f312cc85375dc9', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:01:26.012054+00', '2020-03-02 00:01:33.012177+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', false, false, false, NULL, 0, NULL),
	('5e5c4aadIS9IJ1b5FHKbt71KTndZvQ', 'daily', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '3,4,6,5,5', 'db086f40fba5c1eddbda830a4c957f4e', 'random', 'resigned', 1, NULL, true, 3, NULL, '2020-03-01 23:52:13.002337+00', '2020-03-01 23:52:27.002583+00', '2020-03-01 23:52:27.002583+00', NULL, '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4abbHZBd353WBexkVovM2NqqWw', 'solo', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '3,4,6,5,5', '47db8e78493e3febd36d481e09dd40ab', 'random', 'playing', 0, NULL, false, 1, '5e5c4aadIS9IJ1b5FHKbt71KTndZvQ', '2020-03-01 23:52:27.002583+00', '2020-03-01 23:52:27.002583+00', NULL, NULL, '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4c97GRtE2_EsxG_wl4CBmEMKRA', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,2,3,4', '0149e53c79575b3cbf9679951dc95206', 'random', 'resigned', 1, NULL, true, 3, NULL, '2020-03-02 00:00:23.010947+00', '2020-03-02 00:00:37.011193+00', '2020-03-02 00:00:37.011193+00', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4b47lUTNKPO0zmoIqkrSvzCl0Q', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,4,3,5', 'fa8edf0be100cfc346ec5a48f776b700', 'random', 'won', 3, NULL, true, 4, NULL, '2020-03-01 23:54:47.005043+00', '2020-03-01 23:55:08.005412+00', '2020-03-01 23:55:08.005412+00', '5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', '2020-03-02', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4ac2MCLhPUtVygUgvLvbL4lHEQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,6,6,2', '35a2a5e109a99696fecf23271813cfb7', 'random', 'won', 4, NULL, true, 5, NULL, '2020-03-01 23:52:34.002706+00', '2020-03-01 23:53:02.003198+00', '2020-03-01 23:53:02.003198+00', '5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4ca566lsxbfNepi-TTiTSyZCAg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,2,3,4', '9b5109faec67beeda6bfbcbcc1e9ff32', 'random', 'playing', 0, NULL, false, 1, '5e5c4c97GRtE2_EsxG_wl4CBmEMKRA', '2020-03-02 00:00:37.011193+00', '2020-03-02 00:00:37.011193+00', NULL, '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4b9bfT7k8J65VbRR_3Re3b-SHg', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,4,3,2', '657e09a949a85dce900098eee6138cb9', 'random', 'lost', 10, NULL, true, 11, NULL, '2020-03-01 23:56:11.006519+00', '2020-03-01 23:57:21.007749+00', '2020-03-01 23:57:21.007749+00', '5e5c4a750GjqMIRvbLDYg45KqbtA7A', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4b63PLgvVGJLjIPNOhN-_lnq-g', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,6,2,6', '45a38b953edb644c9fb71a2c57c1dfbf', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-01 23:55:15.005535+00', '2020-03-01 23:55:36.005904+00', '2020-03-01 23:55:36.005904+00', '5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', '2020-02-23', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4ae5_Tbi9Q07oik2UtlFv13_cg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,1,5,4', '5971fe06382737e6b695be0728691783', 'random', 'won', 4, NULL, true, 5, NULL, '2020-03-01 23:53:09.003321+00', '2020-03-01 23:53:37.003813+00', '2020-03-01 23:53:37.003813+00', '5e5c4a6esj5GstlvW-b0-drqKKqQtA', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4be8AvLHenPRHqAVz87xMVT46A', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,4,3,5', '35e8fbea3d692240962ed2b7270da217', 'random', 'resigned', 0, NULL, true, 2, NULL, '2020-03-01 23:57:28.007872+00', '2020-03-01 23:57:35.007995+00', '2020-03-01 23:57:35.007995+00', '5e5c4a6esj5GstlvW-b0-drqKKqQtA', '2020-03-02', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4b08b0reh3RrbTEgY7ElRUL9dw', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,6,5', 'da6880ec027a1296c0de9deb196193d2', 'random', 'won', 4, NULL, true, 5, NULL, '2020-03-01 23:53:44.003936+00', '2020-03-01 23:54:12.004428+00', '2020-03-01 23:54:12.004428+00', '5e5c4a750GjqMIRvbLDYg45KqbtA7A', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4b7fNNwQP3TRhNluxgUftdMraA', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,4,3,2', '7aa10152c923a0af6b065185c66ea970', 'random', 'won', 3, NULL, true, 4, NULL, '2020-03-01 23:55:43.006027+00', '2020-03-01 23:56:04.006396+00', '2020-03-01 23:56:04.006396+00', '5e5c4a6esj5GstlvW-b0-drqKKqQtA', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4bf6ePYS3iuLCWptbG_uoJjXyg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,2,6,1', 'ceda8d4afc1cbd19582270d00220e1a7', 'random', 'playing', 0, NULL, true, 1, NULL, '2020-03-01 23:57:42.008118+00', '2020-03-01 23:57:42.008118+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4b2bxelMn1RwXyhazQZT65Kk9Q', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,4,3,2', '582dc63c66bf29b036b31c3ef22dbed5', 'random', 'won', 3, NULL, true, 4, NULL, '2020-03-01 23:54:19.004551+00', '2020-03-01 23:54:40.00492+00', '2020-03-01 23:54:40.00492+00', '5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4bfdi8__FwjXRcnKLCeCC1pcZg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,4,4,6', '32422033e2895fb32e028406b139b006', 'random', 'playing', 1, NULL, true, 2, NULL, '2020-03-01 23:57:49.008241+00', '2020-03-01 23:57:56.008364+00', NULL, '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4c0b7xQV2bkLMWArjmFzlzYK4w', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,3,5,5', 'ac72c38586d5bfb4fab29343676abd56', 'random', 'lost', 10, NULL, true, 11, NULL, '2020-03-01 23:58:03.008487+00', '2020-03-01 23:59:13.009717+00', '2020-03-01 23:59:13.009717+00', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4c58EuRsIv-chhIMVclH9tR6NQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,5,4,3', 'cc2f9f67f7b2eeee9ef379a2a1b68a06', 'chosen', 'resigned', 0, NULL, false, 2, NULL, '2020-03-01 23:59:20.00984+00', '2020-03-01 23:59:27.009963+00', '2020-03-01 23:59:27.009963+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4c66-EQ4lu4nE805DpJGCnwxkQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,6,4,3', '3c712b0b839c9dbafbf88fa2de586ce1', 'seeded', 'won', 2, NULL, false, 3, NULL, '2020-03-01 23:59:34.010086+00', '2020-03-01 23:59:48.010332+00', '2020-03-01 23:59:48.010332+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4cacBaynExFsYU1V14AEW6tqQQ', 'solo', 'custom', 4, 6, 10, NULL, false, 'partial', 'classic', '1,2,3,4', '27a7289d2b793b351cdcd9e58aedfe96', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:00:44.011316+00', '2020-03-02 00:00:51.011439+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4c7bG_g55Iybm8X3qK4dYTcWRg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,4,6,5', 'db1806d8869b9aa032182f78953a5f1d', 'random', 'playing', 1, 1, false, 3, NULL, '2020-03-01 23:59:55.010455+00', '2020-03-02 00:00:16.010824+00', NULL, '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4cbaI1Dmvxmsm4sj50pZHiYMdg', 'solo', 'custom', 4, 6, 10, NULL, false, 'color', 'classic', '1,_,3,3', '4af9f271f51329e3adb80a3f1585a776', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:00:58.011562+00', '2020-03-02 00:01:05.011685+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4cc8WvlPvFrRMUDoUEG9J3DqkA', 'solo', 'bulls-and-cows', 4, 10, 10, 1, true, 'forbidden', 'digits', '0,1,2,3', 'ac1b7b810cbb748b81f8db0e08635653', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:01:12.011808+00', '2020-03-02 00:01:19.011931+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4ce4u2uqfljFEbiH469IgawN4A', 'solo', 'baseball', 3, 9, 10, 1, true, 'forbidden', 'numbers', '1,5,9', '339a29a788d67ab5b974ee82e763e6db', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:01:40.0123+00', '2020-03-02 00:01:47.012423+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4cf2R9QsrJLKrRLLLhj2YxZ6zg', 'solo', 'custom', 3, 4, 2, 2, false, 'forbidden', 'symbols', '1,1,2', '848e1eb26de1fc66495f7672375248cd', 'chosen', 'won', 2, NULL, false, 3, NULL, '2020-03-02 00:01:54.012546+00', '2020-03-02 00:02:08.012792+00', '2020-03-02 00:02:08.012792+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4d07KI3M5ezFdlIe8Sz3Jdyl-g', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,5,5,4', 'c32a6263a78da9fdf732cf47a6b40190', 'random', 'playing', 0, NULL, true, 1, NULL, '2020-03-02 00:02:15.012915+00', '2020-03-02 00:02:15.012915+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'https://a.example', true, false, false, NULL, 0, NULL),
	('5e5c4d0ePPE9ShhRQSqEiqUSFfv-pw', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,1,2,1', 'da4704f76ddb2640fbb6a699de74cba1', 'random', 'playing', 0, NULL, true, 1, NULL, '2020-03-02 00:02:22.013038+00', '2020-03-02 00:02:22.013038+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'curl', true, false, false, NULL, 0, NULL),
	('5e5c4d15DO86eT1vS3HKv6Bn_dwHrg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,5,3,3', '0436ffb73b84b1c5f5f0bd87ae6c0b21', 'random', 'playing', 0, NULL, true, 1, NULL, '2020-03-02 00:02:29.013161+00', '2020-03-02 00:02:29.013161+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, true, false, false, NULL, 0, NULL),
	('5e5c4d1cIdFQbO_Y-uoYkV4z_EC4_g', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,1,4,1', '13217864e9cbb687b7a0bcfd3c471878', 'random', 'won', 3, NULL, true, 4, NULL, '2020-03-02 00:02:36.013284+00', '2020-03-02 00:02:57.013653+00', '2020-03-02 00:02:57.013653+00', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4d38skx69bh_Kvx0iKh_xZ8YNA', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,5,6,4', 'fe23f9182bfe7925d6f2b2d46001c7bc', 'random', 'won', 2, NULL, true, 3, NULL, '2020-03-02 00:03:04.013776+00', '2020-03-02 00:03:18.014022+00', '2020-03-02 00:03:18.014022+00', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4d7edSRn2AAr1Y6864Ss-PwinQ', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,2,2,3', '92e9f5e1bc685e82f9bb7f3606f52371', 'random', 'lost', 10, NULL, false, 11, NULL, '2020-03-02 00:04:14.015006+00', '2020-03-02 00:05:38.016482+00', '2020-03-02 00:05:38.016482+00', '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', NULL, NULL, NULL, NULL, '5e5c4d7eq-8HNywkR0TTjXT1WPkf9Q', 2, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 156414160),
	('5e5c4d4d4HPKmAcht6LZIpWr4nPqJw', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,2,6,6', 'e1c96f32b872326242aaedb5cb6adf46', 'random', 'won', 2, NULL, true, 3, NULL, '2020-03-02 00:03:25.014145+00', '2020-03-02 00:03:39.014391+00', '2020-03-02 00:03:39.014391+00', '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4d62alR_Pw4mBCUd2TGXlScFsQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,6,6,2', 'a4aa42efe81d5a84795d7291649db066', 'random', 'won', 1, NULL, true, 2, NULL, '2020-03-02 00:03:46.014514+00', '2020-03-02 00:03:53.014637+00', '2020-03-02 00:03:53.014637+00', '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4d70PiZDrAT1PnV82qXGxX69sA', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,2,1,5', 'c8e07b8e13caf72813bb727a2948b5e4', 'random', 'won', 1, NULL, true, 2, NULL, '2020-03-02 00:04:00.01476+00', '2020-03-02 00:04:07.014883+00', '2020-03-02 00:04:07.014883+00', '5e5c4a44hwM61f5aKTmvgbb6uPOuPw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4d7ew8HsNK20RMKJdW0MClUTqg', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,1', '3c3ed9a9f0f0f888218e826eeac217d5', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 00:04:14.015006+00', '2020-03-02 00:04:14.015006+00', NULL, '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', NULL, NULL, NULL, NULL, '5e5c4d7eq-8HNywkR0TTjXT1WPkf9Q', 5, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 0),
	('5e5c4d7eH8AmR5wSxdccbaTGSPURqQ', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,3,1,2', '92fb9b633c6a42cedef7ee6531578c7f', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 00:04:14.015006+00', '2020-03-02 00:05:45.016605+00', '2020-03-02 00:05:45.016605+00', '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', NULL, NULL, NULL, NULL, '5e5c4d7eq-8HNywkR0TTjXT1WPkf9Q', 3, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 0),
	('5e5c4d7eEOoTxxqecLw6MFLVVQzv_A', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,6,2,3', '4fb2f507fab2ed6ce981e69f4cb5c7e9', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 00:04:14.015006+00', '2020-03-02 00:04:28.015252+00', '2020-03-02 00:04:28.015252+00', '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', NULL, NULL, NULL, NULL, '5e5c4d7eq-8HNywkR0TTjXT1WPkf9Q', 1, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 2975030285),
	('5e5c4d7eRGELXOaAmAH4f2G1vbMs_A', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,3,2,4', '49cf7feb2d01389881feef211440b4f3', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:04:14.015006+00', '2020-03-02 00:05:52.016728+00', NULL, '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', NULL, NULL, NULL, NULL, '5e5c4d7eq-8HNywkR0TTjXT1WPkf9Q', 4, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 932611062),
	('5e5c4e1fPUD43MbtmlACw28ugm1AoQ', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,2,3', 'd8dd8b923c7694aa6be74cbcd2b0ce35', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 00:06:55.017835+00', '2020-03-02 00:06:55.017835+00', NULL, '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c4e03EUYMA5gxDEHBmc7uCod3cg', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4de7Z1hqQtAohzNssCzvCXdOdg', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '2,1', '2c150e1c0383816b7de1878715c70c76', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:05:59.016851+00', '2020-03-02 00:06:06.016974+00', '2020-03-02 00:06:06.016974+00', NULL, NULL, NULL, NULL, NULL, '5e5c4de7td8vjzBh--NRal9P_SynFA', 1, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 1029699466),
	('5e5c4de7bOH2RPYUbF5XUyWsnWdStA', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '2,2', 'df6e9387ed4de495817897b27e4b9773', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:05:59.016851+00', '2020-03-02 00:06:06.016974+00', '2020-03-02 00:06:06.016974+00', NULL, NULL, NULL, NULL, NULL, '5e5c4de7td8vjzBh--NRal9P_SynFA', 2, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 1029699466),
	('5e5c4de7qTKpjSW__urqPNNpJm7mSA', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '1,2', '2836629e90e7f27466b8cb1e8d5214bf', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:05:59.016851+00', '2020-03-02 00:06:06.016974+00', '2020-03-02 00:06:06.016974+00', NULL, NULL, NULL, NULL, NULL, '5e5c4de7td8vjzBh--NRal9P_SynFA', 3, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 1029699466),
	('5e5c4de7XMHaO1a2-FCDtD9vWwHCEQ', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '1,1', 'e1cc4d0f87fd28e03834ecb9b79ea6ae', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:05:59.016851+00', '2020-03-02 00:06:06.016974+00', '2020-03-02 00:06:06.016974+00', NULL, NULL, NULL, NULL, NULL, '5e5c4de7td8vjzBh--NRal9P_SynFA', 4, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 1029699466),
	('5e5c4df5JhHA9CbpJJH8NxCcBkEEHA', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,5,3,5', '1851d3c6a7971133232ba44bc4b04a4b', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 00:06:13.017097+00', '2020-03-02 00:06:20.01722+00', '2020-03-02 00:06:20.01722+00', '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', NULL, NULL, NULL, NULL, '5e5c4df5RPLaNKwwmczB7__1Bo6mAg', 1, NULL, false, 'Werkzeug', true, false, false, NULL, 0, 0),
	('5e5c4df5eZC7DK9DG-r4pjJzGMc4pQ', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,3,4,2', '975fbdb0059362505614cff5e3e6adf4', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 00:06:13.017097+00', '2020-03-02 00:06:20.01722+00', '2020-03-02 00:06:20.01722+00', '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', NULL, NULL, NULL, NULL, '5e5c4df5RPLaNKwwmczB7__1Bo6mAg', 2, NULL, false, 'Werkzeug', true, false, false, NULL, 0, 0),
	('5e5c5cc2Ko-dSXDDVfl91fKmISkY9w', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', 'ebcc2b154c509da7effe7543dc15c323', 'chosen', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:09:22.020418+00', '2020-03-02 01:09:29.020541+00', '2020-03-02 01:09:29.020541+00', '5e5c4a6esj5GstlvW-b0-drqKKqQtA', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5c83hWMUofdz-B3FVh_AxnSjQw', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4e0a__ZT1X-qdBJ7DDBtKEqOcQ', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,2,3', '67e76004aa3b3ec654c0d1934f5da146', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 00:06:34.017466+00', '2020-03-02 00:07:30.01845+00', '2020-03-02 00:07:30.01845+00', '5e5c4a750GjqMIRvbLDYg45KqbtA7A', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c4e03EUYMA5gxDEHBmc7uCod3cg', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c5c8aeHhCIwrgSEXiRDmbeyWXJg', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', '55ab78c8d872614b23774e9135804fb3', 'chosen', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:08:26.019434+00', '2020-03-02 01:08:47.019803+00', '2020-03-02 01:08:47.019803+00', '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5c83hWMUofdz-B3FVh_AxnSjQw', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4e11azuOtDPtufKSCvYPJRuegQ', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,2,3', '4e5c4c3dfd97588130185208e878c123', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 00:06:41.017589+00', '2020-03-02 00:07:58.018942+00', '2020-03-02 00:07:58.018942+00', '5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c4e03EUYMA5gxDEHBmc7uCod3cg', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4e18T7T-M3sUDCv1dr4_-SDRwA', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,2,3', '6f0f0978356b36d071fcf2cfc2b70d33', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:06:48.017712+00', '2020-03-02 01:08:12.019188+00', '2020-03-02 01:08:12.019188+00', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c4e03EUYMA5gxDEHBmc7uCod3cg', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c5cadQ3rPbkrEnvL1kR0PyHj8wA', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', '260efec721ef44ebcb64f8815b4af0aa', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 01:09:01.020049+00', '2020-03-02 01:09:08.020172+00', NULL, '5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5c83hWMUofdz-B3FVh_AxnSjQw', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c5d01705p7ck56T4_CyuICt9sNA', 'challenge', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '2,3,4,2,6', '8a495538b773526368a34a6b7cd2e4f5', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 01:10:25.021525+00', '2020-03-02 01:10:32.021648+00', NULL, '5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5cd7WVi2eUCaev4xrZRH5VerUg', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c5cdeNhGrPfh3UFVuLX3hhNsBNw', 'challenge', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '2,3,4,2,6', 'c9d965062d8018fa6f28b2f2a7f0ae3c', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:09:50.02091+00', '2020-03-02 01:10:11.021279+00', '2020-03-02 01:10:11.021279+00', '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5cd7WVi2eUCaev4xrZRH5VerUg', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c5d16Xu46xdMfeUYz2DDcto_cRA', 'challenge', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '2,3,4,2,6', '9264ad27c36c383d6f9771b5cd4a9991', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:10:46.021894+00', '2020-03-02 01:10:53.022017+00', '2020-03-02 01:10:53.022017+00', '5e5c4a6esj5GstlvW-b0-drqKKqQtA', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5cd7WVi2eUCaev4xrZRH5VerUg', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c5d2blHdq0_VOTKm5I9VKUb6IxQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,2,1,4', 'bcc5588b3568f6331e41c3dcfd569c55', 'random', 'resigned', 0, NULL, true, 2, NULL, '2020-03-02 01:11:07.022263+00', '2020-03-02 01:11:28.022632+00', '2020-03-02 01:11:28.022632+00', '5e5c4a44hwM61f5aKTmvgbb6uPOuPw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c5d32dJYPnfcyj51LTn_QgPDkjA', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,4,2,5', 'c9c10412909d64f4435e579a52fb23a3', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:11:14.022386+00', '2020-03-02 01:11:42.022878+00', '2020-03-02 01:11:42.022878+00', '5e5c4a44hwM61f5aKTmvgbb6uPOuPw', NULL, NULL, NULL, NULL, '5e5c5d323bgky9qmumZeDGyBpltv_Q', 1, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 0),
	('5e5c5d6a6ZXhSsxmmO1CA0f4OJxIYA', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,6,3,2', '04c83cb61e3f7f7f84560c71a79119d4', 'random', 'resigned', 0, NULL, true, 2, NULL, '2020-03-02 01:12:10.02337+00', '2020-03-02 01:12:31.023739+00', '2020-03-02 01:12:31.023739+00', '5e5c4a750GjqMIRvbLDYg45KqbtA7A', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c5d71S7zCI1T4YQX6wSGWOnCLfg', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,3,4,1', 'a3fedcc058ea939c2da90714a1b4cc5e', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:12:17.023493+00', '2020-03-02 01:12:52.024108+00', '2020-03-02 01:12:52.024108+00', '5e5c4a750GjqMIRvbLDYg45KqbtA7A', NULL, NULL, NULL, NULL, '5e5c5d71Dm1Wn8BGaRPcwgGf0PuT6w', 1, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 0),
	('5e5c5dc5Cbor0QN14Kzb_GMswZJWlA', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,5,2,4', '8b002508adba1abfd5c365777c4c70cc', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 01:13:41.024969+00', '2020-03-02 01:13:41.024969+00', NULL, '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', NULL, NULL, NULL, NULL, '5e5c5dc5k7xqiIAPX1H0RiEU65UF5w', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5db7jvI6XPsA-RJGZzDOhO6IlA', 0, 0),
	('5e5c5eacXfnDwTn4VTRCPutsLsjJOw', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,2,3,1', '9d03115c645aaef8cc7714bb0f563759', 'random', 'lost', 0, NULL, false, 2, NULL, '2020-03-02 01:17:32.029028+00', '2020-03-02 01:17:46.029274+00', '2020-03-02 01:17:46.029274+00', '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', NULL, NULL, NULL, NULL, '5e5c5eacZnY62fHaYUsliD31kTZDow', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5e58n1g3UJtz8rUjhuMnjQNidg', 2, 0),
	('5e5c5eac53xV_9eBS78fveJTHl_hWw', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,6,5,6', 'cea652561f8da2fe1277133af27e1729', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:17:32.029028+00', '2020-03-02 01:18:00.02952+00', '2020-03-02 01:18:00.02952+00', '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', NULL, NULL, NULL, NULL, '5e5c5eacZnY62fHaYUsliD31kTZDow', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5e58n1g3UJtz8rUjhuMnjQNidg', 0, 0),
	('5e5c5dc5_SjQl2i3mRQbg5k1R5aOgw', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,3,2,3', 'ddfd728e1ff2435f2dde7fcee4e7b873', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 01:13:41.024969+00', '2020-03-02 01:14:23.025707+00', '2020-03-02 01:14:23.025707+00', '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', NULL, NULL, NULL, NULL, '5e5c5dc5k7xqiIAPX1H0RiEU65UF5w', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5db7jvI6XPsA-RJGZzDOhO6IlA', 0, 2089006278),
	('5e5c5e04AxW-_3tUt80oqet26JM1Bg', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,5,3', '4176d67e287305ab71deca31c9a777ce', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 01:14:44.026076+00', '2020-03-02 01:14:58.026322+00', '2020-03-02 01:14:58.026322+00', '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', NULL, NULL, NULL, NULL, '5e5c5e04quW2QJCi0kHfexB6WkeyIw', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5db7jvI6XPsA-RJGZzDOhO6IlA', 0, 3732366502),
	('5e5c5e04c7mkmzqRsOcbtzrdGkBwug', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,3,6,5', '9df613f32bf09092aa4b6166d53b48b8', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:14:44.026076+00', '2020-03-02 01:15:26.026814+00', '2020-03-02 01:15:26.026814+00', '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', NULL, NULL, NULL, NULL, '5e5c5e04quW2QJCi0kHfexB6WkeyIw', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5db7jvI6XPsA-RJGZzDOhO6IlA', 0, 2904860328),
	('5e5c5fcfD4TGqjETqmKgvDZ2jmGzMw', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,1,4,1', '1b2414403dff3e78845d54864642af22', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:22:23.033087+00', '2020-03-02 01:22:51.033579+00', '2020-03-02 01:22:51.033579+00', '5e5c4a59UcnsvHB6xxrFJvrmVyMbkw', NULL, NULL, NULL, NULL, '5e5c5fcfkNFxZnyjxjFnPuIUU3w7WA', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5ef9_oBzFxmHlkliLuXR43VDgg', 0, 3066725192),
	('5e5c5e6dMrVB_-gKvoqX-lVRgmAzvA', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,4,1,1', '6b5e34b9905b0f97bee0c567a16d5a1c', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:16:29.027921+00', '2020-03-02 01:16:57.028413+00', '2020-03-02 01:16:57.028413+00', '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', NULL, NULL, NULL, NULL, '5e5c5e6dkuUYEvQelqBSxFnAb6I9nA', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5e58n1g3UJtz8rUjhuMnjQNidg', 0, 3359206553),
	('5e5c5e6dw7XiX8L8hGHLYcMTS0m07A', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,5,1,2', '45c86395c13afb3fe042a186e909b9c6', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 01:16:29.027921+00', '2020-03-02 01:16:29.027921+00', NULL, '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', NULL, NULL, NULL, NULL, '5e5c5e6dkuUYEvQelqBSxFnAb6I9nA', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5e58n1g3UJtz8rUjhuMnjQNidg', 1, 0),
	('5e5c5f74S8LzF-4eQ-9Gx_UNfUTXug', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,2,3,1', '0a85ea12f21534efe3518cd6cc8f774c', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 01:20:52.031488+00', '2020-03-02 01:21:34.032226+00', '2020-03-02 01:21:34.032226+00', '5e5c4a526wBeMvXNYRUVtLBQny1gUw', NULL, NULL, NULL, NULL, '5e5c5f740ykbIfI1aHuMF_2BBMUoQg', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5ef9_oBzFxmHlkliLuXR43VDgg', 0, 2300565324),
	('5e5c5ed6S2t4QPRdT4-HvLpCRueoFg', 'solo', 'classic-strict', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,4', '4570c9d0cbae6efce0c8a04bbe393e6a', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 01:18:14.029766+00', '2020-03-02 01:18:21.029889+00', NULL, '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, true, false, NULL, 2, NULL),
	('5e5c5f43-NCyJlbHK-hFGWojB6ozOA', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,5,2,6', 'b197fa28dd85d899067ba842e4b642c8', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:20:03.030627+00', '2020-03-02 01:20:24.030996+00', '2020-03-02 01:20:24.030996+00', '5e5c4a526wBeMvXNYRUVtLBQny1gUw', NULL, NULL, NULL, NULL, '5e5c5f431LHQa72wxEAC1fs2YvWzhA', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5ef9_oBzFxmHlkliLuXR43VDgg', 0, 0),
	('5e5c5f43Dq436Ht2NhJA7zfLoM9b-A', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,6,5,6', '01336336260a1cb36de802a77b0e46ec', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:20:03.030627+00', '2020-03-02 01:20:24.030996+00', '2020-03-02 01:20:24.030996+00', '5e5c4a526wBeMvXNYRUVtLBQny1gUw', NULL, NULL, NULL, NULL, '5e5c5f431LHQa72wxEAC1fs2YvWzhA', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5ef9_oBzFxmHlkliLuXR43VDgg', 0, 0),
	('5e5c5fcfd-YxYqSPX72yLMfA3kySRw', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,5,3', '5a747c673aeccf52c3b0c3d0f8f7cdbc', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:22:23.033087+00', '2020-03-02 01:23:19.034071+00', '2020-03-02 01:23:19.034071+00', '5e5c4a59UcnsvHB6xxrFJvrmVyMbkw', NULL, NULL, NULL, NULL, '5e5c5fcfkNFxZnyjxjFnPuIUU3w7WA', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5ef9_oBzFxmHlkliLuXR43VDgg', 0, 2774516528),
	('5e5c5f74eLAg_SXKuoS7yNOhDyUwbg', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,3,3,1', '93b71d2f530aaf9a5ddd27de96f79546', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 01:20:52.031488+00', '2020-03-02 01:21:48.032472+00', NULL, '5e5c4a526wBeMvXNYRUVtLBQny1gUw', NULL, NULL, NULL, NULL, '5e5c5f740ykbIfI1aHuMF_2BBMUoQg', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5ef9_oBzFxmHlkliLuXR43VDgg', 1, 205833717),
	('5e5c604dWzEt08VpvxoHZeT4rCj3Ww', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,2,3,6', '11795a3f58e9405921daeeb9436aebee', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:24:29.035301+00', '2020-03-02 01:24:50.03567+00', '2020-03-02 01:24:50.03567+00', NULL, NULL, '5e5c6038b6kUs40NIXcMyJvQN7ViLw', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c601cwCJZ_BGRtbCEJRvsU53zbQ', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,5,5', '79c23be8c2013b26e66cfb436f545cba', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 01:23:40.03444+00', '2020-03-02 01:23:40.03444+00', NULL, '5e5c4a60-Hbi1NmsREqOCEBJSrvWNA', NULL, NULL, NULL, NULL, '5e5c601cppRG5jug_UWC805z34vSxQ', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5ef9_oBzFxmHlkliLuXR43VDgg', 0, 0),
	('5e5c601cmtZlT681CkPoI4YwoSAstw', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,3,6,1', '15ecf8a495fcae0c417f5913dad27d19', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 01:23:40.03444+00', '2020-03-02 01:23:40.03444+00', NULL, '5e5c4a60-Hbi1NmsREqOCEBJSrvWNA', NULL, NULL, NULL, NULL, '5e5c601cppRG5jug_UWC805z34vSxQ', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5ef9_oBzFxmHlkliLuXR43VDgg', 0, 0),
	('5e5c609ahLOSe7aCJC08iHEHpssGqQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,2,2,6', 'eb8e638e3993699d9f416bbf0adeead8', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:25:46.036654+00', '2020-03-02 01:26:07.037023+00', '2020-03-02 01:26:07.037023+00', NULL, NULL, '5e5c6085XWsUOC3BrP0albUBCCYY4A', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c60bdxMnSeYafQi98PTmN4SzOLw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,1,3', 'aac590f282a390210f552425cee1bed1', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 01:26:21.037269+00', '2020-03-02 01:26:28.037392+00', '2020-03-02 01:26:28.037392+00', NULL, NULL, '5e5c6085XWsUOC3BrP0albUBCCYY4A', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c60703AoOcT0nbjb8RGOiOdyAww', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,1,1,5', 'c41adab5d05ea192c5d054f63fc6a019', 'random', 'resigned', 1, NULL, false, 3, NULL, '2020-03-02 01:25:04.035916+00', '2020-03-02 03:27:17.038253+00', '2020-03-02 03:27:17.038253+00', NULL, NULL, '5e5c6038b6kUs40NIXcMyJvQN7ViLw', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c60d25J2pIT2F6Iiwg6TRWjifFQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,4,3,6', '90c1582b492473aea0d092fdc12025e4', 'random', 'resigned', 1, NULL, false, 3, NULL, '2020-03-02 01:26:42.037638+00', '2020-03-02 03:27:24.038376+00', '2020-03-02 03:27:24.038376+00', NULL, NULL, '5e5c6085XWsUOC3BrP0albUBCCYY4A', 3, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7ec0GEeHvj9K9fsiMJfDhKrfSw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,5,2,2', '69432ebc54049b0a69b2945809627e26', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 03:34:24.045756+00', '2020-03-02 03:34:31.045879+00', '2020-03-02 03:34:31.045879+00', NULL, NULL, '5e5c7e73uzEEsnW9ttFRoyDS059_nw', 2, 2, NULL, NULL, NULL, true, NULL, true, false, false, NULL, 0, NULL),
	('5e5c7eea51x_VnH_b0IpbaRtJGXG8w', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,4', '3eda619570ad55fded0c2e4da8ef5748', 'chosen', 'won', 1, NULL, false, 2, NULL, '2020-03-02 03:35:06.046494+00', '2020-03-02 03:35:13.046617+00', '2020-03-02 03:35:13.046617+00', NULL, NULL, '5e5c7ed5sgU12QRGt0AnFdVuQrwYlg', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7d38cu8kWwJPJgE9065216HVMA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,4,2,3', '6c3b5d7aeb4b4c2143c21fcdce4cbd0f', 'random', 'won', 5, NULL, false, 6, NULL, '2020-03-02 03:27:52.038868+00', '2020-03-02 03:28:55.039975+00', '2020-03-02 03:28:55.039975+00', NULL, NULL, '5e5c7d23QoEWDghYidzkh7RJTlbEZw', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7effuyLshPsj2QBHJ-s-ZpCUFQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,5,6,6', 'e5bc3b64a991dd5c24ec78be9114ff90', 'chosen', 'resigned', 1, NULL, false, 3, NULL, '2020-03-02 03:35:27.046863+00', '2020-03-02 03:35:48.047232+00', '2020-03-02 03:35:48.047232+00', NULL, NULL, '5e5c7ed5sgU12QRGt0AnFdVuQrwYlg', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7d85-yJAkK-PteWzDD_BIMX7yA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,3,6,4', '7d87c395349e1740170f025bd740db00', 'random', 'won', 4, NULL, false, 5, NULL, '2020-03-02 03:29:09.040221+00', '2020-03-02 03:29:58.041082+00', '2020-03-02 03:29:58.041082+00', NULL, NULL, '5e5c7d23QoEWDghYidzkh7RJTlbEZw', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7dd9m1_-Ant1c6UC38nZbq_y-w', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,4', '14272f6946d4442caa03edf24a1c3586', 'chosen', 'won', 1, NULL, false, 2, NULL, '2020-03-02 03:30:33.041697+00', '2020-03-02 03:30:40.04182+00', '2020-03-02 03:30:40.04182+00', NULL, NULL, '5e5c7dc48DHzqBbmc3Vp11kIOn6PUA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7deeFrN6Wef187JLJlfKIR3P8g', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,2,6,6', '797b270287ed41c860888bcf9360eaf5', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 03:30:54.042066+00', '2020-03-02 03:31:01.042189+00', '2020-03-02 03:31:01.042189+00', NULL, NULL, '5e5c7dc48DHzqBbmc3Vp11kIOn6PUA', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7e1f9Nb710qGilaRbmq3L9vu5w', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,4,3,6', 'b3945ec0f39f6854afe08d546cc70495', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:31:43.042927+00', '2020-03-02 03:32:04.043296+00', '2020-03-02 03:32:04.043296+00', NULL, NULL, '5e5c7e0aduoJ9Kv70K1i0M9BsM-nqA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7f30Gq5gBJU5q27Cx95I4Biq9A', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,2,2,4', '52f074f180f60131c61558467d586dab', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 03:36:16.047724+00', '2020-03-02 03:36:23.047847+00', '2020-03-02 03:36:23.047847+00', NULL, NULL, '5e5c7f1bfMmnkZ0H5s6hh1kFTLC0Nw', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7e42Xhnrzzyh4ihdc1Z9Jgpexg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,5,1,3', 'd8ac5d6b7d914b3977780444fcedd530', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 03:32:18.043542+00', '2020-03-02 03:32:53.044157+00', '2020-03-02 03:32:53.044157+00', NULL, NULL, '5e5c7e0aduoJ9Kv70K1i0M9BsM-nqA', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c81917F3Qh1J_Oe6t9TMthq7kmA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', '13f95d36c184799ddf6e51f3d41685da', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:46:25.058425+00', '2020-03-02 03:46:32.058548+00', NULL, NULL, NULL, '5e5c8175WxjLluCRjMsV6agV8YiAEg', 1, 3, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7fd15qDwaaBb1dnZPH_yYeZXoA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,6,4,6', 'e68368381f6d27d05689d6e18e5e9d11', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 03:38:57.050553+00', '2020-03-02 03:39:32.051168+00', '2020-03-02 03:39:32.051168+00', NULL, NULL, '5e5c7f99IpkOqMcaWmmFSWJq-NRmvg', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7e81W-LpRdmXiPeyHFsVkPFe4g', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,5,4,3', 'cc926776a30e4124c2d7b1a9f9d7a7d4', 'chosen', 'won', 4, NULL, false, 5, NULL, '2020-03-02 03:33:21.044649+00', '2020-03-02 03:34:10.04551+00', '2020-03-02 03:34:10.04551+00', NULL, NULL, '5e5c7e73uzEEsnW9ttFRoyDS059_nw', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c80d4YHzj6ys9rW16GxxOXas8Og', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,5,5,4', '8b348bdc04c025a917960f61ffc1bdf2', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:43:16.055104+00', '2020-03-02 03:43:37.055473+00', '2020-03-02 03:43:37.055473+00', NULL, NULL, '5e5c805d6Qj3wVenD3YoyP2DksgDoA', 2, 3, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c801e9VDSTwzNLl70JeEOXW9WSQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,5,4,5', '7fb411c4671960ef69c9fee4674bd548', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:40:14.051906+00', '2020-03-02 03:40:35.052275+00', '2020-03-02 03:40:35.052275+00', NULL, NULL, '5e5c8009IBKYkb0_U9zAiZqgXSBFtQ', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7f45rMe8txUPwgfVuCKvrGA2bw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,3,3,1', '0faa3bc67fdb1cd1945542b8d3490888', 'random', 'resigned', 5, NULL, false, 7, NULL, '2020-03-02 03:36:37.048093+00', '2020-03-02 03:37:54.049446+00', '2020-03-02 03:37:54.049446+00', NULL, NULL, '5e5c7f1bfMmnkZ0H5s6hh1kFTLC0Nw', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7faeV2e1qKqE000yPq_0L3dexg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,5,3,4', '805edebd426c501c38f228430defcab7', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:38:22.049938+00', '2020-03-02 03:38:43.050307+00', '2020-03-02 03:38:43.050307+00', NULL, NULL, '5e5c7f99IpkOqMcaWmmFSWJq-NRmvg', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c80fe6DdY2An8LN-ln5-U1ImS6w', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,2,1,6', '4f6e691c898eba2c0b808fb99198cd5e', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 03:43:58.055842+00', '2020-03-02 03:44:33.056457+00', '2020-03-02 03:44:33.056457+00', NULL, NULL, '5e5c805d6Qj3wVenD3YoyP2DksgDoA', 3, 3, NULL, NULL, NULL, true, NULL, true, false, false, NULL, 0, NULL),
	('5e5c8079oL-b923busO_fhrUpcd3YQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,4,6,4', '6a6e67c3e47ca2a3a230797f19240c6f', 'random', 'won', 6, NULL, false, 7, NULL, '2020-03-02 03:41:45.053505+00', '2020-03-02 03:43:02.054858+00', '2020-03-02 03:43:02.054858+00', NULL, NULL, '5e5c805d6Qj3wVenD3YoyP2DksgDoA', 1, 3, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c8208SO3g8H-Mzh1fyOpd9FugTw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,1,6,5', 'b5690c4f5b03cb23b65d5ff8b01d0993', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:48:24.060516+00', '2020-03-02 03:48:31.060639+00', NULL, NULL, NULL, '5e5c81a6QFuqdS_yiaViwp06qoUHpw', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c8152jnS0tP6ZFaaWoGlTXH7CUw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,4', '9ea335695f00c4ee06cb0701beee816e', 'chosen', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:45:22.057318+00', '2020-03-02 03:45:43.057687+00', '2020-03-02 03:45:43.057687+00', NULL, NULL, '5e5c813dXcEGZ46osrjEccIfTOZU7A', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c81bbPi65Tb-SY6R-Vs9E559cnA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,2,3,2', '017851679b39a2d1725251f17735f447', 'random', 'won', 5, NULL, false, 6, NULL, '2020-03-02 03:47:07.059163+00', '2020-03-02 03:48:10.06027+00', '2020-03-02 03:48:10.06027+00', NULL, NULL, '5e5c81a6QFuqdS_yiaViwp06qoUHpw', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c8232rMUSjhjZavsZUhF5Eecjwg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,5,1,6', 'c50bd985effad30e432c80404ddf49a4', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:49:06.061254+00', '2020-03-02 03:49:27.061623+00', '2020-03-02 03:49:27.061623+00', NULL, NULL, '5e5c821d4i6UXabwjaWzAelTBpV22w', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c829bcqBd_karwEF9P-vNQGhnNw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,6,4,2', 'cf4751e02cec057d420b584bdb6ad172', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:50:51.063099+00', '2020-03-02 03:50:58.063222+00', NULL, NULL, NULL, '5e5c8255Nx4xhj0Y5Qehy3S_dTBDCg', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c826axI1N4TRI1U-TVJvZzPuwBw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,6,4,6', 'c7bea1fabbd4f7bc5570a22f3d0fa16a', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 03:50:02.062238+00', '2020-03-02 03:50:37.062853+00', '2020-03-02 03:50:37.062853+00', NULL, NULL, '5e5c8255Nx4xhj0Y5Qehy3S_dTBDCg', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c82cc-7fndOAcWB3J0lZeLC3_7g', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,2,4,1', 'cbca22a12a26a05fa3ffe220d291b6c1', 'random', 'lost', 10, NULL, false, 11, NULL, '2020-03-02 03:51:40.06396+00', '2020-03-02 03:53:53.066297+00', '2020-03-02 03:53:53.066297+00', NULL, NULL, '5e5c82bem3LzssrcHLC0ZHehvraGjQ', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c835f7gqLgE6j_8TF3ULgy1HhPQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,4,6,2', 'cd23771153f540a315eb1c9da3b44927', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:54:07.066543+00', '2020-03-02 03:54:14.066666+00', NULL, NULL, NULL, '5e5c82bem3LzssrcHLC0ZHehvraGjQ', 2, 2, NULL, NULL, NULL, true, NULL, true, false, false, NULL, 0, NULL),
	('5e5c8382ddIgFhkLKyRSEQltlSYgZQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,6,3,3', '514bdc376c0cad07b97ec2c0a870e8ea', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 03:54:42.067158+00', '2020-03-02 03:54:42.067158+00', NULL, NULL, NULL, '5e5c8374XpmLab7t95p-SaD7NeZoAw', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c83a5mOG1YpvziP0qbija-X0RKA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,3,1,3', '832b16f0d7b4c1e774217705242323b3', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:55:17.067773+00', '2020-03-02 03:55:38.068142+00', '2020-03-02 03:55:38.068142+00', NULL, NULL, '5e5c8389tLVBBd5pmO1kp34uT8FcbA', 1, 3, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c83cfIBsKTV1ffY6pu__MBgaxow', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,5,2,3', 'aaac5815c8fe848f1dbd176622827e3f', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:55:59.068511+00', '2020-03-02 03:56:06.068634+00', NULL, NULL, NULL, '5e5c8389tLVBBd5pmO1kp34uT8FcbA', 2, 3, NULL, NULL, NULL, true, NULL, true, false, false, NULL, 0, NULL),
	('5e5c83f9T1SGjeKcRu0QBw8-6ybrxQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,2,5,4', '2d5ed1ec3fa1791ef1f59582d3dce069', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 03:56:41.069249+00', '2020-03-02 03:56:41.069249+00', NULL, NULL, NULL, '5e5c83e4xPq5a7lGPUFfIIqMAGCPYA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c84d9dNZlwk4QGdxU-voWeQUw3g', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,5,2,6', '117eb0cc5edcaeeb3e2f63b04d7db794', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 04:00:25.073185+00', '2020-03-02 04:00:53.073677+00', '2020-03-02 04:00:53.073677+00', NULL, NULL, '5e5c84cbDJHs5p_AEvlYJkjAxwy-Hw', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c84e0yVvbUOPN-yhmUWHoFhFDiA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,2,5', '5228190a4838fcc4fd2397025255c0ab', 'random', 'lost', 1, NULL, false, 3, NULL, '2020-03-02 04:00:32.073308+00', '2020-03-02 04:00:53.073677+00', '2020-03-02 04:00:53.073677+00', NULL, NULL, '5e5c84cbDJHs5p_AEvlYJkjAxwy-Hw', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c841czilp6BZ_At0zhXyimoxgYg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,4,2,2', '2993a2d6611da46dbfe85d0c68770cdf', 'random', 'won', 2, NULL, false, 4, NULL, '2020-03-02 03:57:16.069864+00', '2020-03-02 03:57:51.070479+00', '2020-03-02 03:57:51.070479+00', NULL, NULL, '5e5c8400JqGcoQJP_Z24RyVPj7qNHQ', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c8415JWlJKI8D0SIzLQWlyShX2Q', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,6,2,5', '868d89ec670b68c172bc6b3ca1e9a7d0', 'random', 'playing', 1, NULL, false, 4, NULL, '2020-03-02 03:57:09.069741+00', '2020-03-02 03:57:51.070479+00', NULL, NULL, NULL, '5e5c8400JqGcoQJP_Z24RyVPj7qNHQ', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c86290Mybo6h9MEU0fNnoSrZjpw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,2,5', '206dc1b31ed9c46fac99e66c623e8720', 'random', 'playing', 0, NULL, false, 2, NULL, '2020-03-02 04:06:01.079089+00', '2020-03-02 04:06:15.079335+00', NULL, NULL, NULL, '5e5c861brlDamOAPWyXG-LtmuXh11Q', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c8469VnWwCMprC-EQOrmUwIEr3Q', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,1,4,3', '16ea2a07991a0e39e7426bc4ff8d9e0f', 'random', 'resigned', 1, NULL, false, 3, NULL, '2020-03-02 03:58:33.071217+00', '2020-03-02 03:58:54.071586+00', '2020-03-02 03:58:54.071586+00', NULL, NULL, '5e5c844ddQkWfSeNvIhnC0cIjE-eIA', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c84627rSei0jN4Xn1DZzOpmXIAA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,5,3,2', 'c7d0b8fd4c24d67c5a5d6f80cfa9b455', 'random', 'resigned', 0, NULL, false, 3, NULL, '2020-03-02 03:58:26.071094+00', '2020-03-02 03:58:54.071586+00', '2020-03-02 03:58:54.071586+00', NULL, NULL, '5e5c844ddQkWfSeNvIhnC0cIjE-eIA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c84a137zLXmNiwiuLTzq5NN-NUw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,4,4,1', '916d6cad722678b638bd32f98cb3d4c5', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 03:59:29.072201+00', '2020-03-02 03:59:36.072324+00', '2020-03-02 03:59:36.072324+00', NULL, NULL, '5e5c8485nZJz_c2Ode-vRCfblddNMw', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c8511MnAndgXWrQfwd_6vwkpN1Q', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,2,6', 'c2b2c5bbeac709ba020fa36d9e658e60', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 04:01:21.074169+00', '2020-03-02 04:01:49.074661+00', '2020-03-02 04:01:49.074661+00', NULL, NULL, '5e5c8503rmSwYjj_TqjrXW-RSEcQfg', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c849agaDgcgT2w29xUVNEGtrWIA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,3,1,4', '63709ad7c71b8e75816ce36cafa8730e', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 03:59:22.072078+00', '2020-03-02 03:59:50.07257+00', '2020-03-02 03:59:50.07257+00', NULL, NULL, '5e5c8485nZJz_c2Ode-vRCfblddNMw', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c8581Dfvqbc4dv_s-9gpKjyISzg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,6,5', 'bd9d56fd3dfff3cd314a4ae377d767ce', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 04:03:13.076137+00', '2020-03-02 04:03:41.076629+00', '2020-03-02 04:03:41.076629+00', NULL, NULL, '5e5c8573wNx5ejj9iYtIBKjWTwIf2A', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c8518eEGY7QhetnBUF8YxeuNujA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,4,3,2', '7d876823ca6381d24a13ae71232980c4', 'random', 'lost', 1, NULL, false, 3, NULL, '2020-03-02 04:01:28.074292+00', '2020-03-02 04:01:49.074661+00', '2020-03-02 04:01:49.074661+00', NULL, NULL, '5e5c8503rmSwYjj_TqjrXW-RSEcQfg', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c8588swxtvADENdKqcnRKb9ETSA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,2,4,3', '65be0daf3c50590f6a08a0d709290a89', 'random', 'lost', 1, NULL, false, 3, NULL, '2020-03-02 04:03:20.07626+00', '2020-03-02 04:03:41.076629+00', '2020-03-02 04:03:41.076629+00', NULL, NULL, '5e5c8573wNx5ejj9iYtIBKjWTwIf2A', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c8549b6rEIKVi5BP7BhHqP_YtwQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,3,6', 'd92f3ede2c13e7615de93578e8667b60', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 04:02:17.075153+00', '2020-03-02 04:02:45.075645+00', '2020-03-02 04:02:45.075645+00', NULL, NULL, '5e5c853bOmYG0PVRq26ijsmsee54hw', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c85508kMKr8pgLdV0MeUq5UbjmA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,4,4,2', '3550d3399dc15df7585a8b110567fc12', 'random', 'lost', 1, NULL, false, 3, NULL, '2020-03-02 04:02:24.075276+00', '2020-03-02 04:02:45.075645+00', '2020-03-02 04:02:45.075645+00', NULL, NULL, '5e5c853bOmYG0PVRq26ijsmsee54hw', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c85f1gHPD4npxRGxgXi02ua9kyg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,5,5', 'bdc6f83da77709337c42f0fb90504176', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 04:05:05.078105+00', '2020-03-02 04:05:33.078597+00', '2020-03-02 04:05:33.078597+00', NULL, NULL, '5e5c85e31COkbO7N7YhVN3HL74Ncfw', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c85b9cSS_1PvRKPfJYZYSEXHWmA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,5,3,3', 'e70c7a741a08996adbb363b12dccd0d7', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 04:04:09.077121+00', '2020-03-02 04:04:37.077613+00', '2020-03-02 04:04:37.077613+00', NULL, NULL, '5e5c85ab3D6B-LsfdFsLZcGtCSSz6A', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c85c0NkN790JWWTYrXOzoxnlCfQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,1,6,4', '261eb1c92f5dcb2675bf73c3c10f1c22', 'random', 'lost', 1, NULL, false, 3, NULL, '2020-03-02 04:04:16.077244+00', '2020-03-02 04:04:37.077613+00', '2020-03-02 04:04:37.077613+00', NULL, NULL, '5e5c85ab3D6B-LsfdFsLZcGtCSSz6A', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c85f8Jggvs9cSHN5YlNk8ozIj2g', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,5,1,3', 'b0c859d46c6cfdc5b28d29fd9f3bec05', 'random', 'lost', 1, NULL, false, 3, NULL, '2020-03-02 04:05:12.078228+00', '2020-03-02 04:05:33.078597+00', '2020-03-02 04:05:33.078597+00', NULL, NULL, '5e5c85e31COkbO7N7YhVN3HL74Ncfw', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c8630swf3xRc5yIg_nCiNYIdi7g', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,5,3,5', '00c26a18b9f3803a452643bfb9efed53', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 04:06:08.079212+00', '2020-03-02 04:06:15.079335+00', NULL, NULL, NULL, '5e5c861brlDamOAPWyXG-LtmuXh11Q', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c8676ItANQh4VubjbtsX8kJNLWQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,5,4,2', '1e81ee6104af52924548818db8114548', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 04:07:18.080442+00', '2020-03-02 04:07:39.080811+00', '2020-03-02 04:07:39.080811+00', NULL, NULL, '5e5c86618AmZVsFgVDyF-JPTWYXQFA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c8699u6pOnnzeP6caZq8jwxrS6Q', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,2,1,4', '65dbc86b4d8a23e00cb30612e9ed959c', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 04:07:53.081057+00', '2020-03-02 04:08:00.08118+00', NULL, NULL, NULL, '5e5c86618AmZVsFgVDyF-JPTWYXQFA', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL);
INSERT INTO public.guesses VALUES
	('5e5c4a7c3HgH0id1nkRmLun6l8gHGA', 1, '1,1,3,2', 2, 0, '2020-03-01 23:51:31.001599+00', NULL, NULL),
	('5e5c4a7c3HgH0id1nkRmLun6l8gHGA', 2, '5,4,3,2', 4, 0, '2020-03-01 23:51:38.001722+00', NULL, NULL),
	('5e5c4a91WVmWNtBj2QOj7nbaR-gmyw', 1, '5,4,3,2', 4, 0, '2020-03-01 23:51:52.001968+00', NULL, NULL),
	('5e5c4a9fb0qLlPUROqoVLSUwFWPKag', 1, '1,1,3,2', 2, 0, '2020-03-01 23:52:06.002214+00', NULL, NULL),
	('5e5c4aadIS9IJ1b5FHKbt71KTndZvQ', 1, '1,1,6,5,5', 3, 0, '2020-03-01 23:52:20.00246+00', NULL, NULL),
	('5e5c4ac2MCLhPUtVygUgvLvbL4lHEQ', 1, '1,1,6,2', 2, 0, '2020-03-01 23:52:41.002829+00', NULL, NULL),
	('5e5c4ac2MCLhPUtVygUgvLvbL4lHEQ', 2, '1,2,6,2', 2, 0, '2020-03-01 23:52:48.002952+00', NULL, NULL),
	('5e5c4ac2MCLhPUtVygUgvLvbL4lHEQ', 3, '1,3,6,2', 2, 0, '2020-03-01 23:52:55.003075+00', NULL, NULL),
	('5e5c4ac2MCLhPUtVygUgvLvbL4lHEQ', 4, '6,6,6,2', 4, 0, '2020-03-01 23:53:02.003198+00', NULL, NULL),
	('5e5c4ae5_Tbi9Q07oik2UtlFv13_cg', 1, '1,1,5,4', 3, 0, '2020-03-01 23:53:16.003444+00', NULL, NULL),
	('5e5c4ae5_Tbi9Q07oik2UtlFv13_cg', 2, '1,2,5,4', 2, 1, '2020-03-01 23:53:23.003567+00', NULL, NULL),
	('5e5c4ae5_Tbi9Q07oik2UtlFv13_cg', 3, '1,3,5,4', 2, 1, '2020-03-01 23:53:30.00369+00', NULL, NULL),
	('5e5c4ae5_Tbi9Q07oik2UtlFv13_cg', 4, '6,1,5,4', 4, 0, '2020-03-01 23:53:37.003813+00', NULL, NULL),
	('5e5c4b08b0reh3RrbTEgY7ElRUL9dw', 1, '1,1,6,5', 2, 0, '2020-03-01 23:53:51.004059+00', NULL, NULL),
	('5e5c4b08b0reh3RrbTEgY7ElRUL9dw', 2, '1,2,6,5', 2, 0, '2020-03-01 23:53:58.004182+00', NULL, NULL),
	('5e5c4b08b0reh3RrbTEgY7ElRUL9dw', 3, '1,3,6,5', 2, 0, '2020-03-01 23:54:05.004305+00', NULL, NULL),
	('5e5c4b08b0reh3RrbTEgY7ElRUL9dw', 4, '4,6,6,5', 4, 0, '2020-03-01 23:54:12.004428+00', NULL, NULL),
	('5e5c4b2bxelMn1RwXyhazQZT65Kk9Q', 1, '1,1,3,2', 2, 0, '2020-03-01 23:54:26.004674+00', NULL, NULL),
	('5e5c4b2bxelMn1RwXyhazQZT65Kk9Q', 2, '1,2,3,2', 2, 0, '2020-03-01 23:54:33.004797+00', NULL, NULL),
	('5e5c4b2bxelMn1RwXyhazQZT65Kk9Q', 3, '5,4,3,2', 4, 0, '2020-03-01 23:54:40.00492+00', NULL, NULL),
	('5e5c4b47lUTNKPO0zmoIqkrSvzCl0Q', 1, '1,1,3,5', 2, 0, '2020-03-01 23:54:54.005166+00', NULL, NULL),
	('5e5c4b47lUTNKPO0zmoIqkrSvzCl0Q', 2, '1,2,3,5', 2, 1, '2020-03-01 23:55:01.005289+00', NULL, NULL),
	('5e5c4b47lUTNKPO0zmoIqkrSvzCl0Q', 3, '2,4,3,5', 4, 0, '2020-03-01 23:55:08.005412+00', NULL, NULL),
	('5e5c4b63PLgvVGJLjIPNOhN-_lnq-g', 1, '1,1,2,6', 2, 0, '2020-03-01 23:55:22.005658+00', NULL, NULL),
	('5e5c4b63PLgvVGJLjIPNOhN-_lnq-g', 2, '1,2,2,6', 2, 0, '2020-03-01 23:55:29.005781+00', NULL, NULL),
	('5e5c4b63PLgvVGJLjIPNOhN-_lnq-g', 3, '5,6,2,6', 4, 0, '2020-03-01 23:55:36.005904+00', NULL, NULL),
	('5e5c4b7fNNwQP3TRhNluxgUftdMraA', 1, '1,1,3,2', 2, 0, '2020-03-01 23:55:50.00615+00', NULL, NULL),
	('5e5c4b7fNNwQP3TRhNluxgUftdMraA', 2, '1,2,3,2', 2, 0, '2020-03-01 23:55:57.006273+00', NULL, NULL),
	('5e5c4b7fNNwQP3TRhNluxgUftdMraA', 3, '5,4,3,2', 4, 0, '2020-03-01 23:56:04.006396+00', NULL, NULL),
	('5e5c4b9bfT7k8J65VbRR_3Re3b-SHg', 1, '1,1,3,2', 2, 0, '2020-03-01 23:56:18.006642+00', NULL, NULL),
	('5e5c4b9bfT7k8J65VbRR_3Re3b-SHg', 2, '1,2,3,2', 2, 0, '2020-03-01 23:56:25.006765+00', NULL, NULL),
	('5e5c4b9bfT7k8J65VbRR_3Re3b-SHg', 3, '1,3,3,2', 2, 0, '2020-03-01 23:56:32.006888+00', NULL, NULL),
	('5e5c4b9bfT7k8J65VbRR_3Re3b-SHg', 4, '1,4,3,2', 3, 0, '2020-03-01 23:56:39.007011+00', NULL, NULL),
	('5e5c4b9bfT7k8J65VbRR_3Re3b-SHg', 5, '1,5,3,2', 2, 1, '2020-03-01 23:56:46.007134+00', NULL, NULL),
	('5e5c4b9bfT7k8J65VbRR_3Re3b-SHg', 6, '1,6,3,2', 2, 0, '2020-03-01 23:56:53.007257+00', NULL, NULL),
	('5e5c4b9bfT7k8J65VbRR_3Re3b-SHg', 7, '2,1,3,2', 2, 0, '2020-03-01 23:57:00.00738+00', NULL, NULL),
	('5e5c4b9bfT7k8J65VbRR_3Re3b-SHg', 8, '2,2,3,2', 2, 0, '2020-03-01 23:57:07.007503+00', NULL, NULL),
	('5e5c4b9bfT7k8J65VbRR_3Re3b-SHg', 9, '2,3,3,2', 2, 0, '2020-03-01 23:57:14.007626+00', NULL, NULL),
	('5e5c4b9bfT7k8J65VbRR_3Re3b-SHg', 10, '2,4,3,2', 3, 0, '2020-03-01 23:57:21.007749+00', NULL, NULL),
	('5e5c4bfdi8__FwjXRcnKLCeCC1pcZg', 1, '1,1,4,6', 2, 0, '2020-03-01 23:57:56.008364+00', NULL, NULL),
	('5e5c4c0b7xQV2bkLMWArjmFzlzYK4w', 1, '1,1,5,5', 2, 0, '2020-03-01 23:58:10.00861+00', NULL, NULL),
	('5e5c4c0b7xQV2bkLMWArjmFzlzYK4w', 2, '1,2,5,5', 2, 0, '2020-03-01 23:58:17.008733+00', NULL, NULL),
	('5e5c4c0b7xQV2bkLMWArjmFzlzYK4w', 3, '1,3,5,5', 3, 0, '2020-03-01 23:58:24.008856+00', NULL, NULL),
	('5e5c4c0b7xQV2bkLMWArjmFzlzYK4w', 4, '1,4,5,5', 2, 0, '2020-03-01 23:58:31.008979+00', NULL, NULL),
	('5e5c4c0b7xQV2bkLMWArjmFzlzYK4w', 5, '1,5,5,5', 2, 0, '2020-03-01 23:58:38.009102+00', NULL, NULL),
	('5e5c4c0b7xQV2bkLMWArjmFzlzYK4w', 6, '1,6,5,5', 2, 0, '2020-03-01 23:58:45.009225+00', NULL, NULL),
	('5e5c4c0b7xQV2bkLMWArjmFzlzYK4w', 7, '2,1,5,5', 2, 0, '2020-03-01 23:58:52.009348+00', NULL, NULL),
	('5e5c4c0b7xQV2bkLMWArjmFzlzYK4w', 8, '2,2,5,5', 2, 0, '2020-03-01 23:58:59.009471+00', NULL, NULL),
	('5e5c4c0b7xQV2bkLMWArjmFzlzYK4w', 9, '2,3,5,5', 3, 0, '2020-03-01 23:59:06.009594+00', NULL, NULL),
	('5e5c4c0b7xQV2bkLMWArjmFzlzYK4w', 10, '2,4,5,5', 2, 0, '2020-03-01 23:59:13.009717+00', NULL, NULL),
	('5e5c4c66-EQ4lu4nE805DpJGCnwxkQ', 1, '1,1,4,3', 2, 0, '2020-03-01 23:59:41.010209+00', NULL, NULL),
	('5e5c4c66-EQ4lu4nE805DpJGCnwxkQ', 2, '3,6,4,3', 4, 0, '2020-03-01 23:59:48.010332+00', NULL, NULL),
	('5e5c4c7bG_g55Iybm8X3qK4dYTcWRg', 1, '1,1,6,5', 2, 0, '2020-03-02 00:00:02.010578+00', NULL, NULL),
	('5e5c4c97GRtE2_EsxG_wl4CBmEMKRA', 1, '1,1,3,4', 2, 0, '2020-03-02 00:00:30.01107+00', NULL, NULL),
	('5e5c4cacBaynExFsYU1V14AEW6tqQQ', 1, '1,_,2,_', 1, 1, '2020-03-02 00:00:51.011439+00', NULL, NULL),
	('5e5c4cbaI1Dmvxmsm4sj50pZHiYMdg', 1, '_,_,3,1', 2, 1, '2020-03-02 00:01:05.011685+00', NULL, NULL),
	('5e5c4cc8WvlPvFrRMUDoUEG9J3DqkA', 1, '9,8,7,0', 0, 1, '2020-03-02 00:01:19.011931+00', NULL, NULL),
	('5e5c4cd6tdL577bK15t1ctOktVOqjw', 1, '9,8,7,0', 0, 1, '2020-03-02 00:01:33.012177+00', NULL, NULL),
	('5e5c4ce4u2uqfljFEbiH469IgawN4A', 1, '9,8,7', 0, 1, '2020-03-02 00:01:47.012423+00', NULL, NULL),
	('5e5c4cf2R9QsrJLKrRLLLhj2YxZ6zg', 1, '1,2,3', 1, 1, '2020-03-02 00:02:01.012669+00', NULL, NULL),
	('5e5c4cf2R9QsrJLKrRLLLhj2YxZ6zg', 2, '1,1,2', 3, 0, '2020-03-02 00:02:08.012792+00', NULL, NULL),
	('5e5c4d1cIdFQbO_Y-uoYkV4z_EC4_g', 1, '1,1,4,1', 3, 0, '2020-03-02 00:02:43.013407+00', NULL, NULL),
	('5e5c4d1cIdFQbO_Y-uoYkV4z_EC4_g', 2, '1,2,4,1', 2, 1, '2020-03-02 00:02:50.01353+00', NULL, NULL),
	('5e5c4d1cIdFQbO_Y-uoYkV4z_EC4_g', 3, '4,1,4,1', 4, 0, '2020-03-02 00:02:57.013653+00', NULL, NULL),
	('5e5c4d38skx69bh_Kvx0iKh_xZ8YNA', 1, '1,1,6,4', 2, 0, '2020-03-02 00:03:11.013899+00', NULL, NULL),
	('5e5c4d38skx69bh_Kvx0iKh_xZ8YNA', 2, '4,5,6,4', 4, 0, '2020-03-02 00:03:18.014022+00', NULL, NULL),
	('5e5c4d4d4HPKmAcht6LZIpWr4nPqJw', 1, '1,1,6,6', 2, 0, '2020-03-02 00:03:32.014268+00', NULL, NULL),
	('5e5c4d4d4HPKmAcht6LZIpWr4nPqJw', 2, '3,2,6,6', 4, 0, '2020-03-02 00:03:39.014391+00', NULL, NULL),
	('5e5c4d62alR_Pw4mBCUd2TGXlScFsQ', 1, '2,6,6,2', 4, 0, '2020-03-02 00:03:53.014637+00', NULL, NULL),
	('5e5c4d70PiZDrAT1PnV82qXGxX69sA', 1, '6,2,1,5', 4, 0, '2020-03-02 00:04:07.014883+00', NULL, NULL),
	('5e5c4d7eEOoTxxqecLw6MFLVVQzv_A', 1, '1,1,2,3', 3, 0, '2020-03-02 00:04:21.015129+00', NULL, NULL),
	('5e5c4d7eEOoTxxqecLw6MFLVVQzv_A', 2, '1,6,2,3', 4, 0, '2020-03-02 00:04:28.015252+00', NULL, NULL),
	('5e5c4d7edSRn2AAr1Y6864Ss-PwinQ', 1, '1,1,2,3', 2, 0, '2020-03-02 00:04:35.015375+00', NULL, NULL),
	('5e5c4d7edSRn2AAr1Y6864Ss-PwinQ', 2, '1,2,2,3', 3, 0, '2020-03-02 00:04:42.015498+00', NULL, NULL),
	('5e5c4d7edSRn2AAr1Y6864Ss-PwinQ', 3, '1,3,2,3', 2, 0, '2020-03-02 00:04:49.015621+00', NULL, NULL),
	('5e5c4d7edSRn2AAr1Y6864Ss-PwinQ', 4, '1,4,2,3', 2, 0, '2020-03-02 00:04:56.015744+00', NULL, NULL),
	('5e5c4d7edSRn2AAr1Y6864Ss-PwinQ', 5, '1,5,2,3', 2, 0, '2020-03-02 00:05:03.015867+00', NULL, NULL),
	('5e5c4d7edSRn2AAr1Y6864Ss-PwinQ', 6, '1,6,2,3', 2, 0, '2020-03-02 00:05:10.01599+00', NULL, NULL),
	('5e5c4d7edSRn2AAr1Y6864Ss-PwinQ', 7, '2,1,2,3', 3, 0, '2020-03-02 00:05:17.016113+00', NULL, NULL),
	('5e5c4d7edSRn2AAr1Y6864Ss-PwinQ', 8, '2,3,2,3', 3, 0, '2020-03-02 00:05:24.016236+00', NULL, NULL),
	('5e5c4d7edSRn2AAr1Y6864Ss-PwinQ', 9, '2,4,2,3', 3, 0, '2020-03-02 00:05:31.016359+00', NULL, NULL),
	('5e5c4d7edSRn2AAr1Y6864Ss-PwinQ', 10, '2,5,2,3', 3, 0, '2020-03-02 00:05:38.016482+00', NULL, NULL),
	('5e5c4d7eRGELXOaAmAH4f2G1vbMs_A', 1, '1,1,2,4', 3, 0, '2020-03-02 00:05:52.016728+00', NULL, NULL),
	('5e5c4de7Z1hqQtAohzNssCzvCXdOdg', 1, '2,1', 2, 0, '2020-03-02 00:06:06.016974+00', NULL, NULL),
	('5e5c4de7bOH2RPYUbF5XUyWsnWdStA', 1, '2,2', 2, 0, '2020-03-02 00:06:06.016974+00', NULL, NULL),
	('5e5c4de7qTKpjSW__urqPNNpJm7mSA', 1, '1,2', 2, 0, '2020-03-02 00:06:06.016974+00', NULL, NULL),
	('5e5c4de7XMHaO1a2-FCDtD9vWwHCEQ', 1, '1,1', 2, 0, '2020-03-02 00:06:06.016974+00', NULL, NULL),
	('5e5c4e0a__ZT1X-qdBJ7DDBtKEqOcQ', 1, '1,1,2,3', 2, 0, '2020-03-02 00:07:02.017958+00', NULL, NULL),
	('5e5c4e0a__ZT1X-qdBJ7DDBtKEqOcQ', 2, '1,2,2,3', 2, 0, '2020-03-02 00:07:16.018204+00', NULL, NULL),
	('5e5c4e0a__ZT1X-qdBJ7DDBtKEqOcQ', 3, '4,6,2,3', 4, 0, '2020-03-02 00:07:30.01845+00', NULL, NULL),
	('5e5c4e11azuOtDPtufKSCvYPJRuegQ', 1, '1,1,2,3', 2, 0, '2020-03-02 00:07:44.018696+00', NULL, NULL),
	('5e5c4e11azuOtDPtufKSCvYPJRuegQ', 2, '4,6,2,3', 4, 0, '2020-03-02 00:07:58.018942+00', NULL, NULL),
	('5e5c4e18T7T-M3sUDCv1dr4_-SDRwA', 1, '4,6,2,3', 4, 0, '2020-03-02 01:08:12.019188+00', NULL, NULL),
	('5e5c5c8aeHhCIwrgSEXiRDmbeyWXJg', 1, '1,1,1,4', 3, 0, '2020-03-02 01:08:33.019557+00', NULL, NULL),
	('5e5c5c8aeHhCIwrgSEXiRDmbeyWXJg', 2, '2,1,1,4', 4, 0, '2020-03-02 01:08:47.019803+00', NULL, NULL),
	('5e5c5cadQ3rPbkrEnvL1kR0PyHj8wA', 1, '1,1,1,4', 3, 0, '2020-03-02 01:09:08.020172+00', NULL, NULL),
	('5e5c5cdeNhGrPfh3UFVuLX3hhNsBNw', 1, '1,1,4,2,6', 3, 0, '2020-03-02 01:09:57.021033+00', NULL, NULL),
	('5e5c5cdeNhGrPfh3UFVuLX3hhNsBNw', 2, '2,3,4,2,6', 5, 0, '2020-03-02 01:10:11.021279+00', NULL, NULL),
	('5e5c5d01705p7ck56T4_CyuICt9sNA', 1, '1,1,4,2,6', 3, 0, '2020-03-02 01:10:32.021648+00', NULL, NULL),
	('5e5c5dc5_SjQl2i3mRQbg5k1R5aOgw', 1, '1,1,2,3', 2, 0, '2020-03-02 01:13:55.025215+00', NULL, NULL),
	('5e5c5dc5_SjQl2i3mRQbg5k1R5aOgw', 2, '1,2,2,3', 2, 0, '2020-03-02 01:14:09.025461+00', NULL, NULL),
	('5e5c5dc5_SjQl2i3mRQbg5k1R5aOgw', 3, '4,3,2,3', 4, 0, '2020-03-02 01:14:23.025707+00', NULL, NULL),
	('5e5c5e04AxW-_3tUt80oqet26JM1Bg', 1, '4,6,5,3', 4, 0, '2020-03-02 01:14:58.026322+00', NULL, NULL),
	('5e5c5e04c7mkmzqRsOcbtzrdGkBwug', 1, '1,1,6,5', 2, 0, '2020-03-02 01:15:12.026568+00', NULL, NULL),
	('5e5c5e04c7mkmzqRsOcbtzrdGkBwug', 2, '3,3,6,5', 4, 0, '2020-03-02 01:15:26.026814+00', NULL, NULL),
	('5e5c5e6dMrVB_-gKvoqX-lVRgmAzvA', 1, '1,1,1,1', 2, 0, '2020-03-02 01:16:43.028167+00', NULL, NULL),
	('5e5c5e6dMrVB_-gKvoqX-lVRgmAzvA', 2, '4,4,1,1', 4, 0, '2020-03-02 01:16:57.028413+00', NULL, NULL),
	('5e5c5ed6S2t4QPRdT4-HvLpCRueoFg', 1, '1,1,2,2', 1, 1, '2020-03-02 01:18:21.029889+00', NULL, 'd3d31886189681c8'),
	('5e5c5f74S8LzF-4eQ-9Gx_UNfUTXug', 1, '1,1,3,1', 2, 0, '2020-03-02 01:21:06.031734+00', NULL, NULL),
	('5e5c5f74S8LzF-4eQ-9Gx_UNfUTXug', 2, '1,2,3,1', 3, 0, '2020-03-02 01:21:20.03198+00', NULL, NULL),
	('5e5c5f74S8LzF-4eQ-9Gx_UNfUTXug', 3, '4,2,3,1', 4, 0, '2020-03-02 01:21:34.032226+00', NULL, NULL),
	('5e5c5f74eLAg_SXKuoS7yNOhDyUwbg', 1, '1,1,3,1', 2, 0, '2020-03-02 01:21:48.032472+00', NULL, NULL),
	('5e5c5fcfD4TGqjETqmKgvDZ2jmGzMw', 1, '1,1,4,1', 3, 0, '2020-03-02 01:22:37.033333+00', NULL, NULL),
	('5e5c5fcfD4TGqjETqmKgvDZ2jmGzMw', 2, '5,1,4,1', 4, 0, '2020-03-02 01:22:51.033579+00', NULL, NULL),
	('5e5c5fcfd-YxYqSPX72yLMfA3kySRw', 1, '1,1,5,3', 2, 0, '2020-03-02 01:23:05.033825+00', NULL, NULL),
	('5e5c5fcfd-YxYqSPX72yLMfA3kySRw', 2, '4,6,5,3', 4, 0, '2020-03-02 01:23:19.034071+00', NULL, NULL),
	('5e5c604dWzEt08VpvxoHZeT4rCj3Ww', 1, '1,1,3,6', 2, 0, '2020-03-02 01:24:36.035424+00', 2, NULL),
	('5e5c604dWzEt08VpvxoHZeT4rCj3Ww', 2, '5,2,3,6', 4, 0, '2020-03-02 01:24:50.03567+00', 2, NULL),
	('5e5c60703AoOcT0nbjb8RGOiOdyAww', 1, '1,2,1,5', 3, 0, '2020-03-02 01:25:11.036039+00', 1, NULL),
	('5e5c609ahLOSe7aCJC08iHEHpssGqQ', 1, '1,1,2,6', 2, 0, '2020-03-02 01:25:53.036777+00', 2, NULL),
	('5e5c609ahLOSe7aCJC08iHEHpssGqQ', 2, '4,2,2,6', 4, 0, '2020-03-02 01:26:07.037023+00', 2, NULL),
	('5e5c60bdxMnSeYafQi98PTmN4SzOLw', 1, '4,6,1,3', 4, 0, '2020-03-02 01:26:28.037392+00', 1, NULL),
	('5e5c60d25J2pIT2F6Iiwg6TRWjifFQ', 1, '1,1,3,6', 2, 0, '2020-03-02 01:26:49.037761+00', 2, NULL),
	('5e5c7d38cu8kWwJPJgE9065216HVMA', 1, '1,1,2,3', 2, 0, '2020-03-02 03:27:59.038991+00', 2, NULL),
	('5e5c7d38cu8kWwJPJgE9065216HVMA', 2, '1,2,2,3', 2, 1, '2020-03-02 03:28:13.039237+00', 2, NULL),
	('5e5c7d38cu8kWwJPJgE9065216HVMA', 3, '1,3,2,3', 2, 0, '2020-03-02 03:28:27.039483+00', 2, NULL),
	('5e5c7d38cu8kWwJPJgE9065216HVMA', 4, '1,4,2,3', 3, 0, '2020-03-02 03:28:41.039729+00', 2, NULL),
	('5e5c7d38cu8kWwJPJgE9065216HVMA', 5, '2,4,2,3', 4, 0, '2020-03-02 03:28:55.039975+00', 2, NULL),
	('5e5c7d85-yJAkK-PteWzDD_BIMX7yA', 1, '1,1,6,4', 2, 0, '2020-03-02 03:29:16.040344+00', 1, NULL),
	('5e5c7d85-yJAkK-PteWzDD_BIMX7yA', 2, '1,2,6,4', 2, 0, '2020-03-02 03:29:30.04059+00', 1, NULL),
	('5e5c7d85-yJAkK-PteWzDD_BIMX7yA', 3, '1,3,6,4', 3, 0, '2020-03-02 03:29:44.040836+00', 1, NULL),
	('5e5c7d85-yJAkK-PteWzDD_BIMX7yA', 4, '4,3,6,4', 4, 0, '2020-03-02 03:29:58.041082+00', 1, NULL),
	('5e5c7dd9m1_-Ant1c6UC38nZbq_y-w', 1, '1,2,3,4', 4, 0, '2020-03-02 03:30:40.04182+00', 2, NULL),
	('5e5c7e1f9Nb710qGilaRbmq3L9vu5w', 1, '1,1,3,6', 2, 0, '2020-03-02 03:31:50.04305+00', 2, NULL),
	('5e5c7e1f9Nb710qGilaRbmq3L9vu5w', 2, '4,4,3,6', 4, 0, '2020-03-02 03:32:04.043296+00', 2, NULL),
	('5e5c7e42Xhnrzzyh4ihdc1Z9Jgpexg', 1, '1,1,1,3', 2, 0, '2020-03-02 03:32:25.043665+00', 1, NULL),
	('5e5c7e42Xhnrzzyh4ihdc1Z9Jgpexg', 2, '1,2,1,3', 2, 0, '2020-03-02 03:32:39.043911+00', 1, NULL),
	('5e5c7e42Xhnrzzyh4ihdc1Z9Jgpexg', 3, '6,5,1,3', 4, 0, '2020-03-02 03:32:53.044157+00', 1, NULL),
	('5e5c7e81W-LpRdmXiPeyHFsVkPFe4g', 1, '2,6,5,2', 0, 2, '2020-03-02 03:33:28.044772+00', 2, NULL),
	('5e5c7e81W-LpRdmXiPeyHFsVkPFe4g', 2, '4,4,6,5', 0, 3, '2020-03-02 03:33:42.045018+00', 2, NULL),
	('5e5c7e81W-LpRdmXiPeyHFsVkPFe4g', 3, '5,3,4,6', 1, 3, '2020-03-02 03:33:56.045264+00', 2, NULL),
	('5e5c7e81W-LpRdmXiPeyHFsVkPFe4g', 4, '6,5,4,3', 4, 0, '2020-03-02 03:34:10.04551+00', 2, NULL),
	('5e5c7ec0GEeHvj9K9fsiMJfDhKrfSw', 1, '3,5,2,2', 4, 0, '2020-03-02 03:34:31.045879+00', 1, NULL),
	('5e5c7eea51x_VnH_b0IpbaRtJGXG8w', 1, '1,2,3,4', 4, 0, '2020-03-02 03:35:13.046617+00', 2, NULL),
	('5e5c7effuyLshPsj2QBHJ-s-ZpCUFQ', 1, '1,1,2,2', 0, 0, '2020-03-02 03:35:34.046986+00', 1, NULL),
	('5e5c7f30Gq5gBJU5q27Cx95I4Biq9A', 1, '6,2,2,4', 4, 0, '2020-03-02 03:36:23.047847+00', 2, NULL),
	('5e5c7f45rMe8txUPwgfVuCKvrGA2bw', 1, '1,1,3,1', 3, 0, '2020-03-02 03:36:44.048216+00', 1, NULL),
	('5e5c7f45rMe8txUPwgfVuCKvrGA2bw', 2, '1,2,3,1', 3, 0, '2020-03-02 03:36:58.048462+00', 1, NULL),
	('5e5c7f45rMe8txUPwgfVuCKvrGA2bw', 3, '1,4,3,1', 3, 0, '2020-03-02 03:37:12.048708+00', 1, NULL),
	('5e5c7f45rMe8txUPwgfVuCKvrGA2bw', 4, '1,5,3,1', 3, 0, '2020-03-02 03:37:26.048954+00', 1, NULL),
	('5e5c7f45rMe8txUPwgfVuCKvrGA2bw', 5, '1,6,3,1', 3, 0, '2020-03-02 03:37:40.0492+00', 1, NULL),
	('5e5c7faeV2e1qKqE000yPq_0L3dexg', 1, '1,1,3,4', 2, 0, '2020-03-02 03:38:29.050061+00', 2, NULL),
	('5e5c7faeV2e1qKqE000yPq_0L3dexg', 2, '5,5,3,4', 4, 0, '2020-03-02 03:38:43.050307+00', 2, NULL),
	('5e5c7fd15qDwaaBb1dnZPH_yYeZXoA', 1, '1,1,4,6', 2, 0, '2020-03-02 03:39:04.050676+00', 1, NULL),
	('5e5c7fd15qDwaaBb1dnZPH_yYeZXoA', 2, '1,2,4,6', 2, 0, '2020-03-02 03:39:18.050922+00', 1, NULL),
	('5e5c7fd15qDwaaBb1dnZPH_yYeZXoA', 3, '6,6,4,6', 4, 0, '2020-03-02 03:39:32.051168+00', 1, NULL),
	('5e5c801e9VDSTwzNLl70JeEOXW9WSQ', 1, '1,1,4,5', 2, 0, '2020-03-02 03:40:21.052029+00', 2, NULL),
	('5e5c801e9VDSTwzNLl70JeEOXW9WSQ', 2, '4,5,4,5', 4, 0, '2020-03-02 03:40:35.052275+00', 2, NULL),
	('5e5c8079oL-b923busO_fhrUpcd3YQ', 1, '1,1,6,4', 2, 0, '2020-03-02 03:41:52.053628+00', 2, NULL),
	('5e5c8079oL-b923busO_fhrUpcd3YQ', 2, '1,2,6,4', 2, 0, '2020-03-02 03:42:06.053874+00', 3, NULL),
	('5e5c8079oL-b923busO_fhrUpcd3YQ', 3, '1,3,6,4', 2, 1, '2020-03-02 03:42:20.05412+00', 2, NULL),
	('5e5c8079oL-b923busO_fhrUpcd3YQ', 4, '1,4,6,4', 3, 0, '2020-03-02 03:42:34.054366+00', 3, NULL),
	('5e5c8079oL-b923busO_fhrUpcd3YQ', 5, '1,5,6,4', 2, 0, '2020-03-02 03:42:48.054612+00', 2, NULL),
	('5e5c8079oL-b923busO_fhrUpcd3YQ', 6, '3,4,6,4', 4, 0, '2020-03-02 03:43:02.054858+00', 3, NULL),
	('5e5c80d4YHzj6ys9rW16GxxOXas8Og', 1, '1,1,5,4', 2, 0, '2020-03-02 03:43:23.055227+00', 3, NULL),
	('5e5c80d4YHzj6ys9rW16GxxOXas8Og', 2, '6,5,5,4', 4, 0, '2020-03-02 03:43:37.055473+00', 1, NULL),
	('5e5c80fe6DdY2An8LN-ln5-U1ImS6w', 1, '1,1,1,6', 2, 0, '2020-03-02 03:44:05.055965+00', 1, NULL),
	('5e5c80fe6DdY2An8LN-ln5-U1ImS6w', 2, '1,2,1,6', 3, 0, '2020-03-02 03:44:19.056211+00', 2, NULL),
	('5e5c80fe6DdY2An8LN-ln5-U1ImS6w', 3, '3,2,1,6', 4, 0, '2020-03-02 03:44:33.056457+00', 1, NULL),
	('5e5c8152jnS0tP6ZFaaWoGlTXH7CUw', 1, '1,1,2,2', 1, 1, '2020-03-02 03:45:29.057441+00', 2, NULL),
	('5e5c8152jnS0tP6ZFaaWoGlTXH7CUw', 2, '1,2,3,4', 4, 0, '2020-03-02 03:45:43.057687+00', 2, NULL),
	('5e5c81917F3Qh1J_Oe6t9TMthq7kmA', 1, '1,1,2,2', 1, 2, '2020-03-02 03:46:32.058548+00', 2, NULL),
	('5e5c81bbPi65Tb-SY6R-Vs9E559cnA', 1, '1,1,3,2', 2, 0, '2020-03-02 03:47:14.059286+00', 2, NULL),
	('5e5c81bbPi65Tb-SY6R-Vs9E559cnA', 2, '1,2,3,2', 3, 0, '2020-03-02 03:47:28.059532+00', 2, NULL),
	('5e5c81bbPi65Tb-SY6R-Vs9E559cnA', 3, '1,3,3,2', 2, 0, '2020-03-02 03:47:42.059778+00', 2, NULL),
	('5e5c81bbPi65Tb-SY6R-Vs9E559cnA', 4, '1,4,3,2', 2, 0, '2020-03-02 03:47:56.060024+00', 2, NULL),
	('5e5c81bbPi65Tb-SY6R-Vs9E559cnA', 5, '6,2,3,2', 4, 0, '2020-03-02 03:48:10.06027+00', 2, NULL),
	('5e5c8208SO3g8H-Mzh1fyOpd9FugTw', 1, '1,1,6,5', 3, 0, '2020-03-02 03:48:31.060639+00', 1, NULL),
	('5e5c8232rMUSjhjZavsZUhF5Eecjwg', 1, '1,1,1,6', 2, 0, '2020-03-02 03:49:13.061377+00', 2, NULL),
	('5e5c8232rMUSjhjZavsZUhF5Eecjwg', 2, '3,5,1,6', 4, 0, '2020-03-02 03:49:27.061623+00', 2, NULL),
	('5e5c826axI1N4TRI1U-TVJvZzPuwBw', 1, '1,1,4,6', 2, 0, '2020-03-02 03:50:09.062361+00', 2, NULL),
	('5e5c826axI1N4TRI1U-TVJvZzPuwBw', 2, '1,2,4,6', 2, 0, '2020-03-02 03:50:23.062607+00', 2, NULL),
	('5e5c826axI1N4TRI1U-TVJvZzPuwBw', 3, '6,6,4,6', 4, 0, '2020-03-02 03:50:37.062853+00', 2, NULL),
	('5e5c829bcqBd_karwEF9P-vNQGhnNw', 1, '1,1,4,2', 2, 0, '2020-03-02 03:50:58.063222+00', 1, NULL),
	('5e5c82cc-7fndOAcWB3J0lZeLC3_7g', 1, '2,4,1,1', 1, 2, '2020-03-02 03:51:47.064083+00', 2, NULL),
	('5e5c82cc-7fndOAcWB3J0lZeLC3_7g', 2, '4,2,5,1', 3, 0, '2020-03-02 03:52:01.064329+00', 2, NULL),
	('5e5c82cc-7fndOAcWB3J0lZeLC3_7g', 3, '3,2,5,1', 2, 0, '2020-03-02 03:52:15.064575+00', 2, NULL),
	('5e5c82cc-7fndOAcWB3J0lZeLC3_7g', 4, '3,6,6,1', 1, 0, '2020-03-02 03:52:29.064821+00', 2, NULL),
	('5e5c82cc-7fndOAcWB3J0lZeLC3_7g', 5, '2,2,2,1', 2, 0, '2020-03-02 03:52:43.065067+00', 2, NULL),
	('5e5c82cc-7fndOAcWB3J0lZeLC3_7g', 6, '2,6,2,6', 0, 1, '2020-03-02 03:52:57.065313+00', 2, NULL),
	('5e5c82cc-7fndOAcWB3J0lZeLC3_7g', 7, '5,4,5,2', 0, 2, '2020-03-02 03:53:11.065559+00', 2, NULL),
	('5e5c82cc-7fndOAcWB3J0lZeLC3_7g', 8, '4,1,1,5', 1, 1, '2020-03-02 03:53:25.065805+00', 2, NULL),
	('5e5c82cc-7fndOAcWB3J0lZeLC3_7g', 9, '5,1,2,6', 0, 2, '2020-03-02 03:53:39.066051+00', 2, NULL),
	('5e5c82cc-7fndOAcWB3J0lZeLC3_7g', 10, '4,4,6,2', 1, 2, '2020-03-02 03:53:53.066297+00', 2, NULL),
	('5e5c835f7gqLgE6j_8TF3ULgy1HhPQ', 1, '1,1,6,2', 2, 0, '2020-03-02 03:54:14.066666+00', 1, NULL),
	('5e5c83a5mOG1YpvziP0qbija-X0RKA', 1, '1,1,1,3', 2, 0, '2020-03-02 03:55:24.067896+00', 2, NULL),
	('5e5c83a5mOG1YpvziP0qbija-X0RKA', 2, '5,3,1,3', 4, 0, '2020-03-02 03:55:38.068142+00', 3, NULL),
	('5e5c83cfIBsKTV1ffY6pu__MBgaxow', 1, '1,1,2,3', 3, 0, '2020-03-02 03:56:06.068634+00', 3, NULL),
	('5e5c841czilp6BZ_At0zhXyimoxgYg', 1, '1,1,2,2', 2, 0, '2020-03-02 03:57:23.069987+00', 1, NULL),
	('5e5c8415JWlJKI8D0SIzLQWlyShX2Q', 1, '1,1,2,5', 2, 0, '2020-03-02 03:57:37.070233+00', 2, NULL),
	('5e5c841czilp6BZ_At0zhXyimoxgYg', 2, '6,4,2,2', 4, 0, '2020-03-02 03:57:51.070479+00', 1, NULL),
	('5e5c8469VnWwCMprC-EQOrmUwIEr3Q', 1, '1,1,4,3', 3, 0, '2020-03-02 03:58:40.07134+00', 1, NULL),
	('5e5c84a137zLXmNiwiuLTzq5NN-NUw', 1, '6,4,4,1', 4, 0, '2020-03-02 03:59:36.072324+00', 1, NULL),
	('5e5c849agaDgcgT2w29xUVNEGtrWIA', 1, '2,3,1,4', 4, 0, '2020-03-02 03:59:50.07257+00', 2, NULL),
	('5e5c84e0yVvbUOPN-yhmUWHoFhFDiA', 1, '1,1,2,5', 3, 0, '2020-03-02 04:00:39.073431+00', 1, NULL),
	('5e5c84d9dNZlwk4QGdxU-voWeQUw3g', 1, '4,5,2,6', 4, 0, '2020-03-02 04:00:53.073677+00', 2, NULL),
	('5e5c8518eEGY7QhetnBUF8YxeuNujA', 1, '1,1,3,2', 2, 0, '2020-03-02 04:01:35.074415+00', 1, NULL),
	('5e5c8511MnAndgXWrQfwd_6vwkpN1Q', 1, '4,6,2,6', 4, 0, '2020-03-02 04:01:49.074661+00', 2, NULL),
	('5e5c85508kMKr8pgLdV0MeUq5UbjmA', 1, '1,1,4,2', 2, 0, '2020-03-02 04:02:31.075399+00', 1, NULL),
	('5e5c8549b6rEIKVi5BP7BhHqP_YtwQ', 1, '2,1,3,6', 4, 0, '2020-03-02 04:02:45.075645+00', 2, NULL),
	('5e5c8588swxtvADENdKqcnRKb9ETSA', 1, '1,1,4,3', 2, 0, '2020-03-02 04:03:27.076383+00', 1, NULL),
	('5e5c8581Dfvqbc4dv_s-9gpKjyISzg', 1, '4,6,6,5', 4, 0, '2020-03-02 04:03:41.076629+00', 2, NULL),
	('5e5c85c0NkN790JWWTYrXOzoxnlCfQ', 1, '1,1,6,4', 3, 0, '2020-03-02 04:04:23.077367+00', 1, NULL),
	('5e5c85b9cSS_1PvRKPfJYZYSEXHWmA', 1, '4,5,3,3', 4, 0, '2020-03-02 04:04:37.077613+00', 2, NULL),
	('5e5c85f8Jggvs9cSHN5YlNk8ozIj2g', 1, '1,1,1,3', 2, 0, '2020-03-02 04:05:19.078351+00', 1, NULL),
	('5e5c85f1gHPD4npxRGxgXi02ua9kyg', 1, '2,1,5,5', 4, 0, '2020-03-02 04:05:33.078597+00', 2, NULL),
	('5e5c8630swf3xRc5yIg_nCiNYIdi7g', 1, '1,1,3,5', 2, 0, '2020-03-02 04:06:15.079335+00', 1, NULL),
	('5e5c8676ItANQh4VubjbtsX8kJNLWQ', 1, '1,1,4,2', 2, 0, '2020-03-02 04:07:25.080565+00', 2, NULL),
	('5e5c8676ItANQh4VubjbtsX8kJNLWQ', 2, '2,5,4,2', 4, 0, '2020-03-02 04:07:39.080811+00', 2, NULL),
	('5e5c8699u6pOnnzeP6caZq8jwxrS6Q', 1, '1,1,1,4', 2, 0, '2020-03-02 04:08:00.08118+00', 1, NULL);
INSERT INTO public.heartbeat VALUES
	(1, '2020-03-02 03:27:03.038007+00', 0);
INSERT INTO public.matches VALUES
	('5e5c7dc48DHzqBbmc3Vp11kIOn6PUA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'points', 'finished', NULL, 7, '2020-03-02 03:30:12.041328+00', '2020-03-02 03:31:01.042189+00', '2020-03-02 03:31:01.042189+00', true, NULL, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 124998964, 238004182, '', false),
	('5e5c6038b6kUs40NIXcMyJvQN7ViLw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', 2, 9, '2020-03-02 01:24:08.034932+00', '2020-03-02 03:27:17.038253+00', '2020-03-02 03:27:17.038253+00', true, NULL, NULL, 'abandoned', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 417174160, 14000246, '', false),
	('5e5c6085XWsUOC3BrP0albUBCCYY4A', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', 3, 38, '2020-03-02 01:25:25.036285+00', '2020-03-02 03:27:24.038376+00', '2020-03-02 03:27:24.038376+00', true, 3600, NULL, 'forfeit', 2, NULL, NULL, false, false, false, '1', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 946394811, 21000369, '', false),
	('5e5c7e0aduoJ9Kv70K1i0M9BsM-nqA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'points', 'finished', NULL, 10, '2020-03-02 03:31:22.042558+00', '2020-03-02 03:32:53.044157+00', '2020-03-02 03:32:53.044157+00', true, NULL, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 266726550, 350006150, '', false),
	('5e5c7d23QoEWDghYidzkh7RJTlbEZw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 14, '2020-03-02 03:27:31.038499+00', '2020-03-02 03:29:58.041082+00', '2020-03-02 03:29:58.041082+00', true, NULL, NULL, 'completed', NULL, NULL, NULL, false, false, false, '1', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 373999761, 175003075, '', false),
	('5e5c7e73uzEEsnW9ttFRoyDS059_nw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'points', 'finished', NULL, 9, '2020-03-02 03:33:07.044403+00', '2020-03-02 03:34:31.045879+00', '2020-03-02 03:34:31.045879+00', true, NULL, NULL, 'completed', NULL, NULL, NULL, false, false, false, '1', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1865319419, 448007872, '', false),
	('5e5c8009IBKYkb0_U9zAiZqgXSBFtQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', NULL, 7, '2020-03-02 03:39:53.051537+00', '2020-03-02 03:40:49.052521+00', '2020-03-02 03:40:49.052521+00', true, NULL, NULL, 'forfeit', 2, NULL, NULL, false, false, false, '1', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1147253628, 826014514, '', false),
	('5e5c7ed5sgU12QRGt0AnFdVuQrwYlg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', 2, 8, '2020-03-02 03:34:45.046125+00', '2020-03-02 03:35:48.047232+00', '2020-03-02 03:35:48.047232+00', true, NULL, NULL, 'called_off', 1, NULL, NULL, false, false, false, '2', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 234726577, 525009225, '', false),
	('5e5c80483gJMEzqzwCGEGtLG0K3F9g', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', NULL, 3, '2020-03-02 03:40:56.052644+00', '2020-03-02 03:41:10.05289+00', '2020-03-02 03:41:10.05289+00', true, NULL, NULL, 'called_off', 1, NULL, NULL, false, false, false, '', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 308087031, 847014883, '', false),
	('5e5c7f1bfMmnkZ0H5s6hh1kFTLC0Nw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'points', 'finished', 2, 12, '2020-03-02 03:35:55.047355+00', '2020-03-02 03:37:54.049446+00', '2020-03-02 03:37:54.049446+00', true, NULL, NULL, 'called_off', 1, NULL, NULL, false, false, false, '', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1595935273, 651011439, '', false),
	('5e5c81a6QFuqdS_yiaViwp06qoUHpw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'playing', NULL, 11, '2020-03-02 03:46:46.058794+00', '2020-03-02 03:48:31.060639+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1878493588, 1288022632, '', false),
	('5e5c7f99IpkOqMcaWmmFSWJq-NRmvg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', NULL, 47, '2020-03-02 03:38:01.049569+00', '2020-03-02 03:39:46.051414+00', '2020-03-02 03:39:46.051414+00', true, 3600, NULL, 'called_off', 2, NULL, NULL, false, false, false, '2', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1102162313, 763013407, '', false),
	('5e5c813dXcEGZ46osrjEccIfTOZU7A', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'setting', NULL, 6, '2020-03-02 03:45:01.056949+00', '2020-03-02 03:45:43.057687+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 305488987, 1120019680, '', false),
	('5e5c8175WxjLluCRjMsV6agV8YiAEg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 3, NULL, 'points', 'playing', NULL, 6, '2020-03-02 03:45:57.057933+00', '2020-03-02 03:46:32.058548+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1583653578, 1169020541, '', false),
	('5e5c805d6Qj3wVenD3YoyP2DksgDoA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 3, 3, 'points', 'finished', NULL, 19, '2020-03-02 03:41:17.053013+00', '2020-03-02 03:44:33.056457+00', '2020-03-02 03:44:33.056457+00', true, NULL, NULL, 'completed', NULL, NULL, NULL, false, false, false, '1', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 605359644, 1050018450, '', false),
	('5e5c812fqo_YLZTVSqOXUnRNmr9qiw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'waiting', NULL, 2, '2020-03-02 03:44:47.056703+00', '2020-03-02 03:44:54.056826+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 2068237364, 1071018819, '', false),
	('5e5c821d4i6UXabwjaWzAelTBpV22w', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'setting', NULL, 6, '2020-03-02 03:48:45.060885+00', '2020-03-02 03:49:27.061623+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 2124950224, 1344023616, '', false),
	('5e5c8255Nx4xhj0Y5Qehy3S_dTBDCg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 4, 'rounds_won', 'playing', NULL, 9, '2020-03-02 03:49:41.061869+00', '2020-03-02 03:50:58.063222+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, '5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', 272967802, 1435025215, '', false),
	('5e5c82b04wEqDUqaXkPz5qwQsSj4Xw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 3, NULL, 'rounds_won', 'waiting', NULL, 2, '2020-03-02 03:51:12.063468+00', '2020-03-02 03:51:19.063591+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1287810949, 1456025584, '', false),
	('5e5c82bem3LzssrcHLC0ZHehvraGjQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'playing', NULL, 15, '2020-03-02 03:51:26.063714+00', '2020-03-02 03:54:14.066666+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 74889652, 1631028659, '', false),
	('5e5c8374XpmLab7t95p-SaD7NeZoAw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'playing', NULL, 3, '2020-03-02 03:54:28.066912+00', '2020-03-02 03:54:42.067158+00', NULL, true, NULL, NULL, NULL, NULL, '2020-03-02 03:54:42.067158+00', 'move', false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1426167354, 1659029151, '', false),
	('5e5c83e4xPq5a7lGPUFfIIqMAGCPYA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'setting', NULL, 4, '2020-03-02 03:56:20.06888+00', '2020-03-02 03:56:41.069249+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'duel', false, NULL, NULL, NULL, 1372779795, 1778031242, '', false),
	('5e5c8389tLVBBd5pmO1kp34uT8FcbA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 3, NULL, 'rounds_won', 'playing', NULL, 10, '2020-03-02 03:54:49.067281+00', '2020-03-02 03:56:06.068634+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1166840745, 1743030627, '', false),
	('5e5c8400JqGcoQJP_Z24RyVPj7qNHQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'playing', NULL, 8, '2020-03-02 03:56:48.069372+00', '2020-03-02 03:57:51.070479+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'duel', false, NULL, NULL, NULL, 1607171225, 1848032472, '', false),
	('5e5c844ddQkWfSeNvIhnC0cIjE-eIA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', 1, 7, '2020-03-02 03:58:05.070725+00', '2020-03-02 03:58:54.071586+00', '2020-03-02 03:58:54.071586+00', true, NULL, NULL, 'forfeit', 2, NULL, NULL, false, false, false, '1', NULL, true, false, 'duel', false, NULL, NULL, NULL, 1462458625, 1911033579, '', false),
	('5e5c8485nZJz_c2Ode-vRCfblddNMw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 8, '2020-03-02 03:59:01.071709+00', '2020-03-02 04:00:04.072816+00', '2020-03-02 03:59:50.07257+00', true, NULL, NULL, 'completed', NULL, NULL, NULL, false, false, false, '1 2', NULL, true, false, 'duel', false, NULL, NULL, NULL, 142378406, 1981034809, '', false),
	('5e5c84c4yV_vQjHnGqd5N_cOvT9CCg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'waiting', NULL, 2, '2020-03-02 04:00:04.072816+00', '2020-03-02 04:00:04.072816+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'duel', false, NULL, '5e5c8485nZJz_c2Ode-vRCfblddNMw', NULL, 844396788, 1981034809, '', false),
	('5e5c84cbDJHs5p_AEvlYJkjAxwy-Hw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 21, '2020-03-02 04:00:11.072939+00', '2020-03-02 04:00:53.073677+00', '2020-03-02 04:00:53.073677+00', false, 86400, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'duel', true, NULL, NULL, NULL, 546609663, 2030035670, '', false),
	('5e5c8503rmSwYjj_TqjrXW-RSEcQfg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 21, '2020-03-02 04:01:07.073923+00', '2020-03-02 04:01:49.074661+00', '2020-03-02 04:01:49.074661+00', false, 86400, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'duel', true, NULL, NULL, NULL, 696609988, 2086036654, '', false),
	('5e5c853bOmYG0PVRq26ijsmsee54hw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 21, '2020-03-02 04:02:03.074907+00', '2020-03-02 04:02:45.075645+00', '2020-03-02 04:02:45.075645+00', false, 86400, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'duel', true, NULL, NULL, NULL, 92872979, 2142037638, '', false),
	('5e5c8573wNx5ejj9iYtIBKjWTwIf2A', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 21, '2020-03-02 04:02:59.075891+00', '2020-03-02 04:03:41.076629+00', '2020-03-02 04:03:41.076629+00', false, 86400, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'duel', true, NULL, NULL, NULL, 1999913317, 2198038622, '', false),
	('5e5c85ab3D6B-LsfdFsLZcGtCSSz6A', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 21, '2020-03-02 04:03:55.076875+00', '2020-03-02 04:04:37.077613+00', '2020-03-02 04:04:37.077613+00', false, 86400, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'duel', true, NULL, NULL, NULL, 814840193, 2254039606, '', false),
	('5e5c85e31COkbO7N7YhVN3HL74Ncfw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 21, '2020-03-02 04:04:51.077859+00', '2020-03-02 04:05:33.078597+00', '2020-03-02 04:05:33.078597+00', false, 86400, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'duel', true, NULL, NULL, NULL, 380960433, 2310040590, '', false),
	('5e5c861brlDamOAPWyXG-LtmuXh11Q', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'playing', NULL, 14, '2020-03-02 04:05:47.078843+00', '2020-03-02 04:06:15.079335+00', NULL, false, 86400, '2020-03-03 04:06:15.079335+00', NULL, NULL, '2020-03-03 03:27:03.038007+00', 'clock', false, false, false, NULL, NULL, true, false, 'duel', true, NULL, NULL, '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', 382700971, 2352041328, '', false),
	('5e5c8645QGlG_wXyou-4SXwKwjvSdw', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'waiting', NULL, 1, '2020-03-02 04:06:29.079581+00', '2020-03-02 04:06:29.079581+00', NULL, false, 86400, NULL, NULL, NULL, '2020-03-03 04:06:29.079581+00', 'lapse', false, false, false, NULL, NULL, true, false, 'duel', true, 'super 86400 people', NULL, NULL, 850507246, 0, '', false),
	('5e5c864cAGYrNVMZPXZbaguqbdJv_Q', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'setting', NULL, 3, '2020-03-02 04:06:36.079704+00', '2020-03-02 04:06:50.07995+00', NULL, true, 30, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 672382472, 2387041943, '', false),
	('5e5c86618AmZVsFgVDyF-JPTWYXQFA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'playing', NULL, 26, '2020-03-02 04:06:57.080073+00', '2020-03-02 04:08:00.08118+00', NULL, true, 604800, '2020-03-09 04:08:00.08118+00', NULL, NULL, '2020-03-09 03:27:03.038007+00', 'clock', false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', 903907802, 2457043173, '', false);
INSERT INTO public.players VALUES
	('5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', 'Ada O''Neil', 'ada o''neil', false, '2020-03-01 23:50:07.000123+00', NULL, false),
	('5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', '名人', '名人', false, '2020-03-01 23:50:14.000246+00', NULL, false),
	('5e5c4a3dyvKRDyNRv1aSada8hIHmmw', 'robot', 'robot', true, '2020-03-01 23:50:21.000369+00', NULL, false),
	('5e5c4a4bJFlYvPW1rIWi1cWfGfENxw', 'Teacher', 'teacher', false, '2020-03-01 23:50:35.000615+00', NULL, false),
	('5e5c4a526wBeMvXNYRUVtLBQny1gUw', 'Second try', 'second try', false, '2020-03-01 23:50:42.000738+00', NULL, false),
	('5e5c4a59UcnsvHB6xxrFJvrmVyMbkw', 'Finished', 'finished', false, '2020-03-01 23:50:49.000861+00', NULL, false),
	('5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', 'Guest 6915', NULL, false, '2020-03-01 23:51:03.001107+00', NULL, true),
	('5e5c4a6esj5GstlvW-b0-drqKKqQtA', 'Grace', 'grace', false, '2020-03-01 23:51:10.00123+00', NULL, false),
	('5e5c4a44hwM61f5aKTmvgbb6uPOuPw', NULL, NULL, false, '2020-03-01 23:50:28.000492+00', '2020-03-02 01:11:21.022509+00', false),
	('5e5c4a750GjqMIRvbLDYg45KqbtA7A', NULL, NULL, false, '2020-03-01 23:51:17.001353+00', '2020-03-02 01:12:24.023616+00', true),
	('5e5c4a60-Hbi1NmsREqOCEBJSrvWNA', NULL, NULL, false, '2020-03-01 23:50:56.000984+00', '2020-03-02 01:23:54.034686+00', false);
INSERT INTO public.ratings VALUES
	('5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', 'classic', false, false, 27.635389493140497, 8.06590141354368, 1658, 1, 0, 0, '2020-03-02 04:00:53.073677+00', 206),
	('5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', 'classic', false, true, 26.053398345811544, 7.166761140609551, 1563, 3, 0, 2, '2020-03-02 04:05:33.078597+00', 273),
	('5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', 'classic', false, true, 23.946601654188456, 7.166761140609551, 1437, 2, 0, 3, '2020-03-02 04:05:33.078597+00', 147);
INSERT INTO public.records VALUES
	('5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', 'daily', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 2, 1),
	('5e5c4a3dyvKRDyNRv1aSada8hIHmmw', 'daily', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 1, 1),
	('5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', 'solo', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 4, 1),
	('5e5c4a6esj5GstlvW-b0-drqKKqQtA', 'solo', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 4, 1),
	('5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', 'daily', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 3, 2),
	('5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', 'daily', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 0, 1),
	('5e5c4a6esj5GstlvW-b0-drqKKqQtA', 'daily', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 3, 1),
	('5e5c4a6esj5GstlvW-b0-drqKKqQtA', 'daily', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 0, 1),
	('5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', 'solo', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 0, 2),
	('5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', 'solo', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 3, 1),
	('5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', 'solo', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 2, 1),
	('5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', 'solo', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 2, 1),
	('5e5c4a3dyvKRDyNRv1aSada8hIHmmw', 'solo', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 1, 1);
INSERT INTO public.refusals VALUES
	('5e5c5e6dw7XiX8L8hGHLYcMTS0m07A', 1, 0, 'wrong_length', '12', '2020-03-02 01:17:11.028659+00', '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', NULL),
	('5e5c5eacXfnDwTn4VTRCPutsLsjJOw', 1, 0, 'unknown_peg', '=悪', '2020-03-02 01:17:46.029274+00', '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', NULL),
	('5e5c5eacXfnDwTn4VTRCPutsLsjJOw', 2, 0, 'unknown_peg', '=悪', '2020-03-02 01:17:46.029274+00', '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', NULL),
	('5e5c5ed6S2t4QPRdT4-HvLpCRueoFg', 1, 1, 'inconsistent_guess', '5566', '2020-03-02 01:18:28.030012+00', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', '50a11dcc87cd4e36'),
	('5e5c5ed6S2t4QPRdT4-HvLpCRueoFg', 2, 1, 'duplicate_guess', '1122', '2020-03-02 01:18:35.030135+00', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL),
	('5e5c5f74eLAg_SXKuoS7yNOhDyUwbg', 1, 1, 'no_guess', 'I give up.', '2020-03-02 01:22:02.032718+00', '5e5c4a526wBeMvXNYRUVtLBQny1gUw', NULL);
INSERT INTO public.replies VALUES
	('5993a30d697b1037d9367de3d5e2b933e68950920010cf9c2a05515b1ae2e8b4', 'Jn1Z2kGd390PBEcqSMtquKcx1Pd3OzwWpUeg+6adpOadlQQIB1r8y37BGiJPhy75biJrOFWl+mUvLTeBdzzLBkYzD1qkQIVQEddA2gRUwoCxEYIv5OuHuS0/aRA9Vzi+p6HQ2yveM3+is6NDwZAf6whJA2/7Hz8kjoHn9kfQxEDnCAJN1yYFHpRBBTS4QG2E0Y7sHoIsl6BfgJv1as3W+ImaJtp1rS7P0CeNz8vcryFxZ7LSxVoQTacn7BdLFtYz1CDtfVnAPV1j5wxkZ7NHutzVhd6dPAh79SJ1mF+fkg==', '2020-03-02 01:16:15.027675+00');
INSERT INTO public.seats VALUES
	('5e5c6038b6kUs40NIXcMyJvQN7ViLw', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c6038b6kUs40NIXcMyJvQN7ViLw', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c6085XWsUOC3BrP0albUBCCYY4A', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c6085XWsUOC3BrP0albUBCCYY4A', 2, 'Player 2', NULL, NULL, true, '2020-03-02 03:27:24.038376+00', NULL, NULL, NULL, NULL, NULL, NULL, false, 'timed_out', false),
	('5e5c7d23QoEWDghYidzkh7RJTlbEZw', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7d23QoEWDghYidzkh7RJTlbEZw', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7dc48DHzqBbmc3Vp11kIOn6PUA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7dc48DHzqBbmc3Vp11kIOn6PUA', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7e0aduoJ9Kv70K1i0M9BsM-nqA', 1, 'Player 1', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, false, NULL, NULL, NULL, 'finished', '2020-03-02 03:31:22.042558+00', '2020-03-02 03:32:53.044157+00', NULL, false, NULL, false),
	('5e5c7e0aduoJ9Kv70K1i0M9BsM-nqA', 2, 'Player 2', '5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', NULL, false, NULL, NULL, NULL, 'finished', '2020-03-02 03:31:22.042558+00', '2020-03-02 03:32:53.044157+00', NULL, false, NULL, false),
	('5e5c7e73uzEEsnW9ttFRoyDS059_nw', 2, 'Computer (best)', NULL, 'best', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7e73uzEEsnW9ttFRoyDS059_nw', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7ed5sgU12QRGt0AnFdVuQrwYlg', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7ed5sgU12QRGt0AnFdVuQrwYlg', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7f1bfMmnkZ0H5s6hh1kFTLC0Nw', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7f1bfMmnkZ0H5s6hh1kFTLC0Nw', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7f99IpkOqMcaWmmFSWJq-NRmvg', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7f99IpkOqMcaWmmFSWJq-NRmvg', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8009IBKYkb0_U9zAiZqgXSBFtQ', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8009IBKYkb0_U9zAiZqgXSBFtQ', 2, 'Player 2', NULL, NULL, true, '2020-03-02 03:40:49.052521+00', NULL, NULL, NULL, NULL, NULL, NULL, false, 'left', false),
	('5e5c80483gJMEzqzwCGEGtLG0K3F9g', 1, 'Зоя', NULL, NULL, true, '2020-03-02 03:41:10.05289+00', NULL, NULL, NULL, NULL, NULL, NULL, false, 'left', false),
	('5e5c805d6Qj3wVenD3YoyP2DksgDoA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c805d6Qj3wVenD3YoyP2DksgDoA', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c805d6Qj3wVenD3YoyP2DksgDoA', 3, 'Player 3', NULL, 'normal', true, '2020-03-02 03:43:51.055719+00', NULL, NULL, NULL, NULL, NULL, NULL, false, 'left', false),
	('5e5c812fqo_YLZTVSqOXUnRNmr9qiw', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c813dXcEGZ46osrjEccIfTOZU7A', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c813dXcEGZ46osrjEccIfTOZU7A', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8175WxjLluCRjMsV6agV8YiAEg', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8175WxjLluCRjMsV6agV8YiAEg', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8175WxjLluCRjMsV6agV8YiAEg', 3, 'Player 3', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c81a6QFuqdS_yiaViwp06qoUHpw', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c81a6QFuqdS_yiaViwp06qoUHpw', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c821d4i6UXabwjaWzAelTBpV22w', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c821d4i6UXabwjaWzAelTBpV22w', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8255Nx4xhj0Y5Qehy3S_dTBDCg', 1, 'Player 1', '5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', NULL, false, NULL, NULL, NULL, 'playing', '2020-03-02 03:49:41.061869+00', '2020-03-02 03:50:58.063222+00', NULL, false, NULL, false),
	('5e5c8255Nx4xhj0Y5Qehy3S_dTBDCg', 2, 'Player 2', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, false, NULL, NULL, NULL, 'playing', '2020-03-02 03:49:41.061869+00', '2020-03-02 03:50:58.063222+00', NULL, false, NULL, false),
	('5e5c82b04wEqDUqaXkPz5qwQsSj4Xw', 3, 'Computer (normal)', NULL, 'normal', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c82b04wEqDUqaXkPz5qwQsSj4Xw', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c82bem3LzssrcHLC0ZHehvraGjQ', 2, 'Computer (easy)', NULL, 'easy', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c82bem3LzssrcHLC0ZHehvraGjQ', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8374XpmLab7t95p-SaD7NeZoAw', 2, 'Computer (best)', NULL, 'best', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8374XpmLab7t95p-SaD7NeZoAw', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8389tLVBBd5pmO1kp34uT8FcbA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8389tLVBBd5pmO1kp34uT8FcbA', 3, 'Player 3', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8389tLVBBd5pmO1kp34uT8FcbA', 2, 'Player 2', NULL, 'normal', true, '2020-03-02 03:55:52.068388+00', NULL, NULL, NULL, NULL, NULL, NULL, false, 'left', false),
	('5e5c83e4xPq5a7lGPUFfIIqMAGCPYA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c83e4xPq5a7lGPUFfIIqMAGCPYA', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8400JqGcoQJP_Z24RyVPj7qNHQ', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8400JqGcoQJP_Z24RyVPj7qNHQ', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c844ddQkWfSeNvIhnC0cIjE-eIA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c844ddQkWfSeNvIhnC0cIjE-eIA', 2, 'Player 2', NULL, NULL, true, '2020-03-02 03:58:54.071586+00', NULL, NULL, NULL, NULL, NULL, NULL, false, 'left', false),
	('5e5c8485nZJz_c2Ode-vRCfblddNMw', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8485nZJz_c2Ode-vRCfblddNMw', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c84c4yV_vQjHnGqd5N_cOvT9CCg', 1, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c84cbDJHs5p_AEvlYJkjAxwy-Hw', 1, 'Player 1', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, false, NULL, 1500, 0, 'finished', '2020-03-02 04:00:11.072939+00', '2020-03-02 04:00:53.073677+00', NULL, false, NULL, false),
	('5e5c84cbDJHs5p_AEvlYJkjAxwy-Hw', 2, 'Player 2', '5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', NULL, false, NULL, 1658, 158, 'finished', '2020-03-02 04:00:11.072939+00', '2020-03-02 04:00:53.073677+00', NULL, false, NULL, false),
	('5e5c8503rmSwYjj_TqjrXW-RSEcQfg', 1, 'Player 1', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, false, NULL, 1342, -158, 'finished', '2020-03-02 04:01:07.073923+00', '2020-03-02 04:01:49.074661+00', NULL, false, NULL, false),
	('5e5c8503rmSwYjj_TqjrXW-RSEcQfg', 2, 'Player 2', '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', NULL, false, NULL, 1658, 158, 'finished', '2020-03-02 04:01:07.073923+00', '2020-03-02 04:01:49.074661+00', NULL, false, NULL, false),
	('5e5c853bOmYG0PVRq26ijsmsee54hw', 1, 'Player 1', '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', NULL, false, NULL, 1475, -183, 'finished', '2020-03-02 04:02:03.074907+00', '2020-03-02 04:02:45.075645+00', NULL, false, NULL, false),
	('5e5c853bOmYG0PVRq26ijsmsee54hw', 2, 'Player 2', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, false, NULL, 1525, 183, 'finished', '2020-03-02 04:02:03.074907+00', '2020-03-02 04:02:45.075645+00', NULL, false, NULL, false),
	('5e5c8573wNx5ejj9iYtIBKjWTwIf2A', 1, 'Player 1', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, false, NULL, 1373, -152, 'finished', '2020-03-02 04:02:59.075891+00', '2020-03-02 04:03:41.076629+00', NULL, false, NULL, false),
	('5e5c8573wNx5ejj9iYtIBKjWTwIf2A', 2, 'Player 2', '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', NULL, false, NULL, 1627, 152, 'finished', '2020-03-02 04:02:59.075891+00', '2020-03-02 04:03:41.076629+00', NULL, false, NULL, false),
	('5e5c85ab3D6B-LsfdFsLZcGtCSSz6A', 1, 'Player 1', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, false, NULL, 1256, -117, 'finished', '2020-03-02 04:03:55.076875+00', '2020-03-02 04:04:37.077613+00', NULL, false, NULL, false),
	('5e5c85ab3D6B-LsfdFsLZcGtCSSz6A', 2, 'Player 2', '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', NULL, false, NULL, 1744, 117, 'finished', '2020-03-02 04:03:55.076875+00', '2020-03-02 04:04:37.077613+00', NULL, false, NULL, false),
	('5e5c85e31COkbO7N7YhVN3HL74Ncfw', 1, 'Player 1', '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', NULL, false, NULL, 1563, -181, 'finished', '2020-03-02 04:04:51.077859+00', '2020-03-02 04:05:33.078597+00', NULL, false, NULL, false),
	('5e5c85e31COkbO7N7YhVN3HL74Ncfw', 2, 'Player 2', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, false, NULL, 1437, 181, 'finished', '2020-03-02 04:04:51.077859+00', '2020-03-02 04:05:33.078597+00', NULL, false, NULL, false),
	('5e5c861brlDamOAPWyXG-LtmuXh11Q', 1, 'Player 1', '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', NULL, false, NULL, NULL, NULL, 'playing', '2020-03-02 04:05:47.078843+00', '2020-03-02 04:06:15.079335+00', NULL, false, NULL, false),
	('5e5c861brlDamOAPWyXG-LtmuXh11Q', 2, 'Player 2', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, false, NULL, NULL, NULL, 'playing', '2020-03-02 04:05:47.078843+00', '2020-03-02 04:06:15.079335+00', NULL, false, NULL, false),
	('5e5c8645QGlG_wXyou-4SXwKwjvSdw', 1, 'Player 1', '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', NULL, false, NULL, NULL, NULL, 'waiting', '2020-03-02 04:06:29.079581+00', '2020-03-02 04:06:29.079581+00', 'super 86400 people', false, NULL, false),
	('5e5c864cAGYrNVMZPXZbaguqbdJv_Q', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c864cAGYrNVMZPXZbaguqbdJv_Q', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c86618AmZVsFgVDyF-JPTWYXQFA', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c86618AmZVsFgVDyF-JPTWYXQFA', 1, 'Player 1', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, false, NULL, NULL, NULL, 'playing', '2020-03-02 04:06:57.080073+00', '2020-03-02 04:08:00.08118+00', NULL, false, NULL, false);
INSERT INTO public.standings VALUES
	('5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', 'classic', false, 1, 4, 4, false),
	('5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', 'classic', false, 2, 5, 2, true),
	('5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', 'classic', false, 1, 2, 2, true),
	('5e5c4a3dyvKRDyNRv1aSada8hIHmmw', 'classic', true, 1, 1, 1, true),
	('5e5c4a6esj5GstlvW-b0-drqKKqQtA', 'classic', false, 1, 4, 4, true);
INSERT INTO public.streaks VALUES
	('5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', 'classic', '2020-03-01', '2020-03-01'),
	('5e5c4a3dyvKRDyNRv1aSada8hIHmmw', 'classic', '2020-03-01', '2020-03-01'),
	('5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', 'classic', '2020-03-01', '2020-03-02'),
	('5e5c4a6esj5GstlvW-b0-drqKKqQtA', 'classic', '2020-03-01', '2020-03-01');
INSERT INTO public.tickets VALUES
	('5e5c5e58n1g3UJtz8rUjhuMnjQNidg', '6e37ee917b3d4e284f3f2a1f3d3417f7c8e3a7ac70034bfea6b391a2d1729c3f', 3, NULL, NULL, NULL, false, NULL),
	('5e5c5e58n1g3UJtz8rUjhuMnjQNidg', '250270951e89af790d6b4230716bf8a576e23a6052268ad97e406474b66ef976', 1, NULL, NULL, NULL, true, NULL),
	('5e5c5e58n1g3UJtz8rUjhuMnjQNidg', 'bcf94edfd2415a557317d1f307208ef3b113762f76eddb79383e22c04028b407', 2, NULL, NULL, NULL, true, NULL),
	('5e5c5ef9_oBzFxmHlkliLuXR43VDgg', '9553ecfdb286d704452f4d690a21614be192a0cf4016d9fec4b5390601de3f16', 4, 'Absent', '5e5c4a4bJFlYvPW1rIWi1cWfGfENxw', NULL, false, NULL),
	('5e5c5ef9_oBzFxmHlkliLuXR43VDgg', 'd335a0fe6de1d519f2ec66ff84afce83e73612315b6578509b1da068e092ce69', 1, 'Zoë', '5e5c4a4bJFlYvPW1rIWi1cWfGfENxw', '5e5c4a526wBeMvXNYRUVtLBQny1gUw', true, 1),
	('5e5c5ef9_oBzFxmHlkliLuXR43VDgg', '144e93e9f90fac23d22dfcba06f0bca11ee099f80706cf7603aa6ed55d7707e5', 2, '=1+1', '5e5c4a4bJFlYvPW1rIWi1cWfGfENxw', '5e5c4a59UcnsvHB6xxrFJvrmVyMbkw', true, NULL),
	('5e5c5ef9_oBzFxmHlkliLuXR43VDgg', 'cd9499aa53195b4c9727189ab0305d71ecf8059baa206629f0c44437d96f2394', 3, 'Zoë', '5e5c4a4bJFlYvPW1rIWi1cWfGfENxw', '5e5c4a60-Hbi1NmsREqOCEBJSrvWNA', true, NULL);
INSERT INTO public.tokens VALUES
	('5f26fceaad79da6c6b986641adf7c02ef968372d975b8630f1b9b6b3179b6a63', '5e5c4a2fYc_E-Mh2I7yubd5xgOhjXg', NULL, NULL),
	('85ac468810f53a661dff6521da055e68e4758beacede3754562b52cf6c7310ef', '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', NULL, NULL),
	('49b08f4a28f955db0f4d7f3ae3e63d4954603a6b03b1583bc510d61e10c3a1cc', '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', NULL, NULL),
	('c5a31a22187f0b2be24096addd9445b4c303e7f01779c032e4a5a114af5d2f7c', '5e5c4a4bJFlYvPW1rIWi1cWfGfENxw', NULL, NULL),
	('e60fb25bd4fadf68630213b538398bef79271631e1460195034b7aed7c21fe5e', '5e5c4a526wBeMvXNYRUVtLBQny1gUw', NULL, NULL),
	('593c5b78feb3909b118d4ad9ea32542033902bfdf7c806d92acc1db0e0e3f653', '5e5c4a59UcnsvHB6xxrFJvrmVyMbkw', NULL, NULL),
	('a9bcb919f309ab48582bdc16db4f7898c41be31793e647c8b638a088b760f504', '5e5c4a67CnOP4h6-Dk8iX_aep9eIGw', NULL, NULL),
	('adb8aa45c82e72f5fad297dae198af3eacdec3e00fb0155da5f209906e3d2d0a', '5e5c4a6esj5GstlvW-b0-drqKKqQtA', NULL, NULL),
	('55b67e8c8d812a334eed2caeccf3f864946e914f674d1d8352f3bac7f242eda7', NULL, '5e5c6038b6kUs40NIXcMyJvQN7ViLw', 1),
	('80a2bd9fd412ef066169d99be18e4beb7da44ca841a227d2b6a17df0170ac1e4', NULL, '5e5c6038b6kUs40NIXcMyJvQN7ViLw', 2),
	('992e8b3f7fd1730cb37a2ccd1e8745106b1643d6b8a1b9399b31d9db7c2c9c8b', NULL, '5e5c6085XWsUOC3BrP0albUBCCYY4A', 1),
	('6c06c2edad20820e20a0652f3caece15f55f16010421e223a7c73b896b786e67', NULL, '5e5c6085XWsUOC3BrP0albUBCCYY4A', 2),
	('c130f666f7083bcb1719d547096fc4f4cce0beb0838de8f55771a77a8557325e', NULL, '5e5c7d23QoEWDghYidzkh7RJTlbEZw', 1),
	('e7fee88824630a2e5285efa245f7e8613142f04f9429888020fe55d84ba005b5', NULL, '5e5c7d23QoEWDghYidzkh7RJTlbEZw', 2),
	('ef260e9217004995c97a14fdcc349d7b2fdbc0c099af9f7e3c9090fa158f03e6', NULL, '5e5c7dc48DHzqBbmc3Vp11kIOn6PUA', 1),
	('4d97b04a32316550a01c6e162739f4906078d87f302bf94626d650b6f451bed4', NULL, '5e5c7dc48DHzqBbmc3Vp11kIOn6PUA', 2),
	('caa139ac1e58fba0c1e5e1c4dad8fa81506190c74a8f3cead48404d84e285d67', NULL, '5e5c7e73uzEEsnW9ttFRoyDS059_nw', 1),
	('b3940db0ab67fabb64dab7df5f5a07f83b68a9f52074d05379708bd87a9f2946', NULL, '5e5c7ed5sgU12QRGt0AnFdVuQrwYlg', 1),
	('9717062776c76a90f8ae7adf07ac398f296b9cf1f2efd4174935b8e983514840', NULL, '5e5c7ed5sgU12QRGt0AnFdVuQrwYlg', 2),
	('b2eb3bac8e1b87087d92a5527753ddc9322741ef9aa68b10613a83e658bee483', NULL, '5e5c7f1bfMmnkZ0H5s6hh1kFTLC0Nw', 1),
	('e28ca6dc9858348302355489530f9948313315866876d0f031c14378529059c1', NULL, '5e5c7f1bfMmnkZ0H5s6hh1kFTLC0Nw', 2),
	('8b3871a67879d0db97c5cfb79beaa72b5b570748c2073f459021fff0428fbd62', NULL, '5e5c7f99IpkOqMcaWmmFSWJq-NRmvg', 1),
	('a811ad961b6913f8e3174ba1e894d81932c024f21461179a306bda3b0abce7c7', NULL, '5e5c7f99IpkOqMcaWmmFSWJq-NRmvg', 2),
	('4e974f932ea652c2f50cd1f92a0c77eeb7432f04ff9e561c3d4a9830f4915a9e', NULL, '5e5c8009IBKYkb0_U9zAiZqgXSBFtQ', 1),
	('e3517299f0fa6fbd6b10a6e567832935bb11768bb7fac3d78ed713df75beab10', NULL, '5e5c8009IBKYkb0_U9zAiZqgXSBFtQ', 2),
	('8c063a914a7bc05b58048e97c904ab0ea37a6445252f99f782d5696209f2649f', NULL, '5e5c80483gJMEzqzwCGEGtLG0K3F9g', 1),
	('d047551cfd0df497eeaec35c2418a37d4b5e3c85aeeb5417a659f5cd2bb71aa8', NULL, '5e5c805d6Qj3wVenD3YoyP2DksgDoA', 1),
	('e98daa887b082f320124d4b010ebf1f13554a9c0b07440ada317730f290240c7', NULL, '5e5c805d6Qj3wVenD3YoyP2DksgDoA', 2),
	('0deac118940f36ed3cd3fa0ad6a3cf5991e9c4196e7bf0cbe3e94c4f55ca7e98', NULL, '5e5c805d6Qj3wVenD3YoyP2DksgDoA', 3),
	('c031eb5f463711fc087b4e3bf38d698622f630c3356225d95a7a29b15f08931b', NULL, '5e5c812fqo_YLZTVSqOXUnRNmr9qiw', 1),
	('54f24c23d49664de576a3c47d834e0d6cc3395cf063506953aded9b5d7cfeb2a', NULL, '5e5c813dXcEGZ46osrjEccIfTOZU7A', 1),
	('31a048a3c4368277b6d019d5fc83ee7d2f645d62b757767e7d592ac81ba0359d', NULL, '5e5c813dXcEGZ46osrjEccIfTOZU7A', 2),
	('9e30598bea4bd96f7a40f5becde7c51bc26c23f0dcb09487017a4457994ae820', NULL, '5e5c8175WxjLluCRjMsV6agV8YiAEg', 1),
	('49d0a11eab15e77f142b674f9f61bf8f43a1811c0108f15349b20046110854ca', NULL, '5e5c8175WxjLluCRjMsV6agV8YiAEg', 2),
	('fce77ea10f43b3c128526acf21b13c723d758489e400246c1588cbca786ee8b2', NULL, '5e5c8175WxjLluCRjMsV6agV8YiAEg', 3),
	('9856ecd184416c611aa3eff3b6f6dd75f806af60621b8bdd6432cefe7157751a', NULL, '5e5c81a6QFuqdS_yiaViwp06qoUHpw', 1),
	('c50f5b96ef115b442ba909f988de471e9e8cee0929f04691e60a661724fbf741', NULL, '5e5c81a6QFuqdS_yiaViwp06qoUHpw', 2),
	('08ec05fcfe99678b5560304b1c1098c3b97a192cc1360355e93853ec82740777', NULL, '5e5c821d4i6UXabwjaWzAelTBpV22w', 1),
	('08be1eff4317c5a446460b82f398ba331847d9c822aecd651deaf8f7a370ca22', NULL, '5e5c821d4i6UXabwjaWzAelTBpV22w', 2),
	('a1a5248693214d6c6088edbd0f118e2c00b894f74c8655d951c795d6869d5666', NULL, '5e5c82b04wEqDUqaXkPz5qwQsSj4Xw', 1),
	('4053695e56964aed2b37f8f4c25fb1ede0cae7757cd7092955b9d866bdfc13bd', NULL, '5e5c82bem3LzssrcHLC0ZHehvraGjQ', 1),
	('a9bfd64c662814bc0e502e021beec3da9467c257d45b0f0de252ffec0e560de3', NULL, '5e5c8374XpmLab7t95p-SaD7NeZoAw', 1),
	('ab5ad8cb402bc984a3e918852a38dc7a8281ffa916f8465d9e379dec32b55404', NULL, '5e5c8389tLVBBd5pmO1kp34uT8FcbA', 1),
	('402792175ebb3e331e2383fed0f0eecddddc7a6639ebb6a86e3f348039f0cb3a', NULL, '5e5c8389tLVBBd5pmO1kp34uT8FcbA', 2),
	('7c849fd7d0ce81124e810f4374841ef76c76ea1842ffa8c18f00a2c89e308267', NULL, '5e5c8389tLVBBd5pmO1kp34uT8FcbA', 3),
	('012c45b1e462ea9960c57d069ac6ff4e560980aba8969b73a49a1861e534fb1d', NULL, '5e5c83e4xPq5a7lGPUFfIIqMAGCPYA', 1),
	('e7581c645d8e885d408986a85a39b393df4d6559efa5d1028b97094f13189207', NULL, '5e5c83e4xPq5a7lGPUFfIIqMAGCPYA', 2),
	('15b3bf4e2d45770d08b02f0f5d54d09514ae1d473c55ca44d277fcba59ff67d7', NULL, '5e5c8400JqGcoQJP_Z24RyVPj7qNHQ', 1),
	('181d7e35e193abb5513001142b347e61db62ab2c8d3608a2ab0bccce9e655c2b', NULL, '5e5c8400JqGcoQJP_Z24RyVPj7qNHQ', 2),
	('68ae7e12eec8e203d4b7663c4af7b1d4f6aef5b2339b29167f62fac50e3bb1f1', NULL, '5e5c844ddQkWfSeNvIhnC0cIjE-eIA', 1),
	('ac0079d2f48424e93446f95a7312853ef6bde6a7ef1445c1a8b659feaa5f50ba', NULL, '5e5c844ddQkWfSeNvIhnC0cIjE-eIA', 2),
	('72ddf0f7a8d785a042b1d1a1b13b1ec43686c51887bc0085b78e3198c6017cdb', NULL, '5e5c8485nZJz_c2Ode-vRCfblddNMw', 1),
	('40d362697b502a7ddb2ea3da9c98d0e911a33abe7dec7db49e07f7ae5057868b', NULL, '5e5c8485nZJz_c2Ode-vRCfblddNMw', 2),
	('abb3e9b0e4a8b258fdb1e80f5bd99ce5f911b867e134085205487b4c9c475443', NULL, '5e5c84c4yV_vQjHnGqd5N_cOvT9CCg', 1),
	('db9440bac4fbebf9116449356cc2eda0bb228fce1e0b758240fe8d6daa492c87', NULL, '5e5c864cAGYrNVMZPXZbaguqbdJv_Q', 1),
	('ba52f8f4a5ce4dc969dd6fa426bfc5ece67a16488deca717eb26a76b6da41841', NULL, '5e5c864cAGYrNVMZPXZbaguqbdJv_Q', 2),
	('c7778961753cd526895b6d6ad267aa5776d2aec043a5cb47ebde96c4d903d307', NULL, '5e5c86618AmZVsFgVDyF-JPTWYXQFA', 2);
INSERT INTO public.trials VALUES
	('5e5c4d7eq-8HNywkR0TTjXT1WPkf9Q', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '試 1', false, '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', '2020-03-02 00:04:14.015006+00', true, true, false, NULL, NULL, true, NULL, NULL),
	('5e5c4de7td8vjzBh--NRal9P_SynFA', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', NULL, true, NULL, '2020-03-02 00:05:59.016851+00', true, true, false, NULL, NULL, true, NULL, NULL),
	('5e5c4df5RPLaNKwwmczB7__1Bo6mAg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', '2020-03-02 00:06:13.017097+00', false, true, false, NULL, NULL, true, NULL, NULL),
	('5e5c5d323bgky9qmumZeDGyBpltv_Q', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a44hwM61f5aKTmvgbb6uPOuPw', '2020-03-02 01:11:14.022386+00', true, true, false, NULL, NULL, true, NULL, NULL),
	('5e5c5d71Dm1Wn8BGaRPcwgGf0PuT6w', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a750GjqMIRvbLDYg45KqbtA7A', '2020-03-02 01:12:17.023493+00', true, true, false, NULL, NULL, true, NULL, NULL),
	('5e5c5dc5k7xqiIAPX1H0RiEU65UF5w', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', '2020-03-02 01:13:41.024969+00', false, true, false, '5e5c5db7jvI6XPsA-RJGZzDOhO6IlA', NULL, true, NULL, NULL),
	('5e5c5e04quW2QJCi0kHfexB6WkeyIw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', '2020-03-02 01:14:44.026076+00', false, true, false, '5e5c5db7jvI6XPsA-RJGZzDOhO6IlA', NULL, true, NULL, NULL),
	('5e5c5e6dkuUYEvQelqBSxFnAb6I9nA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a3dyvKRDyNRv1aSada8hIHmmw', '2020-03-02 01:16:29.027921+00', false, true, false, '5e5c5e58n1g3UJtz8rUjhuMnjQNidg', 2, true, NULL, NULL),
	('5e5c5eacZnY62fHaYUsliD31kTZDow', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a36LkqZRtKNMgzyh8NpZ-mHSA', '2020-03-02 01:17:32.029028+00', false, true, false, '5e5c5e58n1g3UJtz8rUjhuMnjQNidg', 2, true, NULL, NULL),
	('5e5c5f431LHQa72wxEAC1fs2YvWzhA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 'v1', false, '5e5c4a526wBeMvXNYRUVtLBQny1gUw', '2020-03-02 01:20:03.030627+00', false, true, false, '5e5c5ef9_oBzFxmHlkliLuXR43VDgg', NULL, true, '{"model": "小"}', 1),
	('5e5c5f740ykbIfI1aHuMF_2BBMUoQg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 'v1', false, '5e5c4a526wBeMvXNYRUVtLBQny1gUw', '2020-03-02 01:20:52.031488+00', false, true, false, '5e5c5ef9_oBzFxmHlkliLuXR43VDgg', NULL, true, '{"model": "小"}', NULL),
	('5e5c5fcfkNFxZnyjxjFnPuIUU3w7WA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 'v1', false, '5e5c4a59UcnsvHB6xxrFJvrmVyMbkw', '2020-03-02 01:22:23.033087+00', false, true, false, '5e5c5ef9_oBzFxmHlkliLuXR43VDgg', NULL, true, '{"model": "小"}', NULL),
	('5e5c601cppRG5jug_UWC805z34vSxQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 'v1', false, '5e5c4a60-Hbi1NmsREqOCEBJSrvWNA', '2020-03-02 01:23:40.03444+00', false, true, false, '5e5c5ef9_oBzFxmHlkliLuXR43VDgg', NULL, true, '{"model": "小"}', NULL);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.challenge_wins
    ADD CONSTRAINT pk_challenge_wins PRIMARY KEY (game_id);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT pk_challenges PRIMARY KEY (id);
ALTER TABLE ONLY public.competition_members
    ADD CONSTRAINT pk_competition_members PRIMARY KEY (player_id, kind, created_at, competition_id);
ALTER TABLE ONLY public.contests
    ADD CONSTRAINT pk_contests PRIMARY KEY (id);
ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT pk_dailies PRIMARY KEY (date, variant);
ALTER TABLE ONLY public.daily_counts
    ADD CONSTRAINT pk_daily_counts PRIMARY KEY (date, variant, bot, status, guesses_used);
ALTER TABLE ONLY public.daily_results
    ADD CONSTRAINT pk_daily_results PRIMARY KEY (player_id, date, variant);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT pk_entries PRIMARY KEY (trial_id);
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT pk_erasures PRIMARY KEY (player_id);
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
ALTER TABLE ONLY public.records
    ADD CONSTRAINT pk_records PRIMARY KEY (player_id, mode, variant, pegs, colors, max_guesses, max_copies, distinct_guesses, blanks, palette, leading_zero, consistent_guesses, won_in);
ALTER TABLE ONLY public.refusals
    ADD CONSTRAINT pk_refusals PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.replies
    ADD CONSTRAINT pk_replies PRIMARY KEY (key_hash);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT pk_seats PRIMARY KEY (match_id, seat);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT pk_standings PRIMARY KEY (player_id, variant);
ALTER TABLE ONLY public.streaks
    ADD CONSTRAINT pk_streaks PRIMARY KEY (player_id, variant, first_date);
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
CREATE INDEX ix_entries_table ON public.entries USING btree (contest_id, rank_key, trial_id);
CREATE INDEX ix_erasures_due ON public.erasures USING btree (due_at);
CREATE INDEX ix_games_entered ON public.games USING btree (challenge_id, created_at, id) WHERE (challenge_id IS NOT NULL);
CREATE INDEX ix_games_history ON public.games USING btree (player_id, created_at, id) WHERE ((player_id IS NOT NULL) AND (mode <> 'trial'::text));
CREATE INDEX ix_games_kind ON public.games USING btree (player_id, status, mode, variant, created_at, id) WHERE (player_id IS NOT NULL);
CREATE INDEX ix_games_restarts ON public.games USING btree (restarted_from) WHERE (restarted_from IS NOT NULL);
CREATE INDEX ix_matches_due ON public.matches USING btree (due_work, due_for, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX ix_matches_pool ON public.matches USING btree (pool, status, created_at) WHERE (pool IS NOT NULL);
CREATE INDEX ix_matches_turn ON public.matches USING btree (turn_player_id, status, created_at, id) WHERE (turn_player_id IS NOT NULL);
CREATE INDEX ix_ratings_board ON public.ratings USING btree (variant, bot, listed, ordinal DESC, player_id);
CREATE INDEX ix_refusals_player ON public.refusals USING btree (player_id, game_id) WHERE (player_id IS NOT NULL);
CREATE INDEX ix_replies_age ON public.replies USING btree (created_at);
CREATE INDEX ix_seats_changed ON public.seats USING btree (player_id, match_updated_at) WHERE (player_id IS NOT NULL);
CREATE INDEX ix_seats_history ON public.seats USING btree (player_id, match_status, unfilled, match_created_at, match_id) WHERE (player_id IS NOT NULL);
CREATE INDEX ix_seats_in_play ON public.seats USING btree (player_id, match_id) WHERE ((player_id IS NOT NULL) AND (match_status <> 'finished'::text) AND (NOT forfeited));
CREATE INDEX ix_seats_no_shows ON public.seats USING btree (player_id, forfeited_at) WHERE no_show;
CREATE INDEX ix_seats_pool ON public.seats USING btree (player_id, pool) WHERE (pool IS NOT NULL);
CREATE INDEX ix_standings_board ON public.standings USING btree (variant, bot, listed, wins DESC, total_guesses, player_id, best);
CREATE INDEX ix_tickets_named_by ON public.tickets USING btree (named_by, contest_id, number) WHERE (named_by IS NOT NULL);
CREATE INDEX ix_tickets_player ON public.tickets USING btree (player_id, contest_id, number) WHERE (player_id IS NOT NULL);
CREATE INDEX ix_trials_player ON public.trials USING btree (player_id, created_at, id) WHERE (player_id IS NOT NULL);
CREATE INDEX ix_trials_voided ON public.trials USING btree (contest_id, player_id, voided_attempt) WHERE (voided_attempt IS NOT NULL);
CREATE UNIQUE INDEX uq_entries_player ON public.entries USING btree (player_id, contest_id);
CREATE UNIQUE INDEX uq_entries_ticket ON public.entries USING btree (contest_id, ticket);
CREATE UNIQUE INDEX uq_games_daily_try ON public.games USING btree (daily_date, variant, player_id) WHERE ((player_id IS NOT NULL) AND (mode = 'daily'::text));
CREATE UNIQUE INDEX uq_games_entry ON public.games USING btree (challenge_id, player_id) WHERE (challenge_id IS NOT NULL);
CREATE UNIQUE INDEX uq_games_round ON public.games USING btree (match_id, round_number) WHERE (match_id IS NOT NULL);
CREATE UNIQUE INDEX uq_games_trial ON public.games USING btree (trial_id, trial_position) WHERE (trial_id IS NOT NULL);
CREATE UNIQUE INDEX uq_matches_rematch ON public.matches USING btree (rematch_of) WHERE ((rematch_of IS NOT NULL) AND (NOT withdrawn));
CREATE UNIQUE INDEX uq_seats_player ON public.seats USING btree (player_id, match_id) WHERE (player_id IS NOT NULL);
CREATE UNIQUE INDEX uq_tickets_number ON public.tickets USING btree (contest_id, number);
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
                  WHERE ((g_1.player_id = p.id) AND ((g_1.mode <> 'trial'::text) OR (g_1.contest_id IS NOT NULL)))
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
          WHERE (s.player_id = p.id)) AS matches,
    ( SELECT count(*) AS count
           FROM public.trials t
          WHERE ((t.player_id = p.id) AND (t.contest_id IS NULL))) AS trials,
    ( SELECT COALESCE(sum(e.games), (0)::bigint) AS "coalesce"
           FROM public.entries e
          WHERE (e.player_id = p.id)) AS contest_games,
    ( SELECT COALESCE(sum(e.won), (0)::bigint) AS "coalesce"
           FROM public.entries e
          WHERE (e.player_id = p.id)) AS contest_won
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
    t.player_name,
    t.bot,
    t.games,
    t.playing,
    t.won,
    t.lost,
    t.resigned,
    t.total_guesses,
    t.mean_guesses,
    t.worst,
    t.created_at,
    t.guest,
    t.hinted,
    t.contest_id,
    t.score,
    t.refusals,
    ((((t.adjusted_total + (t.games * 50000)) / (t.games * 100000)))::double precision / (10000)::double precision) AS adjusted_score,
    (round((sqrt(t.variance))::numeric, 4))::double precision AS adjusted_error,
    t.voided,
    t.metadata
   FROM ( SELECT t_1.id,
            t_1.label,
            t_1.variant,
            t_1.exhaustive,
            t_1.player_id,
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
            t_1.created_at,
            p.guest,
            count(g.first_hint_after) AS hinted,
            t_1.contest_id,
            (avg(COALESCE(
                CASE
                    WHEN (g.status = 'won'::text) THEN g.guesses_used
                    ELSE NULL::integer
                END, (g.max_guesses + 1))))::double precision AS score,
            sum(g.refusals) AS refusals,
            (sum(
                CASE
                    WHEN t_1.has_luck THEN (((COALESCE(
                    CASE
                        WHEN (g.status = 'won'::text) THEN g.guesses_used
                        ELSE NULL::integer
                    END, (g.max_guesses + 1)))::bigint * 1000000000) + COALESCE(
                    CASE
                        WHEN (g.status <> 'playing'::text) THEN g.luck
                        ELSE NULL::bigint
                    END, (0)::bigint))
                    ELSE NULL::bigint
                END))::bigint AS adjusted_total,
            (abs((avg((((
                CASE
                    WHEN t_1.has_luck THEN (((COALESCE(
                    CASE
                        WHEN (g.status = 'won'::text) THEN g.guesses_used
                        ELSE NULL::integer
                    END, (g.max_guesses + 1)))::bigint * 1000000000) + COALESCE(
                    CASE
                        WHEN (g.status <> 'playing'::text) THEN g.luck
                        ELSE NULL::bigint
                    END, (0)::bigint))
                    ELSE NULL::bigint
                END)::double precision / ('1000000000'::numeric)::double precision) * ((
                CASE
                    WHEN t_1.has_luck THEN (((COALESCE(
                    CASE
                        WHEN (g.status = 'won'::text) THEN g.guesses_used
                        ELSE NULL::integer
                    END, (g.max_guesses + 1)))::bigint * 1000000000) + COALESCE(
                    CASE
                        WHEN (g.status <> 'playing'::text) THEN g.luck
                        ELSE NULL::bigint
                    END, (0)::bigint))
                    ELSE NULL::bigint
                END)::double precision / ('1000000000'::numeric)::double precision))) - (avg(((
                CASE
                    WHEN t_1.has_luck THEN (((COALESCE(
                    CASE
                        WHEN (g.status = 'won'::text) THEN g.guesses_used
                        ELSE NULL::integer
                    END, (g.max_guesses + 1)))::bigint * 1000000000) + COALESCE(
                    CASE
                        WHEN (g.status <> 'playing'::text) THEN g.luck
                        ELSE NULL::bigint
                    END, (0)::bigint))
                    ELSE NULL::bigint
                END)::double precision / ('1000000000'::numeric)::double precision)) * avg(((
                CASE
                    WHEN t_1.has_luck THEN (((COALESCE(
                    CASE
                        WHEN (g.status = 'won'::text) THEN g.guesses_used
                        ELSE NULL::integer
                    END, (g.max_guesses + 1)))::bigint * 1000000000) + COALESCE(
                    CASE
                        WHEN (g.status <> 'playing'::text) THEN g.luck
                        ELSE NULL::bigint
                    END, (0)::bigint))
                    ELSE NULL::bigint
                END)::double precision / ('1000000000'::numeric)::double precision))))) / (NULLIF((count(g.id) - 1), 0))::double precision) AS variance,
            (t_1.voided_attempt IS NOT NULL) AS voided,
            t_1.metadata
           FROM ((public.trials t_1
             JOIN public.games g ON ((g.trial_id = t_1.id)))
             LEFT JOIN public.players p ON ((p.id = t_1.player_id)))
          GROUP BY t_1.id, p.id) t;
ALTER TABLE ONLY public.challenge_wins
    ADD CONSTRAINT fk_challenge_wins_challenge_id FOREIGN KEY (challenge_id) REFERENCES public.challenges(id);
ALTER TABLE ONLY public.challenge_wins
    ADD CONSTRAINT fk_challenge_wins_game_id FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT fk_challenges_maker_id FOREIGN KEY (maker_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.competition_members
    ADD CONSTRAINT fk_competition_members_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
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
ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT fk_erasures_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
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
ALTER TABLE ONLY public.records
    ADD CONSTRAINT fk_records_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.refusals
    ADD CONSTRAINT fk_refusals_game_id FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT fk_standings_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.streaks
    ADD CONSTRAINT fk_streaks_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT fk_tickets_contest_id FOREIGN KEY (contest_id) REFERENCES public.contests(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_match_id FOREIGN KEY (match_id, seat) REFERENCES public.seats(match_id, seat) ON DELETE CASCADE;
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT fk_tokens_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.trials
    ADD CONSTRAINT fk_trials_player_id FOREIGN KEY (player_id) REFERENCES public.players(id);
