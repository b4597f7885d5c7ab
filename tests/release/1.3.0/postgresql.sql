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
	('5e5c4e0a8rhCRFu0EewJWZ2AEkG2QA', '5e5c4e03dxibiSonVikG6lUQbLMaDA', 3, 56.001, '2020-03-02 00:06:34.017466+00'),
	('5e5c4e113vDmINx4rV7PIInHmf5_kw', '5e5c4e03dxibiSonVikG6lUQbLMaDA', 2, 77.001, '2020-03-02 00:06:41.017589+00'),
	('5e5c5c8aVV60rgE1kJUzo5irbCj2Kw', '5e5c5c83CoUezjeRMT8821Tx0gQkcQ', 2, 21, '2020-03-02 01:08:26.019434+00'),
	('5e5c5cde7kcboxw4gSTcwkyAPQu8JA', '5e5c5cd7DNqe-7RPesgTyFbRvC-SQA', 2, 21, '2020-03-02 01:09:50.02091+00');
INSERT INTO public.challenges VALUES
	('5e5c5c83CoUezjeRMT8821Tx0gQkcQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', 'chosen', '挑戦', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', 3, 8, '2020-03-02 01:08:19.019311+00', '2020-03-09 01:08:19.019311+00', true, false, false),
	('5e5c5cd7DNqe-7RPesgTyFbRvC-SQA', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '7,5,4,7,8', 'random', NULL, '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', 3, 8, '2020-03-02 01:09:43.020787+00', '2020-04-01 01:09:43.020787+00', true, false, false),
	('5e5c4e03dxibiSonVikG6lUQbLMaDA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,2,6', 'random', NULL, '5e5c4a75uQMy6NFWybDZibZlcebPdg', 4, 13, '2020-03-02 00:06:27.017343+00', '2020-03-02 01:06:27.017343+00', true, false, true);
INSERT INTO public.competition_members VALUES
	('5e5c4a75uQMy6NFWybDZibZlcebPdg', 'challenge', '2020-03-02 00:06:27.017343+00', '5e5c4e03dxibiSonVikG6lUQbLMaDA'),
	('5e5c4a679deAnmnBNXI5BDxc57qV9A', 'challenge', '2020-03-02 00:06:27.017343+00', '5e5c4e03dxibiSonVikG6lUQbLMaDA'),
	('5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', 'challenge', '2020-03-02 00:06:27.017343+00', '5e5c4e03dxibiSonVikG6lUQbLMaDA'),
	('5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', 'challenge', '2020-03-02 00:06:27.017343+00', '5e5c4e03dxibiSonVikG6lUQbLMaDA'),
	('5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', 'challenge', '2020-03-02 01:08:19.019311+00', '5e5c5c83CoUezjeRMT8821Tx0gQkcQ'),
	('5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', 'challenge', '2020-03-02 01:08:19.019311+00', '5e5c5c83CoUezjeRMT8821Tx0gQkcQ'),
	('5e5c4a679deAnmnBNXI5BDxc57qV9A', 'challenge', '2020-03-02 01:08:19.019311+00', '5e5c5c83CoUezjeRMT8821Tx0gQkcQ'),
	('5e5c4a6eF4zzksusksfnQSVvNCkbvA', 'challenge', '2020-03-02 01:08:19.019311+00', '5e5c5c83CoUezjeRMT8821Tx0gQkcQ'),
	('5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', 'challenge', '2020-03-02 01:09:43.020787+00', '5e5c5cd7DNqe-7RPesgTyFbRvC-SQA'),
	('5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', 'challenge', '2020-03-02 01:09:43.020787+00', '5e5c5cd7DNqe-7RPesgTyFbRvC-SQA'),
	('5e5c4a679deAnmnBNXI5BDxc57qV9A', 'challenge', '2020-03-02 01:09:43.020787+00', '5e5c5cd7DNqe-7RPesgTyFbRvC-SQA'),
	('5e5c4a6eF4zzksusksfnQSVvNCkbvA', 'challenge', '2020-03-02 01:09:43.020787+00', '5e5c5cd7DNqe-7RPesgTyFbRvC-SQA'),
	('5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', 'contest', '2020-03-02 01:13:27.024723+00', '5e5c5db7fcjsBIeUwzEQnm00QCBK6A'),
	('5e5c4a3dOZead6Ky9KnqECgZni8C3Q', 'contest', '2020-03-02 01:13:27.024723+00', '5e5c5db7fcjsBIeUwzEQnm00QCBK6A'),
	('5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', 'contest', '2020-03-02 01:13:27.024723+00', '5e5c5db7fcjsBIeUwzEQnm00QCBK6A'),
	('5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', 'contest', '2020-03-02 01:16:08.027552+00', '5e5c5e58m37lU7na0hPqrSr5P9I9pw'),
	('5e5c4a3dOZead6Ky9KnqECgZni8C3Q', 'contest', '2020-03-02 01:16:08.027552+00', '5e5c5e58m37lU7na0hPqrSr5P9I9pw'),
	('5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', 'contest', '2020-03-02 01:16:08.027552+00', '5e5c5e58m37lU7na0hPqrSr5P9I9pw'),
	('5e5c4a4bJUeV21W9M40cQj1Ynl0Ung', 'contest', '2020-03-02 01:18:49.030381+00', '5e5c5ef9lBfvmYhlS0FoMfpAelKxQw'),
	('5e5c4a52j1XkWhBTKKK6vz_tXxAESQ', 'contest', '2020-03-02 01:18:49.030381+00', '5e5c5ef9lBfvmYhlS0FoMfpAelKxQw'),
	('5e5c4a592BpCM2y7uAaMTDcq5gjOpQ', 'contest', '2020-03-02 01:18:49.030381+00', '5e5c5ef9lBfvmYhlS0FoMfpAelKxQw'),
	('5e5c4a60E0eZQnuolGBLlbo1jmIMQw', 'contest', '2020-03-02 01:18:49.030381+00', '5e5c5ef9lBfvmYhlS0FoMfpAelKxQw');
INSERT INTO public.contests VALUES
	('5e5c5db7fcjsBIeUwzEQnm00QCBK6A', 'classic', 'forbidden', 'classic', 4, 6, 10, 2, 2, 7, NULL, false, false, true, true, false, NULL, '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, '2020-03-02 01:13:27.024723+00', '2020-03-02 01:15:47.027183+00', 'adjusted_score', '2020-03-02 01:13:27.024723+00', true, 0),
	('5e5c5e58m37lU7na0hPqrSr5P9I9pw', 'classic', 'forbidden', 'classic', 4, 6, 10, 2, 2, 7, NULL, false, true, false, true, false, '大会', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', 2, '2020-03-02 01:16:08.027552+00', '2020-04-01 01:16:08.027552+00', 'adjusted_score', '2020-03-02 01:16:08.027552+00', true, 0),
	('5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', 'classic', 'forbidden', 'classic', 4, 6, 10, 2, 3, 12, NULL, false, true, false, true, false, 'Lesson', '5e5c4a4bJUeV21W9M40cQj1Ynl0Ung', NULL, '2020-03-02 01:18:49.030381+00', '2020-04-01 01:19:42.030258+00', 'adjusted_score', '2020-03-02 01:19:42.030258+00', true, 1);
INSERT INTO public.dailies VALUES
	('2020-03-01', 'classic', '4,5,1,2'),
	('2020-03-01', 'super', '8,6,4,3,3'),
	('2020-03-02', 'classic', '2,1,6,3'),
	('2020-02-23', 'classic', '4,2,3,2');
INSERT INTO public.daily_counts VALUES
	('2020-03-01', 'classic', false, 'won', 2, 1),
	('2020-03-01', 'classic', true, 'won', 1, 1),
	('2020-03-02', 'classic', false, 'won', 3, 1),
	('2020-03-01', 'classic', false, 'won', 3, 2),
	('2020-03-01', 'classic', false, 'lost', 10, 1),
	('2020-03-02', 'classic', false, 'resigned', 0, 1);
INSERT INTO public.daily_results VALUES
	('5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', '2020-03-01', 'classic', false, true, 'won', 2, '2020-03-01 23:51:38.001722+00'),
	('5e5c4a3dOZead6Ky9KnqECgZni8C3Q', '2020-03-01', 'classic', true, true, 'won', 1, '2020-03-01 23:51:52.001968+00'),
	('5e5c4a679deAnmnBNXI5BDxc57qV9A', '2020-03-01', 'classic', false, false, 'won', 3, '2020-03-01 23:54:40.00492+00'),
	('5e5c4a679deAnmnBNXI5BDxc57qV9A', '2020-03-02', 'classic', false, false, 'won', 3, '2020-03-01 23:55:08.005412+00'),
	('5e5c4a75uQMy6NFWybDZibZlcebPdg', '2020-03-01', 'classic', false, false, 'lost', 10, '2020-03-01 23:57:21.007749+00'),
	('5e5c4a6eF4zzksusksfnQSVvNCkbvA', '2020-03-01', 'classic', false, true, 'won', 3, '2020-03-01 23:56:04.006396+00'),
	('5e5c4a6eF4zzksusksfnQSVvNCkbvA', '2020-03-02', 'classic', false, true, 'resigned', 0, '2020-03-01 23:57:35.007995+00');
INSERT INTO public.entries VALUES
	('5e5c5dc5xTIdPZIWPnu64Kv1dzHwYA', '5e5c5db7fcjsBIeUwzEQnm00QCBK6A', '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', NULL, 2, 14, 130, 1, 1, 0, 4, 16300565324, 149095992754, 2.8497, 81503, 1),
	('5e5c5e04o39J9EAtfu29PD5Wnrc4sw', '5e5c5db7fcjsBIeUwzEQnm00QCBK6A', '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', NULL, 2, 3, 5, 2, 0, 0, 0.5, 9547045851, 45576429944, 0.0412, 47735, 1),
	('5e5c5e6dY9niFbx8g8HKHMaa2WPvAw', '5e5c5e58m37lU7na0hPqrSr5P9I9pw', '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', 1, 2, 13, 125, 1, 1, 1, 4.5, 15843170942, 144456304774, 3.0784, 79216, 1),
	('5e5c5eaclwdPZQLjNVxWs04FLv6mEg', '5e5c5e58m37lU7na0hPqrSr5P9I9pw', '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', 2, 2, 22, 242, 0, 0, 2, 0, 22000000000, 242000000000, 0, 110000, 1),
	('5e5c5f74VcZioDXuI44aSeg_fHsRwg', '5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', '5e5c4a52j1XkWhBTKKK6vz_tXxAESQ', 1, 2, 14, 130, 1, 1, 1, 4, 16357514488, 149702961490, 2.8212, 81788, 2),
	('5e5c5fcfhoLzz3AOI1GKulodpW4Lmg', '5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', '5e5c4a592BpCM2y7uAaMTDcq5gjOpQ', 2, 2, 4, 8, 2, 0, 0, 0, 9719539677, 47238792072, 0.0451, 48598, 1),
	('5e5c601cpsV2rRXO3GHi7EMihf-4eQ', '5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', '5e5c4a60E0eZQnuolGBLlbo1jmIMQw', 3, 2, 22, 242, 0, 2, 0, 0, 22000000000, 242000000000, 0, 110000, 1);
INSERT INTO public.erasures VALUES
	('5e5c4a60E0eZQnuolGBLlbo1jmIMQw', 'solo_games', '2020-03-02 01:24:01.034809+00');
INSERT INTO public.games VALUES
	('5e5c4a7cza6JXQS2U33nYDlSMDnWag', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,5,1,2', '9d4f8d47de822a25d94d993dc1e4cb5a', 'random', 'won', 2, NULL, true, 3, NULL, '2020-03-01 23:51:24.001476+00', '2020-03-01 23:51:38.001722+00', '2020-03-01 23:51:38.001722+00', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4a91kjIJQ4wPkwN3QZlv45dklg', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,5,1,2', '0c10b2a7844b6d4bfdfdc96d57dbc819', 'random', 'won', 1, NULL, true, 2, NULL, '2020-03-01 23:51:45.001845+00', '2020-03-01 23:51:52.001968+00', '2020-03-01 23:51:52.001968+00', '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4a9fm4RF5fPDa4j13KCi3KoZnA', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,5,1,2', '78f65fc8743039f45c59e254664797a3', 'random', 'playing', 1, NULL, true, 2, NULL, '2020-03-01 23:51:59.002091+00', '2020-03-01 23:52:06.002214+00', NULL, '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4cd6BWqnHlQrJ1PLBfqcyUjr_A', 'solo', 'bulls-and-cows-no-leading-zero', 4, 10, 10, 1, true, 'forbidden', 'digits', '1,0,2,3', 'a439da4da84a2f5512f185ce60c08b2a', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:01:26.012054+00', '2020-03-02 00:01:33.012177+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', false, false, false, NULL, 0, NULL),
	('5e5c4aadqhUbSYiM4x6iJS0JxgkP6g', 'daily', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '8,6,4,3,3', 'cf8a942ce2390f50d5bb1a86f309a773', 'random', 'resigned', 1, NULL, true, 3, NULL, '2020-03-01 23:52:13.002337+00', '2020-03-01 23:52:27.002583+00', '2020-03-01 23:52:27.002583+00', NULL, '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4abbqm65R0uJCXjLHUAE0nChYw', 'solo', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '8,6,4,3,3', 'cc4ecfaf35f6bc672780cc543f45f341', 'random', 'playing', 0, NULL, false, 1, '5e5c4aadqhUbSYiM4x6iJS0JxgkP6g', '2020-03-01 23:52:27.002583+00', '2020-03-01 23:52:27.002583+00', NULL, NULL, '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4c97XFlEKPMGgqmsVuAJ3RletQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,4,6,6', '9045cfc0cc1a76ea1486e2b06d7fd422', 'random', 'resigned', 1, NULL, true, 3, NULL, '2020-03-02 00:00:23.010947+00', '2020-03-02 00:00:37.011193+00', '2020-03-02 00:00:37.011193+00', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4b4714NUaJK7rYuT4KpU6Dx1OA', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,6,3', 'c637f5b157c1aa9b1437c401382cf780', 'random', 'won', 3, NULL, true, 4, NULL, '2020-03-01 23:54:47.005043+00', '2020-03-01 23:55:08.005412+00', '2020-03-01 23:55:08.005412+00', '5e5c4a679deAnmnBNXI5BDxc57qV9A', '2020-03-02', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4ac2FGNEcObiHQOHfpzPEuhVRg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,5', '7b4a21dc5ed6846f697c7e1a6826636f', 'random', 'won', 4, NULL, true, 5, NULL, '2020-03-01 23:52:34.002706+00', '2020-03-01 23:53:02.003198+00', '2020-03-01 23:53:02.003198+00', '5e5c4a679deAnmnBNXI5BDxc57qV9A', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4ca5C5ztG-DE9I5LVJKDK5lbpg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,4,6,6', 'e7388934cdd77e08edae9ac1b2405119', 'random', 'playing', 0, NULL, false, 1, '5e5c4c97XFlEKPMGgqmsVuAJ3RletQ', '2020-03-02 00:00:37.011193+00', '2020-03-02 00:00:37.011193+00', NULL, '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4b9bevMAw7esrrgSsp-22hD-Gg', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,5,1,2', 'da34614b8ac528967531e8e180917dda', 'random', 'lost', 10, NULL, true, 11, NULL, '2020-03-01 23:56:11.006519+00', '2020-03-01 23:57:21.007749+00', '2020-03-01 23:57:21.007749+00', '5e5c4a75uQMy6NFWybDZibZlcebPdg', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4b637n2YByCSBSMn81I_iQLolw', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,2,3,2', '56876581a287f5924947f3f935540faa', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-01 23:55:15.005535+00', '2020-03-01 23:55:36.005904+00', '2020-03-01 23:55:36.005904+00', '5e5c4a679deAnmnBNXI5BDxc57qV9A', '2020-02-23', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4ae5S6jzvXCzKwYQHtgF3ivFSw', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,5,3,2', '6601830e3961a3c265d2c4bf74cb38f0', 'random', 'won', 4, NULL, true, 5, NULL, '2020-03-01 23:53:09.003321+00', '2020-03-01 23:53:37.003813+00', '2020-03-01 23:53:37.003813+00', '5e5c4a6eF4zzksusksfnQSVvNCkbvA', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4be8uZXd56kEkW6yLrOj4FE6MA', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,6,3', '536d26816ff984056bd06f42ace4aa38', 'random', 'resigned', 0, NULL, true, 2, NULL, '2020-03-01 23:57:28.007872+00', '2020-03-01 23:57:35.007995+00', '2020-03-01 23:57:35.007995+00', '5e5c4a6eF4zzksusksfnQSVvNCkbvA', '2020-03-02', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4b08ntohcsbcQE5wbrPk7RIoEA', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,1,5,5', '28da7e811b1049c96a0c58ad42e681d5', 'random', 'won', 4, NULL, true, 5, NULL, '2020-03-01 23:53:44.003936+00', '2020-03-01 23:54:12.004428+00', '2020-03-01 23:54:12.004428+00', '5e5c4a75uQMy6NFWybDZibZlcebPdg', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4b7ftpaBEapNHf1gHh6Rw9lYew', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,5,1,2', '2f5948d0b754e4cbcb2f342ef36d3541', 'random', 'won', 3, NULL, true, 4, NULL, '2020-03-01 23:55:43.006027+00', '2020-03-01 23:56:04.006396+00', '2020-03-01 23:56:04.006396+00', '5e5c4a6eF4zzksusksfnQSVvNCkbvA', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4bf6jesTchU7rk1z5CHr8sPU4Q', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,5,5,5', 'f3e138721f840111f09b9e06aa3508aa', 'random', 'playing', 0, NULL, true, 1, NULL, '2020-03-01 23:57:42.008118+00', '2020-03-01 23:57:42.008118+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4b2b5XX3692ln4Hvn6Nex_ZKCQ', 'daily', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,5,1,2', 'a86908eb40e8ce33bf2f4a5a019bdb2e', 'random', 'won', 3, NULL, true, 4, NULL, '2020-03-01 23:54:19.004551+00', '2020-03-01 23:54:40.00492+00', '2020-03-01 23:54:40.00492+00', '5e5c4a679deAnmnBNXI5BDxc57qV9A', '2020-03-01', NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4bfd9BQD7L0-7BwdwtdGDPc4dw', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,5,4,6', '5ced3b09800ea863e2ab8194360f55b6', 'random', 'playing', 1, NULL, true, 2, NULL, '2020-03-01 23:57:49.008241+00', '2020-03-01 23:57:56.008364+00', NULL, '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4c0bZIEVCq5bqLm2hpKjUGZi4g', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,3,2,2', '943d5ec1dda9e134665763d37f0a4b76', 'random', 'lost', 10, NULL, true, 11, NULL, '2020-03-01 23:58:03.008487+00', '2020-03-01 23:59:13.009717+00', '2020-03-01 23:59:13.009717+00', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4c58ONYypwkbC3x64CCfa_-3yQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,5,4,3', 'ac4c1b2eadc539fa5fe3f5e1cb831fe1', 'chosen', 'resigned', 0, NULL, false, 2, NULL, '2020-03-01 23:59:20.00984+00', '2020-03-01 23:59:27.009963+00', '2020-03-01 23:59:27.009963+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4c66d0AdSWUzRuHwVz98mAzB8g', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,6,4,3', '9165717d1979c585ae37b98a410c39a4', 'seeded', 'won', 2, NULL, false, 3, NULL, '2020-03-01 23:59:34.010086+00', '2020-03-01 23:59:48.010332+00', '2020-03-01 23:59:48.010332+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4cacibronxnDenKF2nV-cOwIlw', 'solo', 'custom', 4, 6, 10, NULL, false, 'partial', 'classic', '1,2,3,4', '28d7173474dadcccd4feb9dbef83e5f5', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:00:44.011316+00', '2020-03-02 00:00:51.011439+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4c7bvyK72A8l_pM9KKt0I3WqHA', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,1,4,2', 'c0e41c7f81aca51a26870ea4f0d0226a', 'random', 'playing', 1, 1, false, 3, NULL, '2020-03-01 23:59:55.010455+00', '2020-03-02 00:00:16.010824+00', NULL, '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4cbad-DlglA1vBL4HJYKKoeuzA', 'solo', 'custom', 4, 6, 10, NULL, false, 'color', 'classic', '1,_,3,3', '0d517470c56c3dfd70203589d7c9a0d9', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:00:58.011562+00', '2020-03-02 00:01:05.011685+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4cc82DdnlkMRsavT_9y3chMH5w', 'solo', 'bulls-and-cows', 4, 10, 10, 1, true, 'forbidden', 'digits', '0,1,2,3', '1248919cc380b5f00d40b74dd0ff1b7f', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:01:12.011808+00', '2020-03-02 00:01:19.011931+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4ce4eIEbS_chJDN8al50deYiKA', 'solo', 'baseball', 3, 9, 10, 1, true, 'forbidden', 'numbers', '1,5,9', '883048cd8009bd539e1cf52046b42227', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:01:40.0123+00', '2020-03-02 00:01:47.012423+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4cf2AcGln2vxdQU5HdDecOCPRQ', 'solo', 'custom', 3, 4, 2, 2, false, 'forbidden', 'symbols', '1,1,2', '614029c3af42be2417e89965b953bb3e', 'chosen', 'won', 2, NULL, false, 3, NULL, '2020-03-02 00:01:54.012546+00', '2020-03-02 00:02:08.012792+00', '2020-03-02 00:02:08.012792+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4d07ceCncwBzquUTfpSYXiImBQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,1,6,4', '237b855f6f901d31ad5e8d339a0feaf1', 'random', 'playing', 0, NULL, true, 1, NULL, '2020-03-02 00:02:15.012915+00', '2020-03-02 00:02:15.012915+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'https://a.example', true, false, false, NULL, 0, NULL),
	('5e5c4d0eIBimx3_rvJIDjZi5VCvaGg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,6,2,1', '14740adda841f20354fd63e6ac3d12a0', 'random', 'playing', 0, NULL, true, 1, NULL, '2020-03-02 00:02:22.013038+00', '2020-03-02 00:02:22.013038+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'curl', true, false, false, NULL, 0, NULL),
	('5e5c4d15SOtbKi6-QfWGOvDbp7IoCg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,5,1,6', '74110b79bb0840f387830578ec8c7643', 'random', 'playing', 0, NULL, true, 1, NULL, '2020-03-02 00:02:29.013161+00', '2020-03-02 00:02:29.013161+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, true, false, false, NULL, 0, NULL),
	('5e5c4d1cgHC9OPm_r5dGHtBwsoxWvA', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,2,1,4', 'b5404c945b29f5eee3002ea96bb1a182', 'random', 'won', 3, NULL, true, 4, NULL, '2020-03-02 00:02:36.013284+00', '2020-03-02 00:02:57.013653+00', '2020-03-02 00:02:57.013653+00', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4d38uEHTphu_JIvE5mkRKKo6KQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,5,3,3', 'dde4bc7e4e3e8854fd77f828b04fa301', 'random', 'won', 2, NULL, true, 3, NULL, '2020-03-02 00:03:04.013776+00', '2020-03-02 00:03:18.014022+00', '2020-03-02 00:03:18.014022+00', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4d7eOoKlI_YSUwF2lTahZmK6aA', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,2,4,4', '3d38e911a744cc4847625635685a1d85', 'random', 'lost', 10, NULL, false, 11, NULL, '2020-03-02 00:04:14.015006+00', '2020-03-02 00:05:38.016482+00', '2020-03-02 00:05:38.016482+00', '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', NULL, NULL, NULL, NULL, '5e5c4d7exRqAb1Kv0fn5IfwiN5XtzA', 2, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 1285889144),
	('5e5c4d4deCEjV2nNlH-UTfXy-CMopQ', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,1,1,6', 'd35d76f139d7135375d0b48910d22fef', 'random', 'won', 2, NULL, true, 3, NULL, '2020-03-02 00:03:25.014145+00', '2020-03-02 00:03:39.014391+00', '2020-03-02 00:03:39.014391+00', '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4d62L9CL-5IwRIH98ESZEN3pvg', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,3,4,6', '518648591a4d6e78580f922aa8364711', 'random', 'won', 1, NULL, true, 2, NULL, '2020-03-02 00:03:46.014514+00', '2020-03-02 00:03:53.014637+00', '2020-03-02 00:03:53.014637+00', '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4d70CF_cxi7yvWglW-vYTAsXFA', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,4,4,2', '01e745d6bb751e4d8628794899b956c5', 'random', 'won', 1, NULL, true, 2, NULL, '2020-03-02 00:04:00.01476+00', '2020-03-02 00:04:07.014883+00', '2020-03-02 00:04:07.014883+00', '5e5c4a44N5N2SJ1-Gs9Si50mSUOumQ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4d7eeDG2mtlDDmjJdMQU8vXu_Q', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,2,4,4', 'c3f70b4c1513391df126d72fda23d630', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 00:04:14.015006+00', '2020-03-02 00:04:14.015006+00', NULL, '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', NULL, NULL, NULL, NULL, '5e5c4d7exRqAb1Kv0fn5IfwiN5XtzA', 5, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 0),
	('5e5c4d7eYJcKqhi5DM74XUaETpg80A', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,6,1,4', '588397584917d14d2485a3ffd2860095', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 00:04:14.015006+00', '2020-03-02 00:05:45.016605+00', '2020-03-02 00:05:45.016605+00', '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', NULL, NULL, NULL, NULL, '5e5c4d7exRqAb1Kv0fn5IfwiN5XtzA', 3, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 0),
	('5e5c4d7eK_iKdvCOkgxO-KLVgN7ARA', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,2,4,1', '6cb0f27ac1c757b1becccaa152444de9', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 00:04:14.015006+00', '2020-03-02 00:04:28.015252+00', '2020-03-02 00:04:28.015252+00', '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', NULL, NULL, NULL, NULL, '5e5c4d7exRqAb1Kv0fn5IfwiN5XtzA', 1, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 2900669888),
	('5e5c4d7eCNTwn13qTOK-N5P3qkldcQ', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,4,3,4', '6d1a0ee4748911b3ea538042efe6ff56', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 00:04:14.015006+00', '2020-03-02 00:05:52.016728+00', NULL, '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', NULL, NULL, NULL, NULL, '5e5c4d7exRqAb1Kv0fn5IfwiN5XtzA', 4, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 932611062),
	('5e5c4e1fyumemuNTMgxu172QeM1VRw', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,2,6', '4580764d9803e18908e8cbf04b173101', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 00:06:55.017835+00', '2020-03-02 00:06:55.017835+00', NULL, '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c4e03dxibiSonVikG6lUQbLMaDA', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4de7Rbz4UXq69aFNv_JafiI3CA', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '2,1', 'f82951563d204fff62f07224d7d48ea9', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:05:59.016851+00', '2020-03-02 00:06:06.016974+00', '2020-03-02 00:06:06.016974+00', NULL, NULL, NULL, NULL, NULL, '5e5c4de7A603O4og0Oo92Xr3Do5VVQ', 1, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 1029699466),
	('5e5c4de7yNKvbHiHywmhw3SHWPogfQ', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '2,2', 'ac482a1d22251527a9d42367e1c70d1e', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:05:59.016851+00', '2020-03-02 00:06:06.016974+00', '2020-03-02 00:06:06.016974+00', NULL, NULL, NULL, NULL, NULL, '5e5c4de7A603O4og0Oo92Xr3Do5VVQ', 2, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 1029699466),
	('5e5c4de7xQx68qq89Wb1x2-v6AtRqA', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '1,2', 'ec7a30cdafbfbd0f85271aba5c0ea8a4', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:05:59.016851+00', '2020-03-02 00:06:06.016974+00', '2020-03-02 00:06:06.016974+00', NULL, NULL, NULL, NULL, NULL, '5e5c4de7A603O4og0Oo92Xr3Do5VVQ', 3, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 1029699466),
	('5e5c4de7jK216FWfWZH7NwaTgUGebA', 'trial', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', '1,1', '53ea10a201f4997ff00df6f6eb7c6521', 'seeded', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:05:59.016851+00', '2020-03-02 00:06:06.016974+00', '2020-03-02 00:06:06.016974+00', NULL, NULL, NULL, NULL, NULL, '5e5c4de7A603O4og0Oo92Xr3Do5VVQ', 4, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 1029699466),
	('5e5c4df5t3ht3ihWNrmQsksbjh90Wg', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,5,3,3', '36bfc86ffd04b2bf2040556cde2bba4b', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 00:06:13.017097+00', '2020-03-02 00:06:20.01722+00', '2020-03-02 00:06:20.01722+00', '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', NULL, NULL, NULL, NULL, '5e5c4df5roUQw5EGYPPbYAt5ngneeQ', 1, NULL, false, 'Werkzeug', true, false, false, NULL, 0, 0),
	('5e5c4df5Mde8D_J0K3YFk3kN4FEYuw', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,5,3,3', 'e5ed20565ef27714e39648dead302d79', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 00:06:13.017097+00', '2020-03-02 00:06:20.01722+00', '2020-03-02 00:06:20.01722+00', '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', NULL, NULL, NULL, NULL, '5e5c4df5roUQw5EGYPPbYAt5ngneeQ', 2, NULL, false, 'Werkzeug', true, false, false, NULL, 0, 0),
	('5e5c5cc2-s9esCgQpplr2h51n7DAcQ', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', 'fa1d6e978c91f6f7c606195ccf1d3bf5', 'chosen', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:09:22.020418+00', '2020-03-02 01:09:29.020541+00', '2020-03-02 01:09:29.020541+00', '5e5c4a6eF4zzksusksfnQSVvNCkbvA', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5c83CoUezjeRMT8821Tx0gQkcQ', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4e0a8rhCRFu0EewJWZ2AEkG2QA', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,2,6', '59dc78c66e0717ed83d02717ea446f01', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 00:06:34.017466+00', '2020-03-02 00:07:30.01845+00', '2020-03-02 00:07:30.01845+00', '5e5c4a75uQMy6NFWybDZibZlcebPdg', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c4e03dxibiSonVikG6lUQbLMaDA', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c5c8aVV60rgE1kJUzo5irbCj2Kw', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', '2a8d0cccbec675c30c0f0494a9ca5ca8', 'chosen', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:08:26.019434+00', '2020-03-02 01:08:47.019803+00', '2020-03-02 01:08:47.019803+00', '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5c83CoUezjeRMT8821Tx0gQkcQ', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4e113vDmINx4rV7PIInHmf5_kw', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,2,6', '84bb716d871e8a322887b0afab68fd56', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 00:06:41.017589+00', '2020-03-02 00:07:58.018942+00', '2020-03-02 00:07:58.018942+00', '5e5c4a679deAnmnBNXI5BDxc57qV9A', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c4e03dxibiSonVikG6lUQbLMaDA', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c4e18kVOWT8X4P01jgAy8UZvFCw', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,2,6', 'ec65db45782cb88a1007f56bcd4b164c', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 00:06:48.017712+00', '2020-03-02 01:08:12.019188+00', '2020-03-02 01:08:12.019188+00', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c4e03dxibiSonVikG6lUQbLMaDA', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c5cad1cmxHLusmCUYsai7x-AQRw', 'challenge', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', '44d8506a88972b5036d2f5cd947fbcd0', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 01:09:01.020049+00', '2020-03-02 01:09:08.020172+00', NULL, '5e5c4a679deAnmnBNXI5BDxc57qV9A', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5c83CoUezjeRMT8821Tx0gQkcQ', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c5d012PLDBJgTrOPE0yT0BvXq_Q', 'challenge', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '7,5,4,7,8', '0421b5c35f3b92045b91405377d27889', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 01:10:25.021525+00', '2020-03-02 01:10:32.021648+00', NULL, '5e5c4a679deAnmnBNXI5BDxc57qV9A', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5cd7DNqe-7RPesgTyFbRvC-SQA', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c5cde7kcboxw4gSTcwkyAPQu8JA', 'challenge', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '7,5,4,7,8', '95a0e6d855edea1ae602348368bc2c94', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:09:50.02091+00', '2020-03-02 01:10:11.021279+00', '2020-03-02 01:10:11.021279+00', '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5cd7DNqe-7RPesgTyFbRvC-SQA', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c5d169X5kk6vJ2pY1WODu5y7npA', 'challenge', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', '7,5,4,7,8', '955fae1e9edfd6b4b2533b2e67a85a5c', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:10:46.021894+00', '2020-03-02 01:10:53.022017+00', '2020-03-02 01:10:53.022017+00', '5e5c4a6eF4zzksusksfnQSVvNCkbvA', NULL, NULL, NULL, NULL, NULL, NULL, '5e5c5cd7DNqe-7RPesgTyFbRvC-SQA', true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c5d2bede27KU35REgLQeek51tQA', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,5,1,1', 'cca47720207397dcd220e2e1f70ee5e2', 'random', 'resigned', 0, NULL, true, 2, NULL, '2020-03-02 01:11:07.022263+00', '2020-03-02 01:11:28.022632+00', '2020-03-02 01:11:28.022632+00', '5e5c4a44N5N2SJ1-Gs9Si50mSUOumQ', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c5d32-XNRlb07d-5WheVr5dSYIQ', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,2,1,3', '4552aa8aa9a49d859759f7c4a1587631', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:11:14.022386+00', '2020-03-02 01:11:42.022878+00', '2020-03-02 01:11:42.022878+00', '5e5c4a44N5N2SJ1-Gs9Si50mSUOumQ', NULL, NULL, NULL, NULL, '5e5c5d32W0kCoBJKc6J7g5sGOigfpg', 1, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 0),
	('5e5c5d6af8QN4Nb0wy5IA7umNaVjgA', 'solo', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,4,4,3', '7c33edb08c94cb4698cfbda7fcd27236', 'random', 'resigned', 0, NULL, true, 2, NULL, '2020-03-02 01:12:10.02337+00', '2020-03-02 01:12:31.023739+00', '2020-03-02 01:12:31.023739+00', '5e5c4a75uQMy6NFWybDZibZlcebPdg', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c5d71VVtB90mleHbdHxliaEEK5w', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,4,5,6', '2fd5a504c7abcd8bd8e20ed2c12e9c25', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:12:17.023493+00', '2020-03-02 01:12:52.024108+00', '2020-03-02 01:12:52.024108+00', '5e5c4a75uQMy6NFWybDZibZlcebPdg', NULL, NULL, NULL, NULL, '5e5c5d71a7EY55G4ABtHybf6icyosg', 1, NULL, true, 'Werkzeug', true, false, false, NULL, 0, 0),
	('5e5c5dc5Otd5vW_x8qJ-vapx44_Cnw', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,6,3,5', 'eb32f6de19cfe95fbe54335c1db4527b', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 01:13:41.024969+00', '2020-03-02 01:13:41.024969+00', NULL, '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', NULL, NULL, NULL, NULL, '5e5c5dc5xTIdPZIWPnu64Kv1dzHwYA', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5db7fcjsBIeUwzEQnm00QCBK6A', 0, 0),
	('5e5c5eacRzzJayxHpVI9l1YoAt5jQA', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,1,5,1', '7136235e7f3ecaef6049916c9c1a85a6', 'random', 'lost', 0, NULL, false, 2, NULL, '2020-03-02 01:17:32.029028+00', '2020-03-02 01:17:46.029274+00', '2020-03-02 01:17:46.029274+00', '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', NULL, NULL, NULL, NULL, '5e5c5eaclwdPZQLjNVxWs04FLv6mEg', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5e58m37lU7na0hPqrSr5P9I9pw', 2, 0),
	('5e5c5eackPbFkhs_piNArOY5Lsa1IQ', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,5,3,1', '96d57638b62fddbc7a30e39f0a770253', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:17:32.029028+00', '2020-03-02 01:18:00.02952+00', '2020-03-02 01:18:00.02952+00', '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', NULL, NULL, NULL, NULL, '5e5c5eaclwdPZQLjNVxWs04FLv6mEg', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5e58m37lU7na0hPqrSr5P9I9pw', 0, 0),
	('5e5c5dc5FmKAIHRdBk7s_ll9KE83TQ', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,2,3,1', '946d16e8754a4aba2b063c0009a64684', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 01:13:41.024969+00', '2020-03-02 01:14:23.025707+00', '2020-03-02 01:14:23.025707+00', '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', NULL, NULL, NULL, NULL, '5e5c5dc5xTIdPZIWPnu64Kv1dzHwYA', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5db7fcjsBIeUwzEQnm00QCBK6A', 0, 2300565324),
	('5e5c5e04KIc32j0dXPkGmE1bSjb7mQ', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,6,2,4', '2da13478910c4e51dc25dcbf33da9477', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 01:14:44.026076+00', '2020-03-02 01:14:58.026322+00', '2020-03-02 01:14:58.026322+00', '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', NULL, NULL, NULL, NULL, '5e5c5e04o39J9EAtfu29PD5Wnrc4sw', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5db7fcjsBIeUwzEQnm00QCBK6A', 0, 3732366502),
	('5e5c5e04TZUEe-I6ZNM23WS5HJwDHQ', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,4,4,2', '712f259084049e7fa492f5831d50c7d4', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:14:44.026076+00', '2020-03-02 01:15:26.026814+00', '2020-03-02 01:15:26.026814+00', '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', NULL, NULL, NULL, NULL, '5e5c5e04o39J9EAtfu29PD5Wnrc4sw', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5db7fcjsBIeUwzEQnm00QCBK6A', 0, 2814679349),
	('5e5c5fcfIfjcCPck1e8dN7I4IIzEmw', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,6,2,4', 'a6e14cee25e6f58b9dcf551e6ad32b2d', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:22:23.033087+00', '2020-03-02 01:22:51.033579+00', '2020-03-02 01:22:51.033579+00', '5e5c4a592BpCM2y7uAaMTDcq5gjOpQ', NULL, NULL, NULL, NULL, '5e5c5fcfhoLzz3AOI1GKulodpW4Lmg', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', 0, 2814679349),
	('5e5c5e6dDxN4qkAehiiBMCgipbDCGg', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,4,1,5', 'ef4347fd8f7449b243640535cb3d5c1f', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:16:29.027921+00', '2020-03-02 01:16:57.028413+00', '2020-03-02 01:16:57.028413+00', '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', NULL, NULL, NULL, NULL, '5e5c5e6dY9niFbx8g8HKHMaa2WPvAw', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5e58m37lU7na0hPqrSr5P9I9pw', 0, 2843170942),
	('5e5c5e6dhZX-wH2nPZgAIilWdWKV_Q', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,5,6,1', '92a2fc99ad4155cc6880a6e4430af690', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 01:16:29.027921+00', '2020-03-02 01:16:29.027921+00', NULL, '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', NULL, NULL, NULL, NULL, '5e5c5e6dY9niFbx8g8HKHMaa2WPvAw', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5e58m37lU7na0hPqrSr5P9I9pw', 1, 0),
	('5e5c5f740ld4KqHewO_NKKUieJbw6w', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,5,4,6', 'e603323101e50611e20ed06d18dec82a', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 01:20:52.031488+00', '2020-03-02 01:21:34.032226+00', '2020-03-02 01:21:34.032226+00', '5e5c4a52j1XkWhBTKKK6vz_tXxAESQ', NULL, NULL, NULL, NULL, '5e5c5f74VcZioDXuI44aSeg_fHsRwg', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', 0, 2357514488),
	('5e5c5ed61qjWYQdwK-sohqYo5eFARw', 'solo', 'classic-strict', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,4', '5324a48afa6d107a29e4e5910a05a6d7', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 01:18:14.029766+00', '2020-03-02 01:18:21.029889+00', NULL, '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, 'Werkzeug', true, true, false, NULL, 2, NULL),
	('5e5c5f43-uFNodj1OuYO8fBS7WB36w', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,4,6', 'd1ea3e132f2796bcdf3854c5bad3c6a8', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:20:03.030627+00', '2020-03-02 01:20:24.030996+00', '2020-03-02 01:20:24.030996+00', '5e5c4a52j1XkWhBTKKK6vz_tXxAESQ', NULL, NULL, NULL, NULL, '5e5c5f43SAcv9KVFle6sKRKXr1lfOw', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', 0, 0),
	('5e5c5f43pUTYiGJjFhxg9h8ZPq0FXw', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,3,2,1', 'b9bf9506a24b2eaad05cd7f008031b5c', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 01:20:03.030627+00', '2020-03-02 01:20:24.030996+00', '2020-03-02 01:20:24.030996+00', '5e5c4a52j1XkWhBTKKK6vz_tXxAESQ', NULL, NULL, NULL, NULL, '5e5c5f43SAcv9KVFle6sKRKXr1lfOw', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', 0, 0),
	('5e5c5fcfBH3HJRcLK1cOybLXAY_Ajw', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,5,6,3', '9e7e6ef979bf2b71d2fab257f260cfcf', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:22:23.033087+00', '2020-03-02 01:23:19.034071+00', '2020-03-02 01:23:19.034071+00', '5e5c4a592BpCM2y7uAaMTDcq5gjOpQ', NULL, NULL, NULL, NULL, '5e5c5fcfhoLzz3AOI1GKulodpW4Lmg', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', 0, 2904860328),
	('5e5c5f74LlkLrSb-sFh0_vQ3af_0WA', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,1,3,6', '3a77bb0b57a1f153929d8eb061a11e7f', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 01:20:52.031488+00', '2020-03-02 01:21:48.032472+00', NULL, '5e5c4a52j1XkWhBTKKK6vz_tXxAESQ', NULL, NULL, NULL, NULL, '5e5c5f74VcZioDXuI44aSeg_fHsRwg', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', 1, 928253809),
	('5e5c604dxzbaoeIUa2dSgbqPd5KqWQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,1,6,6', '3ed792fd0063b9d4e87eb5623a82351f', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:24:29.035301+00', '2020-03-02 01:24:50.03567+00', '2020-03-02 01:24:50.03567+00', NULL, NULL, '5e5c603855Q417tFr_9sN3iCxud6eA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c601cpfI8I3j-ctKWetuHp8NETQ', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', '1bcfef2ec2a22681879589433266250f', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 01:23:40.03444+00', '2020-03-02 01:23:40.03444+00', NULL, '5e5c4a60E0eZQnuolGBLlbo1jmIMQw', NULL, NULL, NULL, NULL, '5e5c601cpsV2rRXO3GHi7EMihf-4eQ', 1, NULL, false, 'Werkzeug', true, false, false, '5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', 0, 0),
	('5e5c601cgOxJdnYha04XnQBpzKj79w', 'trial', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,3,6,2', 'ab9d3a685300a3ff17230d58ee7848d6', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 01:23:40.03444+00', '2020-03-02 01:23:40.03444+00', NULL, '5e5c4a60E0eZQnuolGBLlbo1jmIMQw', NULL, NULL, NULL, NULL, '5e5c601cpsV2rRXO3GHi7EMihf-4eQ', 2, NULL, false, 'Werkzeug', true, false, false, '5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', 0, 0),
	('5e5c609a6tKhTpL2N5F__JJzLt2keQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,4,2,1', '38cbf05a52314905aa97d2e6bbf2fb07', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 01:25:46.036654+00', '2020-03-02 01:26:07.037023+00', '2020-03-02 01:26:07.037023+00', NULL, NULL, '5e5c6085DiFuQP04H12N4T3UEXUtcQ', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c60bdbsoJGWI47LZiknywPRybIA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,3,3,3', 'cb4024e8e2f6249e5ca01cfc467fa8e0', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 01:26:21.037269+00', '2020-03-02 01:26:28.037392+00', '2020-03-02 01:26:28.037392+00', NULL, NULL, '5e5c6085DiFuQP04H12N4T3UEXUtcQ', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c60703COexqnH495u46RJLSx3Pw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,4,4,5', 'bbdc38d911dadcc5e5a81d7d5eefdca9', 'random', 'resigned', 1, NULL, false, 3, NULL, '2020-03-02 01:25:04.035916+00', '2020-03-02 03:27:17.038253+00', '2020-03-02 03:27:17.038253+00', NULL, NULL, '5e5c603855Q417tFr_9sN3iCxud6eA', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c60d2KWB6FsctNAZqmhzI3ZtW5Q', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,5,3,4', '83df25c3b6b644f8bf098cabe7caed3d', 'random', 'resigned', 1, NULL, false, 3, NULL, '2020-03-02 01:26:42.037638+00', '2020-03-02 03:27:24.038376+00', '2020-03-02 03:27:24.038376+00', NULL, NULL, '5e5c6085DiFuQP04H12N4T3UEXUtcQ', 3, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7ec0TG1gFOgoSzBOmB0v4y1poQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,1,5,6', '4eb1b1ecddda9e2b327c719cc6ef9e8c', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 03:34:24.045756+00', '2020-03-02 03:34:31.045879+00', '2020-03-02 03:34:31.045879+00', NULL, NULL, '5e5c7e73_a25RvJAL6eqkpsY9QsZVA', 2, 2, NULL, NULL, NULL, true, NULL, true, false, false, NULL, 0, NULL),
	('5e5c7eea7pudXr1xx30M6hr2Kzmfyw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,4', '21daea61ee00b3a10576312e227d8da9', 'chosen', 'won', 1, NULL, false, 2, NULL, '2020-03-02 03:35:06.046494+00', '2020-03-02 03:35:13.046617+00', '2020-03-02 03:35:13.046617+00', NULL, NULL, '5e5c7ed5tUT29Qt2FCmihskRFYmrTg', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7d38EyGvGy14r7c89rFrgr9R8A', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,4,6,5', 'd61edbe4ea162e4288b5759a35a8e4cc', 'random', 'won', 5, NULL, false, 6, NULL, '2020-03-02 03:27:52.038868+00', '2020-03-02 03:28:55.039975+00', '2020-03-02 03:28:55.039975+00', NULL, NULL, '5e5c7d23Lg8lmi6iklMzohdd6oscuQ', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7effE4LOvGlr58YMNIqWxDXWeg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,5,6,6', 'd9ffc95adeef900a5f1bc400f2652d6a', 'chosen', 'resigned', 1, NULL, false, 3, NULL, '2020-03-02 03:35:27.046863+00', '2020-03-02 03:35:48.047232+00', '2020-03-02 03:35:48.047232+00', NULL, NULL, '5e5c7ed5tUT29Qt2FCmihskRFYmrTg', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7d85oKqA-02L0pJX_xZbGdkf_Q', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,1,3,5', '1a890667d35b16ba2c04a2e3911b17f3', 'random', 'won', 4, NULL, false, 5, NULL, '2020-03-02 03:29:09.040221+00', '2020-03-02 03:29:58.041082+00', '2020-03-02 03:29:58.041082+00', NULL, NULL, '5e5c7d23Lg8lmi6iklMzohdd6oscuQ', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7dd9ItRs7VLYFTQe01RDu3QPAA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,4', 'a1b74589259d3810619e8ed68c171ced', 'chosen', 'won', 1, NULL, false, 2, NULL, '2020-03-02 03:30:33.041697+00', '2020-03-02 03:30:40.04182+00', '2020-03-02 03:30:40.04182+00', NULL, NULL, '5e5c7dc4Gt2OEe0o3WSQ1HdDjB6ZfQ', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7deekrsWPOhJUjCLfI_Jh0wg6Q', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,5', 'fdd8affe46d287ab17803ab60402408b', 'random', 'resigned', 0, NULL, false, 2, NULL, '2020-03-02 03:30:54.042066+00', '2020-03-02 03:31:01.042189+00', '2020-03-02 03:31:01.042189+00', NULL, NULL, '5e5c7dc4Gt2OEe0o3WSQ1HdDjB6ZfQ', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7e1f12F9yxRRbMojj9DuVFsViQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,6,3,4', '6723fa825034326edaac6ce5138e7b42', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:31:43.042927+00', '2020-03-02 03:32:04.043296+00', '2020-03-02 03:32:04.043296+00', NULL, NULL, '5e5c7e0a9z3tbk_Q49rYqMEZ_xDWIA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7f30sKhA8TG77f1hioR4BrbcGw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,3,1,3', 'dcf7000426f4fd03f5ffdcf36e3f5937', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 03:36:16.047724+00', '2020-03-02 03:36:23.047847+00', '2020-03-02 03:36:23.047847+00', NULL, NULL, '5e5c7f1b0IxcxM0bqYdx8XPmAa9BTA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7e42wE1LrHiaSSb9xEdMh5otYg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,4,2,1', '05b901be3ab03171c59c9e351794e470', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 03:32:18.043542+00', '2020-03-02 03:32:53.044157+00', '2020-03-02 03:32:53.044157+00', NULL, NULL, '5e5c7e0a9z3tbk_Q49rYqMEZ_xDWIA', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c8191ggd9BuYO2n55kf73oQXDfQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,4', '16fe99b6868fab61ff03273a4b117914', 'chosen', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:46:25.058425+00', '2020-03-02 03:46:32.058548+00', NULL, NULL, NULL, '5e5c8175-NU-tNGLtjfW9WGc9kiuqw', 1, 3, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7fd14alAilzXOwXkRScaatEMug', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,2,4,2', '96ec4c376615f737cd5b5cf2b0d8d367', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 03:38:57.050553+00', '2020-03-02 03:39:32.051168+00', '2020-03-02 03:39:32.051168+00', NULL, NULL, '5e5c7f99rw99sDu1AQ-0jcCcxwRcOw', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7e81ty_FnTI3b3hEtza31xDzZg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,5,4,3', '33828345d3e564e030c1088cca6a134e', 'chosen', 'won', 4, NULL, false, 5, NULL, '2020-03-02 03:33:21.044649+00', '2020-03-02 03:34:10.04551+00', '2020-03-02 03:34:10.04551+00', NULL, NULL, '5e5c7e73_a25RvJAL6eqkpsY9QsZVA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c80d41P9WJiKM8SbfmVx7ZoiVDg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,3,3,4', '714657abf7d6663c250c556a2847fc32', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:43:16.055104+00', '2020-03-02 03:43:37.055473+00', '2020-03-02 03:43:37.055473+00', NULL, NULL, '5e5c805dnqYk0Z3aVwrFAsImImKK5A', 2, 3, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c801eZrGYydbNmM9YDfIGFv38UQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,2,6,6', 'f6a05b324833064c20d2abd89b2059ca', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:40:14.051906+00', '2020-03-02 03:40:35.052275+00', '2020-03-02 03:40:35.052275+00', NULL, NULL, '5e5c8009BfrZ1mlY8VzhNTenw8zgcQ', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7f45B20ewyJUsuFCsT1DznCXdw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,6,3,1', '81a99245c30f537e3f04ee6d4793817e', 'random', 'resigned', 5, NULL, false, 7, NULL, '2020-03-02 03:36:37.048093+00', '2020-03-02 03:37:54.049446+00', '2020-03-02 03:37:54.049446+00', NULL, NULL, '5e5c7f1b0IxcxM0bqYdx8XPmAa9BTA', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c7fae_LBXemdkVvSPkahObUPwDg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,5,2,3', '9b8d12eca6cf135f32c0409af807fdea', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:38:22.049938+00', '2020-03-02 03:38:43.050307+00', '2020-03-02 03:38:43.050307+00', NULL, NULL, '5e5c7f99rw99sDu1AQ-0jcCcxwRcOw', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c80feMtLjM8PfzFUgDoRO4JAh6A', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,4,6,4', '3ff396a8b04f9edf2dbf9f9dd92d23cd', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 03:43:58.055842+00', '2020-03-02 03:44:33.056457+00', '2020-03-02 03:44:33.056457+00', NULL, NULL, '5e5c805dnqYk0Z3aVwrFAsImImKK5A', 3, 3, NULL, NULL, NULL, true, NULL, true, false, false, NULL, 0, NULL),
	('5e5c8079QUKqb2cwc_8Q_OtjvwyWOA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,2,5,5', 'ca3b2a9ab352ff008d474efc5ad2bcd0', 'random', 'won', 6, NULL, false, 7, NULL, '2020-03-02 03:41:45.053505+00', '2020-03-02 03:43:02.054858+00', '2020-03-02 03:43:02.054858+00', NULL, NULL, '5e5c805dnqYk0Z3aVwrFAsImImKK5A', 1, 3, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c82083fskgpYkJpJvQsrNBw1jEQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,6,2,2', 'f56fcf1416a11d479d8d13147661e4d1', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:48:24.060516+00', '2020-03-02 03:48:31.060639+00', NULL, NULL, NULL, '5e5c81a6zaRHE2rJBd1d2VKKMTmcmg', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c81521nbROq7Q75SUQWCtv8OVzg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,3,4', 'c25d98976e3d98513d6fa621109e7e9b', 'chosen', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:45:22.057318+00', '2020-03-02 03:45:43.057687+00', '2020-03-02 03:45:43.057687+00', NULL, NULL, '5e5c813d_HFADaUgJbnH8um35oFqsA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c81bb_ngT0JPyUGy9erGvD0K0qg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,2,4,1', '0ca1966cb1095b556e4be5a650ac6a1c', 'random', 'won', 5, NULL, false, 6, NULL, '2020-03-02 03:47:07.059163+00', '2020-03-02 03:48:10.06027+00', '2020-03-02 03:48:10.06027+00', NULL, NULL, '5e5c81a6zaRHE2rJBd1d2VKKMTmcmg', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c8232micUlbUFOMc565RzdHUh6g', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,4,3,3', '1f3de82a7d93d54c45e4db0483ff9e67', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:49:06.061254+00', '2020-03-02 03:49:27.061623+00', '2020-03-02 03:49:27.061623+00', NULL, NULL, '5e5c821diBAbpSykdOZDDSQLiIXvpQ', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c829bPP2xgfrdnchiWAU7Y5giww', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,2,3,2', 'd302adfcda646d8dda94db27c526b207', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:50:51.063099+00', '2020-03-02 03:50:58.063222+00', NULL, NULL, NULL, '5e5c8255LejidH__3ldiF00yjRMY3Q', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c826asetS103V-Aj7uBQN8owlGg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,5,4,3', 'b5b5e143518a26eddc65a421b0e705b1', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 03:50:02.062238+00', '2020-03-02 03:50:37.062853+00', '2020-03-02 03:50:37.062853+00', NULL, NULL, '5e5c8255LejidH__3ldiF00yjRMY3Q', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c82ccUSRw_UNVT0cr_CY2ifWWtw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,5,6,1', 'd702c833dcf16794fc30c9b6f9d8498a', 'random', 'won', 3, NULL, false, 4, NULL, '2020-03-02 03:51:40.06396+00', '2020-03-02 03:52:15.064575+00', '2020-03-02 03:52:15.064575+00', NULL, NULL, '5e5c82bebJSTK1AV3CG3fqXhhNA0KA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c82fdb9zZov-mj_H0YcZXtfEwpw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,2,6,6', '903389f08772f4a472b903030b67363d', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:52:29.064821+00', '2020-03-02 03:52:36.064944+00', NULL, NULL, NULL, '5e5c82bebJSTK1AV3CG3fqXhhNA0KA', 2, 2, NULL, NULL, NULL, true, NULL, true, false, false, NULL, 0, NULL),
	('5e5c8320edRKFmp-aVD-G-tIIayt1A', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,6,3,1', '108bf946dd5cd73c70ce03f6c363a4ee', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 03:53:04.065436+00', '2020-03-02 03:53:04.065436+00', NULL, NULL, NULL, '5e5c8312fHcqjj-QQKjSJ5BHawkamw', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c83436u2uIrVu8vFxOK4Js3hE6Q', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,3,4,4', 'b0718790f43223516c602c24654bd3ad', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 03:53:39.066051+00', '2020-03-02 03:54:00.06642+00', '2020-03-02 03:54:00.06642+00', NULL, NULL, '5e5c832798OsKgwWuZD_pvRH9Lb0WQ', 1, 3, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c836dz4QIq2KnJLt6FjyLhwsX8Q', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,4,3,5', 'fb0614e317a4ce0edc451c4407c12839', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 03:54:21.066789+00', '2020-03-02 03:54:28.066912+00', NULL, NULL, NULL, '5e5c832798OsKgwWuZD_pvRH9Lb0WQ', 2, 3, NULL, NULL, NULL, true, NULL, true, false, false, NULL, 0, NULL),
	('5e5c83976rAUrpOJMuAb1qJRV0Qy0Q', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,3,3', 'f586aac204bb02730ec460f187b26368', 'random', 'playing', 0, NULL, false, 1, NULL, '2020-03-02 03:55:03.067527+00', '2020-03-02 03:55:03.067527+00', NULL, NULL, NULL, '5e5c8382TDwSpBhjraJP_0fgB7uQZA', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c8477leGdzw3sgFXCIdgPoGfb1A', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,4,6,4', '87c3743daf21aa0679ffde426be142eb', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 03:58:47.071463+00', '2020-03-02 03:59:15.071955+00', '2020-03-02 03:59:15.071955+00', NULL, NULL, '5e5c84694TJGLAfl8M8c9m6aF4wxlQ', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c847euj6r_d7Y4AC7vTmRgfuAjw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,6,6,2', '0552bcca097da57f27fc6cfd2cb3b8eb', 'random', 'lost', 1, NULL, false, 3, NULL, '2020-03-02 03:58:54.071586+00', '2020-03-02 03:59:15.071955+00', '2020-03-02 03:59:15.071955+00', NULL, NULL, '5e5c84694TJGLAfl8M8c9m6aF4wxlQ', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c83banT-CVCKPS1v1w8s2evvP3w', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,1,1,3', '4f85a0e6a95b99dd96aa159e371c0ffc', 'random', 'won', 2, NULL, false, 4, NULL, '2020-03-02 03:55:38.068142+00', '2020-03-02 03:56:13.068757+00', '2020-03-02 03:56:13.068757+00', NULL, NULL, '5e5c839eHD4jB3tpcKSw9JBifMR_1g', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c83b3Ta9445gPBSwQfsaqtEO3NA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,4,3,3', '6e46e240d5a39c696da5ad9f00f14530', 'random', 'playing', 1, NULL, false, 4, NULL, '2020-03-02 03:55:31.068019+00', '2020-03-02 03:56:13.068757+00', NULL, NULL, NULL, '5e5c839eHD4jB3tpcKSw9JBifMR_1g', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c85c7f20mWrb_gcPW6O-FkZ7Iow', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,1,2,6', '1712e0769cce28f60a4d2666e620dc3a', 'random', 'playing', 0, NULL, false, 2, NULL, '2020-03-02 04:04:23.077367+00', '2020-03-02 04:04:37.077613+00', NULL, NULL, NULL, '5e5c85b95uiVin4zjPkC6YJFcPCkZg', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c8407JCm_RaapJsYq4-jhzMuhSA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,5,3,4', '9681bf47ff4b6a10c6c73d6e5ce1eb40', 'random', 'resigned', 1, NULL, false, 3, NULL, '2020-03-02 03:56:55.069495+00', '2020-03-02 03:57:16.069864+00', '2020-03-02 03:57:16.069864+00', NULL, NULL, '5e5c83eb-g8oWNrHpcOppUYeM63U1A', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c8400K7ykhm8f3An4s7zOG1rn6g', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,2,4,2', '16a3c5111cf8c19263d3141836e2c71f', 'random', 'resigned', 0, NULL, false, 3, NULL, '2020-03-02 03:56:48.069372+00', '2020-03-02 03:57:16.069864+00', '2020-03-02 03:57:16.069864+00', NULL, NULL, '5e5c83eb-g8oWNrHpcOppUYeM63U1A', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c843fYpsTQK0IJliRBXIStMdjmQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,1,2,5', 'e864804102bbb009aa025c3a76151f3e', 'random', 'won', 1, NULL, false, 2, NULL, '2020-03-02 03:57:51.070479+00', '2020-03-02 03:57:58.070602+00', '2020-03-02 03:57:58.070602+00', NULL, NULL, '5e5c84235BtT_L8igOHwm5BG__85Ug', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c84afy_3D7Rq9dRk2sRzSbUq4Lw', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,3,2,5', '28c1f820a3cabd84e62e4e272750467c', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 03:59:43.072447+00', '2020-03-02 04:00:11.072939+00', '2020-03-02 04:00:11.072939+00', NULL, NULL, '5e5c84a1d_mdGkVMkvByS0AcXHTrHg', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c8438Uxc8Ia77WGH_uyTPQAFk_A', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,1,4,5', '9b27777a69b0e9d4cd0002a2dc48f3ee', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 03:57:44.070356+00', '2020-03-02 03:58:12.070848+00', '2020-03-02 03:58:12.070848+00', NULL, NULL, '5e5c84235BtT_L8igOHwm5BG__85Ug', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c851fMz7C79cSN9Thmo5usBX0sQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,6,5,6', 'e7630c5a2e75af0c00e1e5bb1bddba93', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 04:01:35.074415+00', '2020-03-02 04:02:03.074907+00', '2020-03-02 04:02:03.074907+00', NULL, NULL, '5e5c8511FsvrWIBMTMCPImZQZwlvvg', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c84b6Knb1lkNie_wmSEnQANZb6Q', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,4,4,2', '2b0dc1b210a46804a6da7ed4dbe91566', 'random', 'lost', 1, NULL, false, 3, NULL, '2020-03-02 03:59:50.07257+00', '2020-03-02 04:00:11.072939+00', '2020-03-02 04:00:11.072939+00', NULL, NULL, '5e5c84a1d_mdGkVMkvByS0AcXHTrHg', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c8526bWVOc8puT3RxUS9Vhq_gug', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '4,4,4,6', 'db80abc9df92f938db1c11f89d229785', 'random', 'lost', 1, NULL, false, 3, NULL, '2020-03-02 04:01:42.074538+00', '2020-03-02 04:02:03.074907+00', '2020-03-02 04:02:03.074907+00', NULL, NULL, '5e5c8511FsvrWIBMTMCPImZQZwlvvg', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c84e7AQyqVXlJgtb3cPVBdIPfOQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,2,6,4', 'ad662308c7c31d7ad3fb21a4ec6e6ac7', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 04:00:39.073431+00', '2020-03-02 04:01:07.073923+00', '2020-03-02 04:01:07.073923+00', NULL, NULL, '5e5c84d9fZi0M6IrPB86UxUo__gOGw', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c84eeNEah8gQ9W_95Hm4Gp4MXnQ', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,3,3,1', '6b29ab68311c9672d9c52c7fb87d1f64', 'random', 'lost', 1, NULL, false, 3, NULL, '2020-03-02 04:00:46.073554+00', '2020-03-02 04:01:07.073923+00', '2020-03-02 04:01:07.073923+00', NULL, NULL, '5e5c84d9fZi0M6IrPB86UxUo__gOGw', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c858fnL2tlzpmj-ajZqXNOs-y3A', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,1,3,3', '37b72681d2e2b7badbff139cd7bdb26e', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 04:03:27.076383+00', '2020-03-02 04:03:55.076875+00', '2020-03-02 04:03:55.076875+00', NULL, NULL, '5e5c8581uoEvQL9GsNfdFQmRgJvgpw', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c8557i_rzi7QZVmX-BZ8bgbxMUA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '6,6,6,3', '1a9c9c56dcbc4e45bf10d754959c76ce', 'random', 'won', 1, NULL, false, 3, NULL, '2020-03-02 04:02:31.075399+00', '2020-03-02 04:02:59.075891+00', '2020-03-02 04:02:59.075891+00', NULL, NULL, '5e5c8549I0HxFsT29XfebOW-gIx58A', 1, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c855e71e9MQ2izTT4iiZJcKqkgg', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,5,3,4', '5ecfcd5bcc3b8c6567f84efd11b7e37e', 'random', 'lost', 1, NULL, false, 3, NULL, '2020-03-02 04:02:38.075522+00', '2020-03-02 04:02:59.075891+00', '2020-03-02 04:02:59.075891+00', NULL, NULL, '5e5c8549I0HxFsT29XfebOW-gIx58A', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c8596DwoSRUmhuEIfeRZofWwJ1w', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '3,2,5,1', '6fb8ffe161c35aa3c7f175bbdb5300b5', 'random', 'lost', 1, NULL, false, 3, NULL, '2020-03-02 04:03:34.076506+00', '2020-03-02 04:03:55.076875+00', '2020-03-02 04:03:55.076875+00', NULL, NULL, '5e5c8581uoEvQL9GsNfdFQmRgJvgpw', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c85cezdqlLhS-4ZPlPn_2_CERBA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '5,3,5,1', '98e06f6d867c1b0e34f7e03a6b587fca', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 04:04:30.07749+00', '2020-03-02 04:04:37.077613+00', NULL, NULL, NULL, '5e5c85b95uiVin4zjPkC6YJFcPCkZg', 2, 2, NULL, NULL, NULL, false, 'Werkzeug', true, false, true, NULL, 0, NULL),
	('5e5c8614poaWpCkQCbwbjkNPXrm05A', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '1,4,1,6', 'e507c5dc7d87bd6fed0e0b49ec1d93c2', 'random', 'won', 2, NULL, false, 3, NULL, '2020-03-02 04:05:40.07872+00', '2020-03-02 04:06:01.079089+00', '2020-03-02 04:06:01.079089+00', NULL, NULL, '5e5c85ffhl6xwhnZems-eABSXVX-qQ', 1, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL),
	('5e5c8637s2BORgHF1ez5P4kIwpqBxA', 'match', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '2,3,3,2', 'd0e5b3319692981a0dd630ec23de9767', 'random', 'playing', 1, NULL, false, 2, NULL, '2020-03-02 04:06:15.079335+00', '2020-03-02 04:06:22.079458+00', NULL, NULL, NULL, '5e5c85ffhl6xwhnZems-eABSXVX-qQ', 2, 2, NULL, NULL, NULL, true, 'Werkzeug', true, false, false, NULL, 0, NULL);
INSERT INTO public.guesses VALUES
	('5e5c4a7cza6JXQS2U33nYDlSMDnWag', 1, '1,1,1,2', 2, 0, '2020-03-01 23:51:31.001599+00', NULL, NULL),
	('5e5c4a7cza6JXQS2U33nYDlSMDnWag', 2, '4,5,1,2', 4, 0, '2020-03-01 23:51:38.001722+00', NULL, NULL),
	('5e5c4a91kjIJQ4wPkwN3QZlv45dklg', 1, '4,5,1,2', 4, 0, '2020-03-01 23:51:52.001968+00', NULL, NULL),
	('5e5c4a9fm4RF5fPDa4j13KCi3KoZnA', 1, '1,1,1,2', 2, 0, '2020-03-01 23:52:06.002214+00', NULL, NULL),
	('5e5c4aadqhUbSYiM4x6iJS0JxgkP6g', 1, '1,1,4,3,3', 3, 0, '2020-03-01 23:52:20.00246+00', NULL, NULL),
	('5e5c4ac2FGNEcObiHQOHfpzPEuhVRg', 1, '1,1,3,5', 3, 0, '2020-03-01 23:52:41.002829+00', NULL, NULL),
	('5e5c4ac2FGNEcObiHQOHfpzPEuhVRg', 2, '1,3,3,5', 3, 0, '2020-03-01 23:52:48.002952+00', NULL, NULL),
	('5e5c4ac2FGNEcObiHQOHfpzPEuhVRg', 3, '1,4,3,5', 3, 0, '2020-03-01 23:52:55.003075+00', NULL, NULL),
	('5e5c4ac2FGNEcObiHQOHfpzPEuhVRg', 4, '1,2,3,5', 4, 0, '2020-03-01 23:53:02.003198+00', NULL, NULL),
	('5e5c4ae5S6jzvXCzKwYQHtgF3ivFSw', 1, '1,1,3,2', 2, 0, '2020-03-01 23:53:16.003444+00', NULL, NULL),
	('5e5c4ae5S6jzvXCzKwYQHtgF3ivFSw', 2, '1,2,3,2', 2, 1, '2020-03-01 23:53:23.003567+00', NULL, NULL),
	('5e5c4ae5S6jzvXCzKwYQHtgF3ivFSw', 3, '1,3,3,2', 2, 0, '2020-03-01 23:53:30.00369+00', NULL, NULL),
	('5e5c4ae5S6jzvXCzKwYQHtgF3ivFSw', 4, '2,5,3,2', 4, 0, '2020-03-01 23:53:37.003813+00', NULL, NULL),
	('5e5c4b08ntohcsbcQE5wbrPk7RIoEA', 1, '1,2,5,5', 3, 0, '2020-03-01 23:53:51.004059+00', NULL, NULL),
	('5e5c4b08ntohcsbcQE5wbrPk7RIoEA', 2, '1,3,5,5', 3, 0, '2020-03-01 23:53:58.004182+00', NULL, NULL),
	('5e5c4b08ntohcsbcQE5wbrPk7RIoEA', 3, '1,4,5,5', 3, 0, '2020-03-01 23:54:05.004305+00', NULL, NULL),
	('5e5c4b08ntohcsbcQE5wbrPk7RIoEA', 4, '1,1,5,5', 4, 0, '2020-03-01 23:54:12.004428+00', NULL, NULL),
	('5e5c4b2b5XX3692ln4Hvn6Nex_ZKCQ', 1, '1,1,1,2', 2, 0, '2020-03-01 23:54:26.004674+00', NULL, NULL),
	('5e5c4b2b5XX3692ln4Hvn6Nex_ZKCQ', 2, '1,2,1,2', 2, 0, '2020-03-01 23:54:33.004797+00', NULL, NULL),
	('5e5c4b2b5XX3692ln4Hvn6Nex_ZKCQ', 3, '4,5,1,2', 4, 0, '2020-03-01 23:54:40.00492+00', NULL, NULL),
	('5e5c4b4714NUaJK7rYuT4KpU6Dx1OA', 1, '1,1,6,3', 3, 0, '2020-03-01 23:54:54.005166+00', NULL, NULL),
	('5e5c4b4714NUaJK7rYuT4KpU6Dx1OA', 2, '1,2,6,3', 2, 2, '2020-03-01 23:55:01.005289+00', NULL, NULL),
	('5e5c4b4714NUaJK7rYuT4KpU6Dx1OA', 3, '2,1,6,3', 4, 0, '2020-03-01 23:55:08.005412+00', NULL, NULL),
	('5e5c4b637n2YByCSBSMn81I_iQLolw', 1, '1,1,3,2', 2, 0, '2020-03-01 23:55:22.005658+00', NULL, NULL),
	('5e5c4b637n2YByCSBSMn81I_iQLolw', 2, '1,2,3,2', 3, 0, '2020-03-01 23:55:29.005781+00', NULL, NULL),
	('5e5c4b637n2YByCSBSMn81I_iQLolw', 3, '4,2,3,2', 4, 0, '2020-03-01 23:55:36.005904+00', NULL, NULL),
	('5e5c4b7ftpaBEapNHf1gHh6Rw9lYew', 1, '1,1,1,2', 2, 0, '2020-03-01 23:55:50.00615+00', NULL, NULL),
	('5e5c4b7ftpaBEapNHf1gHh6Rw9lYew', 2, '1,2,1,2', 2, 0, '2020-03-01 23:55:57.006273+00', NULL, NULL),
	('5e5c4b7ftpaBEapNHf1gHh6Rw9lYew', 3, '4,5,1,2', 4, 0, '2020-03-01 23:56:04.006396+00', NULL, NULL),
	('5e5c4b9bevMAw7esrrgSsp-22hD-Gg', 1, '1,1,1,2', 2, 0, '2020-03-01 23:56:18.006642+00', NULL, NULL),
	('5e5c4b9bevMAw7esrrgSsp-22hD-Gg', 2, '1,2,1,2', 2, 0, '2020-03-01 23:56:25.006765+00', NULL, NULL),
	('5e5c4b9bevMAw7esrrgSsp-22hD-Gg', 3, '1,3,1,2', 2, 0, '2020-03-01 23:56:32.006888+00', NULL, NULL),
	('5e5c4b9bevMAw7esrrgSsp-22hD-Gg', 4, '1,4,1,2', 2, 1, '2020-03-01 23:56:39.007011+00', NULL, NULL),
	('5e5c4b9bevMAw7esrrgSsp-22hD-Gg', 5, '1,5,1,2', 3, 0, '2020-03-01 23:56:46.007134+00', NULL, NULL),
	('5e5c4b9bevMAw7esrrgSsp-22hD-Gg', 6, '1,6,1,2', 2, 0, '2020-03-01 23:56:53.007257+00', NULL, NULL),
	('5e5c4b9bevMAw7esrrgSsp-22hD-Gg', 7, '2,1,1,2', 2, 0, '2020-03-01 23:57:00.00738+00', NULL, NULL),
	('5e5c4b9bevMAw7esrrgSsp-22hD-Gg', 8, '2,2,1,2', 2, 0, '2020-03-01 23:57:07.007503+00', NULL, NULL),
	('5e5c4b9bevMAw7esrrgSsp-22hD-Gg', 9, '2,3,1,2', 2, 0, '2020-03-01 23:57:14.007626+00', NULL, NULL),
	('5e5c4b9bevMAw7esrrgSsp-22hD-Gg', 10, '2,4,1,2', 2, 1, '2020-03-01 23:57:21.007749+00', NULL, NULL),
	('5e5c4bfd9BQD7L0-7BwdwtdGDPc4dw', 1, '1,1,4,6', 2, 0, '2020-03-01 23:57:56.008364+00', NULL, NULL),
	('5e5c4c0bZIEVCq5bqLm2hpKjUGZi4g', 1, '1,1,2,2', 2, 0, '2020-03-01 23:58:10.00861+00', NULL, NULL),
	('5e5c4c0bZIEVCq5bqLm2hpKjUGZi4g', 2, '1,2,2,2', 2, 0, '2020-03-01 23:58:17.008733+00', NULL, NULL),
	('5e5c4c0bZIEVCq5bqLm2hpKjUGZi4g', 3, '1,3,2,2', 3, 0, '2020-03-01 23:58:24.008856+00', NULL, NULL),
	('5e5c4c0bZIEVCq5bqLm2hpKjUGZi4g', 4, '1,4,2,2', 2, 0, '2020-03-01 23:58:31.008979+00', NULL, NULL),
	('5e5c4c0bZIEVCq5bqLm2hpKjUGZi4g', 5, '1,5,2,2', 2, 1, '2020-03-01 23:58:38.009102+00', NULL, NULL),
	('5e5c4c0bZIEVCq5bqLm2hpKjUGZi4g', 6, '1,6,2,2', 2, 0, '2020-03-01 23:58:45.009225+00', NULL, NULL),
	('5e5c4c0bZIEVCq5bqLm2hpKjUGZi4g', 7, '2,1,2,2', 2, 0, '2020-03-01 23:58:52.009348+00', NULL, NULL),
	('5e5c4c0bZIEVCq5bqLm2hpKjUGZi4g', 8, '2,2,2,2', 2, 0, '2020-03-01 23:58:59.009471+00', NULL, NULL),
	('5e5c4c0bZIEVCq5bqLm2hpKjUGZi4g', 9, '2,3,2,2', 3, 0, '2020-03-01 23:59:06.009594+00', NULL, NULL),
	('5e5c4c0bZIEVCq5bqLm2hpKjUGZi4g', 10, '2,4,2,2', 2, 0, '2020-03-01 23:59:13.009717+00', NULL, NULL),
	('5e5c4c66d0AdSWUzRuHwVz98mAzB8g', 1, '1,1,4,3', 2, 0, '2020-03-01 23:59:41.010209+00', NULL, NULL),
	('5e5c4c66d0AdSWUzRuHwVz98mAzB8g', 2, '3,6,4,3', 4, 0, '2020-03-01 23:59:48.010332+00', NULL, NULL),
	('5e5c4c7bvyK72A8l_pM9KKt0I3WqHA', 1, '1,1,4,2', 3, 0, '2020-03-02 00:00:02.010578+00', NULL, NULL),
	('5e5c4c97XFlEKPMGgqmsVuAJ3RletQ', 1, '1,1,6,6', 2, 0, '2020-03-02 00:00:30.01107+00', NULL, NULL),
	('5e5c4cacibronxnDenKF2nV-cOwIlw', 1, '1,_,2,_', 1, 1, '2020-03-02 00:00:51.011439+00', NULL, NULL),
	('5e5c4cbad-DlglA1vBL4HJYKKoeuzA', 1, '_,_,3,1', 2, 1, '2020-03-02 00:01:05.011685+00', NULL, NULL),
	('5e5c4cc82DdnlkMRsavT_9y3chMH5w', 1, '9,8,7,0', 0, 1, '2020-03-02 00:01:19.011931+00', NULL, NULL),
	('5e5c4cd6BWqnHlQrJ1PLBfqcyUjr_A', 1, '9,8,7,0', 0, 1, '2020-03-02 00:01:33.012177+00', NULL, NULL),
	('5e5c4ce4eIEbS_chJDN8al50deYiKA', 1, '9,8,7', 0, 1, '2020-03-02 00:01:47.012423+00', NULL, NULL),
	('5e5c4cf2AcGln2vxdQU5HdDecOCPRQ', 1, '1,2,3', 1, 1, '2020-03-02 00:02:01.012669+00', NULL, NULL),
	('5e5c4cf2AcGln2vxdQU5HdDecOCPRQ', 2, '1,1,2', 3, 0, '2020-03-02 00:02:08.012792+00', NULL, NULL),
	('5e5c4d1cgHC9OPm_r5dGHtBwsoxWvA', 1, '1,1,1,4', 2, 0, '2020-03-02 00:02:43.013407+00', NULL, NULL),
	('5e5c4d1cgHC9OPm_r5dGHtBwsoxWvA', 2, '1,2,1,4', 3, 0, '2020-03-02 00:02:50.01353+00', NULL, NULL),
	('5e5c4d1cgHC9OPm_r5dGHtBwsoxWvA', 3, '6,2,1,4', 4, 0, '2020-03-02 00:02:57.013653+00', NULL, NULL),
	('5e5c4d38uEHTphu_JIvE5mkRKKo6KQ', 1, '1,1,3,3', 2, 0, '2020-03-02 00:03:11.013899+00', NULL, NULL),
	('5e5c4d38uEHTphu_JIvE5mkRKKo6KQ', 2, '5,5,3,3', 4, 0, '2020-03-02 00:03:18.014022+00', NULL, NULL),
	('5e5c4d4deCEjV2nNlH-UTfXy-CMopQ', 1, '1,1,1,6', 3, 0, '2020-03-02 00:03:32.014268+00', NULL, NULL),
	('5e5c4d4deCEjV2nNlH-UTfXy-CMopQ', 2, '3,1,1,6', 4, 0, '2020-03-02 00:03:39.014391+00', NULL, NULL),
	('5e5c4d62L9CL-5IwRIH98ESZEN3pvg', 1, '5,3,4,6', 4, 0, '2020-03-02 00:03:53.014637+00', NULL, NULL),
	('5e5c4d70CF_cxi7yvWglW-vYTAsXFA', 1, '6,4,4,2', 4, 0, '2020-03-02 00:04:07.014883+00', NULL, NULL),
	('5e5c4d7eK_iKdvCOkgxO-KLVgN7ARA', 1, '1,1,4,1', 2, 0, '2020-03-02 00:04:21.015129+00', NULL, NULL),
	('5e5c4d7eK_iKdvCOkgxO-KLVgN7ARA', 2, '2,2,4,1', 4, 0, '2020-03-02 00:04:28.015252+00', NULL, NULL),
	('5e5c4d7eOoKlI_YSUwF2lTahZmK6aA', 1, '1,1,4,4', 2, 0, '2020-03-02 00:04:35.015375+00', NULL, NULL),
	('5e5c4d7eOoKlI_YSUwF2lTahZmK6aA', 2, '1,2,4,4', 3, 0, '2020-03-02 00:04:42.015498+00', NULL, NULL),
	('5e5c4d7eOoKlI_YSUwF2lTahZmK6aA', 3, '1,3,4,4', 2, 1, '2020-03-02 00:04:49.015621+00', NULL, NULL),
	('5e5c4d7eOoKlI_YSUwF2lTahZmK6aA', 4, '1,4,4,4', 2, 0, '2020-03-02 00:04:56.015744+00', NULL, NULL),
	('5e5c4d7eOoKlI_YSUwF2lTahZmK6aA', 5, '1,5,4,4', 2, 0, '2020-03-02 00:05:03.015867+00', NULL, NULL),
	('5e5c4d7eOoKlI_YSUwF2lTahZmK6aA', 6, '1,6,4,4', 2, 0, '2020-03-02 00:05:10.01599+00', NULL, NULL),
	('5e5c4d7eOoKlI_YSUwF2lTahZmK6aA', 7, '2,1,4,4', 2, 1, '2020-03-02 00:05:17.016113+00', NULL, NULL),
	('5e5c4d7eOoKlI_YSUwF2lTahZmK6aA', 8, '2,2,4,4', 3, 0, '2020-03-02 00:05:24.016236+00', NULL, NULL),
	('5e5c4d7eOoKlI_YSUwF2lTahZmK6aA', 9, '2,3,4,4', 2, 2, '2020-03-02 00:05:31.016359+00', NULL, NULL),
	('5e5c4d7eOoKlI_YSUwF2lTahZmK6aA', 10, '2,4,4,4', 2, 1, '2020-03-02 00:05:38.016482+00', NULL, NULL),
	('5e5c4d7eCNTwn13qTOK-N5P3qkldcQ', 1, '1,1,3,4', 3, 0, '2020-03-02 00:05:52.016728+00', NULL, NULL),
	('5e5c4de7Rbz4UXq69aFNv_JafiI3CA', 1, '2,1', 2, 0, '2020-03-02 00:06:06.016974+00', NULL, NULL),
	('5e5c4de7yNKvbHiHywmhw3SHWPogfQ', 1, '2,2', 2, 0, '2020-03-02 00:06:06.016974+00', NULL, NULL),
	('5e5c4de7xQx68qq89Wb1x2-v6AtRqA', 1, '1,2', 2, 0, '2020-03-02 00:06:06.016974+00', NULL, NULL),
	('5e5c4de7jK216FWfWZH7NwaTgUGebA', 1, '1,1', 2, 0, '2020-03-02 00:06:06.016974+00', NULL, NULL),
	('5e5c4e0a8rhCRFu0EewJWZ2AEkG2QA', 1, '1,1,2,6', 2, 0, '2020-03-02 00:07:02.017958+00', NULL, NULL),
	('5e5c4e0a8rhCRFu0EewJWZ2AEkG2QA', 2, '1,2,2,6', 2, 0, '2020-03-02 00:07:16.018204+00', NULL, NULL),
	('5e5c4e0a8rhCRFu0EewJWZ2AEkG2QA', 3, '4,6,2,6', 4, 0, '2020-03-02 00:07:30.01845+00', NULL, NULL),
	('5e5c4e113vDmINx4rV7PIInHmf5_kw', 1, '1,1,2,6', 2, 0, '2020-03-02 00:07:44.018696+00', NULL, NULL),
	('5e5c4e113vDmINx4rV7PIInHmf5_kw', 2, '4,6,2,6', 4, 0, '2020-03-02 00:07:58.018942+00', NULL, NULL),
	('5e5c4e18kVOWT8X4P01jgAy8UZvFCw', 1, '4,6,2,6', 4, 0, '2020-03-02 01:08:12.019188+00', NULL, NULL),
	('5e5c5c8aVV60rgE1kJUzo5irbCj2Kw', 1, '1,1,1,4', 3, 0, '2020-03-02 01:08:33.019557+00', NULL, NULL),
	('5e5c5c8aVV60rgE1kJUzo5irbCj2Kw', 2, '2,1,1,4', 4, 0, '2020-03-02 01:08:47.019803+00', NULL, NULL),
	('5e5c5cad1cmxHLusmCUYsai7x-AQRw', 1, '1,1,1,4', 3, 0, '2020-03-02 01:09:08.020172+00', NULL, NULL),
	('5e5c5cde7kcboxw4gSTcwkyAPQu8JA', 1, '1,1,4,7,8', 3, 0, '2020-03-02 01:09:57.021033+00', NULL, NULL),
	('5e5c5cde7kcboxw4gSTcwkyAPQu8JA', 2, '7,5,4,7,8', 5, 0, '2020-03-02 01:10:11.021279+00', NULL, NULL),
	('5e5c5d012PLDBJgTrOPE0yT0BvXq_Q', 1, '1,1,4,7,8', 3, 0, '2020-03-02 01:10:32.021648+00', NULL, NULL),
	('5e5c5dc5FmKAIHRdBk7s_ll9KE83TQ', 1, '1,1,3,1', 2, 0, '2020-03-02 01:13:55.025215+00', NULL, NULL),
	('5e5c5dc5FmKAIHRdBk7s_ll9KE83TQ', 2, '1,2,3,1', 3, 0, '2020-03-02 01:14:09.025461+00', NULL, NULL),
	('5e5c5dc5FmKAIHRdBk7s_ll9KE83TQ', 3, '6,2,3,1', 4, 0, '2020-03-02 01:14:23.025707+00', NULL, NULL),
	('5e5c5e04KIc32j0dXPkGmE1bSjb7mQ', 1, '5,6,2,4', 4, 0, '2020-03-02 01:14:58.026322+00', NULL, NULL),
	('5e5c5e04TZUEe-I6ZNM23WS5HJwDHQ', 1, '1,1,4,2', 2, 0, '2020-03-02 01:15:12.026568+00', NULL, NULL),
	('5e5c5e04TZUEe-I6ZNM23WS5HJwDHQ', 2, '5,4,4,2', 4, 0, '2020-03-02 01:15:26.026814+00', NULL, NULL),
	('5e5c5e6dDxN4qkAehiiBMCgipbDCGg', 1, '1,1,1,5', 2, 0, '2020-03-02 01:16:43.028167+00', NULL, NULL),
	('5e5c5e6dDxN4qkAehiiBMCgipbDCGg', 2, '2,4,1,5', 4, 0, '2020-03-02 01:16:57.028413+00', NULL, NULL),
	('5e5c5ed61qjWYQdwK-sohqYo5eFARw', 1, '1,1,2,2', 1, 1, '2020-03-02 01:18:21.029889+00', NULL, 'd3d31886189681c8'),
	('5e5c5f740ld4KqHewO_NKKUieJbw6w', 1, '1,1,4,6', 3, 0, '2020-03-02 01:21:06.031734+00', NULL, NULL),
	('5e5c5f740ld4KqHewO_NKKUieJbw6w', 2, '1,2,4,6', 3, 0, '2020-03-02 01:21:20.03198+00', NULL, NULL),
	('5e5c5f740ld4KqHewO_NKKUieJbw6w', 3, '1,5,4,6', 4, 0, '2020-03-02 01:21:34.032226+00', NULL, NULL),
	('5e5c5f74LlkLrSb-sFh0_vQ3af_0WA', 1, '1,2,3,6', 3, 0, '2020-03-02 01:21:48.032472+00', NULL, NULL),
	('5e5c5fcfIfjcCPck1e8dN7I4IIzEmw', 1, '1,1,2,4', 2, 0, '2020-03-02 01:22:37.033333+00', NULL, NULL),
	('5e5c5fcfIfjcCPck1e8dN7I4IIzEmw', 2, '2,6,2,4', 4, 0, '2020-03-02 01:22:51.033579+00', NULL, NULL),
	('5e5c5fcfBH3HJRcLK1cOybLXAY_Ajw', 1, '1,1,6,3', 2, 0, '2020-03-02 01:23:05.033825+00', NULL, NULL),
	('5e5c5fcfBH3HJRcLK1cOybLXAY_Ajw', 2, '5,5,6,3', 4, 0, '2020-03-02 01:23:19.034071+00', NULL, NULL),
	('5e5c604dxzbaoeIUa2dSgbqPd5KqWQ', 1, '1,1,6,6', 3, 0, '2020-03-02 01:24:36.035424+00', 2, NULL),
	('5e5c604dxzbaoeIUa2dSgbqPd5KqWQ', 2, '5,1,6,6', 4, 0, '2020-03-02 01:24:50.03567+00', 2, NULL),
	('5e5c60703COexqnH495u46RJLSx3Pw', 1, '1,1,4,5', 3, 0, '2020-03-02 01:25:11.036039+00', 1, NULL),
	('5e5c609a6tKhTpL2N5F__JJzLt2keQ', 1, '1,1,2,1', 2, 0, '2020-03-02 01:25:53.036777+00', 2, NULL),
	('5e5c609a6tKhTpL2N5F__JJzLt2keQ', 2, '2,4,2,1', 4, 0, '2020-03-02 01:26:07.037023+00', 2, NULL),
	('5e5c60bdbsoJGWI47LZiknywPRybIA', 1, '6,3,3,3', 4, 0, '2020-03-02 01:26:28.037392+00', 1, NULL),
	('5e5c60d2KWB6FsctNAZqmhzI3ZtW5Q', 1, '1,1,3,4', 3, 0, '2020-03-02 01:26:49.037761+00', 2, NULL),
	('5e5c7d38EyGvGy14r7c89rFrgr9R8A', 1, '1,1,6,5', 2, 0, '2020-03-02 03:27:59.038991+00', 2, NULL),
	('5e5c7d38EyGvGy14r7c89rFrgr9R8A', 2, '1,2,6,5', 2, 0, '2020-03-02 03:28:13.039237+00', 2, NULL),
	('5e5c7d38EyGvGy14r7c89rFrgr9R8A', 3, '1,3,6,5', 2, 0, '2020-03-02 03:28:27.039483+00', 2, NULL),
	('5e5c7d38EyGvGy14r7c89rFrgr9R8A', 4, '1,4,6,5', 3, 0, '2020-03-02 03:28:41.039729+00', 2, NULL),
	('5e5c7d38EyGvGy14r7c89rFrgr9R8A', 5, '5,4,6,5', 4, 0, '2020-03-02 03:28:55.039975+00', 2, NULL),
	('5e5c7d85oKqA-02L0pJX_xZbGdkf_Q', 1, '1,1,3,5', 3, 0, '2020-03-02 03:29:16.040344+00', 1, NULL),
	('5e5c7d85oKqA-02L0pJX_xZbGdkf_Q', 2, '1,2,3,5', 2, 1, '2020-03-02 03:29:30.04059+00', 1, NULL),
	('5e5c7d85oKqA-02L0pJX_xZbGdkf_Q', 3, '1,3,3,5', 2, 2, '2020-03-02 03:29:44.040836+00', 1, NULL),
	('5e5c7d85oKqA-02L0pJX_xZbGdkf_Q', 4, '3,1,3,5', 4, 0, '2020-03-02 03:29:58.041082+00', 1, NULL),
	('5e5c7dd9ItRs7VLYFTQe01RDu3QPAA', 1, '1,2,3,4', 4, 0, '2020-03-02 03:30:40.04182+00', 2, NULL),
	('5e5c7e1f12F9yxRRbMojj9DuVFsViQ', 1, '1,1,3,4', 2, 0, '2020-03-02 03:31:50.04305+00', 2, NULL),
	('5e5c7e1f12F9yxRRbMojj9DuVFsViQ', 2, '6,6,3,4', 4, 0, '2020-03-02 03:32:04.043296+00', 2, NULL),
	('5e5c7e42wE1LrHiaSSb9xEdMh5otYg', 1, '1,1,2,1', 2, 0, '2020-03-02 03:32:25.043665+00', 1, NULL),
	('5e5c7e42wE1LrHiaSSb9xEdMh5otYg', 2, '1,2,2,1', 2, 0, '2020-03-02 03:32:39.043911+00', 1, NULL),
	('5e5c7e42wE1LrHiaSSb9xEdMh5otYg', 3, '4,4,2,1', 4, 0, '2020-03-02 03:32:53.044157+00', 1, NULL),
	('5e5c7e81ty_FnTI3b3hEtza31xDzZg', 1, '1,2,1,6', 0, 1, '2020-03-02 03:33:28.044772+00', 2, NULL),
	('5e5c7e81ty_FnTI3b3hEtza31xDzZg', 2, '6,4,5,5', 1, 2, '2020-03-02 03:33:42.045018+00', 2, NULL),
	('5e5c7e81ty_FnTI3b3hEtza31xDzZg', 3, '4,3,6,5', 0, 4, '2020-03-02 03:33:56.045264+00', 2, NULL),
	('5e5c7e81ty_FnTI3b3hEtza31xDzZg', 4, '6,5,4,3', 4, 0, '2020-03-02 03:34:10.04551+00', 2, NULL),
	('5e5c7ec0TG1gFOgoSzBOmB0v4y1poQ', 1, '5,1,5,6', 4, 0, '2020-03-02 03:34:31.045879+00', 1, NULL),
	('5e5c7eea7pudXr1xx30M6hr2Kzmfyw', 1, '1,2,3,4', 4, 0, '2020-03-02 03:35:13.046617+00', 2, NULL),
	('5e5c7effE4LOvGlr58YMNIqWxDXWeg', 1, '1,1,2,2', 0, 0, '2020-03-02 03:35:34.046986+00', 1, NULL),
	('5e5c7f30sKhA8TG77f1hioR4BrbcGw', 1, '2,3,1,3', 4, 0, '2020-03-02 03:36:23.047847+00', 2, NULL),
	('5e5c7f45B20ewyJUsuFCsT1DznCXdw', 1, '1,1,3,1', 2, 0, '2020-03-02 03:36:44.048216+00', 1, NULL),
	('5e5c7f45B20ewyJUsuFCsT1DznCXdw', 2, '1,2,3,1', 2, 0, '2020-03-02 03:36:58.048462+00', 1, NULL),
	('5e5c7f45B20ewyJUsuFCsT1DznCXdw', 3, '1,3,3,1', 2, 0, '2020-03-02 03:37:12.048708+00', 1, NULL),
	('5e5c7f45B20ewyJUsuFCsT1DznCXdw', 4, '1,4,3,1', 2, 0, '2020-03-02 03:37:26.048954+00', 1, NULL),
	('5e5c7f45B20ewyJUsuFCsT1DznCXdw', 5, '1,5,3,1', 2, 1, '2020-03-02 03:37:40.0492+00', 1, NULL),
	('5e5c7fae_LBXemdkVvSPkahObUPwDg', 1, '1,1,2,3', 2, 0, '2020-03-02 03:38:29.050061+00', 2, NULL),
	('5e5c7fae_LBXemdkVvSPkahObUPwDg', 2, '5,5,2,3', 4, 0, '2020-03-02 03:38:43.050307+00', 2, NULL),
	('5e5c7fd14alAilzXOwXkRScaatEMug', 1, '1,1,4,2', 2, 0, '2020-03-02 03:39:04.050676+00', 1, NULL),
	('5e5c7fd14alAilzXOwXkRScaatEMug', 2, '1,2,4,2', 3, 0, '2020-03-02 03:39:18.050922+00', 1, NULL),
	('5e5c7fd14alAilzXOwXkRScaatEMug', 3, '6,2,4,2', 4, 0, '2020-03-02 03:39:32.051168+00', 1, NULL),
	('5e5c801eZrGYydbNmM9YDfIGFv38UQ', 1, '1,1,6,6', 2, 0, '2020-03-02 03:40:21.052029+00', 2, NULL),
	('5e5c801eZrGYydbNmM9YDfIGFv38UQ', 2, '2,2,6,6', 4, 0, '2020-03-02 03:40:35.052275+00', 2, NULL),
	('5e5c8079QUKqb2cwc_8Q_OtjvwyWOA', 1, '1,1,5,5', 2, 0, '2020-03-02 03:41:52.053628+00', 2, NULL),
	('5e5c8079QUKqb2cwc_8Q_OtjvwyWOA', 2, '1,2,5,5', 3, 0, '2020-03-02 03:42:06.053874+00', 3, NULL),
	('5e5c8079QUKqb2cwc_8Q_OtjvwyWOA', 3, '1,3,5,5', 2, 1, '2020-03-02 03:42:20.05412+00', 2, NULL),
	('5e5c8079QUKqb2cwc_8Q_OtjvwyWOA', 4, '1,4,5,5', 2, 0, '2020-03-02 03:42:34.054366+00', 3, NULL),
	('5e5c8079QUKqb2cwc_8Q_OtjvwyWOA', 5, '1,5,5,5', 2, 0, '2020-03-02 03:42:48.054612+00', 2, NULL),
	('5e5c8079QUKqb2cwc_8Q_OtjvwyWOA', 6, '3,2,5,5', 4, 0, '2020-03-02 03:43:02.054858+00', 3, NULL),
	('5e5c80d41P9WJiKM8SbfmVx7ZoiVDg', 1, '1,1,3,4', 2, 0, '2020-03-02 03:43:23.055227+00', 3, NULL),
	('5e5c80d41P9WJiKM8SbfmVx7ZoiVDg', 2, '5,3,3,4', 4, 0, '2020-03-02 03:43:37.055473+00', 1, NULL),
	('5e5c80feMtLjM8PfzFUgDoRO4JAh6A', 1, '1,1,6,4', 3, 0, '2020-03-02 03:44:05.055965+00', 1, NULL),
	('5e5c80feMtLjM8PfzFUgDoRO4JAh6A', 2, '1,2,6,4', 3, 0, '2020-03-02 03:44:19.056211+00', 2, NULL),
	('5e5c80feMtLjM8PfzFUgDoRO4JAh6A', 3, '1,4,6,4', 4, 0, '2020-03-02 03:44:33.056457+00', 1, NULL),
	('5e5c81521nbROq7Q75SUQWCtv8OVzg', 1, '1,1,2,2', 1, 1, '2020-03-02 03:45:29.057441+00', 2, NULL),
	('5e5c81521nbROq7Q75SUQWCtv8OVzg', 2, '1,2,3,4', 4, 0, '2020-03-02 03:45:43.057687+00', 2, NULL),
	('5e5c8191ggd9BuYO2n55kf73oQXDfQ', 1, '1,1,2,2', 1, 2, '2020-03-02 03:46:32.058548+00', 2, NULL),
	('5e5c81bb_ngT0JPyUGy9erGvD0K0qg', 1, '1,1,4,1', 2, 0, '2020-03-02 03:47:14.059286+00', 2, NULL),
	('5e5c81bb_ngT0JPyUGy9erGvD0K0qg', 2, '1,2,4,1', 3, 0, '2020-03-02 03:47:28.059532+00', 2, NULL),
	('5e5c81bb_ngT0JPyUGy9erGvD0K0qg', 3, '1,3,4,1', 2, 0, '2020-03-02 03:47:42.059778+00', 2, NULL),
	('5e5c81bb_ngT0JPyUGy9erGvD0K0qg', 4, '1,4,4,1', 2, 0, '2020-03-02 03:47:56.060024+00', 2, NULL),
	('5e5c81bb_ngT0JPyUGy9erGvD0K0qg', 5, '6,2,4,1', 4, 0, '2020-03-02 03:48:10.06027+00', 2, NULL),
	('5e5c82083fskgpYkJpJvQsrNBw1jEQ', 1, '1,1,2,2', 2, 0, '2020-03-02 03:48:31.060639+00', 1, NULL),
	('5e5c8232micUlbUFOMc565RzdHUh6g', 1, '1,1,3,3', 2, 0, '2020-03-02 03:49:13.061377+00', 2, NULL),
	('5e5c8232micUlbUFOMc565RzdHUh6g', 2, '4,4,3,3', 4, 0, '2020-03-02 03:49:27.061623+00', 2, NULL),
	('5e5c826asetS103V-Aj7uBQN8owlGg', 1, '1,1,4,3', 2, 0, '2020-03-02 03:50:09.062361+00', 2, NULL),
	('5e5c826asetS103V-Aj7uBQN8owlGg', 2, '1,2,4,3', 2, 1, '2020-03-02 03:50:23.062607+00', 2, NULL),
	('5e5c826asetS103V-Aj7uBQN8owlGg', 3, '2,5,4,3', 4, 0, '2020-03-02 03:50:37.062853+00', 2, NULL),
	('5e5c829bPP2xgfrdnchiWAU7Y5giww', 1, '1,1,3,2', 2, 0, '2020-03-02 03:50:58.063222+00', 1, NULL),
	('5e5c82ccUSRw_UNVT0cr_CY2ifWWtw', 1, '6,5,5,1', 2, 2, '2020-03-02 03:51:47.064083+00', 2, NULL),
	('5e5c82ccUSRw_UNVT0cr_CY2ifWWtw', 2, '5,6,5,1', 2, 2, '2020-03-02 03:52:01.064329+00', 2, NULL),
	('5e5c82ccUSRw_UNVT0cr_CY2ifWWtw', 3, '5,5,6,1', 4, 0, '2020-03-02 03:52:15.064575+00', 2, NULL),
	('5e5c82fdb9zZov-mj_H0YcZXtfEwpw', 1, '1,1,6,6', 2, 0, '2020-03-02 03:52:36.064944+00', 1, NULL),
	('5e5c83436u2uIrVu8vFxOK4Js3hE6Q', 1, '1,1,4,4', 2, 0, '2020-03-02 03:53:46.066174+00', 2, NULL),
	('5e5c83436u2uIrVu8vFxOK4Js3hE6Q', 2, '5,3,4,4', 4, 0, '2020-03-02 03:54:00.06642+00', 3, NULL),
	('5e5c836dz4QIq2KnJLt6FjyLhwsX8Q', 1, '1,1,3,5', 2, 0, '2020-03-02 03:54:28.066912+00', 3, NULL),
	('5e5c83banT-CVCKPS1v1w8s2evvP3w', 1, '1,1,1,3', 3, 0, '2020-03-02 03:55:45.068265+00', 1, NULL),
	('5e5c83b3Ta9445gPBSwQfsaqtEO3NA', 1, '1,1,3,3', 2, 0, '2020-03-02 03:55:59.068511+00', 2, NULL),
	('5e5c83banT-CVCKPS1v1w8s2evvP3w', 2, '2,1,1,3', 4, 0, '2020-03-02 03:56:13.068757+00', 1, NULL),
	('5e5c8407JCm_RaapJsYq4-jhzMuhSA', 1, '1,1,3,4', 2, 0, '2020-03-02 03:57:02.069618+00', 1, NULL),
	('5e5c843fYpsTQK0IJliRBXIStMdjmQ', 1, '1,1,2,5', 4, 0, '2020-03-02 03:57:58.070602+00', 1, NULL),
	('5e5c8438Uxc8Ia77WGH_uyTPQAFk_A', 1, '3,1,4,5', 4, 0, '2020-03-02 03:58:12.070848+00', 2, NULL),
	('5e5c847euj6r_d7Y4AC7vTmRgfuAjw', 1, '1,1,6,2', 2, 0, '2020-03-02 03:59:01.071709+00', 1, NULL),
	('5e5c8477leGdzw3sgFXCIdgPoGfb1A', 1, '3,4,6,4', 4, 0, '2020-03-02 03:59:15.071955+00', 2, NULL),
	('5e5c84b6Knb1lkNie_wmSEnQANZb6Q', 1, '1,1,4,2', 2, 0, '2020-03-02 03:59:57.072693+00', 1, NULL),
	('5e5c84afy_3D7Rq9dRk2sRzSbUq4Lw', 1, '1,3,2,5', 4, 0, '2020-03-02 04:00:11.072939+00', 2, NULL),
	('5e5c84eeNEah8gQ9W_95Hm4Gp4MXnQ', 1, '1,1,3,1', 2, 0, '2020-03-02 04:00:53.073677+00', 1, NULL),
	('5e5c84e7AQyqVXlJgtb3cPVBdIPfOQ', 1, '3,2,6,4', 4, 0, '2020-03-02 04:01:07.073923+00', 2, NULL),
	('5e5c8526bWVOc8puT3RxUS9Vhq_gug', 1, '1,1,4,6', 2, 0, '2020-03-02 04:01:49.074661+00', 1, NULL),
	('5e5c851fMz7C79cSN9Thmo5usBX0sQ', 1, '2,6,5,6', 4, 0, '2020-03-02 04:02:03.074907+00', 2, NULL),
	('5e5c855e71e9MQ2izTT4iiZJcKqkgg', 1, '1,1,3,4', 2, 0, '2020-03-02 04:02:45.075645+00', 1, NULL),
	('5e5c8557i_rzi7QZVmX-BZ8bgbxMUA', 1, '6,6,6,3', 4, 0, '2020-03-02 04:02:59.075891+00', 2, NULL),
	('5e5c8596DwoSRUmhuEIfeRZofWwJ1w', 1, '1,1,5,1', 2, 0, '2020-03-02 04:03:41.076629+00', 1, NULL),
	('5e5c858fnL2tlzpmj-ajZqXNOs-y3A', 1, '5,1,3,3', 4, 0, '2020-03-02 04:03:55.076875+00', 2, NULL),
	('5e5c85cezdqlLhS-4ZPlPn_2_CERBA', 1, '1,1,5,1', 2, 0, '2020-03-02 04:04:37.077613+00', 1, NULL),
	('5e5c8614poaWpCkQCbwbjkNPXrm05A', 1, '1,1,1,6', 3, 0, '2020-03-02 04:05:47.078843+00', 2, NULL),
	('5e5c8614poaWpCkQCbwbjkNPXrm05A', 2, '1,4,1,6', 4, 0, '2020-03-02 04:06:01.079089+00', 2, NULL),
	('5e5c8637s2BORgHF1ez5P4kIwpqBxA', 1, '1,1,3,2', 2, 0, '2020-03-02 04:06:22.079458+00', 1, NULL);
INSERT INTO public.heartbeat VALUES
	(1, '2020-03-02 03:27:03.038007+00', 0);
INSERT INTO public.matches VALUES
	('5e5c7dc4Gt2OEe0o3WSQ1HdDjB6ZfQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'points', 'finished', NULL, 7, '2020-03-02 03:30:12.041328+00', '2020-03-02 03:31:01.042189+00', '2020-03-02 03:31:01.042189+00', true, NULL, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1303801003, 238004182, '', false),
	('5e5c603855Q417tFr_9sN3iCxud6eA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', 2, 9, '2020-03-02 01:24:08.034932+00', '2020-03-02 03:27:17.038253+00', '2020-03-02 03:27:17.038253+00', true, NULL, NULL, 'abandoned', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1015935191, 14000246, '', false),
	('5e5c6085DiFuQP04H12N4T3UEXUtcQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', 3, 38, '2020-03-02 01:25:25.036285+00', '2020-03-02 03:27:24.038376+00', '2020-03-02 03:27:24.038376+00', true, 3600, NULL, 'forfeit', 2, NULL, NULL, false, false, false, '1', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 416299160, 21000369, '', false),
	('5e5c7e0a9z3tbk_Q49rYqMEZ_xDWIA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'points', 'finished', NULL, 10, '2020-03-02 03:31:22.042558+00', '2020-03-02 03:32:53.044157+00', '2020-03-02 03:32:53.044157+00', true, NULL, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1267655790, 350006150, '', false),
	('5e5c7d23Lg8lmi6iklMzohdd6oscuQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 14, '2020-03-02 03:27:31.038499+00', '2020-03-02 03:29:58.041082+00', '2020-03-02 03:29:58.041082+00', true, NULL, NULL, 'completed', NULL, NULL, NULL, false, false, false, '1', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1934010477, 175003075, '', false),
	('5e5c7e73_a25RvJAL6eqkpsY9QsZVA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'points', 'finished', NULL, 9, '2020-03-02 03:33:07.044403+00', '2020-03-02 03:34:31.045879+00', '2020-03-02 03:34:31.045879+00', true, NULL, NULL, 'completed', NULL, NULL, NULL, false, false, false, '1', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1972009712, 448007872, '', false),
	('5e5c8009BfrZ1mlY8VzhNTenw8zgcQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', NULL, 7, '2020-03-02 03:39:53.051537+00', '2020-03-02 03:40:49.052521+00', '2020-03-02 03:40:49.052521+00', true, NULL, NULL, 'forfeit', 2, NULL, NULL, false, false, false, '1', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1651953127, 826014514, '', false),
	('5e5c7ed5tUT29Qt2FCmihskRFYmrTg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', 2, 8, '2020-03-02 03:34:45.046125+00', '2020-03-02 03:35:48.047232+00', '2020-03-02 03:35:48.047232+00', true, NULL, NULL, 'called_off', 1, NULL, NULL, false, false, false, '2', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 450192191, 525009225, '', false),
	('5e5c8048tfvnv-nEzA4Pjrp0yCdj2g', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', NULL, 3, '2020-03-02 03:40:56.052644+00', '2020-03-02 03:41:10.05289+00', '2020-03-02 03:41:10.05289+00', true, NULL, NULL, 'called_off', 1, NULL, NULL, false, false, false, '', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 464001074, 847014883, '', false),
	('5e5c7f1b0IxcxM0bqYdx8XPmAa9BTA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'points', 'finished', 2, 12, '2020-03-02 03:35:55.047355+00', '2020-03-02 03:37:54.049446+00', '2020-03-02 03:37:54.049446+00', true, NULL, NULL, 'called_off', 1, NULL, NULL, false, false, false, '', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1490202949, 651011439, '', false),
	('5e5c81a6zaRHE2rJBd1d2VKKMTmcmg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'playing', NULL, 11, '2020-03-02 03:46:46.058794+00', '2020-03-02 03:48:31.060639+00', NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1346639615, 1288022632, '', false),
	('5e5c7f99rw99sDu1AQ-0jcCcxwRcOw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'finished', NULL, 47, '2020-03-02 03:38:01.049569+00', '2020-03-02 03:39:46.051414+00', '2020-03-02 03:39:46.051414+00', true, 3600, NULL, 'called_off', 2, NULL, NULL, false, false, false, '2', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1343624672, 763013407, '', false),
	('5e5c813d_HFADaUgJbnH8um35oFqsA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'setting', NULL, 6, '2020-03-02 03:45:01.056949+00', '2020-03-02 03:45:43.057687+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 206919717, 1120019680, '', false),
	('5e5c8175-NU-tNGLtjfW9WGc9kiuqw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 3, NULL, 'points', 'playing', NULL, 6, '2020-03-02 03:45:57.057933+00', '2020-03-02 03:46:32.058548+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 2080294427, 1169020541, '', false),
	('5e5c805dnqYk0Z3aVwrFAsImImKK5A', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 3, 3, 'points', 'finished', NULL, 19, '2020-03-02 03:41:17.053013+00', '2020-03-02 03:44:33.056457+00', '2020-03-02 03:44:33.056457+00', true, NULL, NULL, 'completed', NULL, NULL, NULL, false, false, false, '1', NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1509864274, 1050018450, '', false),
	('5e5c812f269tGk0DjThQL7hBHcU1CA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'waiting', NULL, 2, '2020-03-02 03:44:47.056703+00', '2020-03-02 03:44:54.056826+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1983561863, 1071018819, '', false),
	('5e5c821diBAbpSykdOZDDSQLiIXvpQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'setting', NULL, 6, '2020-03-02 03:48:45.060885+00', '2020-03-02 03:49:27.061623+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, true, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1277950431, 1344023616, '', false),
	('5e5c8255LejidH__3ldiF00yjRMY3Q', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 4, 'rounds_won', 'playing', NULL, 9, '2020-03-02 03:49:41.061869+00', '2020-03-02 03:50:58.063222+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, '5e5c4a679deAnmnBNXI5BDxc57qV9A', 902003476, 1435025215, '', false),
	('5e5c82b0TWZ8CV6aCdFAk7HJp4bu5g', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 3, NULL, 'rounds_won', 'waiting', NULL, 2, '2020-03-02 03:51:12.063468+00', '2020-03-02 03:51:19.063591+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 462577475, 1456025584, '', false),
	('5e5c82bebJSTK1AV3CG3fqXhhNA0KA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'playing', NULL, 8, '2020-03-02 03:51:26.063714+00', '2020-03-02 03:52:36.064944+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 731266918, 1533026937, '', false),
	('5e5c8312fHcqjj-QQKjSJ5BHawkamw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'playing', NULL, 3, '2020-03-02 03:52:50.06519+00', '2020-03-02 03:53:04.065436+00', NULL, true, NULL, NULL, NULL, NULL, '2020-03-02 03:53:04.065436+00', 'move', false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 208125365, 1561027429, '', false),
	('5e5c832798OsKgwWuZD_pvRH9Lb0WQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 3, NULL, 'rounds_won', 'playing', NULL, 10, '2020-03-02 03:53:11.065559+00', '2020-03-02 03:54:28.066912+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 1473085154, 1645028905, '', false),
	('5e5c8382TDwSpBhjraJP_0fgB7uQZA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'setting', NULL, 4, '2020-03-02 03:54:42.067158+00', '2020-03-02 03:55:03.067527+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'duel', false, NULL, NULL, NULL, 216372683, 1680029520, '', false),
	('5e5c83eb-g8oWNrHpcOppUYeM63U1A', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', 1, 7, '2020-03-02 03:56:27.069003+00', '2020-03-02 03:57:16.069864+00', '2020-03-02 03:57:16.069864+00', true, NULL, NULL, 'forfeit', 2, NULL, NULL, false, false, false, '1', NULL, true, false, 'duel', false, NULL, NULL, NULL, 926947960, 1813031857, '', false),
	('5e5c839eHD4jB3tpcKSw9JBifMR_1g', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'playing', NULL, 8, '2020-03-02 03:55:10.06765+00', '2020-03-02 03:56:13.068757+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'duel', false, NULL, NULL, NULL, 1535356383, 1750030750, '', false),
	('5e5c84235BtT_L8igOHwm5BG__85Ug', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 8, '2020-03-02 03:57:23.069987+00', '2020-03-02 03:58:26.071094+00', '2020-03-02 03:58:12.070848+00', true, NULL, NULL, 'completed', NULL, NULL, NULL, false, false, false, '1 2', NULL, true, false, 'duel', false, NULL, NULL, NULL, 1149534702, 1883033087, '', false),
	('5e5c8462rfRixTZNA2KQdF1hf4QpsA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'waiting', NULL, 2, '2020-03-02 03:58:26.071094+00', '2020-03-02 03:58:26.071094+00', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'duel', false, NULL, '5e5c84235BtT_L8igOHwm5BG__85Ug', NULL, 119657164, 1883033087, '', false),
	('5e5c84694TJGLAfl8M8c9m6aF4wxlQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 21, '2020-03-02 03:58:33.071217+00', '2020-03-02 03:59:15.071955+00', '2020-03-02 03:59:15.071955+00', false, 86400, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'duel', true, NULL, NULL, NULL, 844888529, 1932033948, '', false),
	('5e5c84a1d_mdGkVMkvByS0AcXHTrHg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 21, '2020-03-02 03:59:29.072201+00', '2020-03-02 04:00:11.072939+00', '2020-03-02 04:00:11.072939+00', false, 86400, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'duel', true, NULL, NULL, NULL, 309589140, 1988034932, '', false),
	('5e5c84d9fZi0M6IrPB86UxUo__gOGw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 21, '2020-03-02 04:00:25.073185+00', '2020-03-02 04:01:07.073923+00', '2020-03-02 04:01:07.073923+00', false, 86400, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'duel', true, NULL, NULL, NULL, 1900675060, 2044035916, '', false),
	('5e5c8511FsvrWIBMTMCPImZQZwlvvg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 21, '2020-03-02 04:01:21.074169+00', '2020-03-02 04:02:03.074907+00', '2020-03-02 04:02:03.074907+00', false, 86400, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'duel', true, NULL, NULL, NULL, 796529664, 2100036900, '', false),
	('5e5c8549I0HxFsT29XfebOW-gIx58A', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 21, '2020-03-02 04:02:17.075153+00', '2020-03-02 04:02:59.075891+00', '2020-03-02 04:02:59.075891+00', false, 86400, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'duel', true, NULL, NULL, NULL, 2016092551, 2156037884, '', false),
	('5e5c8581uoEvQL9GsNfdFQmRgJvgpw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'finished', NULL, 21, '2020-03-02 04:03:13.076137+00', '2020-03-02 04:03:55.076875+00', '2020-03-02 04:03:55.076875+00', false, 86400, NULL, 'completed', NULL, NULL, NULL, false, false, false, '2', NULL, true, false, 'duel', true, NULL, NULL, NULL, 475325207, 2212038868, '', false),
	('5e5c85b95uiVin4zjPkC6YJFcPCkZg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'playing', NULL, 14, '2020-03-02 04:04:09.077121+00', '2020-03-02 04:04:37.077613+00', NULL, false, 86400, '2020-03-03 04:04:37.077613+00', NULL, NULL, '2020-03-03 03:27:03.038007+00', 'clock', false, false, false, NULL, NULL, true, false, 'duel', true, NULL, NULL, '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', 414907049, 2254039606, '', false),
	('5e5c85e3No4Wtkm7WpFSHeOQv5IJdA', 'super', 5, 8, 12, NULL, false, 'forbidden', 'classic', 2, 2, 'rounds_won', 'waiting', NULL, 1, '2020-03-02 04:04:51.077859+00', '2020-03-02 04:04:51.077859+00', NULL, false, 86400, NULL, NULL, NULL, '2020-03-03 04:04:51.077859+00', 'lapse', false, false, false, NULL, NULL, true, false, 'duel', true, 'super 86400 people', NULL, NULL, 198415312, 0, '', false),
	('5e5c85eaahKir-TXmOoHUuWKfJ3PoA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'setting', NULL, 3, '2020-03-02 04:04:58.077982+00', '2020-03-02 04:05:12.078228+00', NULL, true, 30, NULL, NULL, NULL, NULL, NULL, false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, NULL, 255692551, 2289040221, '', false),
	('5e5c85ffhl6xwhnZems-eABSXVX-qQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 2, NULL, 'rounds_won', 'playing', NULL, 26, '2020-03-02 04:05:19.078351+00', '2020-03-02 04:06:22.079458+00', NULL, true, 604800, '2020-03-09 04:06:22.079458+00', NULL, NULL, '2020-03-09 03:27:03.038007+00', 'clock', false, false, false, NULL, NULL, true, false, 'rounds', false, NULL, NULL, '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', 221063415, 2359041451, '', false);
INSERT INTO public.players VALUES
	('5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', 'Ada O''Neil', 'ada o''neil', false, '2020-03-01 23:50:07.000123+00', NULL, false),
	('5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', '名人', '名人', false, '2020-03-01 23:50:14.000246+00', NULL, false),
	('5e5c4a3dOZead6Ky9KnqECgZni8C3Q', 'robot', 'robot', true, '2020-03-01 23:50:21.000369+00', NULL, false),
	('5e5c4a4bJUeV21W9M40cQj1Ynl0Ung', 'Teacher', 'teacher', false, '2020-03-01 23:50:35.000615+00', NULL, false),
	('5e5c4a52j1XkWhBTKKK6vz_tXxAESQ', 'Second try', 'second try', false, '2020-03-01 23:50:42.000738+00', NULL, false),
	('5e5c4a592BpCM2y7uAaMTDcq5gjOpQ', 'Finished', 'finished', false, '2020-03-01 23:50:49.000861+00', NULL, false),
	('5e5c4a679deAnmnBNXI5BDxc57qV9A', 'Guest 7927', NULL, false, '2020-03-01 23:51:03.001107+00', NULL, true),
	('5e5c4a6eF4zzksusksfnQSVvNCkbvA', 'Grace', 'grace', false, '2020-03-01 23:51:10.00123+00', NULL, false),
	('5e5c4a44N5N2SJ1-Gs9Si50mSUOumQ', NULL, NULL, false, '2020-03-01 23:50:28.000492+00', '2020-03-02 01:11:21.022509+00', false),
	('5e5c4a75uQMy6NFWybDZibZlcebPdg', NULL, NULL, false, '2020-03-01 23:51:17.001353+00', '2020-03-02 01:12:24.023616+00', true),
	('5e5c4a60E0eZQnuolGBLlbo1jmIMQw', NULL, NULL, false, '2020-03-01 23:50:56.000984+00', '2020-03-02 01:23:54.034686+00', false);
INSERT INTO public.ratings VALUES
	('5e5c4a679deAnmnBNXI5BDxc57qV9A', 'classic', false, false, 22.364610506859503, 8.06590141354368, 1342, 0, 0, 1, '2020-03-02 03:59:15.071955+00', -110),
	('5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', 'classic', false, true, 16.486394994755713, 7.280986027871797, 989, 0, 0, 5, '2020-03-02 04:03:55.076875+00', -322),
	('5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', 'classic', false, true, 33.51360500524428, 7.280986027871797, 2011, 5, 0, 0, '2020-03-02 04:03:55.076875+00', 700);
INSERT INTO public.records VALUES
	('5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', 'daily', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 2, 1),
	('5e5c4a3dOZead6Ky9KnqECgZni8C3Q', 'daily', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 1, 1),
	('5e5c4a679deAnmnBNXI5BDxc57qV9A', 'solo', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 4, 1),
	('5e5c4a6eF4zzksusksfnQSVvNCkbvA', 'solo', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 4, 1),
	('5e5c4a679deAnmnBNXI5BDxc57qV9A', 'daily', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 3, 2),
	('5e5c4a679deAnmnBNXI5BDxc57qV9A', 'daily', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 0, 1),
	('5e5c4a6eF4zzksusksfnQSVvNCkbvA', 'daily', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 3, 1),
	('5e5c4a6eF4zzksusksfnQSVvNCkbvA', 'daily', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 0, 1),
	('5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', 'solo', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 0, 2),
	('5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', 'solo', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 3, 1),
	('5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', 'solo', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 2, 1),
	('5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', 'solo', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 2, 1),
	('5e5c4a3dOZead6Ky9KnqECgZni8C3Q', 'solo', 'classic', 4, 6, 10, 0, false, 'forbidden', 'classic', true, false, 1, 1);
INSERT INTO public.refusals VALUES
	('5e5c5e6dhZX-wH2nPZgAIilWdWKV_Q', 1, 0, 'wrong_length', '12', '2020-03-02 01:17:11.028659+00', '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', NULL),
	('5e5c5eacRzzJayxHpVI9l1YoAt5jQA', 1, 0, 'unknown_peg', '=悪', '2020-03-02 01:17:46.029274+00', '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', NULL),
	('5e5c5eacRzzJayxHpVI9l1YoAt5jQA', 2, 0, 'unknown_peg', '=悪', '2020-03-02 01:17:46.029274+00', '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', NULL),
	('5e5c5ed61qjWYQdwK-sohqYo5eFARw', 1, 1, 'inconsistent_guess', '5566', '2020-03-02 01:18:28.030012+00', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', '50a11dcc87cd4e36'),
	('5e5c5ed61qjWYQdwK-sohqYo5eFARw', 2, 1, 'duplicate_guess', '1122', '2020-03-02 01:18:35.030135+00', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL),
	('5e5c5f74LlkLrSb-sFh0_vQ3af_0WA', 1, 1, 'no_guess', 'I give up.', '2020-03-02 01:22:02.032718+00', '5e5c4a52j1XkWhBTKKK6vz_tXxAESQ', NULL);
INSERT INTO public.replies VALUES
	('5993a30d697b1037d9367de3d5e2b933e68950920010cf9c2a05515b1ae2e8b4', 'tUW1Ln8umqdd3BoQsxiGubmSGj5WEIn/RKkXj9PfEGDKljQ39ZewpUbC1Ub5YnqqEFoS8MsnXWfxjrr6WXAIkJHgqFAaus+MGv1mpQ9rQ0n2MMosnPJBOBawYFOMG4O937X0TJ1KYdbthjFEALPPTUYZPvZPBe3xcz5KcivOGoTcMzY4hsTWyLkl883S/z3v0rqkenZCfebOmCFkKT0AeKMEextRCYBSpBlbPFVYtyYMxrHmx4soU47cfs1rQAD0/RZxpzLFIAXwbrSKBvACmr+MnJ71cQadl/r5oE2deg==', '2020-03-02 01:16:15.027675+00');
INSERT INTO public.seats VALUES
	('5e5c603855Q417tFr_9sN3iCxud6eA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c603855Q417tFr_9sN3iCxud6eA', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c6085DiFuQP04H12N4T3UEXUtcQ', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c6085DiFuQP04H12N4T3UEXUtcQ', 2, 'Player 2', NULL, NULL, true, '2020-03-02 03:27:24.038376+00', NULL, NULL, NULL, NULL, NULL, NULL, false, 'timed_out', false),
	('5e5c7d23Lg8lmi6iklMzohdd6oscuQ', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7d23Lg8lmi6iklMzohdd6oscuQ', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7dc4Gt2OEe0o3WSQ1HdDjB6ZfQ', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7dc4Gt2OEe0o3WSQ1HdDjB6ZfQ', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7e0a9z3tbk_Q49rYqMEZ_xDWIA', 1, 'Player 1', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, false, NULL, NULL, NULL, 'finished', '2020-03-02 03:31:22.042558+00', '2020-03-02 03:32:53.044157+00', NULL, false, NULL, false),
	('5e5c7e0a9z3tbk_Q49rYqMEZ_xDWIA', 2, 'Player 2', '5e5c4a679deAnmnBNXI5BDxc57qV9A', NULL, false, NULL, NULL, NULL, 'finished', '2020-03-02 03:31:22.042558+00', '2020-03-02 03:32:53.044157+00', NULL, false, NULL, false),
	('5e5c7e73_a25RvJAL6eqkpsY9QsZVA', 2, 'Computer (best)', NULL, 'best', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7e73_a25RvJAL6eqkpsY9QsZVA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7ed5tUT29Qt2FCmihskRFYmrTg', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7ed5tUT29Qt2FCmihskRFYmrTg', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7f1b0IxcxM0bqYdx8XPmAa9BTA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7f1b0IxcxM0bqYdx8XPmAa9BTA', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7f99rw99sDu1AQ-0jcCcxwRcOw', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c7f99rw99sDu1AQ-0jcCcxwRcOw', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8009BfrZ1mlY8VzhNTenw8zgcQ', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8009BfrZ1mlY8VzhNTenw8zgcQ', 2, 'Player 2', NULL, NULL, true, '2020-03-02 03:40:49.052521+00', NULL, NULL, NULL, NULL, NULL, NULL, false, 'left', false),
	('5e5c8048tfvnv-nEzA4Pjrp0yCdj2g', 1, 'Зоя', NULL, NULL, true, '2020-03-02 03:41:10.05289+00', NULL, NULL, NULL, NULL, NULL, NULL, false, 'left', false),
	('5e5c805dnqYk0Z3aVwrFAsImImKK5A', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c805dnqYk0Z3aVwrFAsImImKK5A', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c805dnqYk0Z3aVwrFAsImImKK5A', 3, 'Player 3', NULL, 'normal', true, '2020-03-02 03:43:51.055719+00', NULL, NULL, NULL, NULL, NULL, NULL, false, 'left', false),
	('5e5c812f269tGk0DjThQL7hBHcU1CA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c813d_HFADaUgJbnH8um35oFqsA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c813d_HFADaUgJbnH8um35oFqsA', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8175-NU-tNGLtjfW9WGc9kiuqw', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8175-NU-tNGLtjfW9WGc9kiuqw', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8175-NU-tNGLtjfW9WGc9kiuqw', 3, 'Player 3', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c81a6zaRHE2rJBd1d2VKKMTmcmg', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c81a6zaRHE2rJBd1d2VKKMTmcmg', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c821diBAbpSykdOZDDSQLiIXvpQ', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c821diBAbpSykdOZDDSQLiIXvpQ', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8255LejidH__3ldiF00yjRMY3Q', 1, 'Player 1', '5e5c4a679deAnmnBNXI5BDxc57qV9A', NULL, false, NULL, NULL, NULL, 'playing', '2020-03-02 03:49:41.061869+00', '2020-03-02 03:50:58.063222+00', NULL, false, NULL, false),
	('5e5c8255LejidH__3ldiF00yjRMY3Q', 2, 'Player 2', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, false, NULL, NULL, NULL, 'playing', '2020-03-02 03:49:41.061869+00', '2020-03-02 03:50:58.063222+00', NULL, false, NULL, false),
	('5e5c82b0TWZ8CV6aCdFAk7HJp4bu5g', 3, 'Computer (normal)', NULL, 'normal', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c82b0TWZ8CV6aCdFAk7HJp4bu5g', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c82bebJSTK1AV3CG3fqXhhNA0KA', 2, 'Computer (easy)', NULL, 'easy', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c82bebJSTK1AV3CG3fqXhhNA0KA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8312fHcqjj-QQKjSJ5BHawkamw', 2, 'Computer (best)', NULL, 'best', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8312fHcqjj-QQKjSJ5BHawkamw', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c832798OsKgwWuZD_pvRH9Lb0WQ', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c832798OsKgwWuZD_pvRH9Lb0WQ', 3, 'Player 3', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c832798OsKgwWuZD_pvRH9Lb0WQ', 2, 'Player 2', NULL, 'normal', true, '2020-03-02 03:54:14.066666+00', NULL, NULL, NULL, NULL, NULL, NULL, false, 'left', false),
	('5e5c8382TDwSpBhjraJP_0fgB7uQZA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8382TDwSpBhjraJP_0fgB7uQZA', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c839eHD4jB3tpcKSw9JBifMR_1g', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c839eHD4jB3tpcKSw9JBifMR_1g', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c83eb-g8oWNrHpcOppUYeM63U1A', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c83eb-g8oWNrHpcOppUYeM63U1A', 2, 'Player 2', NULL, NULL, true, '2020-03-02 03:57:16.069864+00', NULL, NULL, NULL, NULL, NULL, NULL, false, 'left', false),
	('5e5c84235BtT_L8igOHwm5BG__85Ug', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c84235BtT_L8igOHwm5BG__85Ug', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c8462rfRixTZNA2KQdF1hf4QpsA', 1, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c84694TJGLAfl8M8c9m6aF4wxlQ', 1, 'Player 1', '5e5c4a679deAnmnBNXI5BDxc57qV9A', NULL, false, NULL, 1342, -158, 'finished', '2020-03-02 03:58:33.071217+00', '2020-03-02 03:59:15.071955+00', NULL, false, NULL, false),
	('5e5c84694TJGLAfl8M8c9m6aF4wxlQ', 2, 'Player 2', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, false, NULL, 1500, 0, 'finished', '2020-03-02 03:58:33.071217+00', '2020-03-02 03:59:15.071955+00', NULL, false, NULL, false),
	('5e5c84a1d_mdGkVMkvByS0AcXHTrHg', 1, 'Player 1', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, false, NULL, 1342, -158, 'finished', '2020-03-02 03:59:29.072201+00', '2020-03-02 04:00:11.072939+00', NULL, false, NULL, false),
	('5e5c84a1d_mdGkVMkvByS0AcXHTrHg', 2, 'Player 2', '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', NULL, false, NULL, 1658, 158, 'finished', '2020-03-02 03:59:29.072201+00', '2020-03-02 04:00:11.072939+00', NULL, false, NULL, false),
	('5e5c84d9fZi0M6IrPB86UxUo__gOGw', 1, 'Player 1', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, false, NULL, 1221, -121, 'finished', '2020-03-02 04:00:25.073185+00', '2020-03-02 04:01:07.073923+00', NULL, false, NULL, false),
	('5e5c84d9fZi0M6IrPB86UxUo__gOGw', 2, 'Player 2', '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', NULL, false, NULL, 1779, 121, 'finished', '2020-03-02 04:00:25.073185+00', '2020-03-02 04:01:07.073923+00', NULL, false, NULL, false),
	('5e5c8511FsvrWIBMTMCPImZQZwlvvg', 1, 'Player 1', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, false, NULL, 1126, -95, 'finished', '2020-03-02 04:01:21.074169+00', '2020-03-02 04:02:03.074907+00', NULL, false, NULL, false),
	('5e5c8511FsvrWIBMTMCPImZQZwlvvg', 2, 'Player 2', '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', NULL, false, NULL, 1874, 95, 'finished', '2020-03-02 04:01:21.074169+00', '2020-03-02 04:02:03.074907+00', NULL, false, NULL, false),
	('5e5c8549I0HxFsT29XfebOW-gIx58A', 1, 'Player 1', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, false, NULL, 1051, -75, 'finished', '2020-03-02 04:02:17.075153+00', '2020-03-02 04:02:59.075891+00', NULL, false, NULL, false),
	('5e5c8549I0HxFsT29XfebOW-gIx58A', 2, 'Player 2', '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', NULL, false, NULL, 1949, 75, 'finished', '2020-03-02 04:02:17.075153+00', '2020-03-02 04:02:59.075891+00', NULL, false, NULL, false),
	('5e5c8581uoEvQL9GsNfdFQmRgJvgpw', 1, 'Player 1', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, false, NULL, 989, -62, 'finished', '2020-03-02 04:03:13.076137+00', '2020-03-02 04:03:55.076875+00', NULL, false, NULL, false),
	('5e5c8581uoEvQL9GsNfdFQmRgJvgpw', 2, 'Player 2', '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', NULL, false, NULL, 2011, 62, 'finished', '2020-03-02 04:03:13.076137+00', '2020-03-02 04:03:55.076875+00', NULL, false, NULL, false),
	('5e5c85b95uiVin4zjPkC6YJFcPCkZg', 1, 'Player 1', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, false, NULL, NULL, NULL, 'playing', '2020-03-02 04:04:09.077121+00', '2020-03-02 04:04:37.077613+00', NULL, false, NULL, false),
	('5e5c85b95uiVin4zjPkC6YJFcPCkZg', 2, 'Player 2', '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', NULL, false, NULL, NULL, NULL, 'playing', '2020-03-02 04:04:09.077121+00', '2020-03-02 04:04:37.077613+00', NULL, false, NULL, false),
	('5e5c85e3No4Wtkm7WpFSHeOQv5IJdA', 1, 'Player 1', '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', NULL, false, NULL, NULL, NULL, 'waiting', '2020-03-02 04:04:51.077859+00', '2020-03-02 04:04:51.077859+00', 'super 86400 people', false, NULL, false),
	('5e5c85eaahKir-TXmOoHUuWKfJ3PoA', 1, 'Зоя', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c85eaahKir-TXmOoHUuWKfJ3PoA', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c85ffhl6xwhnZems-eABSXVX-qQ', 2, 'Player 2', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e5c85ffhl6xwhnZems-eABSXVX-qQ', 1, 'Player 1', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, false, NULL, NULL, NULL, 'playing', '2020-03-02 04:05:19.078351+00', '2020-03-02 04:06:22.079458+00', NULL, false, NULL, false);
INSERT INTO public.standings VALUES
	('5e5c4a679deAnmnBNXI5BDxc57qV9A', 'classic', false, 1, 4, 4, false),
	('5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', 'classic', false, 2, 5, 2, true),
	('5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', 'classic', false, 1, 2, 2, true),
	('5e5c4a3dOZead6Ky9KnqECgZni8C3Q', 'classic', true, 1, 1, 1, true),
	('5e5c4a6eF4zzksusksfnQSVvNCkbvA', 'classic', false, 1, 4, 4, true);
INSERT INTO public.streaks VALUES
	('5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', 'classic', '2020-03-01', '2020-03-01'),
	('5e5c4a3dOZead6Ky9KnqECgZni8C3Q', 'classic', '2020-03-01', '2020-03-01'),
	('5e5c4a679deAnmnBNXI5BDxc57qV9A', 'classic', '2020-03-01', '2020-03-02'),
	('5e5c4a6eF4zzksusksfnQSVvNCkbvA', 'classic', '2020-03-01', '2020-03-01');
INSERT INTO public.tickets VALUES
	('5e5c5e58m37lU7na0hPqrSr5P9I9pw', '71ba031c393936a86f703c46afcb6fa105f0de8ac0d0ec696390f9873f88301e', 3, NULL, NULL, NULL, false, NULL),
	('5e5c5e58m37lU7na0hPqrSr5P9I9pw', 'fe099cc506026c5c8793b9a92484edc01a35b4ec68e4d07aa9ad852c0027ce6b', 1, NULL, NULL, NULL, true, NULL),
	('5e5c5e58m37lU7na0hPqrSr5P9I9pw', 'f95600aa251db8d2a746a3e1154af5cfcc860296a4237e8e461c0c8568e48855', 2, NULL, NULL, NULL, true, NULL),
	('5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', 'e35128a099a2f27026f3ed99a938f58971ed6acadb31c1c49c11a2dad90defb7', 4, 'Absent', '5e5c4a4bJUeV21W9M40cQj1Ynl0Ung', NULL, false, NULL),
	('5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', 'd33bc86340ed789b83292129ff6ff7dc4ebb0514fc957553095ed4612ecfaa96', 1, 'Zoë', '5e5c4a4bJUeV21W9M40cQj1Ynl0Ung', '5e5c4a52j1XkWhBTKKK6vz_tXxAESQ', true, 1),
	('5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', 'e2e2d428e3c201c3a29919f1328c5aaa6a310bc34c9d812e8d5d2e4c5f19b34a', 2, '=1+1', '5e5c4a4bJUeV21W9M40cQj1Ynl0Ung', '5e5c4a592BpCM2y7uAaMTDcq5gjOpQ', true, NULL),
	('5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', 'ecab095ba074698f87e3875e42fe75f300cba675a2eaf2c6187c0c3e9a1aabce', 3, 'Zoë', '5e5c4a4bJUeV21W9M40cQj1Ynl0Ung', '5e5c4a60E0eZQnuolGBLlbo1jmIMQw', true, NULL);
INSERT INTO public.tokens VALUES
	('5f26fceaad79da6c6b986641adf7c02ef968372d975b8630f1b9b6b3179b6a63', '5e5c4a2fdK3E6EtKxXHdo5VorBCbPw', NULL, NULL),
	('85ac468810f53a661dff6521da055e68e4758beacede3754562b52cf6c7310ef', '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', NULL, NULL),
	('49b08f4a28f955db0f4d7f3ae3e63d4954603a6b03b1583bc510d61e10c3a1cc', '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', NULL, NULL),
	('c5a31a22187f0b2be24096addd9445b4c303e7f01779c032e4a5a114af5d2f7c', '5e5c4a4bJUeV21W9M40cQj1Ynl0Ung', NULL, NULL),
	('e60fb25bd4fadf68630213b538398bef79271631e1460195034b7aed7c21fe5e', '5e5c4a52j1XkWhBTKKK6vz_tXxAESQ', NULL, NULL),
	('593c5b78feb3909b118d4ad9ea32542033902bfdf7c806d92acc1db0e0e3f653', '5e5c4a592BpCM2y7uAaMTDcq5gjOpQ', NULL, NULL),
	('a9bcb919f309ab48582bdc16db4f7898c41be31793e647c8b638a088b760f504', '5e5c4a679deAnmnBNXI5BDxc57qV9A', NULL, NULL),
	('adb8aa45c82e72f5fad297dae198af3eacdec3e00fb0155da5f209906e3d2d0a', '5e5c4a6eF4zzksusksfnQSVvNCkbvA', NULL, NULL),
	('55b67e8c8d812a334eed2caeccf3f864946e914f674d1d8352f3bac7f242eda7', NULL, '5e5c603855Q417tFr_9sN3iCxud6eA', 1),
	('80a2bd9fd412ef066169d99be18e4beb7da44ca841a227d2b6a17df0170ac1e4', NULL, '5e5c603855Q417tFr_9sN3iCxud6eA', 2),
	('992e8b3f7fd1730cb37a2ccd1e8745106b1643d6b8a1b9399b31d9db7c2c9c8b', NULL, '5e5c6085DiFuQP04H12N4T3UEXUtcQ', 1),
	('6c06c2edad20820e20a0652f3caece15f55f16010421e223a7c73b896b786e67', NULL, '5e5c6085DiFuQP04H12N4T3UEXUtcQ', 2),
	('c130f666f7083bcb1719d547096fc4f4cce0beb0838de8f55771a77a8557325e', NULL, '5e5c7d23Lg8lmi6iklMzohdd6oscuQ', 1),
	('e7fee88824630a2e5285efa245f7e8613142f04f9429888020fe55d84ba005b5', NULL, '5e5c7d23Lg8lmi6iklMzohdd6oscuQ', 2),
	('ef260e9217004995c97a14fdcc349d7b2fdbc0c099af9f7e3c9090fa158f03e6', NULL, '5e5c7dc4Gt2OEe0o3WSQ1HdDjB6ZfQ', 1),
	('4d97b04a32316550a01c6e162739f4906078d87f302bf94626d650b6f451bed4', NULL, '5e5c7dc4Gt2OEe0o3WSQ1HdDjB6ZfQ', 2),
	('caa139ac1e58fba0c1e5e1c4dad8fa81506190c74a8f3cead48404d84e285d67', NULL, '5e5c7e73_a25RvJAL6eqkpsY9QsZVA', 1),
	('b3940db0ab67fabb64dab7df5f5a07f83b68a9f52074d05379708bd87a9f2946', NULL, '5e5c7ed5tUT29Qt2FCmihskRFYmrTg', 1),
	('9717062776c76a90f8ae7adf07ac398f296b9cf1f2efd4174935b8e983514840', NULL, '5e5c7ed5tUT29Qt2FCmihskRFYmrTg', 2),
	('b2eb3bac8e1b87087d92a5527753ddc9322741ef9aa68b10613a83e658bee483', NULL, '5e5c7f1b0IxcxM0bqYdx8XPmAa9BTA', 1),
	('e28ca6dc9858348302355489530f9948313315866876d0f031c14378529059c1', NULL, '5e5c7f1b0IxcxM0bqYdx8XPmAa9BTA', 2),
	('8b3871a67879d0db97c5cfb79beaa72b5b570748c2073f459021fff0428fbd62', NULL, '5e5c7f99rw99sDu1AQ-0jcCcxwRcOw', 1),
	('a811ad961b6913f8e3174ba1e894d81932c024f21461179a306bda3b0abce7c7', NULL, '5e5c7f99rw99sDu1AQ-0jcCcxwRcOw', 2),
	('4e974f932ea652c2f50cd1f92a0c77eeb7432f04ff9e561c3d4a9830f4915a9e', NULL, '5e5c8009BfrZ1mlY8VzhNTenw8zgcQ', 1),
	('e3517299f0fa6fbd6b10a6e567832935bb11768bb7fac3d78ed713df75beab10', NULL, '5e5c8009BfrZ1mlY8VzhNTenw8zgcQ', 2),
	('8c063a914a7bc05b58048e97c904ab0ea37a6445252f99f782d5696209f2649f', NULL, '5e5c8048tfvnv-nEzA4Pjrp0yCdj2g', 1),
	('d047551cfd0df497eeaec35c2418a37d4b5e3c85aeeb5417a659f5cd2bb71aa8', NULL, '5e5c805dnqYk0Z3aVwrFAsImImKK5A', 1),
	('e98daa887b082f320124d4b010ebf1f13554a9c0b07440ada317730f290240c7', NULL, '5e5c805dnqYk0Z3aVwrFAsImImKK5A', 2),
	('0deac118940f36ed3cd3fa0ad6a3cf5991e9c4196e7bf0cbe3e94c4f55ca7e98', NULL, '5e5c805dnqYk0Z3aVwrFAsImImKK5A', 3),
	('c031eb5f463711fc087b4e3bf38d698622f630c3356225d95a7a29b15f08931b', NULL, '5e5c812f269tGk0DjThQL7hBHcU1CA', 1),
	('54f24c23d49664de576a3c47d834e0d6cc3395cf063506953aded9b5d7cfeb2a', NULL, '5e5c813d_HFADaUgJbnH8um35oFqsA', 1),
	('31a048a3c4368277b6d019d5fc83ee7d2f645d62b757767e7d592ac81ba0359d', NULL, '5e5c813d_HFADaUgJbnH8um35oFqsA', 2),
	('9e30598bea4bd96f7a40f5becde7c51bc26c23f0dcb09487017a4457994ae820', NULL, '5e5c8175-NU-tNGLtjfW9WGc9kiuqw', 1),
	('49d0a11eab15e77f142b674f9f61bf8f43a1811c0108f15349b20046110854ca', NULL, '5e5c8175-NU-tNGLtjfW9WGc9kiuqw', 2),
	('fce77ea10f43b3c128526acf21b13c723d758489e400246c1588cbca786ee8b2', NULL, '5e5c8175-NU-tNGLtjfW9WGc9kiuqw', 3),
	('9856ecd184416c611aa3eff3b6f6dd75f806af60621b8bdd6432cefe7157751a', NULL, '5e5c81a6zaRHE2rJBd1d2VKKMTmcmg', 1),
	('c50f5b96ef115b442ba909f988de471e9e8cee0929f04691e60a661724fbf741', NULL, '5e5c81a6zaRHE2rJBd1d2VKKMTmcmg', 2),
	('08ec05fcfe99678b5560304b1c1098c3b97a192cc1360355e93853ec82740777', NULL, '5e5c821diBAbpSykdOZDDSQLiIXvpQ', 1),
	('08be1eff4317c5a446460b82f398ba331847d9c822aecd651deaf8f7a370ca22', NULL, '5e5c821diBAbpSykdOZDDSQLiIXvpQ', 2),
	('a1a5248693214d6c6088edbd0f118e2c00b894f74c8655d951c795d6869d5666', NULL, '5e5c82b0TWZ8CV6aCdFAk7HJp4bu5g', 1),
	('4053695e56964aed2b37f8f4c25fb1ede0cae7757cd7092955b9d866bdfc13bd', NULL, '5e5c82bebJSTK1AV3CG3fqXhhNA0KA', 1),
	('a9bfd64c662814bc0e502e021beec3da9467c257d45b0f0de252ffec0e560de3', NULL, '5e5c8312fHcqjj-QQKjSJ5BHawkamw', 1),
	('ab5ad8cb402bc984a3e918852a38dc7a8281ffa916f8465d9e379dec32b55404', NULL, '5e5c832798OsKgwWuZD_pvRH9Lb0WQ', 1),
	('402792175ebb3e331e2383fed0f0eecddddc7a6639ebb6a86e3f348039f0cb3a', NULL, '5e5c832798OsKgwWuZD_pvRH9Lb0WQ', 2),
	('7c849fd7d0ce81124e810f4374841ef76c76ea1842ffa8c18f00a2c89e308267', NULL, '5e5c832798OsKgwWuZD_pvRH9Lb0WQ', 3),
	('012c45b1e462ea9960c57d069ac6ff4e560980aba8969b73a49a1861e534fb1d', NULL, '5e5c8382TDwSpBhjraJP_0fgB7uQZA', 1),
	('e7581c645d8e885d408986a85a39b393df4d6559efa5d1028b97094f13189207', NULL, '5e5c8382TDwSpBhjraJP_0fgB7uQZA', 2),
	('15b3bf4e2d45770d08b02f0f5d54d09514ae1d473c55ca44d277fcba59ff67d7', NULL, '5e5c839eHD4jB3tpcKSw9JBifMR_1g', 1),
	('181d7e35e193abb5513001142b347e61db62ab2c8d3608a2ab0bccce9e655c2b', NULL, '5e5c839eHD4jB3tpcKSw9JBifMR_1g', 2),
	('68ae7e12eec8e203d4b7663c4af7b1d4f6aef5b2339b29167f62fac50e3bb1f1', NULL, '5e5c83eb-g8oWNrHpcOppUYeM63U1A', 1),
	('ac0079d2f48424e93446f95a7312853ef6bde6a7ef1445c1a8b659feaa5f50ba', NULL, '5e5c83eb-g8oWNrHpcOppUYeM63U1A', 2),
	('72ddf0f7a8d785a042b1d1a1b13b1ec43686c51887bc0085b78e3198c6017cdb', NULL, '5e5c84235BtT_L8igOHwm5BG__85Ug', 1),
	('40d362697b502a7ddb2ea3da9c98d0e911a33abe7dec7db49e07f7ae5057868b', NULL, '5e5c84235BtT_L8igOHwm5BG__85Ug', 2),
	('547612a0872ac228467899834c6b7a43688571dd69f8e724a2eab5ff2e580b20', NULL, '5e5c8462rfRixTZNA2KQdF1hf4QpsA', 1),
	('db9440bac4fbebf9116449356cc2eda0bb228fce1e0b758240fe8d6daa492c87', NULL, '5e5c85eaahKir-TXmOoHUuWKfJ3PoA', 1),
	('ba52f8f4a5ce4dc969dd6fa426bfc5ece67a16488deca717eb26a76b6da41841', NULL, '5e5c85eaahKir-TXmOoHUuWKfJ3PoA', 2),
	('c7778961753cd526895b6d6ad267aa5776d2aec043a5cb47ebde96c4d903d307', NULL, '5e5c85ffhl6xwhnZems-eABSXVX-qQ', 2);
INSERT INTO public.trials VALUES
	('5e5c4d7exRqAb1Kv0fn5IfwiN5XtzA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', '試 1', false, '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', '2020-03-02 00:04:14.015006+00', true, true, false, NULL, NULL, true, NULL, NULL),
	('5e5c4de7A603O4og0Oo92Xr3Do5VVQ', 'custom', 2, 2, 10, NULL, false, 'forbidden', 'classic', NULL, true, NULL, '2020-03-02 00:05:59.016851+00', true, true, false, NULL, NULL, true, NULL, NULL),
	('5e5c4df5roUQw5EGYPPbYAt5ngneeQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', '2020-03-02 00:06:13.017097+00', false, true, false, NULL, NULL, true, NULL, NULL),
	('5e5c5d32W0kCoBJKc6J7g5sGOigfpg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a44N5N2SJ1-Gs9Si50mSUOumQ', '2020-03-02 01:11:14.022386+00', true, true, false, NULL, NULL, true, NULL, NULL),
	('5e5c5d71a7EY55G4ABtHybf6icyosg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a75uQMy6NFWybDZibZlcebPdg', '2020-03-02 01:12:17.023493+00', true, true, false, NULL, NULL, true, NULL, NULL),
	('5e5c5dc5xTIdPZIWPnu64Kv1dzHwYA', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', '2020-03-02 01:13:41.024969+00', false, true, false, '5e5c5db7fcjsBIeUwzEQnm00QCBK6A', NULL, true, NULL, NULL),
	('5e5c5e04o39J9EAtfu29PD5Wnrc4sw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', '2020-03-02 01:14:44.026076+00', false, true, false, '5e5c5db7fcjsBIeUwzEQnm00QCBK6A', NULL, true, NULL, NULL),
	('5e5c5e6dY9niFbx8g8HKHMaa2WPvAw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a3dOZead6Ky9KnqECgZni8C3Q', '2020-03-02 01:16:29.027921+00', false, true, false, '5e5c5e58m37lU7na0hPqrSr5P9I9pw', 2, true, NULL, NULL),
	('5e5c5eaclwdPZQLjNVxWs04FLv6mEg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', NULL, false, '5e5c4a36q0Tr5rSDjdjHvkTMtXJqig', '2020-03-02 01:17:32.029028+00', false, true, false, '5e5c5e58m37lU7na0hPqrSr5P9I9pw', 2, true, NULL, NULL),
	('5e5c5f43SAcv9KVFle6sKRKXr1lfOw', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 'v1', false, '5e5c4a52j1XkWhBTKKK6vz_tXxAESQ', '2020-03-02 01:20:03.030627+00', false, true, false, '5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', NULL, true, '{"model": "小"}', 1),
	('5e5c5f74VcZioDXuI44aSeg_fHsRwg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 'v1', false, '5e5c4a52j1XkWhBTKKK6vz_tXxAESQ', '2020-03-02 01:20:52.031488+00', false, true, false, '5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', NULL, true, '{"model": "小"}', NULL),
	('5e5c5fcfhoLzz3AOI1GKulodpW4Lmg', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 'v1', false, '5e5c4a592BpCM2y7uAaMTDcq5gjOpQ', '2020-03-02 01:22:23.033087+00', false, true, false, '5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', NULL, true, '{"model": "小"}', NULL),
	('5e5c601cpsV2rRXO3GHi7EMihf-4eQ', 'classic', 4, 6, 10, NULL, false, 'forbidden', 'classic', 'v1', false, '5e5c4a60E0eZQnuolGBLlbo1jmIMQw', '2020-03-02 01:23:40.03444+00', false, true, false, '5e5c5ef9lBfvmYhlS0FoMfpAelKxQw', NULL, true, '{"model": "小"}', NULL);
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
