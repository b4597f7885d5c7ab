BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0022');
CREATE TABLE challenge_wins (
	game_id TEXT NOT NULL, 
	challenge_id TEXT NOT NULL, 
	guesses_used INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_challenge_wins PRIMARY KEY (game_id), 
	CONSTRAINT fk_challenge_wins_game_id FOREIGN KEY(game_id) REFERENCES games (id), 
	CONSTRAINT fk_challenge_wins_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id)
);
INSERT INTO "challenge_wins" VALUES('5e5c4e0aXh1d0o-FY4WsVPMtmyIkVw','5e5c4e03dZ5xRV5iK5QbUokV5rzBrw',3,56.001,'2020-03-02 00:06:34.017466');
INSERT INTO "challenge_wins" VALUES('5e5c4e11ZmFqjTJD4WTrs89VfomQ-A','5e5c4e03dZ5xRV5iK5QbUokV5rzBrw',2,77.001,'2020-03-02 00:06:41.017589');
INSERT INTO "challenge_wins" VALUES('5e5c5c8aghog89-Xj4Ot4tZMvi003g','5e5c5c83eXPrn5CgfDy9dRtHkT5THQ',2,21.0,'2020-03-02 01:08:26.019434');
INSERT INTO "challenge_wins" VALUES('5e5c5cdeDh1wbInz49vpnjW1Q_SAew','5e5c5cd7zrxicC-64ijtgviWMolgrg',2,21.0,'2020-03-02 01:09:50.020910');
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	pegs INTEGER NOT NULL, 
	colors INTEGER NOT NULL, 
	max_guesses INTEGER NOT NULL, 
	max_copies INTEGER, 
	distinct_guesses BOOLEAN NOT NULL, 
	blanks TEXT NOT NULL, 
	palette TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	secret_source TEXT NOT NULL, 
	label TEXT, 
	maker_id TEXT NOT NULL, 
	entrants INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	closes_at DATETIME NOT NULL, leading_zero BOOLEAN DEFAULT 1 NOT NULL, consistent_guesses BOOLEAN DEFAULT 0 NOT NULL, closed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_challenges PRIMARY KEY (id), 
	CONSTRAINT fk_challenges_maker_id FOREIGN KEY(maker_id) REFERENCES players (id)
);
INSERT INTO "challenges" VALUES('5e5c4e03dZ5xRV5iK5QbUokV5rzBrw','classic',4,6,10,NULL,0,'forbidden','classic','3,2,6,1','random',NULL,'5e5c4a75oQTqN_TK-z7Zdb_iDiz3nQ',4,13,'2020-03-02 00:06:27.017343','2020-03-02 01:06:27.017343',1,0,1);
INSERT INTO "challenges" VALUES('5e5c5c83eXPrn5CgfDy9dRtHkT5THQ','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','chosen','挑戦','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',3,8,'2020-03-02 01:08:19.019311','2020-03-09 01:08:19.019311',1,0,0);
INSERT INTO "challenges" VALUES('5e5c5cd7zrxicC-64ijtgviWMolgrg','super',5,8,12,NULL,0,'forbidden','classic','6,7,8,7,5','random',NULL,'5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',3,8,'2020-03-02 01:09:43.020787','2020-04-01 01:09:43.020787',1,0,0);
CREATE TABLE competition_members (
	player_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	competition_id TEXT NOT NULL, 
	CONSTRAINT pk_competition_members PRIMARY KEY (player_id, kind, created_at, competition_id), 
	CONSTRAINT fk_competition_members_player_id FOREIGN KEY(player_id) REFERENCES players (id)
)
 WITHOUT ROWID

;
INSERT INTO "competition_members" VALUES('5e5c4a2fjS-k0H-sgLXom73uD0XqHQ','challenge','2020-03-02 00:06:27.017343','5e5c4e03dZ5xRV5iK5QbUokV5rzBrw');
INSERT INTO "competition_members" VALUES('5e5c4a2fjS-k0H-sgLXom73uD0XqHQ','challenge','2020-03-02 01:08:19.019311','5e5c5c83eXPrn5CgfDy9dRtHkT5THQ');
INSERT INTO "competition_members" VALUES('5e5c4a2fjS-k0H-sgLXom73uD0XqHQ','challenge','2020-03-02 01:09:43.020787','5e5c5cd7zrxicC-64ijtgviWMolgrg');
INSERT INTO "competition_members" VALUES('5e5c4a2fjS-k0H-sgLXom73uD0XqHQ','contest','2020-03-02 01:13:27.024723','5e5c5db7zH4zW8pXmOBQiU8LarSMbw');
INSERT INTO "competition_members" VALUES('5e5c4a2fjS-k0H-sgLXom73uD0XqHQ','contest','2020-03-02 01:16:08.027552','5e5c5e58yhTMslhY0eiyp5r6cGU5JQ');
INSERT INTO "competition_members" VALUES('5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w','challenge','2020-03-02 00:06:27.017343','5e5c4e03dZ5xRV5iK5QbUokV5rzBrw');
INSERT INTO "competition_members" VALUES('5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w','challenge','2020-03-02 01:08:19.019311','5e5c5c83eXPrn5CgfDy9dRtHkT5THQ');
INSERT INTO "competition_members" VALUES('5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w','challenge','2020-03-02 01:09:43.020787','5e5c5cd7zrxicC-64ijtgviWMolgrg');
INSERT INTO "competition_members" VALUES('5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w','contest','2020-03-02 01:13:27.024723','5e5c5db7zH4zW8pXmOBQiU8LarSMbw');
INSERT INTO "competition_members" VALUES('5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w','contest','2020-03-02 01:16:08.027552','5e5c5e58yhTMslhY0eiyp5r6cGU5JQ');
INSERT INTO "competition_members" VALUES('5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q','contest','2020-03-02 01:13:27.024723','5e5c5db7zH4zW8pXmOBQiU8LarSMbw');
INSERT INTO "competition_members" VALUES('5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q','contest','2020-03-02 01:16:08.027552','5e5c5e58yhTMslhY0eiyp5r6cGU5JQ');
INSERT INTO "competition_members" VALUES('5e5c4a4bbv_Tn1ficjTLJvD0vuoKSg','contest','2020-03-02 01:18:49.030381','5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg');
INSERT INTO "competition_members" VALUES('5e5c4a52dGHh9p0gv8dRPEDHUHVhEg','contest','2020-03-02 01:18:49.030381','5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg');
INSERT INTO "competition_members" VALUES('5e5c4a596XlkB0jvQPMqNKXg0ESobg','contest','2020-03-02 01:18:49.030381','5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg');
INSERT INTO "competition_members" VALUES('5e5c4a60VoDJfUf1fy4a1VQYiPvmSg','contest','2020-03-02 01:18:49.030381','5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg');
INSERT INTO "competition_members" VALUES('5e5c4a679p6rpjDpLjz0GO8B-VM9Xg','challenge','2020-03-02 00:06:27.017343','5e5c4e03dZ5xRV5iK5QbUokV5rzBrw');
INSERT INTO "competition_members" VALUES('5e5c4a679p6rpjDpLjz0GO8B-VM9Xg','challenge','2020-03-02 01:08:19.019311','5e5c5c83eXPrn5CgfDy9dRtHkT5THQ');
INSERT INTO "competition_members" VALUES('5e5c4a679p6rpjDpLjz0GO8B-VM9Xg','challenge','2020-03-02 01:09:43.020787','5e5c5cd7zrxicC-64ijtgviWMolgrg');
INSERT INTO "competition_members" VALUES('5e5c4a6ejH_6nv5cvKnWswi0D6o4uA','challenge','2020-03-02 01:08:19.019311','5e5c5c83eXPrn5CgfDy9dRtHkT5THQ');
INSERT INTO "competition_members" VALUES('5e5c4a6ejH_6nv5cvKnWswi0D6o4uA','challenge','2020-03-02 01:09:43.020787','5e5c5cd7zrxicC-64ijtgviWMolgrg');
INSERT INTO "competition_members" VALUES('5e5c4a75oQTqN_TK-z7Zdb_iDiz3nQ','challenge','2020-03-02 00:06:27.017343','5e5c4e03dZ5xRV5iK5QbUokV5rzBrw');
CREATE TABLE contests (
	id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	blanks TEXT NOT NULL, 
	palette TEXT NOT NULL, 
	pegs INTEGER NOT NULL, 
	colors INTEGER NOT NULL, 
	max_guesses INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	entrants INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	max_copies INTEGER, 
	distinct_guesses BOOLEAN NOT NULL, 
	needs_ticket BOOLEAN NOT NULL, 
	closed BOOLEAN NOT NULL, 
	leading_zero BOOLEAN DEFAULT 1 NOT NULL, 
	consistent_guesses BOOLEAN DEFAULT 0 NOT NULL, 
	label TEXT, 
	maker_id TEXT NOT NULL, 
	max_refusals INTEGER, 
	created_at DATETIME NOT NULL, 
	closes_at DATETIME NOT NULL, rank_by TEXT DEFAULT 'score' NOT NULL, opens_at DATETIME, opened BOOLEAN DEFAULT 1 NOT NULL, voided INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_contests PRIMARY KEY (id), 
	CONSTRAINT fk_contests_maker_id FOREIGN KEY(maker_id) REFERENCES players (id)
);
INSERT INTO "contests" VALUES('5e5c5db7zH4zW8pXmOBQiU8LarSMbw','classic','forbidden','classic',4,6,10,2,2,7,NULL,0,0,1,1,0,NULL,'5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,'2020-03-02 01:13:27.024723','2020-03-02 01:15:47.027183','adjusted_score','2020-03-02 01:13:27.024723',1,0);
INSERT INTO "contests" VALUES('5e5c5e58yhTMslhY0eiyp5r6cGU5JQ','classic','forbidden','classic',4,6,10,2,2,7,NULL,0,1,0,1,0,'大会','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',2,'2020-03-02 01:16:08.027552','2020-04-01 01:16:08.027552','adjusted_score','2020-03-02 01:16:08.027552',1,0);
INSERT INTO "contests" VALUES('5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg','classic','forbidden','classic',4,6,10,2,3,12,NULL,0,1,0,1,0,'Lesson','5e5c4a4bbv_Tn1ficjTLJvD0vuoKSg',NULL,'2020-03-02 01:18:49.030381','2020-04-01 01:19:42.030258','adjusted_score','2020-03-02 01:19:42.030258',1,1);
CREATE TABLE dailies (
	date DATE NOT NULL, 
	variant TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	CONSTRAINT pk_dailies PRIMARY KEY (date, variant)
);
INSERT INTO "dailies" VALUES('2020-03-01','classic','6,3,4,2');
INSERT INTO "dailies" VALUES('2020-03-01','super','8,4,5,8,3');
INSERT INTO "dailies" VALUES('2020-03-02','classic','5,3,1,2');
INSERT INTO "dailies" VALUES('2020-02-23','classic','1,1,4,1');
CREATE TABLE daily_counts (
	date DATE NOT NULL, 
	variant TEXT NOT NULL, 
	bot BOOLEAN NOT NULL, 
	status TEXT NOT NULL, 
	guesses_used INTEGER NOT NULL, 
	tries INTEGER NOT NULL, 
	CONSTRAINT pk_daily_counts PRIMARY KEY (date, variant, bot, status, guesses_used)
)
 WITHOUT ROWID

;
INSERT INTO "daily_counts" VALUES('2020-03-01','classic',0,'lost',10,1);
INSERT INTO "daily_counts" VALUES('2020-03-01','classic',0,'won',2,1);
INSERT INTO "daily_counts" VALUES('2020-03-01','classic',0,'won',3,2);
INSERT INTO "daily_counts" VALUES('2020-03-01','classic',1,'won',1,1);
INSERT INTO "daily_counts" VALUES('2020-03-02','classic',0,'resigned',0,1);
INSERT INTO "daily_counts" VALUES('2020-03-02','classic',0,'won',3,1);
CREATE TABLE daily_results (
	player_id TEXT NOT NULL, 
	date DATE NOT NULL, 
	variant TEXT NOT NULL, 
	bot BOOLEAN NOT NULL, 
	listed BOOLEAN NOT NULL, 
	status TEXT NOT NULL, 
	guesses_used INTEGER NOT NULL, 
	finished_at DATETIME NOT NULL, 
	CONSTRAINT pk_daily_results PRIMARY KEY (player_id, date, variant), 
	CONSTRAINT fk_daily_results_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "daily_results" VALUES('5e5c4a2fjS-k0H-sgLXom73uD0XqHQ','2020-03-01','classic',0,1,'won',2,'2020-03-01 23:51:38.001722');
INSERT INTO "daily_results" VALUES('5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q','2020-03-01','classic',1,1,'won',1,'2020-03-01 23:51:52.001968');
INSERT INTO "daily_results" VALUES('5e5c4a679p6rpjDpLjz0GO8B-VM9Xg','2020-03-01','classic',0,0,'won',3,'2020-03-01 23:54:40.004920');
INSERT INTO "daily_results" VALUES('5e5c4a679p6rpjDpLjz0GO8B-VM9Xg','2020-03-02','classic',0,0,'won',3,'2020-03-01 23:55:08.005412');
INSERT INTO "daily_results" VALUES('5e5c4a6ejH_6nv5cvKnWswi0D6o4uA','2020-03-01','classic',0,1,'won',3,'2020-03-01 23:56:04.006396');
INSERT INTO "daily_results" VALUES('5e5c4a75oQTqN_TK-z7Zdb_iDiz3nQ','2020-03-01','classic',0,0,'lost',10,'2020-03-01 23:57:21.007749');
INSERT INTO "daily_results" VALUES('5e5c4a6ejH_6nv5cvKnWswi0D6o4uA','2020-03-02','classic',0,1,'resigned',0,'2020-03-01 23:57:35.007995');
CREATE TABLE entries (
	trial_id TEXT NOT NULL, 
	contest_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	ticket INTEGER, 
	games INTEGER NOT NULL, 
	total INTEGER NOT NULL, 
	squares INTEGER NOT NULL, 
	won INTEGER NOT NULL, 
	playing INTEGER NOT NULL, 
	refusals INTEGER NOT NULL, 
	standard_error DOUBLE, adjusted_total BIGINT, adjusted_squares BIGINT, adjusted_error DOUBLE, rank_key INTEGER DEFAULT '0' NOT NULL, attempt INTEGER DEFAULT '1' NOT NULL, 
	CONSTRAINT pk_entries PRIMARY KEY (trial_id), 
	CONSTRAINT fk_entries_trial_id FOREIGN KEY(trial_id) REFERENCES trials (id), 
	CONSTRAINT fk_entries_contest_id FOREIGN KEY(contest_id) REFERENCES contests (id), 
	CONSTRAINT fk_entries_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "entries" VALUES('5e5c5dc57BKfVQyu2BnFuyYgzF1wLQ','5e5c5db7zH4zW8pXmOBQiU8LarSMbw','5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q',NULL,2,14,130,1,1,0,4.0,15998014771,145980151652,3.001,79990,1);
INSERT INTO "entries" VALUES('5e5c5e04u3lx4r2oNJp8cIrWzlvm2A','5e5c5db7zH4zW8pXmOBQiU8LarSMbw','5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',NULL,2,3,5,2,0,0,0.5,9579894697,45892856706,0.0532,47899,1);
INSERT INTO "entries" VALUES('5e5c5e6dau4v1mJuxBIM_bKVqac1Ng','5e5c5e58yhTMslhY0eiyp5r6cGU5JQ','5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q',1,2,13,125,1,1,1,4.5,15840920419,144434510504,3.0795,79205,1);
INSERT INTO "entries" VALUES('5e5c5eacEPk3XURJRwwjsh4F9xUEkg','5e5c5e58yhTMslhY0eiyp5r6cGU5JQ','5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',2,2,22,242,0,0,2,0.0,22000000000,242000000000,0.0,110000,1);
INSERT INTO "entries" VALUES('5e5c5f74JQ0PMEIFbwGpMbrauId_KQ','5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg','5e5c4a52dGHh9p0gv8dRPEDHUHVhEg',1,2,14,130,1,1,1,4.0,16147848693,147500346167,2.9261,80739,2);
INSERT INTO "entries" VALUES('5e5c5fcfXXckkr2vwKH6xhWlgUcG-g','5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg','5e5c4a596XlkB0jvQPMqNKXg0ESobg',2,2,4,8,2,0,0,0.0,9629358698,46362274468,0.0,48147,1);
INSERT INTO "entries" VALUES('5e5c601cBbO4ks7rEo7xdfSu_FhN7Q','5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg','5e5c4a60VoDJfUf1fy4a1VQYiPvmSg',3,2,22,242,0,2,0,0.0,22000000000,242000000000,0.0,110000,1);
CREATE TABLE erasures (
	player_id TEXT NOT NULL, 
	progress TEXT NOT NULL, 
	due_at DATETIME NOT NULL, 
	CONSTRAINT pk_erasures PRIMARY KEY (player_id), 
	CONSTRAINT fk_erasures_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "erasures" VALUES('5e5c4a60VoDJfUf1fy4a1VQYiPvmSg','solo_games','2020-03-02 01:24:01.034809');
CREATE TABLE "games" (
	id TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	pegs INTEGER NOT NULL, 
	colors INTEGER NOT NULL, 
	max_guesses INTEGER NOT NULL, 
	max_copies INTEGER, 
	distinct_guesses BOOLEAN NOT NULL, 
	blanks TEXT NOT NULL, 
	palette TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	salt TEXT NOT NULL, 
	secret_source TEXT NOT NULL, 
	status TEXT NOT NULL, 
	guesses_used INTEGER NOT NULL, 
	first_hint_after INTEGER, 
	ranked BOOLEAN NOT NULL, 
	version INTEGER NOT NULL, 
	restarted_from TEXT, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	player_id TEXT, 
	daily_date DATE, 
	match_id TEXT, 
	round_number INTEGER, 
	seats INTEGER, 
	trial_id TEXT, 
	trial_position INTEGER, 
	challenge_id TEXT, hints BOOLEAN DEFAULT 1 NOT NULL, client TEXT, leading_zero BOOLEAN DEFAULT 1 NOT NULL, consistent_guesses BOOLEAN DEFAULT 0 NOT NULL, held BOOLEAN DEFAULT 0 NOT NULL, contest_id TEXT, refusals INTEGER DEFAULT '0' NOT NULL, luck BIGINT, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_trial_id FOREIGN KEY(trial_id) REFERENCES trials (id), 
	CONSTRAINT fk_games_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_games_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT ck_games_guesses_used CHECK (guesses_used BETWEEN 0 AND max_guesses), 
	CONSTRAINT ck_games_trial CHECK ((mode = 'trial') = (trial_id IS NOT NULL)), 
	CONSTRAINT ck_games_secret_source CHECK (secret_source IN ('random', 'seeded', 'chosen')), 
	CONSTRAINT fk_games_restarted_from FOREIGN KEY(restarted_from) REFERENCES games (id), 
	CONSTRAINT ck_games_match CHECK ((mode = 'match') = (match_id IS NOT NULL)), 
	CONSTRAINT ck_games_status CHECK (status IN ('playing', 'won', 'lost', 'resigned')), 
	CONSTRAINT ck_games_daily CHECK (mode <> 'daily' OR daily_date IS NOT NULL), 
	CONSTRAINT ck_games_finished_at CHECK ((status = 'playing') = (finished_at IS NULL)), 
	CONSTRAINT fk_games_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id), 
	CONSTRAINT ck_games_mode CHECK (mode IN ('solo', 'daily', 'match', 'trial', 'challenge')), 
	CONSTRAINT ck_games_challenge CHECK ((mode = 'challenge') = (challenge_id IS NOT NULL))
);
INSERT INTO "games" VALUES('5e5c4a7caPfWmP98uaADA0E7Ul5UUA','daily','classic',4,6,10,NULL,0,'forbidden','classic','6,3,4,2','c4c0a81af2167808ccce67c51fee0aa6','random','won',2,NULL,1,3,NULL,'2020-03-01 23:51:24.001476','2020-03-01 23:51:38.001722','2020-03-01 23:51:38.001722','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4a9145kh0dtJNf60yADevXWtGw','daily','classic',4,6,10,NULL,0,'forbidden','classic','6,3,4,2','28ace52aeb428fa6e9f5f7aaae74d559','random','won',1,NULL,1,2,NULL,'2020-03-01 23:51:45.001845','2020-03-01 23:51:52.001968','2020-03-01 23:51:52.001968','5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4a9f1eTm6lCrqMoaVIKvPWzi7Q','daily','classic',4,6,10,NULL,0,'forbidden','classic','6,3,4,2','afcd17234062b7dfe0c9aaeabaf28a34','random','playing',1,NULL,1,2,NULL,'2020-03-01 23:51:59.002091','2020-03-01 23:52:06.002214',NULL,'5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4aad4JWwMr7o4ldWPS7Jj0PTrQ','daily','super',5,8,12,NULL,0,'forbidden','classic','8,4,5,8,3','629cd3a3af4c7dae517f724bdc84205a','random','resigned',1,NULL,1,3,NULL,'2020-03-01 23:52:13.002337','2020-03-01 23:52:27.002583','2020-03-01 23:52:27.002583',NULL,'2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4abbAu3GaJKpG7ekeygUunnhSw','solo','super',5,8,12,NULL,0,'forbidden','classic','8,4,5,8,3','042cec165bdc4acb7886c80b1aa7bdd5','random','playing',0,NULL,0,1,'5e5c4aad4JWwMr7o4ldWPS7Jj0PTrQ','2020-03-01 23:52:27.002583','2020-03-01 23:52:27.002583',NULL,NULL,'2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4ac2l9ORnXkiPo36_APu4X-rjA','solo','classic',4,6,10,NULL,0,'forbidden','classic','3,1,5,1','f1ea0f456123596de42cdf8535afcdf1','random','won',4,NULL,1,5,NULL,'2020-03-01 23:52:34.002706','2020-03-01 23:53:02.003198','2020-03-01 23:53:02.003198','5e5c4a679p6rpjDpLjz0GO8B-VM9Xg',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4ae5PLcx5WWoi2LztCLqPSbwtQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','1,3,5,5','d180f30157a172f8104eb643089d538d','random','won',4,NULL,1,5,NULL,'2020-03-01 23:53:09.003321','2020-03-01 23:53:37.003813','2020-03-01 23:53:37.003813','5e5c4a6ejH_6nv5cvKnWswi0D6o4uA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4b08AO5ZZoxPZN5c752wmesLpg','solo','classic',4,6,10,NULL,0,'forbidden','classic','5,3,2,4','4161e68342391b078491410b87828b7d','random','won',4,NULL,1,5,NULL,'2020-03-01 23:53:44.003936','2020-03-01 23:54:12.004428','2020-03-01 23:54:12.004428','5e5c4a75oQTqN_TK-z7Zdb_iDiz3nQ',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4b2bN8T-T3NW1Q2t_TxU7Tc0gw','daily','classic',4,6,10,NULL,0,'forbidden','classic','6,3,4,2','208a417963650b0780f48b8e059c46c0','random','won',3,NULL,1,4,NULL,'2020-03-01 23:54:19.004551','2020-03-01 23:54:40.004920','2020-03-01 23:54:40.004920','5e5c4a679p6rpjDpLjz0GO8B-VM9Xg','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4b47XSIDCtdgEqRVdRAQHZcrRQ','daily','classic',4,6,10,NULL,0,'forbidden','classic','5,3,1,2','56f7ee369a231c61a3386e70806835f2','random','won',3,NULL,1,4,NULL,'2020-03-01 23:54:47.005043','2020-03-01 23:55:08.005412','2020-03-01 23:55:08.005412','5e5c4a679p6rpjDpLjz0GO8B-VM9Xg','2020-03-02',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4b63-BgI9z6urH-BYZH8x9iuew','daily','classic',4,6,10,NULL,0,'forbidden','classic','1,1,4,1','a25bb54550290949486b1637d862b80f','random','won',3,NULL,0,4,NULL,'2020-03-01 23:55:15.005535','2020-03-01 23:55:36.005904','2020-03-01 23:55:36.005904','5e5c4a679p6rpjDpLjz0GO8B-VM9Xg','2020-02-23',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4b7fA8aetPbBS52xrsut_-Urkg','daily','classic',4,6,10,NULL,0,'forbidden','classic','6,3,4,2','cdae6ceaa09815dfecacbc6d0bafe3f3','random','won',3,NULL,1,4,NULL,'2020-03-01 23:55:43.006027','2020-03-01 23:56:04.006396','2020-03-01 23:56:04.006396','5e5c4a6ejH_6nv5cvKnWswi0D6o4uA','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4b9bwX2X5RnXY9D4llxnmTYSDg','daily','classic',4,6,10,NULL,0,'forbidden','classic','6,3,4,2','55fccfe60b0b53d583897e39990b8d01','random','lost',10,NULL,1,11,NULL,'2020-03-01 23:56:11.006519','2020-03-01 23:57:21.007749','2020-03-01 23:57:21.007749','5e5c4a75oQTqN_TK-z7Zdb_iDiz3nQ','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4be8pSO_vxbOgjpHOeAjhq3Nxw','daily','classic',4,6,10,NULL,0,'forbidden','classic','5,3,1,2','0d6a8b61790dd2d61b779a4f343ab9ae','random','resigned',0,NULL,1,2,NULL,'2020-03-01 23:57:28.007872','2020-03-01 23:57:35.007995','2020-03-01 23:57:35.007995','5e5c4a6ejH_6nv5cvKnWswi0D6o4uA','2020-03-02',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4bf6p2-vWtMN66CWVkPHVYORTg','solo','classic',4,6,10,NULL,0,'forbidden','classic','6,3,1,4','284f50eca3f89c945bbfb71ee84a0282','random','playing',0,NULL,1,1,NULL,'2020-03-01 23:57:42.008118','2020-03-01 23:57:42.008118',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4bfd2o0QrzDoSwOFVzlPIGVrQQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','1,5,5,1','a04fbe53ac2bb4386099eb13b137f17a','random','playing',1,NULL,1,2,NULL,'2020-03-01 23:57:49.008241','2020-03-01 23:57:56.008364',NULL,'5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4c0bWi7lL3mzggG_NlAHduICiA','solo','classic',4,6,10,NULL,0,'forbidden','classic','6,1,1,2','cc09bbfcffa1919b1d76b1e7221b6bff','random','lost',10,NULL,1,11,NULL,'2020-03-01 23:58:03.008487','2020-03-01 23:59:13.009717','2020-03-01 23:59:13.009717','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4c584zX8xR-W884s4wWmXf4xGA','solo','classic',4,6,10,NULL,0,'forbidden','classic','6,5,4,3','ea400dda60b27f488f939c1a5bca426e','chosen','resigned',0,NULL,0,2,NULL,'2020-03-01 23:59:20.009840','2020-03-01 23:59:27.009963','2020-03-01 23:59:27.009963',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4c66HDeLoEoUJRY0ovkKwSIHKQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','3,6,4,3','c2b7f48c7d55e34c8c9b202d281c8292','seeded','won',2,NULL,0,3,NULL,'2020-03-01 23:59:34.010086','2020-03-01 23:59:48.010332','2020-03-01 23:59:48.010332',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4c7b4lLqrpKqBqRp9RGouQT5Rg','solo','classic',4,6,10,NULL,0,'forbidden','classic','4,4,1,6','1158ad9235936a89f6f06cb39736c273','random','playing',1,1,0,3,NULL,'2020-03-01 23:59:55.010455','2020-03-02 00:00:16.010824',NULL,'5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4c97E5UBIBvurVqHMmjoPbfhSQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','1,4,6,2','1834db6b6979df33fc5ba6ee9469f397','random','resigned',1,NULL,1,3,NULL,'2020-03-02 00:00:23.010947','2020-03-02 00:00:37.011193','2020-03-02 00:00:37.011193','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4ca5YMMPrbpqHFXUN_3qGqqibA','solo','classic',4,6,10,NULL,0,'forbidden','classic','1,4,6,2','89409356c9c58457ad56a452aaba759a','random','playing',0,NULL,0,1,'5e5c4c97E5UBIBvurVqHMmjoPbfhSQ','2020-03-02 00:00:37.011193','2020-03-02 00:00:37.011193',NULL,'5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4cacZZor4_0qJ_W3aPsGt9Alqg','solo','custom',4,6,10,NULL,0,'partial','classic','1,2,3,4','cc35d2d5e9f43ac26bc328483fdc9171','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 00:00:44.011316','2020-03-02 00:00:51.011439',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4cbaYGZkUxsnep0IeUrXlrdXEw','solo','custom',4,6,10,NULL,0,'color','classic','1,_,3,3','1c5ac9a65bb87b4f33925854885d16d2','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 00:00:58.011562','2020-03-02 00:01:05.011685',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4cc8NfIjpcg2oUplDtjIb7Y2jA','solo','bulls-and-cows',4,10,10,1,1,'forbidden','digits','0,1,2,3','3d4efc6d574620f493cfab10059c7240','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 00:01:12.011808','2020-03-02 00:01:19.011931',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4cd61WKxmbu72WaTYf4qiCB40w','solo','bulls-and-cows-no-leading-zero',4,10,10,1,1,'forbidden','digits','1,0,2,3','3cd73e7427a169ce67cf947c066dcd1a','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 00:01:26.012054','2020-03-02 00:01:33.012177',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',0,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4ce4aNrJpv793oUsrDMnTNIHOg','solo','baseball',3,9,10,1,1,'forbidden','numbers','1,5,9','f151aa4062d23b22dcf91f4a0d8e30c4','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 00:01:40.012300','2020-03-02 00:01:47.012423',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4cf2vqMhoVNkOfAqpM_espw4qw','solo','custom',3,4,2,2,0,'forbidden','symbols','1,1,2','16e8e59daa5f1af3f46cd6af28b56566','chosen','won',2,NULL,0,3,NULL,'2020-03-02 00:01:54.012546','2020-03-02 00:02:08.012792','2020-03-02 00:02:08.012792',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4d07kCwWsIBJ-e1qf5NuhhA25w','solo','classic',4,6,10,NULL,0,'forbidden','classic','5,6,5,2','1da6f16106ad9ac75e1570f84c112a14','random','playing',0,NULL,1,1,NULL,'2020-03-02 00:02:15.012915','2020-03-02 00:02:15.012915',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'https://a.example',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4d0eDtUF8nPeTl1OI-zF0MVz2w','solo','classic',4,6,10,NULL,0,'forbidden','classic','3,5,4,4','4f25618daec9a23578a76e7e1aebff2a','random','playing',0,NULL,1,1,NULL,'2020-03-02 00:02:22.013038','2020-03-02 00:02:22.013038',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'curl',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4d15rpq5gRWo4M1psFvSfIhcew','solo','classic',4,6,10,NULL,0,'forbidden','classic','6,5,6,5','b5e4a3ebba32cf266036593785a98c43','random','playing',0,NULL,1,1,NULL,'2020-03-02 00:02:29.013161','2020-03-02 00:02:29.013161',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4d1cfE75K7a3F8awYoURPF9ddg','solo','classic',4,6,10,NULL,0,'forbidden','classic','5,3,4,1','519cb9a006c3406b5c25a3fff89e7a3a','random','won',3,NULL,1,4,NULL,'2020-03-02 00:02:36.013284','2020-03-02 00:02:57.013653','2020-03-02 00:02:57.013653','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4d38M3B_iG1GcJTgD7UH-V0WCw','solo','classic',4,6,10,NULL,0,'forbidden','classic','5,4,5,4','f2124d2dda48b7011bd86ca635cee733','random','won',2,NULL,1,3,NULL,'2020-03-02 00:03:04.013776','2020-03-02 00:03:18.014022','2020-03-02 00:03:18.014022','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4d4dop8X0KnGnMlnfECW7lbFbQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','5,6,2,1','a599e1d57389b0833b6f2587b0939e0a','random','won',2,NULL,1,3,NULL,'2020-03-02 00:03:25.014145','2020-03-02 00:03:39.014391','2020-03-02 00:03:39.014391','5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4d62sIwAiWPOXxbzzJyObeOnyg','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,3,5,2','36eeade765f91336325d82341623d988','random','won',1,NULL,1,2,NULL,'2020-03-02 00:03:46.014514','2020-03-02 00:03:53.014637','2020-03-02 00:03:53.014637','5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4d70tC4frwHiKIy9AGv0bj6VDQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,5,1,6','afac15e292cbb320c68c379bda47864f','random','won',1,NULL,1,2,NULL,'2020-03-02 00:04:00.014760','2020-03-02 00:04:07.014883','2020-03-02 00:04:07.014883','5e5c4a44IskLw5oSrdqIXcZ2rdnoaA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4d7eExksHKolOJuJ0wNq1m5KsQ','trial','classic',4,6,10,NULL,0,'forbidden','classic','1,1,5,4','df406468c96fdc40ed40a0c547502f66','random','won',2,NULL,0,3,NULL,'2020-03-02 00:04:14.015006','2020-03-02 00:04:28.015252','2020-03-02 00:04:28.015252','5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q',NULL,NULL,NULL,NULL,'5e5c4d7eb_uJr9V4vxvEz9qEgzHjiA',1,NULL,1,'Werkzeug',1,0,0,NULL,0,3164696499);
INSERT INTO "games" VALUES('5e5c4d7eiiPAs62eJ_T6GU5vKhM13Q','trial','classic',4,6,10,NULL,0,'forbidden','classic','3,6,2,1','4eeb691d485ff37a305bb34518a47090','random','lost',10,NULL,0,11,NULL,'2020-03-02 00:04:14.015006','2020-03-02 00:05:38.016482','2020-03-02 00:05:38.016482','5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q',NULL,NULL,NULL,NULL,'5e5c4d7eb_uJr9V4vxvEz9qEgzHjiA',2,NULL,1,'Werkzeug',1,0,0,NULL,0,612805328);
INSERT INTO "games" VALUES('5e5c4d7eiRXwzgZKzpGHVMdsU40JUw','trial','classic',4,6,10,NULL,0,'forbidden','classic','5,6,6,3','89e00316a8511dc1ec724afd693b0c09','random','resigned',0,NULL,0,2,NULL,'2020-03-02 00:04:14.015006','2020-03-02 00:05:45.016605','2020-03-02 00:05:45.016605','5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q',NULL,NULL,NULL,NULL,'5e5c4d7eb_uJr9V4vxvEz9qEgzHjiA',3,NULL,1,'Werkzeug',1,0,0,NULL,0,0);
INSERT INTO "games" VALUES('5e5c4d7e_elT_4qJkk8DxVC8cfRfng','trial','classic',4,6,10,NULL,0,'forbidden','classic','2,4,4,2','00e3b5ed463db5f4826c65730b74d347','random','playing',1,NULL,0,2,NULL,'2020-03-02 00:04:14.015006','2020-03-02 00:05:52.016728',NULL,'5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q',NULL,NULL,NULL,NULL,'5e5c4d7eb_uJr9V4vxvEz9qEgzHjiA',4,NULL,1,'Werkzeug',1,0,0,NULL,0,170352947);
INSERT INTO "games" VALUES('5e5c4d7eDpJ08f-SGvne8HY2xiwoAg','trial','classic',4,6,10,NULL,0,'forbidden','classic','5,6,3,1','70aab1475e29d834c24de234be265129','random','playing',0,NULL,0,1,NULL,'2020-03-02 00:04:14.015006','2020-03-02 00:04:14.015006',NULL,'5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q',NULL,NULL,NULL,NULL,'5e5c4d7eb_uJr9V4vxvEz9qEgzHjiA',5,NULL,1,'Werkzeug',1,0,0,NULL,0,0);
INSERT INTO "games" VALUES('5e5c4de7o6t7mw_hZfuIpSUWZTstbg','trial','custom',2,2,10,NULL,0,'forbidden','classic','2,1','38e6e90962e35ce423302bd588ad11f1','seeded','won',1,NULL,0,2,NULL,'2020-03-02 00:05:59.016851','2020-03-02 00:06:06.016974','2020-03-02 00:06:06.016974',NULL,NULL,NULL,NULL,NULL,'5e5c4de7DsDyywlwlGAJ4WxM-ffkXg',1,NULL,1,'Werkzeug',1,0,0,NULL,0,1029699466);
INSERT INTO "games" VALUES('5e5c4de7TZCHWJaok79sy2EzivNpKw','trial','custom',2,2,10,NULL,0,'forbidden','classic','2,2','fca0c56666a330e41efd69f3b32232dd','seeded','won',1,NULL,0,2,NULL,'2020-03-02 00:05:59.016851','2020-03-02 00:06:06.016974','2020-03-02 00:06:06.016974',NULL,NULL,NULL,NULL,NULL,'5e5c4de7DsDyywlwlGAJ4WxM-ffkXg',2,NULL,1,'Werkzeug',1,0,0,NULL,0,1029699466);
INSERT INTO "games" VALUES('5e5c4de7rp5qObdj5aQVq3wTyVfL4A','trial','custom',2,2,10,NULL,0,'forbidden','classic','1,2','26358fd0d9416c9f15561b0e85c72c41','seeded','won',1,NULL,0,2,NULL,'2020-03-02 00:05:59.016851','2020-03-02 00:06:06.016974','2020-03-02 00:06:06.016974',NULL,NULL,NULL,NULL,NULL,'5e5c4de7DsDyywlwlGAJ4WxM-ffkXg',3,NULL,1,'Werkzeug',1,0,0,NULL,0,1029699466);
INSERT INTO "games" VALUES('5e5c4de7ycIhy3KD9XuF4gIb1c6Ihw','trial','custom',2,2,10,NULL,0,'forbidden','classic','1,1','73f4376f76533673f3fdfce5f1d17a53','seeded','won',1,NULL,0,2,NULL,'2020-03-02 00:05:59.016851','2020-03-02 00:06:06.016974','2020-03-02 00:06:06.016974',NULL,NULL,NULL,NULL,NULL,'5e5c4de7DsDyywlwlGAJ4WxM-ffkXg',4,NULL,1,'Werkzeug',1,0,0,NULL,0,1029699466);
INSERT INTO "games" VALUES('5e5c4df55DNfyhJsHlHJs46zNgwOvA','trial','classic',4,6,10,NULL,0,'forbidden','classic','6,2,2,6','2050a505c97fcb073bdd44699529b318','random','resigned',0,NULL,0,2,NULL,'2020-03-02 00:06:13.017097','2020-03-02 00:06:20.017220','2020-03-02 00:06:20.017220','5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q',NULL,NULL,NULL,NULL,'5e5c4df5tNt6_DHk-s7N1HZWMMTUyA',1,NULL,0,'Werkzeug',1,0,0,NULL,0,0);
INSERT INTO "games" VALUES('5e5c4df5KmDOHIqaNanqEgLXDKpCfQ','trial','classic',4,6,10,NULL,0,'forbidden','classic','3,4,4,2','973d262f21f4603c9ecbe34669ec5186','random','resigned',0,NULL,0,2,NULL,'2020-03-02 00:06:13.017097','2020-03-02 00:06:20.017220','2020-03-02 00:06:20.017220','5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q',NULL,NULL,NULL,NULL,'5e5c4df5tNt6_DHk-s7N1HZWMMTUyA',2,NULL,0,'Werkzeug',1,0,0,NULL,0,0);
INSERT INTO "games" VALUES('5e5c4e0aXh1d0o-FY4WsVPMtmyIkVw','challenge','classic',4,6,10,NULL,0,'forbidden','classic','3,2,6,1','c83b9fd6d74bb54bcb3a5fbf558b1b3b','random','won',3,NULL,0,4,NULL,'2020-03-02 00:06:34.017466','2020-03-02 00:07:30.018450','2020-03-02 00:07:30.018450','5e5c4a75oQTqN_TK-z7Zdb_iDiz3nQ',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c4e03dZ5xRV5iK5QbUokV5rzBrw',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4e11ZmFqjTJD4WTrs89VfomQ-A','challenge','classic',4,6,10,NULL,0,'forbidden','classic','3,2,6,1','89f968ede3a47ee9aca17461a56e90bf','random','won',2,NULL,0,3,NULL,'2020-03-02 00:06:41.017589','2020-03-02 00:07:58.018942','2020-03-02 00:07:58.018942','5e5c4a679p6rpjDpLjz0GO8B-VM9Xg',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c4e03dZ5xRV5iK5QbUokV5rzBrw',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4e18DAIqkFmfujZQ9_Pewhen5A','challenge','classic',4,6,10,NULL,0,'forbidden','classic','3,2,6,1','621063808ae3d89f994d03475339c275','random','won',1,NULL,0,2,NULL,'2020-03-02 00:06:48.017712','2020-03-02 01:08:12.019188','2020-03-02 01:08:12.019188','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c4e03dZ5xRV5iK5QbUokV5rzBrw',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4e1fq3NAeJ6cRCYNLKlMqtbdsQ','challenge','classic',4,6,10,NULL,0,'forbidden','classic','3,2,6,1','ed6aed5722b4f3fc48a5a3a509650d35','random','playing',0,NULL,0,1,NULL,'2020-03-02 00:06:55.017835','2020-03-02 00:06:55.017835',NULL,'5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c4e03dZ5xRV5iK5QbUokV5rzBrw',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c5c8aghog89-Xj4Ot4tZMvi003g','challenge','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','4419aab688752ab1ba881f08bc39eee1','chosen','won',2,NULL,0,3,NULL,'2020-03-02 01:08:26.019434','2020-03-02 01:08:47.019803','2020-03-02 01:08:47.019803','5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5c83eXPrn5CgfDy9dRtHkT5THQ',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c5cadLVndgIobr7z0NZ7NuSnxUQ','challenge','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','c0374323265a197d4c3a863a333e07cd','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 01:09:01.020049','2020-03-02 01:09:08.020172',NULL,'5e5c4a679p6rpjDpLjz0GO8B-VM9Xg',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5c83eXPrn5CgfDy9dRtHkT5THQ',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c5cc2NPvbf6Aaej2tvBhfOIQz8g','challenge','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','5bf87b14e203151f3120c9877aea714f','chosen','resigned',0,NULL,0,2,NULL,'2020-03-02 01:09:22.020418','2020-03-02 01:09:29.020541','2020-03-02 01:09:29.020541','5e5c4a6ejH_6nv5cvKnWswi0D6o4uA',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5c83eXPrn5CgfDy9dRtHkT5THQ',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c5cdeDh1wbInz49vpnjW1Q_SAew','challenge','super',5,8,12,NULL,0,'forbidden','classic','6,7,8,7,5','e64b26e25ecce8ed34e4468bedd72b90','random','won',2,NULL,0,3,NULL,'2020-03-02 01:09:50.020910','2020-03-02 01:10:11.021279','2020-03-02 01:10:11.021279','5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5cd7zrxicC-64ijtgviWMolgrg',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c5d01pJO_LQ0AQ7DRLuCptIqB3w','challenge','super',5,8,12,NULL,0,'forbidden','classic','6,7,8,7,5','3217faa667739a3b3a905bb98a4cc37c','random','playing',1,NULL,0,2,NULL,'2020-03-02 01:10:25.021525','2020-03-02 01:10:32.021648',NULL,'5e5c4a679p6rpjDpLjz0GO8B-VM9Xg',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5cd7zrxicC-64ijtgviWMolgrg',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c5d16tQHMtcD6YUOfUBDWbE0E-Q','challenge','super',5,8,12,NULL,0,'forbidden','classic','6,7,8,7,5','8c2d707631e9cc58f130c470693dd443','random','resigned',0,NULL,0,2,NULL,'2020-03-02 01:10:46.021894','2020-03-02 01:10:53.022017','2020-03-02 01:10:53.022017','5e5c4a6ejH_6nv5cvKnWswi0D6o4uA',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5cd7zrxicC-64ijtgviWMolgrg',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c5d2b35GQK-6lgnI2chBe5sFjAA','solo','classic',4,6,10,NULL,0,'forbidden','classic','4,6,3,6','cd742f428f995e75c433fe866767dd13','random','resigned',0,NULL,1,2,NULL,'2020-03-02 01:11:07.022263','2020-03-02 01:11:28.022632','2020-03-02 01:11:28.022632','5e5c4a44IskLw5oSrdqIXcZ2rdnoaA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c5d32MAG5JMYh03Z78wlKM4yHPw','trial','classic',4,6,10,NULL,0,'forbidden','classic','5,5,5,3','b1a918651c706cd365e2bf7947325dd3','random','resigned',0,NULL,0,2,NULL,'2020-03-02 01:11:14.022386','2020-03-02 01:11:42.022878','2020-03-02 01:11:42.022878','5e5c4a44IskLw5oSrdqIXcZ2rdnoaA',NULL,NULL,NULL,NULL,'5e5c5d32Ivy9TBd2YirdepkQLiBDJA',1,NULL,1,'Werkzeug',1,0,0,NULL,0,0);
INSERT INTO "games" VALUES('5e5c5d6ayfAj3GBPEkDEtGv_ECVxHA','solo','classic',4,6,10,NULL,0,'forbidden','classic','1,6,6,3','7e9499dca4d6737498b991d399485b24','random','resigned',0,NULL,1,2,NULL,'2020-03-02 01:12:10.023370','2020-03-02 01:12:31.023739','2020-03-02 01:12:31.023739','5e5c4a75oQTqN_TK-z7Zdb_iDiz3nQ',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c5d71M7i5cXGWxYyjxNbryqhl_g','trial','classic',4,6,10,NULL,0,'forbidden','classic','3,1,4,2','c5f87bd583b4596cf9a7083a57ae1e36','random','resigned',0,NULL,0,2,NULL,'2020-03-02 01:12:17.023493','2020-03-02 01:12:52.024108','2020-03-02 01:12:52.024108','5e5c4a75oQTqN_TK-z7Zdb_iDiz3nQ',NULL,NULL,NULL,NULL,'5e5c5d71At4tYtl-MoWxmG4xSIlqnQ',1,NULL,1,'Werkzeug',1,0,0,NULL,0,0);
INSERT INTO "games" VALUES('5e5c5dc5jw9i0HR6MLB4vzKrxSTs0A','trial','classic',4,6,10,NULL,0,'forbidden','classic','5,3,6,3','e520021808f5b53712b17b90072fe284','random','won',3,NULL,0,4,NULL,'2020-03-02 01:13:41.024969','2020-03-02 01:14:23.025707','2020-03-02 01:14:23.025707','5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q',NULL,NULL,NULL,NULL,'5e5c5dc57BKfVQyu2BnFuyYgzF1wLQ',1,NULL,0,'Werkzeug',1,0,0,'5e5c5db7zH4zW8pXmOBQiU8LarSMbw',0,1998014771);
INSERT INTO "games" VALUES('5e5c5dc5b2Dww3UKHa-Lg2bbhm3l7g','trial','classic',4,6,10,NULL,0,'forbidden','classic','4,3,4,2','6fb04e582265ea49ef2d9ba3c8fd481a','random','playing',0,NULL,0,1,NULL,'2020-03-02 01:13:41.024969','2020-03-02 01:13:41.024969',NULL,'5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q',NULL,NULL,NULL,NULL,'5e5c5dc57BKfVQyu2BnFuyYgzF1wLQ',2,NULL,0,'Werkzeug',1,0,0,'5e5c5db7zH4zW8pXmOBQiU8LarSMbw',0,0);
INSERT INTO "games" VALUES('5e5c5e049GGI8XIdTUmNng2EZORlsQ','trial','classic',4,6,10,NULL,0,'forbidden','classic','2,3,1,1','c619c3521acb7bc8451ea35ffe16a2b6','random','won',1,NULL,0,2,NULL,'2020-03-02 01:14:44.026076','2020-03-02 01:14:58.026322','2020-03-02 01:14:58.026322','5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',NULL,NULL,NULL,NULL,'5e5c5e04u3lx4r2oNJp8cIrWzlvm2A',1,NULL,0,'Werkzeug',1,0,0,'5e5c5db7zH4zW8pXmOBQiU8LarSMbw',0,3736723755);
INSERT INTO "games" VALUES('5e5c5e042TWMZu_qk5V49pTrULQhxg','trial','classic',4,6,10,NULL,0,'forbidden','classic','5,3,6,1','75a20ecd7624aee2cd674067f42336be','random','won',2,NULL,0,3,NULL,'2020-03-02 01:14:44.026076','2020-03-02 01:15:26.026814','2020-03-02 01:15:26.026814','5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',NULL,NULL,NULL,NULL,'5e5c5e04u3lx4r2oNJp8cIrWzlvm2A',2,NULL,0,'Werkzeug',1,0,0,'5e5c5db7zH4zW8pXmOBQiU8LarSMbw',0,2843170942);
INSERT INTO "games" VALUES('5e5c5e6dtbyTTbLs4LA9Y-zaC2P34g','trial','classic',4,6,10,NULL,0,'forbidden','classic','2,6,2,1','6622402a1a64d768d0c9164929b06b80','random','won',2,NULL,0,3,NULL,'2020-03-02 01:16:29.027921','2020-03-02 01:16:57.028413','2020-03-02 01:16:57.028413','5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q',NULL,NULL,NULL,NULL,'5e5c5e6dau4v1mJuxBIM_bKVqac1Ng',1,NULL,0,'Werkzeug',1,0,0,'5e5c5e58yhTMslhY0eiyp5r6cGU5JQ',0,2840920419);
INSERT INTO "games" VALUES('5e5c5e6d0GY01kkAxsvuBuI8MH74Vw','trial','classic',4,6,10,NULL,0,'forbidden','classic','2,3,3,2','686d7f832a80ad2d3cf76869708fb52b','random','playing',0,NULL,0,1,NULL,'2020-03-02 01:16:29.027921','2020-03-02 01:16:29.027921',NULL,'5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q',NULL,NULL,NULL,NULL,'5e5c5e6dau4v1mJuxBIM_bKVqac1Ng',2,NULL,0,'Werkzeug',1,0,0,'5e5c5e58yhTMslhY0eiyp5r6cGU5JQ',1,0);
INSERT INTO "games" VALUES('5e5c5eac89xoSb1zmInKPEHLQJNRFQ','trial','classic',4,6,10,NULL,0,'forbidden','classic','4,3,1,5','c18f79aa7b7365f73b2c5b08688b5fea','random','lost',0,NULL,0,2,NULL,'2020-03-02 01:17:32.029028','2020-03-02 01:17:46.029274','2020-03-02 01:17:46.029274','5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',NULL,NULL,NULL,NULL,'5e5c5eacEPk3XURJRwwjsh4F9xUEkg',1,NULL,0,'Werkzeug',1,0,0,'5e5c5e58yhTMslhY0eiyp5r6cGU5JQ',2,0);
INSERT INTO "games" VALUES('5e5c5eacJSB6xJNJNANb79dpt6vcYg','trial','classic',4,6,10,NULL,0,'forbidden','classic','3,2,6,2','bdbebe3e1596949173075dd811f59d71','random','resigned',0,NULL,0,2,NULL,'2020-03-02 01:17:32.029028','2020-03-02 01:18:00.029520','2020-03-02 01:18:00.029520','5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',NULL,NULL,NULL,NULL,'5e5c5eacEPk3XURJRwwjsh4F9xUEkg',2,NULL,0,'Werkzeug',1,0,0,'5e5c5e58yhTMslhY0eiyp5r6cGU5JQ',0,0);
INSERT INTO "games" VALUES('5e5c5ed6Yq1npLjoRDVRN6ycjXMmTA','solo','classic-strict',4,6,10,NULL,0,'forbidden','classic','1,2,3,4','2090db09a21cbfb0a85468e1b26a6d9f','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 01:18:14.029766','2020-03-02 01:18:21.029889',NULL,'5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,1,0,NULL,2,NULL);
INSERT INTO "games" VALUES('5e5c5f436xz2KTnTD0rPYwovk_DSQg','trial','classic',4,6,10,NULL,0,'forbidden','classic','5,1,4,3','8343705885615edd4fa7f414b011bc27','random','resigned',0,NULL,0,2,NULL,'2020-03-02 01:20:03.030627','2020-03-02 01:20:24.030996','2020-03-02 01:20:24.030996','5e5c4a52dGHh9p0gv8dRPEDHUHVhEg',NULL,NULL,NULL,NULL,'5e5c5f43Gpohq7QvFN_LgvO_7qhcBA',1,NULL,0,'Werkzeug',1,0,0,'5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg',0,0);
INSERT INTO "games" VALUES('5e5c5f43mjXzCMp13m7DaHnz6feoCw','trial','classic',4,6,10,NULL,0,'forbidden','classic','5,3,4,5','048ab64610b29023ae8a2723d6974cd8','random','resigned',0,NULL,0,2,NULL,'2020-03-02 01:20:03.030627','2020-03-02 01:20:24.030996','2020-03-02 01:20:24.030996','5e5c4a52dGHh9p0gv8dRPEDHUHVhEg',NULL,NULL,NULL,NULL,'5e5c5f43Gpohq7QvFN_LgvO_7qhcBA',2,NULL,0,'Werkzeug',1,0,0,'5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg',0,0);
INSERT INTO "games" VALUES('5e5c5f74cc89aU-smgRtgGWCTgQN8w','trial','classic',4,6,10,NULL,0,'forbidden','classic','2,5,6,4','b5e9c12400c4bcab843c4ec4c4415e69','random','won',3,NULL,0,4,NULL,'2020-03-02 01:20:52.031488','2020-03-02 01:21:34.032226','2020-03-02 01:21:34.032226','5e5c4a52dGHh9p0gv8dRPEDHUHVhEg',NULL,NULL,NULL,NULL,'5e5c5f74JQ0PMEIFbwGpMbrauId_KQ',1,NULL,0,'Werkzeug',1,0,0,'5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg',0,2147848693);
INSERT INTO "games" VALUES('5e5c5f74BY5zlEEjdPnhDXzLghJZuQ','trial','classic',4,6,10,NULL,0,'forbidden','classic','1,5,4,1','1fa93a13fe95614902b23185439ca987','random','playing',1,NULL,0,2,NULL,'2020-03-02 01:20:52.031488','2020-03-02 01:21:48.032472',NULL,'5e5c4a52dGHh9p0gv8dRPEDHUHVhEg',NULL,NULL,NULL,NULL,'5e5c5f74JQ0PMEIFbwGpMbrauId_KQ',2,NULL,0,'Werkzeug',1,0,0,'5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg',1,1037658283);
INSERT INTO "games" VALUES('5e5c5fcfgeYQjNDrHi_dxCS5WHM2lg','trial','classic',4,6,10,NULL,0,'forbidden','classic','2,6,6,4','95042e12140b46f4193495746b042a04','random','won',2,NULL,0,3,NULL,'2020-03-02 01:22:23.033087','2020-03-02 01:22:51.033579','2020-03-02 01:22:51.033579','5e5c4a596XlkB0jvQPMqNKXg0ESobg',NULL,NULL,NULL,NULL,'5e5c5fcfXXckkr2vwKH6xhWlgUcG-g',1,NULL,0,'Werkzeug',1,0,0,'5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg',0,2814679349);
INSERT INTO "games" VALUES('5e5c5fcfqFd2-pUeqW3xbNNezZDOFg','trial','classic',4,6,10,NULL,0,'forbidden','classic','2,6,2,4','acd6d82bfadb2e1b1710504228b95cf4','random','won',2,NULL,0,3,NULL,'2020-03-02 01:22:23.033087','2020-03-02 01:23:19.034071','2020-03-02 01:23:19.034071','5e5c4a596XlkB0jvQPMqNKXg0ESobg',NULL,NULL,NULL,NULL,'5e5c5fcfXXckkr2vwKH6xhWlgUcG-g',2,NULL,0,'Werkzeug',1,0,0,'5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg',0,2814679349);
INSERT INTO "games" VALUES('5e5c601cqPWzdO1sKabzRSbflM__tA','trial','classic',4,6,10,NULL,0,'forbidden','classic','3,3,6,2','fb0553d6a5305fdd449fa519e602c622','random','playing',0,NULL,0,1,NULL,'2020-03-02 01:23:40.034440','2020-03-02 01:23:40.034440',NULL,'5e5c4a60VoDJfUf1fy4a1VQYiPvmSg',NULL,NULL,NULL,NULL,'5e5c601cBbO4ks7rEo7xdfSu_FhN7Q',1,NULL,0,'Werkzeug',1,0,0,'5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg',0,0);
INSERT INTO "games" VALUES('5e5c601c4XAg2cOMk3k2tE3S2elUFQ','trial','classic',4,6,10,NULL,0,'forbidden','classic','2,5,5,3','08656f81f826b8ffdb1a79d50efd7d93','random','playing',0,NULL,0,1,NULL,'2020-03-02 01:23:40.034440','2020-03-02 01:23:40.034440',NULL,'5e5c4a60VoDJfUf1fy4a1VQYiPvmSg',NULL,NULL,NULL,NULL,'5e5c601cBbO4ks7rEo7xdfSu_FhN7Q',2,NULL,0,'Werkzeug',1,0,0,'5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg',0,0);
INSERT INTO "games" VALUES('5e5c604dYO9Axxaj_mjs43-yRXVvGw','match','classic',4,6,10,NULL,0,'forbidden','classic','4,5,5,5','b2c8bb121348163704f5a725366e7a49','random','won',2,NULL,0,3,NULL,'2020-03-02 01:24:29.035301','2020-03-02 01:24:50.035670','2020-03-02 01:24:50.035670',NULL,NULL,'5e5c60386V-g1mUMNgVmId94lvJ_rg',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c60702uDejOUNiXzCEddru1ZD9w','match','classic',4,6,10,NULL,0,'forbidden','classic','5,5,3,2','094ecea721373528b95dd7a877d3c23a','random','resigned',1,NULL,0,3,NULL,'2020-03-02 01:25:04.035916','2020-03-02 03:27:17.038253','2020-03-02 03:27:17.038253',NULL,NULL,'5e5c60386V-g1mUMNgVmId94lvJ_rg',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c609aM_Rtc9IQ--OKG8q6H8x-aw','match','classic',4,6,10,NULL,0,'forbidden','classic','1,4,1,4','f1e10b5a78501c12ddffb50511d1fdd2','random','won',2,NULL,0,3,NULL,'2020-03-02 01:25:46.036654','2020-03-02 01:26:07.037023','2020-03-02 01:26:07.037023',NULL,NULL,'5e5c6085zTvDwbkPot40xD_oDj5ILQ',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c60bdFm1Euse3uOdh2ruhJZg4pA','match','classic',4,6,10,NULL,0,'forbidden','classic','3,5,3,5','30489853fdcc06f5cde88d9f52d71d6e','random','won',1,NULL,0,2,NULL,'2020-03-02 01:26:21.037269','2020-03-02 01:26:28.037392','2020-03-02 01:26:28.037392',NULL,NULL,'5e5c6085zTvDwbkPot40xD_oDj5ILQ',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c60d2GXeuPpbyxB1FwTzSs4eT0w','match','classic',4,6,10,NULL,0,'forbidden','classic','4,4,4,3','138f81eea4260e6fe31d7fdf751e6910','random','resigned',1,NULL,0,3,NULL,'2020-03-02 01:26:42.037638','2020-03-02 03:27:24.038376','2020-03-02 03:27:24.038376',NULL,NULL,'5e5c6085zTvDwbkPot40xD_oDj5ILQ',3,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7d38Fy4sL5QTZAOufFcYZFzmLg','match','classic',4,6,10,NULL,0,'forbidden','classic','5,4,1,2','0a6f092a157e94d3572c17ff5db2d851','random','won',5,NULL,0,6,NULL,'2020-03-02 03:27:52.038868','2020-03-02 03:28:55.039975','2020-03-02 03:28:55.039975',NULL,NULL,'5e5c7d23BtJdB-MvCeu33mQ0MyzT4A',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7d85QB1bTmY8rkN8V1JATe8Ktg','match','classic',4,6,10,NULL,0,'forbidden','classic','3,2,4,5','4c01abb214e3f7bcffd26739e76a73d5','random','won',4,NULL,0,5,NULL,'2020-03-02 03:29:09.040221','2020-03-02 03:29:58.041082','2020-03-02 03:29:58.041082',NULL,NULL,'5e5c7d23BtJdB-MvCeu33mQ0MyzT4A',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7dd9G7yIzo2CIyjtNe_crVGx9g','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,3,4','2dd5b1a5e54083b71aff03b77df6603b','chosen','won',1,NULL,0,2,NULL,'2020-03-02 03:30:33.041697','2020-03-02 03:30:40.041820','2020-03-02 03:30:40.041820',NULL,NULL,'5e5c7dc4XMsJzuMc0HhQOlnPlmWFUQ',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7deeuERN2m558z4IPZn5btIrqg','match','classic',4,6,10,NULL,0,'forbidden','classic','5,3,5,3','2db33c388a4bdd03091a7ed7e80f7603','random','resigned',0,NULL,0,2,NULL,'2020-03-02 03:30:54.042066','2020-03-02 03:31:01.042189','2020-03-02 03:31:01.042189',NULL,NULL,'5e5c7dc4XMsJzuMc0HhQOlnPlmWFUQ',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7e1fxNywXp1Yrc4aq94V9HOO7w','match','classic',4,6,10,NULL,0,'forbidden','classic','3,4,4,2','e0f5c2395edb49af66baead64e7250aa','random','won',2,NULL,0,3,NULL,'2020-03-02 03:31:43.042927','2020-03-02 03:32:04.043296','2020-03-02 03:32:04.043296',NULL,NULL,'5e5c7e0aIGoalz4p1CBn9R0ypogf3A',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7e42HtF0bUhtBDYNe-PmmVnW3A','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,4,6','5abd5d5b6f7edcb6e13f61e7105d6bf0','random','won',3,NULL,0,4,NULL,'2020-03-02 03:32:18.043542','2020-03-02 03:32:53.044157','2020-03-02 03:32:53.044157',NULL,NULL,'5e5c7e0aIGoalz4p1CBn9R0ypogf3A',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7e81fGx3UDd80JbB5wTLK8yonQ','match','classic',4,6,10,NULL,0,'forbidden','classic','6,5,4,3','2f1e88d9b1313f0b333b4f3b3f75e59c','chosen','won',4,NULL,0,5,NULL,'2020-03-02 03:33:21.044649','2020-03-02 03:34:10.045510','2020-03-02 03:34:10.045510',NULL,NULL,'5e5c7e730FmWRganwAPwW1lsCC_Cbg',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7ec0Ql0tZJoaAbb-U_vzmMXLog','match','classic',4,6,10,NULL,0,'forbidden','classic','1,4,1,2','b8ae62172cce72f28ae3cf0c4689d2fd','random','won',1,NULL,0,2,NULL,'2020-03-02 03:34:24.045756','2020-03-02 03:34:31.045879','2020-03-02 03:34:31.045879',NULL,NULL,'5e5c7e730FmWRganwAPwW1lsCC_Cbg',2,2,NULL,NULL,NULL,1,NULL,1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7eeaomQXNj--7xNo3jN-QYMZeA','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,3,4','b7b4395f76a441016f6a42e1f8db2c91','chosen','won',1,NULL,0,2,NULL,'2020-03-02 03:35:06.046494','2020-03-02 03:35:13.046617','2020-03-02 03:35:13.046617',NULL,NULL,'5e5c7ed5yVSxk8GJtkxvD4iLf0RnwA',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7eff6c8u06CkrkENT2rNZHWr0w','match','classic',4,6,10,NULL,0,'forbidden','classic','5,5,6,6','8e61badfafe5f58803e4d80bda00e99b','chosen','resigned',1,NULL,0,3,NULL,'2020-03-02 03:35:27.046863','2020-03-02 03:35:48.047232','2020-03-02 03:35:48.047232',NULL,NULL,'5e5c7ed5yVSxk8GJtkxvD4iLf0RnwA',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7f30UEqynB8udFCxXwNclS-r_Q','match','classic',4,6,10,NULL,0,'forbidden','classic','4,6,4,6','e8c42ce1fda619afe01477164eb00e09','random','won',1,NULL,0,2,NULL,'2020-03-02 03:36:16.047724','2020-03-02 03:36:23.047847','2020-03-02 03:36:23.047847',NULL,NULL,'5e5c7f1bxf4BuKm9194keOFWz_CVtg',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7f45SG0TNJcZPHDgY03UPPo0UA','match','classic',4,6,10,NULL,0,'forbidden','classic','3,4,1,5','dc729ecb5ac0eb4784bdd7a3b4074adc','random','resigned',5,NULL,0,7,NULL,'2020-03-02 03:36:37.048093','2020-03-02 03:37:54.049446','2020-03-02 03:37:54.049446',NULL,NULL,'5e5c7f1bxf4BuKm9194keOFWz_CVtg',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7faeHK4ZCaz08yS8Mses0uePAA','match','classic',4,6,10,NULL,0,'forbidden','classic','5,3,4,2','e248dc9b732bc4a29e384585a7ff47f1','random','won',2,NULL,0,3,NULL,'2020-03-02 03:38:22.049938','2020-03-02 03:38:43.050307','2020-03-02 03:38:43.050307',NULL,NULL,'5e5c7f99_c4xlel32gCN_ym7rmrOhA',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7fd1DLD8-Qm5FI-LtLedKqVKGg','match','classic',4,6,10,NULL,0,'forbidden','classic','5,4,4,3','c731daef6c7e2e8ddf7d0e2fe2c5dc02','random','won',3,NULL,0,4,NULL,'2020-03-02 03:38:57.050553','2020-03-02 03:39:32.051168','2020-03-02 03:39:32.051168',NULL,NULL,'5e5c7f99_c4xlel32gCN_ym7rmrOhA',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c801eVkApZp7GVtIkL83onbZm5g','match','classic',4,6,10,NULL,0,'forbidden','classic','5,6,2,2','60f64d562ca2b150e4b31a2ca8cdeddb','random','won',2,NULL,0,3,NULL,'2020-03-02 03:40:14.051906','2020-03-02 03:40:35.052275','2020-03-02 03:40:35.052275',NULL,NULL,'5e5c8009fkTXgU7JkFkHf2BJnca_pw',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8079K1R0laqVc9XCGv7x2tMUeA','match','classic',4,6,10,NULL,0,'forbidden','classic','2,5,1,1','7574a7a44a38f2b1f2f6ebade3f331dc','random','won',6,NULL,0,7,NULL,'2020-03-02 03:41:45.053505','2020-03-02 03:43:02.054858','2020-03-02 03:43:02.054858',NULL,NULL,'5e5c805dGd9-Tz5iEVlceCh98Xb-Ag',1,3,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c80d478zn-ZMvbX4Z_x0J5B4NkA','match','classic',4,6,10,NULL,0,'forbidden','classic','2,4,5,1','9cbeec89ede451fb74419a5c3d0d8785','random','won',2,NULL,0,3,NULL,'2020-03-02 03:43:16.055104','2020-03-02 03:43:37.055473','2020-03-02 03:43:37.055473',NULL,NULL,'5e5c805dGd9-Tz5iEVlceCh98Xb-Ag',2,3,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c80fezQKHn14ZKzTSPeCgKOnYYw','match','classic',4,6,10,NULL,0,'forbidden','classic','3,1,2,3','875bd5720e22f8a3c21b966305bbd611','random','won',3,NULL,0,4,NULL,'2020-03-02 03:43:58.055842','2020-03-02 03:44:33.056457','2020-03-02 03:44:33.056457',NULL,NULL,'5e5c805dGd9-Tz5iEVlceCh98Xb-Ag',3,3,NULL,NULL,NULL,1,NULL,1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8152xj1Q6LA83XVkLKmndBHsYg','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,3,4','200d33ee6e8cfb4e787d8028508cdff3','chosen','won',2,NULL,0,3,NULL,'2020-03-02 03:45:22.057318','2020-03-02 03:45:43.057687','2020-03-02 03:45:43.057687',NULL,NULL,'5e5c813drLuFIzJDY9efRyhC11AgRw',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8191xjX24HCYQ8_T4CmwkPW28A','match','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','1597f4e6154711b93f9d8234b79a8723','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 03:46:25.058425','2020-03-02 03:46:32.058548',NULL,NULL,NULL,'5e5c81751iOWHDlFsSWf5r4z-hjTSw',1,3,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c81bbMR2wy6vtJcC5z0mzhvjbBA','match','classic',4,6,10,NULL,0,'forbidden','classic','3,6,4,6','307151aae6212cec39846d416d481b35','random','won',5,NULL,0,6,NULL,'2020-03-02 03:47:07.059163','2020-03-02 03:48:10.060270','2020-03-02 03:48:10.060270',NULL,NULL,'5e5c81a6lQTKcfzeLz-UWocwmuniGg',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8208OnAwgIbJXBFsfn0xgkkdUg','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,1,2','03cad672ae588646c818f575c13b87ed','random','playing',1,NULL,0,2,NULL,'2020-03-02 03:48:24.060516','2020-03-02 03:48:31.060639',NULL,NULL,NULL,'5e5c81a6lQTKcfzeLz-UWocwmuniGg',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8232ZQnoP1WlFjzgiYrrerSMPg','match','classic',4,6,10,NULL,0,'forbidden','classic','1,5,2,1','2e9010e1ea9719f4194f58a5b431fae5','random','won',2,NULL,0,3,NULL,'2020-03-02 03:49:06.061254','2020-03-02 03:49:27.061623','2020-03-02 03:49:27.061623',NULL,NULL,'5e5c821d43WJ2RjYSTh_rledaOJfzA',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c826atj7qtg4zoihbrdbR7q_x_g','match','classic',4,6,10,NULL,0,'forbidden','classic','2,3,5,5','93dbcf6148413f78d27e1d25eafdc2e7','random','won',3,NULL,0,4,NULL,'2020-03-02 03:50:02.062238','2020-03-02 03:50:37.062853','2020-03-02 03:50:37.062853',NULL,NULL,'5e5c82550RwMvlCEEtICKyIHldACQg',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c829bRs7WlNcwhEGaFtgWu1cJPg','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,4,6','19b84b2f10402db0e812f54eb5f76b67','random','playing',1,NULL,0,2,NULL,'2020-03-02 03:50:51.063099','2020-03-02 03:50:58.063222',NULL,NULL,NULL,'5e5c82550RwMvlCEEtICKyIHldACQg',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c82cchHzzMhvXcDQEE_lpQ1qKhA','match','classic',4,6,10,NULL,0,'forbidden','classic','1,4,6,2','3ce5dc5b5a41ac5353a8c885d7980256','random','lost',10,NULL,0,11,NULL,'2020-03-02 03:51:40.063960','2020-03-02 03:53:53.066297','2020-03-02 03:53:53.066297',NULL,NULL,'5e5c82beKRJmXYW4-_HCXyNqGR66Ug',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c835f8Z9OQO45nZ70mQbntiRuaw','match','classic',4,6,10,NULL,0,'forbidden','classic','3,5,3,3','65e1708a9b4ad4b0828d9c0d8ebaecfc','random','playing',1,NULL,0,2,NULL,'2020-03-02 03:54:07.066543','2020-03-02 03:54:14.066666',NULL,NULL,NULL,'5e5c82beKRJmXYW4-_HCXyNqGR66Ug',2,2,NULL,NULL,NULL,1,NULL,1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8382C1NUiUPWFcFDbFnPilEXVw','match','classic',4,6,10,NULL,0,'forbidden','classic','4,1,4,1','d63a2f7a1d70adf75c8aeff125f8fe73','random','playing',0,NULL,0,1,NULL,'2020-03-02 03:54:42.067158','2020-03-02 03:54:42.067158',NULL,NULL,NULL,'5e5c8374dARDWufJQKj0MWq6vA0oOw',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c83a5kre7lhLzLGPLdkz054rPLg','match','classic',4,6,10,NULL,0,'forbidden','classic','5,1,6,4','6815893e30d60cc01899e211027bbe32','random','won',2,NULL,0,3,NULL,'2020-03-02 03:55:17.067773','2020-03-02 03:55:38.068142','2020-03-02 03:55:38.068142',NULL,NULL,'5e5c8389GmiUhHXtPneuTYZZFkCGbg',1,3,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c83cfNF1HXr-2Ecg5PWCiVMgudw','match','classic',4,6,10,NULL,0,'forbidden','classic','6,5,2,5','a9adcbc7f588af689c8c4abc3497f3f7','random','playing',1,NULL,0,2,NULL,'2020-03-02 03:55:59.068511','2020-03-02 03:56:06.068634',NULL,NULL,NULL,'5e5c8389GmiUhHXtPneuTYZZFkCGbg',2,3,NULL,NULL,NULL,1,NULL,1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c83f9cS_T6bzTcDm6QbtHTcq1Yg','match','classic',4,6,10,NULL,0,'forbidden','classic','6,3,6,3','2085370f6702f62a4bffeab5aad596f1','random','playing',0,NULL,0,1,NULL,'2020-03-02 03:56:41.069249','2020-03-02 03:56:41.069249',NULL,NULL,NULL,'5e5c83e4ZunIahTz0FxtxA5RPI5oPQ',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8415smROmjMvzMoKJCi0iNZx_g','match','classic',4,6,10,NULL,0,'forbidden','classic','6,5,1,6','49efc3ad9c9be05c2746cc0c4535691d','random','playing',1,NULL,0,4,NULL,'2020-03-02 03:57:09.069741','2020-03-02 03:57:51.070479',NULL,NULL,NULL,'5e5c8400ZuePHJAa6f2JfX_xy40GCA',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c841c3856C5Cxx6I82B_6WhCRsQ','match','classic',4,6,10,NULL,0,'forbidden','classic','3,1,2,2','2a68402f6edd140b751e708eddeb20fc','random','won',2,NULL,0,4,NULL,'2020-03-02 03:57:16.069864','2020-03-02 03:57:51.070479','2020-03-02 03:57:51.070479',NULL,NULL,'5e5c8400ZuePHJAa6f2JfX_xy40GCA',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8462_UUtFa_hjyOgLb3BUSiATg','match','classic',4,6,10,NULL,0,'forbidden','classic','6,6,4,2','4a23eeb5bfcc7e446e4a8177e284e39d','random','resigned',0,NULL,0,3,NULL,'2020-03-02 03:58:26.071094','2020-03-02 03:58:54.071586','2020-03-02 03:58:54.071586',NULL,NULL,'5e5c844deoCJwtrL_5N3MlpgzjqhBA',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8469BImT6VMGCujo6011TsLWqw','match','classic',4,6,10,NULL,0,'forbidden','classic','1,3,2,1','ccaf419e627fac6c0330f5af7a56863a','random','resigned',1,NULL,0,3,NULL,'2020-03-02 03:58:33.071217','2020-03-02 03:58:54.071586','2020-03-02 03:58:54.071586',NULL,NULL,'5e5c844deoCJwtrL_5N3MlpgzjqhBA',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c849agltDVQj7KiYh6Yo0sxmotg','match','classic',4,6,10,NULL,0,'forbidden','classic','4,1,3,2','7ce3da3f90b8df4ce52c799ed62d902e','random','won',1,NULL,0,3,NULL,'2020-03-02 03:59:22.072078','2020-03-02 03:59:50.072570','2020-03-02 03:59:50.072570',NULL,NULL,'5e5c8485V20c9hfOYWfrEYQsRsd_4g',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c84a198TfsrIC91Kf6HQjh06jeg','match','classic',4,6,10,NULL,0,'forbidden','classic','1,3,6,2','86a81f8e4541e8ee584b0c8646ea605a','random','won',1,NULL,0,2,NULL,'2020-03-02 03:59:29.072201','2020-03-02 03:59:36.072324','2020-03-02 03:59:36.072324',NULL,NULL,'5e5c8485V20c9hfOYWfrEYQsRsd_4g',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c84d9IpRXOojG77Ys15jf3Xt4pw','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,4,1','4fca3ba618014c653630250dac3f5f0c','random','won',1,NULL,0,3,NULL,'2020-03-02 04:00:25.073185','2020-03-02 04:00:53.073677','2020-03-02 04:00:53.073677',NULL,NULL,'5e5c84cbUTxpbf0fuGVANYldEvIdYg',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c84e0UiZdFmmWv0-EdWUmaVy_kQ','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,5,6','5b8dbeb5b4083f5262bc8365476fc055','random','lost',1,NULL,0,3,NULL,'2020-03-02 04:00:32.073308','2020-03-02 04:00:53.073677','2020-03-02 04:00:53.073677',NULL,NULL,'5e5c84cbUTxpbf0fuGVANYldEvIdYg',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8511KSrK41lzMiKKqld6j2TbBQ','match','classic',4,6,10,NULL,0,'forbidden','classic','4,6,5,2','d8234ddd09120976ef0a26ef149b75d8','random','won',1,NULL,0,3,NULL,'2020-03-02 04:01:21.074169','2020-03-02 04:01:49.074661','2020-03-02 04:01:49.074661',NULL,NULL,'5e5c8503BuM49rqU6TKQbzH2x8Ze2w',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c85185BfHy5F_Qt0Pvq5OPAb9qg','match','classic',4,6,10,NULL,0,'forbidden','classic','5,1,2,5','1f3d34de0172dfb3419a7b7b1fe6b931','random','lost',1,NULL,0,3,NULL,'2020-03-02 04:01:28.074292','2020-03-02 04:01:49.074661','2020-03-02 04:01:49.074661',NULL,NULL,'5e5c8503BuM49rqU6TKQbzH2x8Ze2w',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8549EMLbKesjb68ZyYWULx50VQ','match','classic',4,6,10,NULL,0,'forbidden','classic','1,1,6,3','87117f93d3ad511e9f42256d22eda9bd','random','won',1,NULL,0,3,NULL,'2020-03-02 04:02:17.075153','2020-03-02 04:02:45.075645','2020-03-02 04:02:45.075645',NULL,NULL,'5e5c853bCqN9z3SngYsFkYCMEtJYEA',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8550gxyfRh346T6kkSRqdNFOXA','match','classic',4,6,10,NULL,0,'forbidden','classic','3,6,4,2','c524c3eb1f561818ba2ba0b69ccfdceb','random','lost',1,NULL,0,3,NULL,'2020-03-02 04:02:24.075276','2020-03-02 04:02:45.075645','2020-03-02 04:02:45.075645',NULL,NULL,'5e5c853bCqN9z3SngYsFkYCMEtJYEA',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8581_5wwEug4yshAknKCxCvHlg','match','classic',4,6,10,NULL,0,'forbidden','classic','6,1,1,1','33fd1216f300b1885217e24ea27951ac','random','won',1,NULL,0,3,NULL,'2020-03-02 04:03:13.076137','2020-03-02 04:03:41.076629','2020-03-02 04:03:41.076629',NULL,NULL,'5e5c8573890LeTdqEj5VNn2oOlTiaA',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8588vxrKUYN4DP-GrgJxVEGzKA','match','classic',4,6,10,NULL,0,'forbidden','classic','5,5,2,4','db946ed93c886760d6eb7568d12e0aca','random','lost',1,NULL,0,3,NULL,'2020-03-02 04:03:20.076260','2020-03-02 04:03:41.076629','2020-03-02 04:03:41.076629',NULL,NULL,'5e5c8573890LeTdqEj5VNn2oOlTiaA',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c85b9SAhJULGaEFSHCNHfn1BHAQ','match','classic',4,6,10,NULL,0,'forbidden','classic','2,3,6,6','b7d80256eee36c7796a59f254b0c5206','random','won',1,NULL,0,3,NULL,'2020-03-02 04:04:09.077121','2020-03-02 04:04:37.077613','2020-03-02 04:04:37.077613',NULL,NULL,'5e5c85ab0lpsjWlt2OKytyZp1mx3gQ',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c85c0U8oF2fYKezgn9We4idKSlg','match','classic',4,6,10,NULL,0,'forbidden','classic','6,3,6,4','36745645b979535372df5188fb4ea563','random','lost',1,NULL,0,3,NULL,'2020-03-02 04:04:16.077244','2020-03-02 04:04:37.077613','2020-03-02 04:04:37.077613',NULL,NULL,'5e5c85ab0lpsjWlt2OKytyZp1mx3gQ',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c85f1nP5x5S2Ltu21Ax-gtFSESg','match','classic',4,6,10,NULL,0,'forbidden','classic','6,2,1,4','6f51e33a5c613b17a1a997e12481671c','random','won',1,NULL,0,3,NULL,'2020-03-02 04:05:05.078105','2020-03-02 04:05:33.078597','2020-03-02 04:05:33.078597',NULL,NULL,'5e5c85e3-vNbADN3goDWDEdoXEkX2Q',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c85f8P0CNpHJnNZoNeWUr11ijUw','match','classic',4,6,10,NULL,0,'forbidden','classic','3,2,1,2','ade9d82761b7c1bae62bb8f4812eb1b4','random','lost',1,NULL,0,3,NULL,'2020-03-02 04:05:12.078228','2020-03-02 04:05:33.078597','2020-03-02 04:05:33.078597',NULL,NULL,'5e5c85e3-vNbADN3goDWDEdoXEkX2Q',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c86291gJlz1DHQ10BUEoHvLb5qQ','match','classic',4,6,10,NULL,0,'forbidden','classic','3,2,1,2','cc260f6fe9723ed505c86f0f52afa202','random','playing',0,NULL,0,2,NULL,'2020-03-02 04:06:01.079089','2020-03-02 04:06:15.079335',NULL,NULL,NULL,'5e5c861bLLMUF8WUKpSZO-o_bL_1jA',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8630i2Z-L2HdnD76pXTtSo6MNA','match','classic',4,6,10,NULL,0,'forbidden','classic','4,4,6,3','1c89da1f1b5a75ace09f79fcfc0e0186','random','playing',1,NULL,0,2,NULL,'2020-03-02 04:06:08.079212','2020-03-02 04:06:15.079335',NULL,NULL,NULL,'5e5c861bLLMUF8WUKpSZO-o_bL_1jA',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8676xftNRj-9vDLNIXEgvcIiRg','match','classic',4,6,10,NULL,0,'forbidden','classic','3,5,3,5','ba2a8b82c2b848050caafe6836bb36da','random','won',2,NULL,0,3,NULL,'2020-03-02 04:07:18.080442','2020-03-02 04:07:39.080811','2020-03-02 04:07:39.080811',NULL,NULL,'5e5c8661I6COSjN_WhqNHg4tvDFiAA',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8699S2O_rx9nAns6JeE6XyPf-w','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,3,5','90787cf95aa693949995fbc838e4441f','random','playing',1,NULL,0,2,NULL,'2020-03-02 04:07:53.081057','2020-03-02 04:08:00.081180',NULL,NULL,NULL,'5e5c8661I6COSjN_WhqNHg4tvDFiAA',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
CREATE TABLE guesses (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	guess TEXT NOT NULL, 
	black INTEGER NOT NULL, 
	white INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, seat INTEGER, stamp TEXT, 
	CONSTRAINT pk_guesses PRIMARY KEY (game_id, number), 
	CONSTRAINT uq_guesses_game_id_guess UNIQUE (game_id, guess), 
	CONSTRAINT ck_guesses_number CHECK (number >= 1), 
	CONSTRAINT ck_guesses_score CHECK (black >= 0 AND white >= 0), 
	CONSTRAINT fk_guesses_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "guesses" VALUES('5e5c4a7caPfWmP98uaADA0E7Ul5UUA',1,'1,1,4,2',2,0,'2020-03-01 23:51:31.001599',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4a7caPfWmP98uaADA0E7Ul5UUA',2,'6,3,4,2',4,0,'2020-03-01 23:51:38.001722',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4a9145kh0dtJNf60yADevXWtGw',1,'6,3,4,2',4,0,'2020-03-01 23:51:52.001968',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4a9f1eTm6lCrqMoaVIKvPWzi7Q',1,'1,1,4,2',2,0,'2020-03-01 23:52:06.002214',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4aad4JWwMr7o4ldWPS7Jj0PTrQ',1,'1,1,5,8,3',3,0,'2020-03-01 23:52:20.002460',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ac2l9ORnXkiPo36_APu4X-rjA',1,'1,1,5,1',3,0,'2020-03-01 23:52:41.002829',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ac2l9ORnXkiPo36_APu4X-rjA',2,'1,2,5,1',2,1,'2020-03-01 23:52:48.002952',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ac2l9ORnXkiPo36_APu4X-rjA',3,'1,3,5,1',2,2,'2020-03-01 23:52:55.003075',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ac2l9ORnXkiPo36_APu4X-rjA',4,'3,1,5,1',4,0,'2020-03-01 23:53:02.003198',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ae5PLcx5WWoi2LztCLqPSbwtQ',1,'1,1,5,5',3,0,'2020-03-01 23:53:16.003444',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ae5PLcx5WWoi2LztCLqPSbwtQ',2,'1,2,5,5',3,0,'2020-03-01 23:53:23.003567',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ae5PLcx5WWoi2LztCLqPSbwtQ',3,'1,4,5,5',3,0,'2020-03-01 23:53:30.003690',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ae5PLcx5WWoi2LztCLqPSbwtQ',4,'1,3,5,5',4,0,'2020-03-01 23:53:37.003813',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b08AO5ZZoxPZN5c752wmesLpg',1,'1,1,2,4',2,0,'2020-03-01 23:53:51.004059',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b08AO5ZZoxPZN5c752wmesLpg',2,'1,2,2,4',2,0,'2020-03-01 23:53:58.004182',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b08AO5ZZoxPZN5c752wmesLpg',3,'1,3,2,4',3,0,'2020-03-01 23:54:05.004305',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b08AO5ZZoxPZN5c752wmesLpg',4,'5,3,2,4',4,0,'2020-03-01 23:54:12.004428',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b2bN8T-T3NW1Q2t_TxU7Tc0gw',1,'1,1,4,2',2,0,'2020-03-01 23:54:26.004674',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b2bN8T-T3NW1Q2t_TxU7Tc0gw',2,'1,2,4,2',2,0,'2020-03-01 23:54:33.004797',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b2bN8T-T3NW1Q2t_TxU7Tc0gw',3,'6,3,4,2',4,0,'2020-03-01 23:54:40.004920',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b47XSIDCtdgEqRVdRAQHZcrRQ',1,'1,1,1,2',2,0,'2020-03-01 23:54:54.005166',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b47XSIDCtdgEqRVdRAQHZcrRQ',2,'1,2,1,2',2,0,'2020-03-01 23:55:01.005289',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b47XSIDCtdgEqRVdRAQHZcrRQ',3,'5,3,1,2',4,0,'2020-03-01 23:55:08.005412',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b63-BgI9z6urH-BYZH8x9iuew',1,'1,2,4,1',3,0,'2020-03-01 23:55:22.005658',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b63-BgI9z6urH-BYZH8x9iuew',2,'1,3,4,1',3,0,'2020-03-01 23:55:29.005781',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b63-BgI9z6urH-BYZH8x9iuew',3,'1,1,4,1',4,0,'2020-03-01 23:55:36.005904',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fA8aetPbBS52xrsut_-Urkg',1,'1,1,4,2',2,0,'2020-03-01 23:55:50.006150',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fA8aetPbBS52xrsut_-Urkg',2,'1,2,4,2',2,0,'2020-03-01 23:55:57.006273',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fA8aetPbBS52xrsut_-Urkg',3,'6,3,4,2',4,0,'2020-03-01 23:56:04.006396',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bwX2X5RnXY9D4llxnmTYSDg',1,'1,1,4,2',2,0,'2020-03-01 23:56:18.006642',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bwX2X5RnXY9D4llxnmTYSDg',2,'1,2,4,2',2,0,'2020-03-01 23:56:25.006765',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bwX2X5RnXY9D4llxnmTYSDg',3,'1,3,4,2',3,0,'2020-03-01 23:56:32.006888',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bwX2X5RnXY9D4llxnmTYSDg',4,'1,4,4,2',2,0,'2020-03-01 23:56:39.007011',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bwX2X5RnXY9D4llxnmTYSDg',5,'1,5,4,2',2,0,'2020-03-01 23:56:46.007134',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bwX2X5RnXY9D4llxnmTYSDg',6,'1,6,4,2',2,1,'2020-03-01 23:56:53.007257',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bwX2X5RnXY9D4llxnmTYSDg',7,'2,1,4,2',2,0,'2020-03-01 23:57:00.007380',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bwX2X5RnXY9D4llxnmTYSDg',8,'2,2,4,2',2,0,'2020-03-01 23:57:07.007503',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bwX2X5RnXY9D4llxnmTYSDg',9,'2,3,4,2',3,0,'2020-03-01 23:57:14.007626',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bwX2X5RnXY9D4llxnmTYSDg',10,'2,4,4,2',2,0,'2020-03-01 23:57:21.007749',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4bfd2o0QrzDoSwOFVzlPIGVrQQ',1,'1,1,5,1',3,0,'2020-03-01 23:57:56.008364',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bWi7lL3mzggG_NlAHduICiA',1,'1,1,1,2',3,0,'2020-03-01 23:58:10.008610',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bWi7lL3mzggG_NlAHduICiA',2,'1,2,1,2',2,1,'2020-03-01 23:58:17.008733',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bWi7lL3mzggG_NlAHduICiA',3,'1,3,1,2',2,1,'2020-03-01 23:58:24.008856',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bWi7lL3mzggG_NlAHduICiA',4,'1,4,1,2',2,1,'2020-03-01 23:58:31.008979',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bWi7lL3mzggG_NlAHduICiA',5,'1,5,1,2',2,1,'2020-03-01 23:58:38.009102',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bWi7lL3mzggG_NlAHduICiA',6,'1,6,1,2',2,2,'2020-03-01 23:58:45.009225',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bWi7lL3mzggG_NlAHduICiA',7,'2,1,1,2',3,0,'2020-03-01 23:58:52.009348',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bWi7lL3mzggG_NlAHduICiA',8,'2,2,1,2',2,0,'2020-03-01 23:58:59.009471',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bWi7lL3mzggG_NlAHduICiA',9,'2,3,1,2',2,0,'2020-03-01 23:59:06.009594',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bWi7lL3mzggG_NlAHduICiA',10,'2,4,1,2',2,0,'2020-03-01 23:59:13.009717',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c66HDeLoEoUJRY0ovkKwSIHKQ',1,'1,1,4,3',2,0,'2020-03-01 23:59:41.010209',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c66HDeLoEoUJRY0ovkKwSIHKQ',2,'3,6,4,3',4,0,'2020-03-01 23:59:48.010332',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c7b4lLqrpKqBqRp9RGouQT5Rg',1,'1,1,1,6',2,0,'2020-03-02 00:00:02.010578',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c97E5UBIBvurVqHMmjoPbfhSQ',1,'1,1,6,2',3,0,'2020-03-02 00:00:30.011070',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4cacZZor4_0qJ_W3aPsGt9Alqg',1,'1,_,2,_',1,1,'2020-03-02 00:00:51.011439',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4cbaYGZkUxsnep0IeUrXlrdXEw',1,'_,_,3,1',2,1,'2020-03-02 00:01:05.011685',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4cc8NfIjpcg2oUplDtjIb7Y2jA',1,'9,8,7,0',0,1,'2020-03-02 00:01:19.011931',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4cd61WKxmbu72WaTYf4qiCB40w',1,'9,8,7,0',0,1,'2020-03-02 00:01:33.012177',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ce4aNrJpv793oUsrDMnTNIHOg',1,'9,8,7',0,1,'2020-03-02 00:01:47.012423',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4cf2vqMhoVNkOfAqpM_espw4qw',1,'1,2,3',1,1,'2020-03-02 00:02:01.012669',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4cf2vqMhoVNkOfAqpM_espw4qw',2,'1,1,2',3,0,'2020-03-02 00:02:08.012792',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d1cfE75K7a3F8awYoURPF9ddg',1,'1,1,4,1',2,0,'2020-03-02 00:02:43.013407',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d1cfE75K7a3F8awYoURPF9ddg',2,'1,2,4,1',2,0,'2020-03-02 00:02:50.013530',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d1cfE75K7a3F8awYoURPF9ddg',3,'5,3,4,1',4,0,'2020-03-02 00:02:57.013653',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d38M3B_iG1GcJTgD7UH-V0WCw',1,'1,1,5,4',2,0,'2020-03-02 00:03:11.013899',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d38M3B_iG1GcJTgD7UH-V0WCw',2,'5,4,5,4',4,0,'2020-03-02 00:03:18.014022',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d4dop8X0KnGnMlnfECW7lbFbQ',1,'1,1,2,1',2,0,'2020-03-02 00:03:32.014268',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d4dop8X0KnGnMlnfECW7lbFbQ',2,'5,6,2,1',4,0,'2020-03-02 00:03:39.014391',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d62sIwAiWPOXxbzzJyObeOnyg',1,'2,3,5,2',4,0,'2020-03-02 00:03:53.014637',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d70tC4frwHiKIy9AGv0bj6VDQ',1,'2,5,1,6',4,0,'2020-03-02 00:04:07.014883',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eExksHKolOJuJ0wNq1m5KsQ',1,'1,2,5,4',3,0,'2020-03-02 00:04:21.015129',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eExksHKolOJuJ0wNq1m5KsQ',2,'1,1,5,4',4,0,'2020-03-02 00:04:28.015252',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7e_elT_4qJkk8DxVC8cfRfng',1,'1,1,4,2',2,0,'2020-03-02 00:05:52.016728',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eiiPAs62eJ_T6GU5vKhM13Q',1,'1,1,2,1',2,0,'2020-03-02 00:04:35.015375',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eiiPAs62eJ_T6GU5vKhM13Q',2,'1,2,2,1',2,0,'2020-03-02 00:04:42.015498',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eiiPAs62eJ_T6GU5vKhM13Q',3,'1,3,2,1',2,1,'2020-03-02 00:04:49.015621',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eiiPAs62eJ_T6GU5vKhM13Q',4,'1,4,2,1',2,0,'2020-03-02 00:04:56.015744',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eiiPAs62eJ_T6GU5vKhM13Q',5,'1,5,2,1',2,0,'2020-03-02 00:05:03.015867',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eiiPAs62eJ_T6GU5vKhM13Q',6,'1,6,2,1',3,0,'2020-03-02 00:05:10.015990',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eiiPAs62eJ_T6GU5vKhM13Q',7,'2,1,2,1',2,0,'2020-03-02 00:05:17.016113',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eiiPAs62eJ_T6GU5vKhM13Q',8,'2,2,2,1',2,0,'2020-03-02 00:05:24.016236',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eiiPAs62eJ_T6GU5vKhM13Q',9,'2,3,2,1',2,1,'2020-03-02 00:05:31.016359',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eiiPAs62eJ_T6GU5vKhM13Q',10,'2,4,2,1',2,0,'2020-03-02 00:05:38.016482',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4de7TZCHWJaok79sy2EzivNpKw',1,'2,2',2,0,'2020-03-02 00:06:06.016974',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4de7o6t7mw_hZfuIpSUWZTstbg',1,'2,1',2,0,'2020-03-02 00:06:06.016974',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4de7rp5qObdj5aQVq3wTyVfL4A',1,'1,2',2,0,'2020-03-02 00:06:06.016974',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4de7ycIhy3KD9XuF4gIb1c6Ihw',1,'1,1',2,0,'2020-03-02 00:06:06.016974',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4e0aXh1d0o-FY4WsVPMtmyIkVw',1,'1,1,6,1',2,0,'2020-03-02 00:07:02.017958',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4e0aXh1d0o-FY4WsVPMtmyIkVw',2,'1,2,6,1',3,0,'2020-03-02 00:07:16.018204',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4e0aXh1d0o-FY4WsVPMtmyIkVw',3,'3,2,6,1',4,0,'2020-03-02 00:07:30.018450',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4e11ZmFqjTJD4WTrs89VfomQ-A',1,'1,1,6,1',2,0,'2020-03-02 00:07:44.018696',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4e11ZmFqjTJD4WTrs89VfomQ-A',2,'3,2,6,1',4,0,'2020-03-02 00:07:58.018942',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4e18DAIqkFmfujZQ9_Pewhen5A',1,'3,2,6,1',4,0,'2020-03-02 01:08:12.019188',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5c8aghog89-Xj4Ot4tZMvi003g',1,'1,1,1,4',3,0,'2020-03-02 01:08:33.019557',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5c8aghog89-Xj4Ot4tZMvi003g',2,'2,1,1,4',4,0,'2020-03-02 01:08:47.019803',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5cadLVndgIobr7z0NZ7NuSnxUQ',1,'1,1,1,4',3,0,'2020-03-02 01:09:08.020172',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5cdeDh1wbInz49vpnjW1Q_SAew',1,'1,1,8,7,5',3,0,'2020-03-02 01:09:57.021033',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5cdeDh1wbInz49vpnjW1Q_SAew',2,'6,7,8,7,5',5,0,'2020-03-02 01:10:11.021279',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5d01pJO_LQ0AQ7DRLuCptIqB3w',1,'1,1,8,7,5',3,0,'2020-03-02 01:10:32.021648',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5dc5jw9i0HR6MLB4vzKrxSTs0A',1,'1,1,6,3',2,0,'2020-03-02 01:13:55.025215',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5dc5jw9i0HR6MLB4vzKrxSTs0A',2,'1,2,6,3',2,0,'2020-03-02 01:14:09.025461',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5dc5jw9i0HR6MLB4vzKrxSTs0A',3,'5,3,6,3',4,0,'2020-03-02 01:14:23.025707',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5e042TWMZu_qk5V49pTrULQhxg',1,'1,1,6,1',2,0,'2020-03-02 01:15:12.026568',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5e042TWMZu_qk5V49pTrULQhxg',2,'5,3,6,1',4,0,'2020-03-02 01:15:26.026814',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5e049GGI8XIdTUmNng2EZORlsQ',1,'2,3,1,1',4,0,'2020-03-02 01:14:58.026322',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5e6dtbyTTbLs4LA9Y-zaC2P34g',1,'1,1,2,1',2,0,'2020-03-02 01:16:43.028167',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5e6dtbyTTbLs4LA9Y-zaC2P34g',2,'2,6,2,1',4,0,'2020-03-02 01:16:57.028413',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5ed6Yq1npLjoRDVRN6ycjXMmTA',1,'1,1,2,2',1,1,'2020-03-02 01:18:21.029889',NULL,'d3d31886189681c8');
INSERT INTO "guesses" VALUES('5e5c5f74BY5zlEEjdPnhDXzLghJZuQ',1,'1,1,4,1',3,0,'2020-03-02 01:21:48.032472',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5f74cc89aU-smgRtgGWCTgQN8w',1,'1,1,6,4',2,0,'2020-03-02 01:21:06.031734',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5f74cc89aU-smgRtgGWCTgQN8w',2,'1,2,6,4',2,1,'2020-03-02 01:21:20.031980',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5f74cc89aU-smgRtgGWCTgQN8w',3,'2,5,6,4',4,0,'2020-03-02 01:21:34.032226',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5fcfgeYQjNDrHi_dxCS5WHM2lg',1,'1,1,6,4',2,0,'2020-03-02 01:22:37.033333',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5fcfgeYQjNDrHi_dxCS5WHM2lg',2,'2,6,6,4',4,0,'2020-03-02 01:22:51.033579',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5fcfqFd2-pUeqW3xbNNezZDOFg',1,'1,1,2,4',2,0,'2020-03-02 01:23:05.033825',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5fcfqFd2-pUeqW3xbNNezZDOFg',2,'2,6,2,4',4,0,'2020-03-02 01:23:19.034071',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c604dYO9Axxaj_mjs43-yRXVvGw',1,'1,1,5,5',2,0,'2020-03-02 01:24:36.035424',2,NULL);
INSERT INTO "guesses" VALUES('5e5c604dYO9Axxaj_mjs43-yRXVvGw',2,'4,5,5,5',4,0,'2020-03-02 01:24:50.035670',2,NULL);
INSERT INTO "guesses" VALUES('5e5c60702uDejOUNiXzCEddru1ZD9w',1,'1,1,3,2',2,0,'2020-03-02 01:25:11.036039',1,NULL);
INSERT INTO "guesses" VALUES('5e5c609aM_Rtc9IQ--OKG8q6H8x-aw',1,'1,1,1,4',3,0,'2020-03-02 01:25:53.036777',2,NULL);
INSERT INTO "guesses" VALUES('5e5c609aM_Rtc9IQ--OKG8q6H8x-aw',2,'1,4,1,4',4,0,'2020-03-02 01:26:07.037023',2,NULL);
INSERT INTO "guesses" VALUES('5e5c60bdFm1Euse3uOdh2ruhJZg4pA',1,'3,5,3,5',4,0,'2020-03-02 01:26:28.037392',1,NULL);
INSERT INTO "guesses" VALUES('5e5c60d2GXeuPpbyxB1FwTzSs4eT0w',1,'1,1,4,3',2,0,'2020-03-02 01:26:49.037761',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7d38Fy4sL5QTZAOufFcYZFzmLg',1,'1,1,1,2',2,0,'2020-03-02 03:27:59.038991',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7d38Fy4sL5QTZAOufFcYZFzmLg',2,'1,2,1,2',2,0,'2020-03-02 03:28:13.039237',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7d38Fy4sL5QTZAOufFcYZFzmLg',3,'1,3,1,2',2,0,'2020-03-02 03:28:27.039483',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7d38Fy4sL5QTZAOufFcYZFzmLg',4,'1,4,1,2',3,0,'2020-03-02 03:28:41.039729',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7d38Fy4sL5QTZAOufFcYZFzmLg',5,'5,4,1,2',4,0,'2020-03-02 03:28:55.039975',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7d85QB1bTmY8rkN8V1JATe8Ktg',1,'1,1,4,5',2,0,'2020-03-02 03:29:16.040344',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7d85QB1bTmY8rkN8V1JATe8Ktg',2,'1,2,4,5',3,0,'2020-03-02 03:29:30.040590',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7d85QB1bTmY8rkN8V1JATe8Ktg',3,'1,3,4,5',2,1,'2020-03-02 03:29:44.040836',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7d85QB1bTmY8rkN8V1JATe8Ktg',4,'3,2,4,5',4,0,'2020-03-02 03:29:58.041082',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7dd9G7yIzo2CIyjtNe_crVGx9g',1,'1,2,3,4',4,0,'2020-03-02 03:30:40.041820',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7e1fxNywXp1Yrc4aq94V9HOO7w',1,'1,1,4,2',2,0,'2020-03-02 03:31:50.043050',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7e1fxNywXp1Yrc4aq94V9HOO7w',2,'3,4,4,2',4,0,'2020-03-02 03:32:04.043296',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7e42HtF0bUhtBDYNe-PmmVnW3A',1,'1,1,4,6',3,0,'2020-03-02 03:32:25.043665',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7e42HtF0bUhtBDYNe-PmmVnW3A',2,'1,3,4,6',3,0,'2020-03-02 03:32:39.043911',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7e42HtF0bUhtBDYNe-PmmVnW3A',3,'1,2,4,6',4,0,'2020-03-02 03:32:53.044157',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7e81fGx3UDd80JbB5wTLK8yonQ',1,'5,1,6,5',0,2,'2020-03-02 03:33:28.044772',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7e81fGx3UDd80JbB5wTLK8yonQ',2,'6,3,1,3',2,0,'2020-03-02 03:33:42.045018',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7e81fGx3UDd80JbB5wTLK8yonQ',3,'6,6,2,1',1,0,'2020-03-02 03:33:56.045264',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7e81fGx3UDd80JbB5wTLK8yonQ',4,'6,5,4,3',4,0,'2020-03-02 03:34:10.045510',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7ec0Ql0tZJoaAbb-U_vzmMXLog',1,'1,4,1,2',4,0,'2020-03-02 03:34:31.045879',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7eeaomQXNj--7xNo3jN-QYMZeA',1,'1,2,3,4',4,0,'2020-03-02 03:35:13.046617',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7eff6c8u06CkrkENT2rNZHWr0w',1,'1,1,2,2',0,0,'2020-03-02 03:35:34.046986',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7f30UEqynB8udFCxXwNclS-r_Q',1,'4,6,4,6',4,0,'2020-03-02 03:36:23.047847',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7f45SG0TNJcZPHDgY03UPPo0UA',1,'1,1,1,5',2,0,'2020-03-02 03:36:44.048216',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7f45SG0TNJcZPHDgY03UPPo0UA',2,'1,2,1,5',2,0,'2020-03-02 03:36:58.048462',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7f45SG0TNJcZPHDgY03UPPo0UA',3,'1,3,1,5',2,1,'2020-03-02 03:37:12.048708',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7f45SG0TNJcZPHDgY03UPPo0UA',4,'1,4,1,5',3,0,'2020-03-02 03:37:26.048954',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7f45SG0TNJcZPHDgY03UPPo0UA',5,'1,5,1,5',2,0,'2020-03-02 03:37:40.049200',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7faeHK4ZCaz08yS8Mses0uePAA',1,'1,1,4,2',2,0,'2020-03-02 03:38:29.050061',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7faeHK4ZCaz08yS8Mses0uePAA',2,'5,3,4,2',4,0,'2020-03-02 03:38:43.050307',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7fd1DLD8-Qm5FI-LtLedKqVKGg',1,'1,1,4,3',2,0,'2020-03-02 03:39:04.050676',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7fd1DLD8-Qm5FI-LtLedKqVKGg',2,'1,2,4,3',2,0,'2020-03-02 03:39:18.050922',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7fd1DLD8-Qm5FI-LtLedKqVKGg',3,'5,4,4,3',4,0,'2020-03-02 03:39:32.051168',1,NULL);
INSERT INTO "guesses" VALUES('5e5c801eVkApZp7GVtIkL83onbZm5g',1,'1,1,2,2',2,0,'2020-03-02 03:40:21.052029',2,NULL);
INSERT INTO "guesses" VALUES('5e5c801eVkApZp7GVtIkL83onbZm5g',2,'5,6,2,2',4,0,'2020-03-02 03:40:35.052275',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8079K1R0laqVc9XCGv7x2tMUeA',1,'1,1,1,1',2,0,'2020-03-02 03:41:52.053628',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8079K1R0laqVc9XCGv7x2tMUeA',2,'1,2,1,1',2,1,'2020-03-02 03:42:06.053874',3,NULL);
INSERT INTO "guesses" VALUES('5e5c8079K1R0laqVc9XCGv7x2tMUeA',3,'1,3,1,1',2,0,'2020-03-02 03:42:20.054120',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8079K1R0laqVc9XCGv7x2tMUeA',4,'1,4,1,1',2,0,'2020-03-02 03:42:34.054366',3,NULL);
INSERT INTO "guesses" VALUES('5e5c8079K1R0laqVc9XCGv7x2tMUeA',5,'1,5,1,1',3,0,'2020-03-02 03:42:48.054612',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8079K1R0laqVc9XCGv7x2tMUeA',6,'2,5,1,1',4,0,'2020-03-02 03:43:02.054858',3,NULL);
INSERT INTO "guesses" VALUES('5e5c80d478zn-ZMvbX4Z_x0J5B4NkA',1,'1,1,5,1',2,0,'2020-03-02 03:43:23.055227',3,NULL);
INSERT INTO "guesses" VALUES('5e5c80d478zn-ZMvbX4Z_x0J5B4NkA',2,'2,4,5,1',4,0,'2020-03-02 03:43:37.055473',1,NULL);
INSERT INTO "guesses" VALUES('5e5c80fezQKHn14ZKzTSPeCgKOnYYw',1,'1,1,2,3',3,0,'2020-03-02 03:44:05.055965',1,NULL);
INSERT INTO "guesses" VALUES('5e5c80fezQKHn14ZKzTSPeCgKOnYYw',2,'1,2,2,3',2,1,'2020-03-02 03:44:19.056211',2,NULL);
INSERT INTO "guesses" VALUES('5e5c80fezQKHn14ZKzTSPeCgKOnYYw',3,'3,1,2,3',4,0,'2020-03-02 03:44:33.056457',1,NULL);
INSERT INTO "guesses" VALUES('5e5c8152xj1Q6LA83XVkLKmndBHsYg',1,'1,1,2,2',1,1,'2020-03-02 03:45:29.057441',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8152xj1Q6LA83XVkLKmndBHsYg',2,'1,2,3,4',4,0,'2020-03-02 03:45:43.057687',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8191xjX24HCYQ8_T4CmwkPW28A',1,'1,1,2,2',1,2,'2020-03-02 03:46:32.058548',2,NULL);
INSERT INTO "guesses" VALUES('5e5c81bbMR2wy6vtJcC5z0mzhvjbBA',1,'1,1,4,6',2,0,'2020-03-02 03:47:14.059286',2,NULL);
INSERT INTO "guesses" VALUES('5e5c81bbMR2wy6vtJcC5z0mzhvjbBA',2,'1,2,4,6',2,0,'2020-03-02 03:47:28.059532',2,NULL);
INSERT INTO "guesses" VALUES('5e5c81bbMR2wy6vtJcC5z0mzhvjbBA',3,'1,3,4,6',2,1,'2020-03-02 03:47:42.059778',2,NULL);
INSERT INTO "guesses" VALUES('5e5c81bbMR2wy6vtJcC5z0mzhvjbBA',4,'1,4,4,6',2,0,'2020-03-02 03:47:56.060024',2,NULL);
INSERT INTO "guesses" VALUES('5e5c81bbMR2wy6vtJcC5z0mzhvjbBA',5,'3,6,4,6',4,0,'2020-03-02 03:48:10.060270',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8208OnAwgIbJXBFsfn0xgkkdUg',1,'1,1,1,2',3,0,'2020-03-02 03:48:31.060639',1,NULL);
INSERT INTO "guesses" VALUES('5e5c8232ZQnoP1WlFjzgiYrrerSMPg',1,'1,1,2,1',3,0,'2020-03-02 03:49:13.061377',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8232ZQnoP1WlFjzgiYrrerSMPg',2,'1,5,2,1',4,0,'2020-03-02 03:49:27.061623',2,NULL);
INSERT INTO "guesses" VALUES('5e5c826atj7qtg4zoihbrdbR7q_x_g',1,'1,1,5,5',2,0,'2020-03-02 03:50:09.062361',2,NULL);
INSERT INTO "guesses" VALUES('5e5c826atj7qtg4zoihbrdbR7q_x_g',2,'1,2,5,5',2,1,'2020-03-02 03:50:23.062607',2,NULL);
INSERT INTO "guesses" VALUES('5e5c826atj7qtg4zoihbrdbR7q_x_g',3,'2,3,5,5',4,0,'2020-03-02 03:50:37.062853',2,NULL);
INSERT INTO "guesses" VALUES('5e5c829bRs7WlNcwhEGaFtgWu1cJPg',1,'1,1,4,6',3,0,'2020-03-02 03:50:58.063222',1,NULL);
INSERT INTO "guesses" VALUES('5e5c82cchHzzMhvXcDQEE_lpQ1qKhA',1,'4,1,2,6',0,4,'2020-03-02 03:51:47.064083',2,NULL);
INSERT INTO "guesses" VALUES('5e5c82cchHzzMhvXcDQEE_lpQ1qKhA',2,'1,6,4,2',2,2,'2020-03-02 03:52:01.064329',2,NULL);
INSERT INTO "guesses" VALUES('5e5c82cchHzzMhvXcDQEE_lpQ1qKhA',3,'1,6,2,4',1,3,'2020-03-02 03:52:15.064575',2,NULL);
INSERT INTO "guesses" VALUES('5e5c82cchHzzMhvXcDQEE_lpQ1qKhA',4,'6,4,2,1',1,3,'2020-03-02 03:52:29.064821',2,NULL);
INSERT INTO "guesses" VALUES('5e5c82cchHzzMhvXcDQEE_lpQ1qKhA',5,'6,1,4,2',1,3,'2020-03-02 03:52:43.065067',2,NULL);
INSERT INTO "guesses" VALUES('5e5c82cchHzzMhvXcDQEE_lpQ1qKhA',6,'6,2,1,4',0,4,'2020-03-02 03:52:57.065313',2,NULL);
INSERT INTO "guesses" VALUES('5e5c82cchHzzMhvXcDQEE_lpQ1qKhA',7,'4,1,6,2',2,2,'2020-03-02 03:53:11.065559',2,NULL);
INSERT INTO "guesses" VALUES('5e5c82cchHzzMhvXcDQEE_lpQ1qKhA',8,'2,1,6,4',1,3,'2020-03-02 03:53:25.065805',2,NULL);
INSERT INTO "guesses" VALUES('5e5c82cchHzzMhvXcDQEE_lpQ1qKhA',9,'2,4,1,6',1,3,'2020-03-02 03:53:39.066051',2,NULL);
INSERT INTO "guesses" VALUES('5e5c82cchHzzMhvXcDQEE_lpQ1qKhA',10,'4,6,1,2',1,3,'2020-03-02 03:53:53.066297',2,NULL);
INSERT INTO "guesses" VALUES('5e5c835f8Z9OQO45nZ70mQbntiRuaw',1,'1,1,3,3',2,0,'2020-03-02 03:54:14.066666',1,NULL);
INSERT INTO "guesses" VALUES('5e5c83a5kre7lhLzLGPLdkz054rPLg',1,'1,1,6,4',3,0,'2020-03-02 03:55:24.067896',2,NULL);
INSERT INTO "guesses" VALUES('5e5c83a5kre7lhLzLGPLdkz054rPLg',2,'5,1,6,4',4,0,'2020-03-02 03:55:38.068142',3,NULL);
INSERT INTO "guesses" VALUES('5e5c83cfNF1HXr-2Ecg5PWCiVMgudw',1,'1,1,2,5',2,0,'2020-03-02 03:56:06.068634',3,NULL);
INSERT INTO "guesses" VALUES('5e5c8415smROmjMvzMoKJCi0iNZx_g',1,'1,1,1,6',2,0,'2020-03-02 03:57:37.070233',2,NULL);
INSERT INTO "guesses" VALUES('5e5c841c3856C5Cxx6I82B_6WhCRsQ',1,'1,1,2,2',3,0,'2020-03-02 03:57:23.069987',1,NULL);
INSERT INTO "guesses" VALUES('5e5c841c3856C5Cxx6I82B_6WhCRsQ',2,'3,1,2,2',4,0,'2020-03-02 03:57:51.070479',1,NULL);
INSERT INTO "guesses" VALUES('5e5c8469BImT6VMGCujo6011TsLWqw',1,'1,1,2,1',3,0,'2020-03-02 03:58:40.071340',1,NULL);
INSERT INTO "guesses" VALUES('5e5c849agltDVQj7KiYh6Yo0sxmotg',1,'4,1,3,2',4,0,'2020-03-02 03:59:50.072570',2,NULL);
INSERT INTO "guesses" VALUES('5e5c84a198TfsrIC91Kf6HQjh06jeg',1,'1,3,6,2',4,0,'2020-03-02 03:59:36.072324',1,NULL);
INSERT INTO "guesses" VALUES('5e5c84d9IpRXOojG77Ys15jf3Xt4pw',1,'1,2,4,1',4,0,'2020-03-02 04:00:53.073677',2,NULL);
INSERT INTO "guesses" VALUES('5e5c84e0UiZdFmmWv0-EdWUmaVy_kQ',1,'1,1,5,6',3,0,'2020-03-02 04:00:39.073431',1,NULL);
INSERT INTO "guesses" VALUES('5e5c8511KSrK41lzMiKKqld6j2TbBQ',1,'4,6,5,2',4,0,'2020-03-02 04:01:49.074661',2,NULL);
INSERT INTO "guesses" VALUES('5e5c85185BfHy5F_Qt0Pvq5OPAb9qg',1,'1,1,2,5',3,0,'2020-03-02 04:01:35.074415',1,NULL);
INSERT INTO "guesses" VALUES('5e5c8549EMLbKesjb68ZyYWULx50VQ',1,'1,1,6,3',4,0,'2020-03-02 04:02:45.075645',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8550gxyfRh346T6kkSRqdNFOXA',1,'1,1,4,2',2,0,'2020-03-02 04:02:31.075399',1,NULL);
INSERT INTO "guesses" VALUES('5e5c8581_5wwEug4yshAknKCxCvHlg',1,'6,1,1,1',4,0,'2020-03-02 04:03:41.076629',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8588vxrKUYN4DP-GrgJxVEGzKA',1,'1,1,2,4',2,0,'2020-03-02 04:03:27.076383',1,NULL);
INSERT INTO "guesses" VALUES('5e5c85b9SAhJULGaEFSHCNHfn1BHAQ',1,'2,3,6,6',4,0,'2020-03-02 04:04:37.077613',2,NULL);
INSERT INTO "guesses" VALUES('5e5c85c0U8oF2fYKezgn9We4idKSlg',1,'1,1,6,4',2,0,'2020-03-02 04:04:23.077367',1,NULL);
INSERT INTO "guesses" VALUES('5e5c85f1nP5x5S2Ltu21Ax-gtFSESg',1,'6,2,1,4',4,0,'2020-03-02 04:05:33.078597',2,NULL);
INSERT INTO "guesses" VALUES('5e5c85f8P0CNpHJnNZoNeWUr11ijUw',1,'1,1,1,2',2,0,'2020-03-02 04:05:19.078351',1,NULL);
INSERT INTO "guesses" VALUES('5e5c8630i2Z-L2HdnD76pXTtSo6MNA',1,'1,1,6,3',2,0,'2020-03-02 04:06:15.079335',1,NULL);
INSERT INTO "guesses" VALUES('5e5c8676xftNRj-9vDLNIXEgvcIiRg',1,'1,1,3,5',2,0,'2020-03-02 04:07:25.080565',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8676xftNRj-9vDLNIXEgvcIiRg',2,'3,5,3,5',4,0,'2020-03-02 04:07:39.080811',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8699S2O_rx9nAns6JeE6XyPf-w',1,'1,1,3,5',3,0,'2020-03-02 04:08:00.081180',1,NULL);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	served_at DATETIME, downtime BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_heartbeat PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,'2020-03-02 03:27:03.038007',0);
CREATE TABLE matches (
	id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	pegs INTEGER NOT NULL, 
	colors INTEGER NOT NULL, 
	max_guesses INTEGER NOT NULL, 
	max_copies INTEGER, 
	distinct_guesses BOOLEAN NOT NULL, 
	blanks TEXT NOT NULL, 
	palette TEXT NOT NULL, 
	seats INTEGER NOT NULL, 
	rounds INTEGER, 
	scoring TEXT NOT NULL, 
	status TEXT NOT NULL, 
	unscored_round INTEGER, 
	version INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	finished_at DATETIME, hints BOOLEAN DEFAULT 1 NOT NULL, turn_seconds INTEGER, turn_ends_at DATETIME, ending TEXT, ended_by INTEGER, due_at DATETIME, due_work TEXT, one_device BOOLEAN DEFAULT 0 NOT NULL, legacy_winners BOOLEAN DEFAULT 1 NOT NULL, late_start BOOLEAN DEFAULT 0 NOT NULL, winners TEXT, maker_tag TEXT, leading_zero BOOLEAN DEFAULT 1 NOT NULL, consistent_guesses BOOLEAN DEFAULT 0 NOT NULL, format TEXT DEFAULT 'rounds' NOT NULL, paired BOOLEAN DEFAULT 0 NOT NULL, pool TEXT, rematch_of TEXT, turn_player_id TEXT, turn_stamp INTEGER, downtime BIGINT DEFAULT '0' NOT NULL, due_for TEXT DEFAULT '' NOT NULL, withdrawn BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_matches PRIMARY KEY (id), 
	CONSTRAINT ck_matches_seats CHECK (seats BETWEEN 2 AND 4), 
	CONSTRAINT ck_matches_scoring CHECK (scoring IN ('rounds_won', 'points')), 
	CONSTRAINT ck_matches_status CHECK (status IN ('waiting', 'setting', 'playing', 'finished'))
);
INSERT INTO "matches" VALUES('5e5c60386V-g1mUMNgVmId94lvJ_rg','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',2,9,'2020-03-02 01:24:08.034932','2020-03-02 03:27:17.038253','2020-03-02 03:27:17.038253',1,NULL,NULL,'abandoned',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'rounds',0,NULL,NULL,NULL,1931125217,14000246,'',0);
INSERT INTO "matches" VALUES('5e5c6085zTvDwbkPot40xD_oDj5ILQ','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',3,38,'2020-03-02 01:25:25.036285','2020-03-02 03:27:24.038376','2020-03-02 03:27:24.038376',1,3600,NULL,'forfeit',2,NULL,NULL,0,0,0,'1',NULL,1,0,'rounds',0,NULL,NULL,NULL,1465198292,21000369,'',0);
INSERT INTO "matches" VALUES('5e5c7d23BtJdB-MvCeu33mQ0MyzT4A','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,14,'2020-03-02 03:27:31.038499','2020-03-02 03:29:58.041082','2020-03-02 03:29:58.041082',1,NULL,NULL,'completed',NULL,NULL,NULL,0,0,0,'1',NULL,1,0,'rounds',0,NULL,NULL,NULL,172822999,175003075,'',0);
INSERT INTO "matches" VALUES('5e5c7dc4XMsJzuMc0HhQOlnPlmWFUQ','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'points','finished',NULL,7,'2020-03-02 03:30:12.041328','2020-03-02 03:31:01.042189','2020-03-02 03:31:01.042189',1,NULL,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'rounds',0,NULL,NULL,NULL,658203505,238004182,'',0);
INSERT INTO "matches" VALUES('5e5c7e0aIGoalz4p1CBn9R0ypogf3A','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'points','finished',NULL,10,'2020-03-02 03:31:22.042558','2020-03-02 03:32:53.044157','2020-03-02 03:32:53.044157',1,NULL,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'rounds',0,NULL,NULL,NULL,1025688751,350006150,'',0);
INSERT INTO "matches" VALUES('5e5c7e730FmWRganwAPwW1lsCC_Cbg','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'points','finished',NULL,9,'2020-03-02 03:33:07.044403','2020-03-02 03:34:31.045879','2020-03-02 03:34:31.045879',1,NULL,NULL,'completed',NULL,NULL,NULL,0,0,0,'1',NULL,1,0,'rounds',0,NULL,NULL,NULL,2129601005,448007872,'',0);
INSERT INTO "matches" VALUES('5e5c7ed5yVSxk8GJtkxvD4iLf0RnwA','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',2,8,'2020-03-02 03:34:45.046125','2020-03-02 03:35:48.047232','2020-03-02 03:35:48.047232',1,NULL,NULL,'called_off',1,NULL,NULL,0,0,0,'2',NULL,1,0,'rounds',0,NULL,NULL,NULL,835502001,525009225,'',0);
INSERT INTO "matches" VALUES('5e5c7f1bxf4BuKm9194keOFWz_CVtg','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'points','finished',2,12,'2020-03-02 03:35:55.047355','2020-03-02 03:37:54.049446','2020-03-02 03:37:54.049446',1,NULL,NULL,'called_off',1,NULL,NULL,0,0,0,'',NULL,1,0,'rounds',0,NULL,NULL,NULL,1834477152,651011439,'',0);
INSERT INTO "matches" VALUES('5e5c7f99_c4xlel32gCN_ym7rmrOhA','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',NULL,47,'2020-03-02 03:38:01.049569','2020-03-02 03:39:46.051414','2020-03-02 03:39:46.051414',1,3600,NULL,'called_off',2,NULL,NULL,0,0,0,'2',NULL,1,0,'rounds',0,NULL,NULL,NULL,807679698,763013407,'',0);
INSERT INTO "matches" VALUES('5e5c8009fkTXgU7JkFkHf2BJnca_pw','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',NULL,7,'2020-03-02 03:39:53.051537','2020-03-02 03:40:49.052521','2020-03-02 03:40:49.052521',1,NULL,NULL,'forfeit',2,NULL,NULL,0,0,0,'1',NULL,1,0,'rounds',0,NULL,NULL,NULL,903462157,826014514,'',0);
INSERT INTO "matches" VALUES('5e5c8048SwFFgF_7JJa9DZiq3lvDfA','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',NULL,3,'2020-03-02 03:40:56.052644','2020-03-02 03:41:10.052890','2020-03-02 03:41:10.052890',1,NULL,NULL,'called_off',1,NULL,NULL,0,0,0,'',NULL,1,0,'rounds',0,NULL,NULL,NULL,1165482828,847014883,'',0);
INSERT INTO "matches" VALUES('5e5c805dGd9-Tz5iEVlceCh98Xb-Ag','classic',4,6,10,NULL,0,'forbidden','classic',3,3,'points','finished',NULL,19,'2020-03-02 03:41:17.053013','2020-03-02 03:44:33.056457','2020-03-02 03:44:33.056457',1,NULL,NULL,'completed',NULL,NULL,NULL,0,0,0,'1',NULL,1,0,'rounds',0,NULL,NULL,NULL,1955239727,1050018450,'',0);
INSERT INTO "matches" VALUES('5e5c812f78iMUFCb2GSwednjOsanmw','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','waiting',NULL,2,'2020-03-02 03:44:47.056703','2020-03-02 03:44:54.056826',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,236384599,1071018819,'',0);
INSERT INTO "matches" VALUES('5e5c813drLuFIzJDY9efRyhC11AgRw','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','setting',NULL,6,'2020-03-02 03:45:01.056949','2020-03-02 03:45:43.057687',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,1050766559,1120019680,'',0);
INSERT INTO "matches" VALUES('5e5c81751iOWHDlFsSWf5r4z-hjTSw','classic',4,6,10,NULL,0,'forbidden','classic',3,NULL,'points','playing',NULL,6,'2020-03-02 03:45:57.057933','2020-03-02 03:46:32.058548',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,1440074560,1169020541,'',0);
INSERT INTO "matches" VALUES('5e5c81a6lQTKcfzeLz-UWocwmuniGg','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','playing',NULL,11,'2020-03-02 03:46:46.058794','2020-03-02 03:48:31.060639',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,728559344,1288022632,'',0);
INSERT INTO "matches" VALUES('5e5c821d43WJ2RjYSTh_rledaOJfzA','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','setting',NULL,6,'2020-03-02 03:48:45.060885','2020-03-02 03:49:27.061623',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,973257007,1344023616,'',0);
INSERT INTO "matches" VALUES('5e5c82550RwMvlCEEtICKyIHldACQg','classic',4,6,10,NULL,0,'forbidden','classic',2,4,'rounds_won','playing',NULL,9,'2020-03-02 03:49:41.061869','2020-03-02 03:50:58.063222',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,'5e5c4a679p6rpjDpLjz0GO8B-VM9Xg',499835258,1435025215,'',0);
INSERT INTO "matches" VALUES('5e5c82b0FeBOmF_uSYA_9Qk8r2ijVQ','classic',4,6,10,NULL,0,'forbidden','classic',3,NULL,'rounds_won','waiting',NULL,2,'2020-03-02 03:51:12.063468','2020-03-02 03:51:19.063591',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,87807954,1456025584,'',0);
INSERT INTO "matches" VALUES('5e5c82beKRJmXYW4-_HCXyNqGR66Ug','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','playing',NULL,15,'2020-03-02 03:51:26.063714','2020-03-02 03:54:14.066666',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,1640822642,1631028659,'',0);
INSERT INTO "matches" VALUES('5e5c8374dARDWufJQKj0MWq6vA0oOw','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','playing',NULL,3,'2020-03-02 03:54:28.066912','2020-03-02 03:54:42.067158',NULL,1,NULL,NULL,NULL,NULL,'2020-03-02 03:54:42.067158','move',0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,1161319150,1659029151,'',0);
INSERT INTO "matches" VALUES('5e5c8389GmiUhHXtPneuTYZZFkCGbg','classic',4,6,10,NULL,0,'forbidden','classic',3,NULL,'rounds_won','playing',NULL,10,'2020-03-02 03:54:49.067281','2020-03-02 03:56:06.068634',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,1048529871,1743030627,'',0);
INSERT INTO "matches" VALUES('5e5c83e4ZunIahTz0FxtxA5RPI5oPQ','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','setting',NULL,4,'2020-03-02 03:56:20.068880','2020-03-02 03:56:41.069249',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'duel',0,NULL,NULL,NULL,697338496,1778031242,'',0);
INSERT INTO "matches" VALUES('5e5c8400ZuePHJAa6f2JfX_xy40GCA','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','playing',NULL,8,'2020-03-02 03:56:48.069372','2020-03-02 03:57:51.070479',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'duel',0,NULL,NULL,NULL,1554205026,1848032472,'',0);
INSERT INTO "matches" VALUES('5e5c844deoCJwtrL_5N3MlpgzjqhBA','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',1,7,'2020-03-02 03:58:05.070725','2020-03-02 03:58:54.071586','2020-03-02 03:58:54.071586',1,NULL,NULL,'forfeit',2,NULL,NULL,0,0,0,'1',NULL,1,0,'duel',0,NULL,NULL,NULL,264945868,1911033579,'',0);
INSERT INTO "matches" VALUES('5e5c8485V20c9hfOYWfrEYQsRsd_4g','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,8,'2020-03-02 03:59:01.071709','2020-03-02 04:00:04.072816','2020-03-02 03:59:50.072570',1,NULL,NULL,'completed',NULL,NULL,NULL,0,0,0,'1 2',NULL,1,0,'duel',0,NULL,NULL,NULL,854379266,1981034809,'',0);
INSERT INTO "matches" VALUES('5e5c84c4-JxmKQrBzdxErDvz1BnkKA','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','waiting',NULL,2,'2020-03-02 04:00:04.072816','2020-03-02 04:00:04.072816',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'duel',0,NULL,'5e5c8485V20c9hfOYWfrEYQsRsd_4g',NULL,278403287,1981034809,'',0);
INSERT INTO "matches" VALUES('5e5c84cbUTxpbf0fuGVANYldEvIdYg','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,21,'2020-03-02 04:00:11.072939','2020-03-02 04:00:53.073677','2020-03-02 04:00:53.073677',0,86400,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'duel',1,NULL,NULL,NULL,1633143068,2030035670,'',0);
INSERT INTO "matches" VALUES('5e5c8503BuM49rqU6TKQbzH2x8Ze2w','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,21,'2020-03-02 04:01:07.073923','2020-03-02 04:01:49.074661','2020-03-02 04:01:49.074661',0,86400,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'duel',1,NULL,NULL,NULL,1521125301,2086036654,'',0);
INSERT INTO "matches" VALUES('5e5c853bCqN9z3SngYsFkYCMEtJYEA','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,21,'2020-03-02 04:02:03.074907','2020-03-02 04:02:45.075645','2020-03-02 04:02:45.075645',0,86400,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'duel',1,NULL,NULL,NULL,1946125494,2142037638,'',0);
INSERT INTO "matches" VALUES('5e5c8573890LeTdqEj5VNn2oOlTiaA','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,21,'2020-03-02 04:02:59.075891','2020-03-02 04:03:41.076629','2020-03-02 04:03:41.076629',0,86400,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'duel',1,NULL,NULL,NULL,1607950665,2198038622,'',0);
INSERT INTO "matches" VALUES('5e5c85ab0lpsjWlt2OKytyZp1mx3gQ','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,21,'2020-03-02 04:03:55.076875','2020-03-02 04:04:37.077613','2020-03-02 04:04:37.077613',0,86400,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'duel',1,NULL,NULL,NULL,1509047001,2254039606,'',0);
INSERT INTO "matches" VALUES('5e5c85e3-vNbADN3goDWDEdoXEkX2Q','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,21,'2020-03-02 04:04:51.077859','2020-03-02 04:05:33.078597','2020-03-02 04:05:33.078597',0,86400,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'duel',1,NULL,NULL,NULL,1116321386,2310040590,'',0);
INSERT INTO "matches" VALUES('5e5c861bLLMUF8WUKpSZO-o_bL_1jA','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','playing',NULL,14,'2020-03-02 04:05:47.078843','2020-03-02 04:06:15.079335',NULL,0,86400,'2020-03-03 04:06:15.079335',NULL,NULL,'2020-03-03 03:27:03.038007','clock',0,0,0,NULL,NULL,1,0,'duel',1,NULL,NULL,'5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',479624554,2352041328,'',0);
INSERT INTO "matches" VALUES('5e5c8645wIyUITAS43T7YF8hDhokiQ','super',5,8,12,NULL,0,'forbidden','classic',2,2,'rounds_won','waiting',NULL,1,'2020-03-02 04:06:29.079581','2020-03-02 04:06:29.079581',NULL,0,86400,NULL,NULL,NULL,'2020-03-03 04:06:29.079581','lapse',0,0,0,NULL,NULL,1,0,'duel',1,'super 86400 people',NULL,NULL,52714747,0,'',0);
INSERT INTO "matches" VALUES('5e5c864cIrosa_6ueTPIZt6EmZMOxw','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','setting',NULL,3,'2020-03-02 04:06:36.079704','2020-03-02 04:06:50.079950',NULL,1,30,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,535079171,2387041943,'',0);
INSERT INTO "matches" VALUES('5e5c8661I6COSjN_WhqNHg4tvDFiAA','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','playing',NULL,26,'2020-03-02 04:06:57.080073','2020-03-02 04:08:00.081180',NULL,1,604800,'2020-03-09 04:08:00.081180',NULL,NULL,'2020-03-09 03:27:03.038007','clock',0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,'5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',135487909,2457043173,'',0);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	name_key TEXT, 
	bot BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	deleted_at DATETIME, guest BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT ck_players_name CHECK ((name IS NULL) = (deleted_at IS NOT NULL)), 
	CONSTRAINT uq_players_name_key UNIQUE (name_key)
);
INSERT INTO "players" VALUES('5e5c4a2fjS-k0H-sgLXom73uD0XqHQ','Ada O''Neil','ada o''neil',0,'2020-03-01 23:50:07.000123',NULL,0);
INSERT INTO "players" VALUES('5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w','名人','名人',0,'2020-03-01 23:50:14.000246',NULL,0);
INSERT INTO "players" VALUES('5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q','robot','robot',1,'2020-03-01 23:50:21.000369',NULL,0);
INSERT INTO "players" VALUES('5e5c4a44IskLw5oSrdqIXcZ2rdnoaA',NULL,NULL,0,'2020-03-01 23:50:28.000492','2020-03-02 01:11:21.022509',0);
INSERT INTO "players" VALUES('5e5c4a4bbv_Tn1ficjTLJvD0vuoKSg','Teacher','teacher',0,'2020-03-01 23:50:35.000615',NULL,0);
INSERT INTO "players" VALUES('5e5c4a52dGHh9p0gv8dRPEDHUHVhEg','Second try','second try',0,'2020-03-01 23:50:42.000738',NULL,0);
INSERT INTO "players" VALUES('5e5c4a596XlkB0jvQPMqNKXg0ESobg','Finished','finished',0,'2020-03-01 23:50:49.000861',NULL,0);
INSERT INTO "players" VALUES('5e5c4a60VoDJfUf1fy4a1VQYiPvmSg',NULL,NULL,0,'2020-03-01 23:50:56.000984','2020-03-02 01:23:54.034686',0);
INSERT INTO "players" VALUES('5e5c4a679p6rpjDpLjz0GO8B-VM9Xg','Guest 1433',NULL,0,'2020-03-01 23:51:03.001107',NULL,1);
INSERT INTO "players" VALUES('5e5c4a6ejH_6nv5cvKnWswi0D6o4uA','Grace','grace',0,'2020-03-01 23:51:10.001230',NULL,0);
INSERT INTO "players" VALUES('5e5c4a75oQTqN_TK-z7Zdb_iDiz3nQ',NULL,NULL,0,'2020-03-01 23:51:17.001353','2020-03-02 01:12:24.023616',1);
CREATE TABLE ratings (
	player_id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	bot BOOLEAN NOT NULL, 
	listed BOOLEAN NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	rating INTEGER NOT NULL, 
	won INTEGER NOT NULL, 
	drawn INTEGER NOT NULL, 
	lost INTEGER NOT NULL, 
	rated_at DATETIME NOT NULL, ordinal INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (player_id, variant)
);
INSERT INTO "ratings" VALUES('5e5c4a679p6rpjDpLjz0GO8B-VM9Xg','classic',0,0,2.76353894931404973087e+01,8.06590141354368,1658,1,0,0,'2020-03-02 04:00:53.073677',206);
INSERT INTO "ratings" VALUES('5e5c4a2fjS-k0H-sgLXom73uD0XqHQ','classic',0,1,2.32546832759006925081e+01,7.1438330652308641433e+00,1395,2,0,3,'2020-03-02 04:05:33.078597',109);
INSERT INTO "ratings" VALUES('5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w','classic',0,1,2.67453167240993110458e+01,7.1438330652308641433e+00,1605,3,0,2,'2020-03-02 04:05:33.078597',319);
CREATE TABLE records (
	player_id TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	pegs INTEGER NOT NULL, 
	colors INTEGER NOT NULL, 
	max_guesses INTEGER NOT NULL, 
	max_copies INTEGER NOT NULL, 
	distinct_guesses BOOLEAN NOT NULL, 
	blanks TEXT NOT NULL, 
	palette TEXT NOT NULL, 
	leading_zero BOOLEAN NOT NULL, 
	consistent_guesses BOOLEAN NOT NULL, 
	won_in INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	CONSTRAINT pk_records PRIMARY KEY (player_id, mode, variant, pegs, colors, max_guesses, max_copies, distinct_guesses, blanks, palette, leading_zero, consistent_guesses, won_in), 
	CONSTRAINT fk_records_player_id FOREIGN KEY(player_id) REFERENCES players (id)
)
 WITHOUT ROWID

;
INSERT INTO "records" VALUES('5e5c4a2fjS-k0H-sgLXom73uD0XqHQ','daily','classic',4,6,10,0,0,'forbidden','classic',1,0,2,1);
INSERT INTO "records" VALUES('5e5c4a2fjS-k0H-sgLXom73uD0XqHQ','solo','classic',4,6,10,0,0,'forbidden','classic',1,0,0,2);
INSERT INTO "records" VALUES('5e5c4a2fjS-k0H-sgLXom73uD0XqHQ','solo','classic',4,6,10,0,0,'forbidden','classic',1,0,2,1);
INSERT INTO "records" VALUES('5e5c4a2fjS-k0H-sgLXom73uD0XqHQ','solo','classic',4,6,10,0,0,'forbidden','classic',1,0,3,1);
INSERT INTO "records" VALUES('5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w','solo','classic',4,6,10,0,0,'forbidden','classic',1,0,2,1);
INSERT INTO "records" VALUES('5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q','daily','classic',4,6,10,0,0,'forbidden','classic',1,0,1,1);
INSERT INTO "records" VALUES('5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q','solo','classic',4,6,10,0,0,'forbidden','classic',1,0,1,1);
INSERT INTO "records" VALUES('5e5c4a679p6rpjDpLjz0GO8B-VM9Xg','daily','classic',4,6,10,0,0,'forbidden','classic',1,0,0,1);
INSERT INTO "records" VALUES('5e5c4a679p6rpjDpLjz0GO8B-VM9Xg','daily','classic',4,6,10,0,0,'forbidden','classic',1,0,3,2);
INSERT INTO "records" VALUES('5e5c4a679p6rpjDpLjz0GO8B-VM9Xg','solo','classic',4,6,10,0,0,'forbidden','classic',1,0,4,1);
INSERT INTO "records" VALUES('5e5c4a6ejH_6nv5cvKnWswi0D6o4uA','daily','classic',4,6,10,0,0,'forbidden','classic',1,0,0,1);
INSERT INTO "records" VALUES('5e5c4a6ejH_6nv5cvKnWswi0D6o4uA','daily','classic',4,6,10,0,0,'forbidden','classic',1,0,3,1);
INSERT INTO "records" VALUES('5e5c4a6ejH_6nv5cvKnWswi0D6o4uA','solo','classic',4,6,10,0,0,'forbidden','classic',1,0,4,1);
CREATE TABLE refusals (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	after_row INTEGER NOT NULL, 
	code TEXT NOT NULL, 
	text TEXT, 
	created_at DATETIME NOT NULL, 
	player_id TEXT, 
	stamp TEXT, 
	CONSTRAINT pk_refusals PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_refusals_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "refusals" VALUES('5e5c5e6d0GY01kkAxsvuBuI8MH74Vw',1,0,'wrong_length','12','2020-03-02 01:17:11.028659','5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q',NULL);
INSERT INTO "refusals" VALUES('5e5c5eac89xoSb1zmInKPEHLQJNRFQ',1,0,'unknown_peg','=悪','2020-03-02 01:17:46.029274','5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',NULL);
INSERT INTO "refusals" VALUES('5e5c5eac89xoSb1zmInKPEHLQJNRFQ',2,0,'unknown_peg','=悪','2020-03-02 01:17:46.029274','5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',NULL);
INSERT INTO "refusals" VALUES('5e5c5ed6Yq1npLjoRDVRN6ycjXMmTA',1,1,'inconsistent_guess','5566','2020-03-02 01:18:28.030012','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ','50a11dcc87cd4e36');
INSERT INTO "refusals" VALUES('5e5c5ed6Yq1npLjoRDVRN6ycjXMmTA',2,1,'duplicate_guess','1122','2020-03-02 01:18:35.030135','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL);
INSERT INTO "refusals" VALUES('5e5c5f74BY5zlEEjdPnhDXzLghJZuQ',1,1,'no_guess','I give up.','2020-03-02 01:22:02.032718','5e5c4a52dGHh9p0gv8dRPEDHUHVhEg',NULL);
CREATE TABLE replies (
	key_hash TEXT NOT NULL, 
	sealed TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_replies PRIMARY KEY (key_hash)
);
INSERT INTO "replies" VALUES('5993a30d697b1037d9367de3d5e2b933e68950920010cf9c2a05515b1ae2e8b4','Ne104YPBKy3q+PiyHwNMVgvyve3IEgS3yKTTmCugzCc5EVNtRD2NBzH8eOqtFlCQsJM/+4hRZmMREsdAs3jTRLALUph9MqfHO5oplj5WIKxt9f3vayg8lC1TN0ZQnxB7FuQvMpkSGDwtnDqHpGo4QIBeD5XE3v8WBEwYe3ZkxOKGIHGTd3/yznn+waUYrRrPGzm9EhwHU9QX4NPK8RppKTuTmuQXV3dP+3eWK7PDRVU0JPRjwSgNbajrr2Id+XQCa9JetJpY7tMp/yFqWbd5bTWMZD/bOTMHvL4fBKYMgg==','2020-03-02 01:16:15.027675');
CREATE TABLE "seats" (
	match_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	player_id TEXT, 
	computer TEXT, 
	forfeited BOOLEAN DEFAULT 0 NOT NULL, forfeited_at DATETIME, rating INTEGER, rating_change INTEGER, match_status TEXT, match_created_at DATETIME, match_updated_at DATETIME, pool TEXT, no_show BOOLEAN DEFAULT 0 NOT NULL, forfeit_reason TEXT, unfilled BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (match_id, seat), 
	CONSTRAINT fk_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT ck_seats_seat CHECK (seat BETWEEN 1 AND 4), 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES('5e5c60386V-g1mUMNgVmId94lvJ_rg',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c60386V-g1mUMNgVmId94lvJ_rg',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c6085zTvDwbkPot40xD_oDj5ILQ',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c6085zTvDwbkPot40xD_oDj5ILQ',2,'Player 2',NULL,NULL,1,'2020-03-02 03:27:24.038376',NULL,NULL,NULL,NULL,NULL,NULL,0,'timed_out',0);
INSERT INTO "seats" VALUES('5e5c7d23BtJdB-MvCeu33mQ0MyzT4A',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7d23BtJdB-MvCeu33mQ0MyzT4A',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7dc4XMsJzuMc0HhQOlnPlmWFUQ',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7dc4XMsJzuMc0HhQOlnPlmWFUQ',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7e0aIGoalz4p1CBn9R0ypogf3A',1,'Player 1','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,0,NULL,NULL,NULL,'finished','2020-03-02 03:31:22.042558','2020-03-02 03:32:53.044157',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7e0aIGoalz4p1CBn9R0ypogf3A',2,'Player 2','5e5c4a679p6rpjDpLjz0GO8B-VM9Xg',NULL,0,NULL,NULL,NULL,'finished','2020-03-02 03:31:22.042558','2020-03-02 03:32:53.044157',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7e730FmWRganwAPwW1lsCC_Cbg',2,'Computer (best)',NULL,'best',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7e730FmWRganwAPwW1lsCC_Cbg',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7ed5yVSxk8GJtkxvD4iLf0RnwA',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7ed5yVSxk8GJtkxvD4iLf0RnwA',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7f1bxf4BuKm9194keOFWz_CVtg',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7f1bxf4BuKm9194keOFWz_CVtg',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7f99_c4xlel32gCN_ym7rmrOhA',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7f99_c4xlel32gCN_ym7rmrOhA',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8009fkTXgU7JkFkHf2BJnca_pw',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8009fkTXgU7JkFkHf2BJnca_pw',2,'Player 2',NULL,NULL,1,'2020-03-02 03:40:49.052521',NULL,NULL,NULL,NULL,NULL,NULL,0,'left',0);
INSERT INTO "seats" VALUES('5e5c8048SwFFgF_7JJa9DZiq3lvDfA',1,'Зоя',NULL,NULL,1,'2020-03-02 03:41:10.052890',NULL,NULL,NULL,NULL,NULL,NULL,0,'left',0);
INSERT INTO "seats" VALUES('5e5c805dGd9-Tz5iEVlceCh98Xb-Ag',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c805dGd9-Tz5iEVlceCh98Xb-Ag',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c805dGd9-Tz5iEVlceCh98Xb-Ag',3,'Player 3',NULL,'normal',1,'2020-03-02 03:43:51.055719',NULL,NULL,NULL,NULL,NULL,NULL,0,'left',0);
INSERT INTO "seats" VALUES('5e5c812f78iMUFCb2GSwednjOsanmw',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c813drLuFIzJDY9efRyhC11AgRw',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c813drLuFIzJDY9efRyhC11AgRw',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c81751iOWHDlFsSWf5r4z-hjTSw',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c81751iOWHDlFsSWf5r4z-hjTSw',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c81751iOWHDlFsSWf5r4z-hjTSw',3,'Player 3',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c81a6lQTKcfzeLz-UWocwmuniGg',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c81a6lQTKcfzeLz-UWocwmuniGg',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c821d43WJ2RjYSTh_rledaOJfzA',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c821d43WJ2RjYSTh_rledaOJfzA',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c82550RwMvlCEEtICKyIHldACQg',1,'Player 1','5e5c4a679p6rpjDpLjz0GO8B-VM9Xg',NULL,0,NULL,NULL,NULL,'playing','2020-03-02 03:49:41.061869','2020-03-02 03:50:58.063222',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c82550RwMvlCEEtICKyIHldACQg',2,'Player 2','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,0,NULL,NULL,NULL,'playing','2020-03-02 03:49:41.061869','2020-03-02 03:50:58.063222',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c82b0FeBOmF_uSYA_9Qk8r2ijVQ',3,'Computer (normal)',NULL,'normal',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c82b0FeBOmF_uSYA_9Qk8r2ijVQ',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c82beKRJmXYW4-_HCXyNqGR66Ug',2,'Computer (easy)',NULL,'easy',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c82beKRJmXYW4-_HCXyNqGR66Ug',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8374dARDWufJQKj0MWq6vA0oOw',2,'Computer (best)',NULL,'best',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8374dARDWufJQKj0MWq6vA0oOw',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8389GmiUhHXtPneuTYZZFkCGbg',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8389GmiUhHXtPneuTYZZFkCGbg',2,'Player 2',NULL,'normal',1,'2020-03-02 03:55:52.068388',NULL,NULL,NULL,NULL,NULL,NULL,0,'left',0);
INSERT INTO "seats" VALUES('5e5c8389GmiUhHXtPneuTYZZFkCGbg',3,'Player 3',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c83e4ZunIahTz0FxtxA5RPI5oPQ',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c83e4ZunIahTz0FxtxA5RPI5oPQ',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8400ZuePHJAa6f2JfX_xy40GCA',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8400ZuePHJAa6f2JfX_xy40GCA',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c844deoCJwtrL_5N3MlpgzjqhBA',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c844deoCJwtrL_5N3MlpgzjqhBA',2,'Player 2',NULL,NULL,1,'2020-03-02 03:58:54.071586',NULL,NULL,NULL,NULL,NULL,NULL,0,'left',0);
INSERT INTO "seats" VALUES('5e5c8485V20c9hfOYWfrEYQsRsd_4g',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8485V20c9hfOYWfrEYQsRsd_4g',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c84c4-JxmKQrBzdxErDvz1BnkKA',1,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c84cbUTxpbf0fuGVANYldEvIdYg',1,'Player 1','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,0,NULL,1500,0,'finished','2020-03-02 04:00:11.072939','2020-03-02 04:00:53.073677',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c84cbUTxpbf0fuGVANYldEvIdYg',2,'Player 2','5e5c4a679p6rpjDpLjz0GO8B-VM9Xg',NULL,0,NULL,1658,158,'finished','2020-03-02 04:00:11.072939','2020-03-02 04:00:53.073677',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8503BuM49rqU6TKQbzH2x8Ze2w',1,'Player 1','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,0,NULL,1342,-158,'finished','2020-03-02 04:01:07.073923','2020-03-02 04:01:49.074661',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8503BuM49rqU6TKQbzH2x8Ze2w',2,'Player 2','5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',NULL,0,NULL,1658,158,'finished','2020-03-02 04:01:07.073923','2020-03-02 04:01:49.074661',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c853bCqN9z3SngYsFkYCMEtJYEA',2,'Player 2','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,0,NULL,1525,183,'finished','2020-03-02 04:02:03.074907','2020-03-02 04:02:45.075645',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c853bCqN9z3SngYsFkYCMEtJYEA',1,'Player 1','5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',NULL,0,NULL,1475,-183,'finished','2020-03-02 04:02:03.074907','2020-03-02 04:02:45.075645',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8573890LeTdqEj5VNn2oOlTiaA',1,'Player 1','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,0,NULL,1373,-152,'finished','2020-03-02 04:02:59.075891','2020-03-02 04:03:41.076629',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8573890LeTdqEj5VNn2oOlTiaA',2,'Player 2','5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',NULL,0,NULL,1627,152,'finished','2020-03-02 04:02:59.075891','2020-03-02 04:03:41.076629',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c85ab0lpsjWlt2OKytyZp1mx3gQ',2,'Player 2','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,0,NULL,1538,165,'finished','2020-03-02 04:03:55.076875','2020-03-02 04:04:37.077613',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c85ab0lpsjWlt2OKytyZp1mx3gQ',1,'Player 1','5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',NULL,0,NULL,1462,-165,'finished','2020-03-02 04:03:55.076875','2020-03-02 04:04:37.077613',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c85e3-vNbADN3goDWDEdoXEkX2Q',1,'Player 1','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,0,NULL,1395,-143,'finished','2020-03-02 04:04:51.077859','2020-03-02 04:05:33.078597',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c85e3-vNbADN3goDWDEdoXEkX2Q',2,'Player 2','5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',NULL,0,NULL,1605,143,'finished','2020-03-02 04:04:51.077859','2020-03-02 04:05:33.078597',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c861bLLMUF8WUKpSZO-o_bL_1jA',1,'Player 1','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,0,NULL,NULL,NULL,'playing','2020-03-02 04:05:47.078843','2020-03-02 04:06:15.079335',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c861bLLMUF8WUKpSZO-o_bL_1jA',2,'Player 2','5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',NULL,0,NULL,NULL,NULL,'playing','2020-03-02 04:05:47.078843','2020-03-02 04:06:15.079335',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8645wIyUITAS43T7YF8hDhokiQ',1,'Player 1','5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',NULL,0,NULL,NULL,NULL,'waiting','2020-03-02 04:06:29.079581','2020-03-02 04:06:29.079581','super 86400 people',0,NULL,0);
INSERT INTO "seats" VALUES('5e5c864cIrosa_6ueTPIZt6EmZMOxw',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c864cIrosa_6ueTPIZt6EmZMOxw',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8661I6COSjN_WhqNHg4tvDFiAA',1,'Player 1','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,0,NULL,NULL,NULL,'playing','2020-03-02 04:06:57.080073','2020-03-02 04:08:00.081180',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8661I6COSjN_WhqNHg4tvDFiAA',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
CREATE TABLE standings (
	player_id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	bot BOOLEAN NOT NULL, 
	wins INTEGER NOT NULL, 
	total_guesses BIGINT NOT NULL, 
	best INTEGER NOT NULL, listed BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_standings PRIMARY KEY (player_id, variant), 
	CONSTRAINT ck_standings_totals CHECK (wins >= 1 AND total_guesses >= wins), 
	CONSTRAINT fk_standings_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "standings" VALUES('5e5c4a679p6rpjDpLjz0GO8B-VM9Xg','classic',0,1,4,4,0);
INSERT INTO "standings" VALUES('5e5c4a6ejH_6nv5cvKnWswi0D6o4uA','classic',0,1,4,4,1);
INSERT INTO "standings" VALUES('5e5c4a2fjS-k0H-sgLXom73uD0XqHQ','classic',0,2,5,2,1);
INSERT INTO "standings" VALUES('5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w','classic',0,1,2,2,1);
INSERT INTO "standings" VALUES('5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q','classic',1,1,1,1,1);
CREATE TABLE streaks (
	player_id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	first_date DATE NOT NULL, 
	last_date DATE NOT NULL, 
	CONSTRAINT pk_streaks PRIMARY KEY (player_id, variant, first_date), 
	CONSTRAINT fk_streaks_player_id FOREIGN KEY(player_id) REFERENCES players (id)
)
 WITHOUT ROWID

;
INSERT INTO "streaks" VALUES('5e5c4a2fjS-k0H-sgLXom73uD0XqHQ','classic','2020-03-01','2020-03-01');
INSERT INTO "streaks" VALUES('5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q','classic','2020-03-01','2020-03-01');
INSERT INTO "streaks" VALUES('5e5c4a679p6rpjDpLjz0GO8B-VM9Xg','classic','2020-03-01','2020-03-02');
INSERT INTO "streaks" VALUES('5e5c4a6ejH_6nv5cvKnWswi0D6o4uA','classic','2020-03-01','2020-03-01');
CREATE TABLE tickets (
	contest_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	number INTEGER NOT NULL, name TEXT, named_by TEXT, player_id TEXT, used BOOLEAN DEFAULT 0 NOT NULL, voided_attempt INTEGER, 
	CONSTRAINT pk_tickets PRIMARY KEY (contest_id, hash), 
	CONSTRAINT fk_tickets_contest_id FOREIGN KEY(contest_id) REFERENCES contests (id)
);
INSERT INTO "tickets" VALUES('5e5c5e58yhTMslhY0eiyp5r6cGU5JQ','38b3b2acda263153852e85dde120d5ef791ebca799495308f1df4bbdb865e35a',1,NULL,NULL,NULL,1,NULL);
INSERT INTO "tickets" VALUES('5e5c5e58yhTMslhY0eiyp5r6cGU5JQ','ac10b9239be3ddea2e1536b2186ed216813bc65c620fa41e8b6f0573825a798d',2,NULL,NULL,NULL,1,NULL);
INSERT INTO "tickets" VALUES('5e5c5e58yhTMslhY0eiyp5r6cGU5JQ','19027bb3bfaa751f4ac4d151096cd4590a57169add987a82005ffcc675fca926',3,NULL,NULL,NULL,0,NULL);
INSERT INTO "tickets" VALUES('5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg','4ea960734ddf9b2f70e3d48f45ad2faba2294bc9f9be121bd6391215f0716ed5',1,'Zoë','5e5c4a4bbv_Tn1ficjTLJvD0vuoKSg','5e5c4a52dGHh9p0gv8dRPEDHUHVhEg',1,1);
INSERT INTO "tickets" VALUES('5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg','c83a556d2a565f6d5c5fc0953c5b5de7e3abe20182e84ee602394241e4c371a9',2,'=1+1','5e5c4a4bbv_Tn1ficjTLJvD0vuoKSg','5e5c4a596XlkB0jvQPMqNKXg0ESobg',1,NULL);
INSERT INTO "tickets" VALUES('5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg','3884414ace93aea8155836705e5440da17e9bc3bb3ce031d6f9c1ff7f4cd670a',3,'Zoë','5e5c4a4bbv_Tn1ficjTLJvD0vuoKSg','5e5c4a60VoDJfUf1fy4a1VQYiPvmSg',1,NULL);
INSERT INTO "tickets" VALUES('5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg','e87e59b46cd2fc4f1b41a80b6b60694bfd65159625b0b24c602c879b2860b536',4,'Absent','5e5c4a4bbv_Tn1ficjTLJvD0vuoKSg',NULL,0,NULL);
CREATE TABLE "tokens" (
	hash TEXT NOT NULL, 
	player_id TEXT, 
	match_id TEXT, 
	seat INTEGER, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT uq_tokens_player_id UNIQUE (player_id), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_tokens_match_id FOREIGN KEY(match_id, seat) REFERENCES seats (match_id, seat) ON DELETE CASCADE, 
	CONSTRAINT uq_tokens_match_id_seat UNIQUE (match_id, seat), 
	CONSTRAINT ck_tokens_holder CHECK ((player_id IS NULL) <> (match_id IS NULL))
);
INSERT INTO "tokens" VALUES('5f26fceaad79da6c6b986641adf7c02ef968372d975b8630f1b9b6b3179b6a63','5e5c4a2fjS-k0H-sgLXom73uD0XqHQ',NULL,NULL);
INSERT INTO "tokens" VALUES('85ac468810f53a661dff6521da055e68e4758beacede3754562b52cf6c7310ef','5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w',NULL,NULL);
INSERT INTO "tokens" VALUES('49b08f4a28f955db0f4d7f3ae3e63d4954603a6b03b1583bc510d61e10c3a1cc','5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q',NULL,NULL);
INSERT INTO "tokens" VALUES('c5a31a22187f0b2be24096addd9445b4c303e7f01779c032e4a5a114af5d2f7c','5e5c4a4bbv_Tn1ficjTLJvD0vuoKSg',NULL,NULL);
INSERT INTO "tokens" VALUES('e60fb25bd4fadf68630213b538398bef79271631e1460195034b7aed7c21fe5e','5e5c4a52dGHh9p0gv8dRPEDHUHVhEg',NULL,NULL);
INSERT INTO "tokens" VALUES('593c5b78feb3909b118d4ad9ea32542033902bfdf7c806d92acc1db0e0e3f653','5e5c4a596XlkB0jvQPMqNKXg0ESobg',NULL,NULL);
INSERT INTO "tokens" VALUES('a9bcb919f309ab48582bdc16db4f7898c41be31793e647c8b638a088b760f504','5e5c4a679p6rpjDpLjz0GO8B-VM9Xg',NULL,NULL);
INSERT INTO "tokens" VALUES('adb8aa45c82e72f5fad297dae198af3eacdec3e00fb0155da5f209906e3d2d0a','5e5c4a6ejH_6nv5cvKnWswi0D6o4uA',NULL,NULL);
INSERT INTO "tokens" VALUES('55b67e8c8d812a334eed2caeccf3f864946e914f674d1d8352f3bac7f242eda7',NULL,'5e5c60386V-g1mUMNgVmId94lvJ_rg',1);
INSERT INTO "tokens" VALUES('80a2bd9fd412ef066169d99be18e4beb7da44ca841a227d2b6a17df0170ac1e4',NULL,'5e5c60386V-g1mUMNgVmId94lvJ_rg',2);
INSERT INTO "tokens" VALUES('992e8b3f7fd1730cb37a2ccd1e8745106b1643d6b8a1b9399b31d9db7c2c9c8b',NULL,'5e5c6085zTvDwbkPot40xD_oDj5ILQ',1);
INSERT INTO "tokens" VALUES('6c06c2edad20820e20a0652f3caece15f55f16010421e223a7c73b896b786e67',NULL,'5e5c6085zTvDwbkPot40xD_oDj5ILQ',2);
INSERT INTO "tokens" VALUES('c130f666f7083bcb1719d547096fc4f4cce0beb0838de8f55771a77a8557325e',NULL,'5e5c7d23BtJdB-MvCeu33mQ0MyzT4A',1);
INSERT INTO "tokens" VALUES('e7fee88824630a2e5285efa245f7e8613142f04f9429888020fe55d84ba005b5',NULL,'5e5c7d23BtJdB-MvCeu33mQ0MyzT4A',2);
INSERT INTO "tokens" VALUES('ef260e9217004995c97a14fdcc349d7b2fdbc0c099af9f7e3c9090fa158f03e6',NULL,'5e5c7dc4XMsJzuMc0HhQOlnPlmWFUQ',1);
INSERT INTO "tokens" VALUES('4d97b04a32316550a01c6e162739f4906078d87f302bf94626d650b6f451bed4',NULL,'5e5c7dc4XMsJzuMc0HhQOlnPlmWFUQ',2);
INSERT INTO "tokens" VALUES('caa139ac1e58fba0c1e5e1c4dad8fa81506190c74a8f3cead48404d84e285d67',NULL,'5e5c7e730FmWRganwAPwW1lsCC_Cbg',1);
INSERT INTO "tokens" VALUES('b3940db0ab67fabb64dab7df5f5a07f83b68a9f52074d05379708bd87a9f2946',NULL,'5e5c7ed5yVSxk8GJtkxvD4iLf0RnwA',1);
INSERT INTO "tokens" VALUES('9717062776c76a90f8ae7adf07ac398f296b9cf1f2efd4174935b8e983514840',NULL,'5e5c7ed5yVSxk8GJtkxvD4iLf0RnwA',2);
INSERT INTO "tokens" VALUES('b2eb3bac8e1b87087d92a5527753ddc9322741ef9aa68b10613a83e658bee483',NULL,'5e5c7f1bxf4BuKm9194keOFWz_CVtg',1);
INSERT INTO "tokens" VALUES('e28ca6dc9858348302355489530f9948313315866876d0f031c14378529059c1',NULL,'5e5c7f1bxf4BuKm9194keOFWz_CVtg',2);
INSERT INTO "tokens" VALUES('8b3871a67879d0db97c5cfb79beaa72b5b570748c2073f459021fff0428fbd62',NULL,'5e5c7f99_c4xlel32gCN_ym7rmrOhA',1);
INSERT INTO "tokens" VALUES('a811ad961b6913f8e3174ba1e894d81932c024f21461179a306bda3b0abce7c7',NULL,'5e5c7f99_c4xlel32gCN_ym7rmrOhA',2);
INSERT INTO "tokens" VALUES('4e974f932ea652c2f50cd1f92a0c77eeb7432f04ff9e561c3d4a9830f4915a9e',NULL,'5e5c8009fkTXgU7JkFkHf2BJnca_pw',1);
INSERT INTO "tokens" VALUES('e3517299f0fa6fbd6b10a6e567832935bb11768bb7fac3d78ed713df75beab10',NULL,'5e5c8009fkTXgU7JkFkHf2BJnca_pw',2);
INSERT INTO "tokens" VALUES('8c063a914a7bc05b58048e97c904ab0ea37a6445252f99f782d5696209f2649f',NULL,'5e5c8048SwFFgF_7JJa9DZiq3lvDfA',1);
INSERT INTO "tokens" VALUES('d047551cfd0df497eeaec35c2418a37d4b5e3c85aeeb5417a659f5cd2bb71aa8',NULL,'5e5c805dGd9-Tz5iEVlceCh98Xb-Ag',1);
INSERT INTO "tokens" VALUES('e98daa887b082f320124d4b010ebf1f13554a9c0b07440ada317730f290240c7',NULL,'5e5c805dGd9-Tz5iEVlceCh98Xb-Ag',2);
INSERT INTO "tokens" VALUES('0deac118940f36ed3cd3fa0ad6a3cf5991e9c4196e7bf0cbe3e94c4f55ca7e98',NULL,'5e5c805dGd9-Tz5iEVlceCh98Xb-Ag',3);
INSERT INTO "tokens" VALUES('c031eb5f463711fc087b4e3bf38d698622f630c3356225d95a7a29b15f08931b',NULL,'5e5c812f78iMUFCb2GSwednjOsanmw',1);
INSERT INTO "tokens" VALUES('54f24c23d49664de576a3c47d834e0d6cc3395cf063506953aded9b5d7cfeb2a',NULL,'5e5c813drLuFIzJDY9efRyhC11AgRw',1);
INSERT INTO "tokens" VALUES('31a048a3c4368277b6d019d5fc83ee7d2f645d62b757767e7d592ac81ba0359d',NULL,'5e5c813drLuFIzJDY9efRyhC11AgRw',2);
INSERT INTO "tokens" VALUES('9e30598bea4bd96f7a40f5becde7c51bc26c23f0dcb09487017a4457994ae820',NULL,'5e5c81751iOWHDlFsSWf5r4z-hjTSw',1);
INSERT INTO "tokens" VALUES('49d0a11eab15e77f142b674f9f61bf8f43a1811c0108f15349b20046110854ca',NULL,'5e5c81751iOWHDlFsSWf5r4z-hjTSw',2);
INSERT INTO "tokens" VALUES('fce77ea10f43b3c128526acf21b13c723d758489e400246c1588cbca786ee8b2',NULL,'5e5c81751iOWHDlFsSWf5r4z-hjTSw',3);
INSERT INTO "tokens" VALUES('9856ecd184416c611aa3eff3b6f6dd75f806af60621b8bdd6432cefe7157751a',NULL,'5e5c81a6lQTKcfzeLz-UWocwmuniGg',1);
INSERT INTO "tokens" VALUES('c50f5b96ef115b442ba909f988de471e9e8cee0929f04691e60a661724fbf741',NULL,'5e5c81a6lQTKcfzeLz-UWocwmuniGg',2);
INSERT INTO "tokens" VALUES('08ec05fcfe99678b5560304b1c1098c3b97a192cc1360355e93853ec82740777',NULL,'5e5c821d43WJ2RjYSTh_rledaOJfzA',1);
INSERT INTO "tokens" VALUES('08be1eff4317c5a446460b82f398ba331847d9c822aecd651deaf8f7a370ca22',NULL,'5e5c821d43WJ2RjYSTh_rledaOJfzA',2);
INSERT INTO "tokens" VALUES('a1a5248693214d6c6088edbd0f118e2c00b894f74c8655d951c795d6869d5666',NULL,'5e5c82b0FeBOmF_uSYA_9Qk8r2ijVQ',1);
INSERT INTO "tokens" VALUES('4053695e56964aed2b37f8f4c25fb1ede0cae7757cd7092955b9d866bdfc13bd',NULL,'5e5c82beKRJmXYW4-_HCXyNqGR66Ug',1);
INSERT INTO "tokens" VALUES('a9bfd64c662814bc0e502e021beec3da9467c257d45b0f0de252ffec0e560de3',NULL,'5e5c8374dARDWufJQKj0MWq6vA0oOw',1);
INSERT INTO "tokens" VALUES('ab5ad8cb402bc984a3e918852a38dc7a8281ffa916f8465d9e379dec32b55404',NULL,'5e5c8389GmiUhHXtPneuTYZZFkCGbg',1);
INSERT INTO "tokens" VALUES('402792175ebb3e331e2383fed0f0eecddddc7a6639ebb6a86e3f348039f0cb3a',NULL,'5e5c8389GmiUhHXtPneuTYZZFkCGbg',2);
INSERT INTO "tokens" VALUES('7c849fd7d0ce81124e810f4374841ef76c76ea1842ffa8c18f00a2c89e308267',NULL,'5e5c8389GmiUhHXtPneuTYZZFkCGbg',3);
INSERT INTO "tokens" VALUES('012c45b1e462ea9960c57d069ac6ff4e560980aba8969b73a49a1861e534fb1d',NULL,'5e5c83e4ZunIahTz0FxtxA5RPI5oPQ',1);
INSERT INTO "tokens" VALUES('e7581c645d8e885d408986a85a39b393df4d6559efa5d1028b97094f13189207',NULL,'5e5c83e4ZunIahTz0FxtxA5RPI5oPQ',2);
INSERT INTO "tokens" VALUES('15b3bf4e2d45770d08b02f0f5d54d09514ae1d473c55ca44d277fcba59ff67d7',NULL,'5e5c8400ZuePHJAa6f2JfX_xy40GCA',1);
INSERT INTO "tokens" VALUES('181d7e35e193abb5513001142b347e61db62ab2c8d3608a2ab0bccce9e655c2b',NULL,'5e5c8400ZuePHJAa6f2JfX_xy40GCA',2);
INSERT INTO "tokens" VALUES('68ae7e12eec8e203d4b7663c4af7b1d4f6aef5b2339b29167f62fac50e3bb1f1',NULL,'5e5c844deoCJwtrL_5N3MlpgzjqhBA',1);
INSERT INTO "tokens" VALUES('ac0079d2f48424e93446f95a7312853ef6bde6a7ef1445c1a8b659feaa5f50ba',NULL,'5e5c844deoCJwtrL_5N3MlpgzjqhBA',2);
INSERT INTO "tokens" VALUES('72ddf0f7a8d785a042b1d1a1b13b1ec43686c51887bc0085b78e3198c6017cdb',NULL,'5e5c8485V20c9hfOYWfrEYQsRsd_4g',1);
INSERT INTO "tokens" VALUES('40d362697b502a7ddb2ea3da9c98d0e911a33abe7dec7db49e07f7ae5057868b',NULL,'5e5c8485V20c9hfOYWfrEYQsRsd_4g',2);
INSERT INTO "tokens" VALUES('fbc28aafa72b1f1f2bf2f6ee8a73f0fb67dbe2f3df3d909952dd0fd8da1971b6',NULL,'5e5c84c4-JxmKQrBzdxErDvz1BnkKA',1);
INSERT INTO "tokens" VALUES('db9440bac4fbebf9116449356cc2eda0bb228fce1e0b758240fe8d6daa492c87',NULL,'5e5c864cIrosa_6ueTPIZt6EmZMOxw',1);
INSERT INTO "tokens" VALUES('ba52f8f4a5ce4dc969dd6fa426bfc5ece67a16488deca717eb26a76b6da41841',NULL,'5e5c864cIrosa_6ueTPIZt6EmZMOxw',2);
INSERT INTO "tokens" VALUES('c7778961753cd526895b6d6ad267aa5776d2aec043a5cb47ebde96c4d903d307',NULL,'5e5c8661I6COSjN_WhqNHg4tvDFiAA',2);
CREATE TABLE trials (
	id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	pegs INTEGER NOT NULL, 
	colors INTEGER NOT NULL, 
	max_guesses INTEGER NOT NULL, 
	max_copies INTEGER, 
	distinct_guesses BOOLEAN NOT NULL, 
	blanks TEXT NOT NULL, 
	palette TEXT NOT NULL, 
	label TEXT, 
	exhaustive BOOLEAN NOT NULL, 
	player_id TEXT, 
	created_at DATETIME NOT NULL, hints BOOLEAN DEFAULT 1 NOT NULL, leading_zero BOOLEAN DEFAULT 1 NOT NULL, consistent_guesses BOOLEAN DEFAULT 0 NOT NULL, contest_id TEXT, max_refusals INTEGER, has_luck BOOLEAN DEFAULT 0 NOT NULL, metadata TEXT, voided_attempt INTEGER, 
	CONSTRAINT pk_trials PRIMARY KEY (id), 
	CONSTRAINT fk_trials_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "trials" VALUES('5e5c4d7eb_uJr9V4vxvEz9qEgzHjiA','classic',4,6,10,NULL,0,'forbidden','classic','試 1',0,'5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q','2020-03-02 00:04:14.015006',1,1,0,NULL,NULL,1,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c4de7DsDyywlwlGAJ4WxM-ffkXg','custom',2,2,10,NULL,0,'forbidden','classic',NULL,1,NULL,'2020-03-02 00:05:59.016851',1,1,0,NULL,NULL,1,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c4df5tNt6_DHk-s7N1HZWMMTUyA','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q','2020-03-02 00:06:13.017097',0,1,0,NULL,NULL,1,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c5d32Ivy9TBd2YirdepkQLiBDJA','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a44IskLw5oSrdqIXcZ2rdnoaA','2020-03-02 01:11:14.022386',1,1,0,NULL,NULL,1,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c5d71At4tYtl-MoWxmG4xSIlqnQ','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a75oQTqN_TK-z7Zdb_iDiz3nQ','2020-03-02 01:12:17.023493',1,1,0,NULL,NULL,1,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c5dc57BKfVQyu2BnFuyYgzF1wLQ','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q','2020-03-02 01:13:41.024969',0,1,0,'5e5c5db7zH4zW8pXmOBQiU8LarSMbw',NULL,1,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c5e04u3lx4r2oNJp8cIrWzlvm2A','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w','2020-03-02 01:14:44.026076',0,1,0,'5e5c5db7zH4zW8pXmOBQiU8LarSMbw',NULL,1,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c5e6dau4v1mJuxBIM_bKVqac1Ng','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a3d_ax8HW7WrmkYEBZcjNsB2Q','2020-03-02 01:16:29.027921',0,1,0,'5e5c5e58yhTMslhY0eiyp5r6cGU5JQ',2,1,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c5eacEPk3XURJRwwjsh4F9xUEkg','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a36ddqUe4BvPVbR8fLKP0Qu4w','2020-03-02 01:17:32.029028',0,1,0,'5e5c5e58yhTMslhY0eiyp5r6cGU5JQ',2,1,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c5f43Gpohq7QvFN_LgvO_7qhcBA','classic',4,6,10,NULL,0,'forbidden','classic','v1',0,'5e5c4a52dGHh9p0gv8dRPEDHUHVhEg','2020-03-02 01:20:03.030627',0,1,0,'5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg',NULL,1,'{"model": "小"}',1);
INSERT INTO "trials" VALUES('5e5c5f74JQ0PMEIFbwGpMbrauId_KQ','classic',4,6,10,NULL,0,'forbidden','classic','v1',0,'5e5c4a52dGHh9p0gv8dRPEDHUHVhEg','2020-03-02 01:20:52.031488',0,1,0,'5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg',NULL,1,'{"model": "小"}',NULL);
INSERT INTO "trials" VALUES('5e5c5fcfXXckkr2vwKH6xhWlgUcG-g','classic',4,6,10,NULL,0,'forbidden','classic','v1',0,'5e5c4a596XlkB0jvQPMqNKXg0ESobg','2020-03-02 01:22:23.033087',0,1,0,'5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg',NULL,1,'{"model": "小"}',NULL);
INSERT INTO "trials" VALUES('5e5c601cBbO4ks7rEo7xdfSu_FhN7Q','classic',4,6,10,NULL,0,'forbidden','classic','v1',0,'5e5c4a60VoDJfUf1fy4a1VQYiPvmSg','2020-03-02 01:23:40.034440',0,1,0,'5e5c5ef9DCth6Ok8Q6Jv6HTh0xpAZg',NULL,1,'{"model": "小"}',NULL);
CREATE VIEW variant_stats AS SELECT g.variant, g.mode, count(*) AS games, count(CASE WHEN g.status = 'playing' THEN 1 END) AS playing, count(CASE WHEN g.status = 'won' THEN 1 END) AS won, count(CASE WHEN g.status = 'lost' THEN 1 END) AS lost, count(CASE WHEN g.status = 'resigned' THEN 1 END) AS resigned,
    CAST(count(CASE WHEN g.status <> 'playing' AND g.status = 'won' THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS win_rate,
    CAST(avg(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS float) AS mean_guesses,
    CAST(avg(CASE WHEN g.status = 'won' AND g.ranked THEN g.guesses_used END) AS float) AS ranked_mean_guesses,
    CAST(count(CASE WHEN g.status <> 'playing' AND g.first_hint_after IS NOT NULL THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS hint_rate FROM games g GROUP BY g.variant, g.mode;
CREATE VIEW guess_distribution AS 
        SELECT g.variant, g.mode, g.guesses_used AS guesses, count(*) AS games,
            count(CASE WHEN g.ranked THEN 1 END) AS ranked_games
        FROM games g WHERE g.status = 'won' GROUP BY g.variant, g.mode, g.guesses_used;
CREATE INDEX ix_standings_board ON standings (variant, bot, listed, wins DESC, total_guesses, player_id, best);
CREATE INDEX ix_challenges_maker ON challenges (maker_id, created_at, id);
CREATE UNIQUE INDEX uq_games_trial ON games (trial_id, trial_position) WHERE trial_id IS NOT NULL;
CREATE UNIQUE INDEX uq_games_daily_try ON games (daily_date, variant, player_id) WHERE player_id IS NOT NULL AND mode = 'daily';
CREATE INDEX ix_games_history ON games (player_id, created_at, id) WHERE player_id IS NOT NULL AND mode <> 'trial';
CREATE INDEX ix_games_restarts ON games (restarted_from) WHERE restarted_from IS NOT NULL;
CREATE UNIQUE INDEX uq_games_round ON games (match_id, round_number) WHERE match_id IS NOT NULL;
CREATE UNIQUE INDEX uq_games_entry ON games (challenge_id, player_id) WHERE challenge_id IS NOT NULL;
CREATE INDEX ix_daily_results_board ON daily_results (date, variant, bot, status, listed, guesses_used, finished_at, player_id);
CREATE VIEW guess_log AS 
        SELECT r.game_id, g.variant, g.mode, r.number, CASE WHEN (r.black < g.pegs OR (g.daily_date IS NULL OR g.daily_date < date('now', '-12 hours'))) AND (g.challenge_id IS NULL
    OR (SELECT c.closes_at FROM challenges c WHERE c.id = g.challenge_id) <= strftime('%Y-%m-%d %H:%M:%f', 'now')) THEN r.guess END AS guess, r.black, r.white,
            r.seat, r.created_at
        FROM guesses r JOIN games g ON g.id = r.game_id;
CREATE VIEW opening_guesses AS 
        SELECT g.variant, g.mode, CASE WHEN (r.black < g.pegs OR (g.daily_date IS NULL OR g.daily_date < date('now', '-12 hours'))) AND (g.challenge_id IS NULL
    OR (SELECT c.closes_at FROM challenges c WHERE c.id = g.challenge_id) <= strftime('%Y-%m-%d %H:%M:%f', 'now')) THEN r.guess END AS guess, count(*) AS games, count(CASE WHEN g.status = 'won' THEN 1 END) AS won,
            CAST(count(CASE WHEN g.status <> 'playing' AND g.status = 'won' THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS win_rate, CAST(avg(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS float) AS mean_guesses
        FROM guesses r JOIN games g ON g.id = r.game_id WHERE r.number = 1 GROUP BY 1, 2, 3;
CREATE VIEW player_stats AS 
        SELECT p.id AS player_id, p.name AS player_name, p.bot, g.mode, count(*) AS games, count(CASE WHEN g.status = 'playing' THEN 1 END) AS playing, count(CASE WHEN g.status = 'won' THEN 1 END) AS won, count(CASE WHEN g.status = 'lost' THEN 1 END) AS lost, count(CASE WHEN g.status = 'resigned' THEN 1 END) AS resigned,
            CAST(count(CASE WHEN g.status <> 'playing' AND g.status = 'won' THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS win_rate, CAST(avg(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS float) AS mean_guesses,
            CAST(avg(CASE WHEN g.status = 'won' AND g.ranked THEN g.guesses_used END) AS float) AS ranked_mean_guesses,
            CAST(count(CASE WHEN g.status <> 'playing' AND g.first_hint_after IS NOT NULL THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS hint_rate,
            count(CASE WHEN g.status = 'won' AND g.ranked THEN 1 END) AS ranked_wins, max(g.updated_at) AS last_played_at,
            p.guest
        FROM players p JOIN games g ON g.player_id = p.id GROUP BY p.id, g.mode;
CREATE UNIQUE INDEX uq_seats_player ON seats (player_id, match_id) WHERE player_id IS NOT NULL;
CREATE INDEX ix_trials_player ON trials (player_id, created_at, id) WHERE player_id IS NOT NULL;
CREATE VIEW daily_stats AS 
        SELECT g.daily_date AS date, g.variant, count(g.id) AS games, count(CASE WHEN g.status = 'playing' THEN 1 END) AS playing, count(CASE WHEN g.status = 'won' THEN 1 END) AS won, count(CASE WHEN g.status = 'lost' THEN 1 END) AS lost, count(CASE WHEN g.status = 'resigned' THEN 1 END) AS resigned, CAST(count(CASE WHEN g.status <> 'playing' AND g.status = 'won' THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS win_rate, CAST(avg(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS float) AS mean_guesses,
    CAST(avg(CASE WHEN g.status = 'won' AND g.ranked THEN g.guesses_used END) AS float) AS ranked_mean_guesses, CAST(count(CASE WHEN g.status <> 'playing' AND g.first_hint_after IS NOT NULL THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS hint_rate, count(g.player_id) AS players
        FROM games g WHERE g.mode = 'daily' GROUP BY g.daily_date, g.variant;
CREATE VIEW challenge_summary AS 
        SELECT c.id, c.label, c.variant, c.maker_id AS player_id, p.name AS player_name, p.bot,
            p.guest, c.secret_source, count(g.id) AS games, count(CASE WHEN g.status = 'playing' THEN 1 END) AS playing, count(CASE WHEN g.status = 'won' THEN 1 END) AS won, count(CASE WHEN g.status = 'lost' THEN 1 END) AS lost, count(CASE WHEN g.status = 'resigned' THEN 1 END) AS resigned, CAST(count(CASE WHEN g.status <> 'playing' AND g.status = 'won' THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS win_rate,
            CAST(avg(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS float) AS mean_guesses, c.created_at, c.closes_at
        FROM challenges c JOIN players p ON p.id = c.maker_id
            LEFT JOIN games g ON g.challenge_id = c.id
        GROUP BY c.id, p.id;
CREATE VIEW client_stats AS SELECT g.client, g.mode, count(g.id) AS games, count(CASE WHEN g.status = 'playing' THEN 1 END) AS playing, count(CASE WHEN g.status = 'won' THEN 1 END) AS won, count(CASE WHEN g.status = 'lost' THEN 1 END) AS lost, count(CASE WHEN g.status = 'resigned' THEN 1 END) AS resigned, CAST(count(CASE WHEN g.status <> 'playing' AND g.status = 'won' THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS win_rate, CAST(avg(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS float) AS mean_guesses,
    CAST(avg(CASE WHEN g.status = 'won' AND g.ranked THEN g.guesses_used END) AS float) AS ranked_mean_guesses, CAST(count(CASE WHEN g.status <> 'playing' AND g.first_hint_after IS NOT NULL THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS hint_rate FROM games g GROUP BY g.client, g.mode;
CREATE INDEX ix_games_entered ON games (challenge_id, created_at, id) WHERE challenge_id IS NOT NULL;
CREATE INDEX ix_challenge_wins_table ON challenge_wins (challenge_id, guesses_used, seconds, created_at, game_id);
CREATE INDEX ix_replies_age ON replies (created_at);
CREATE INDEX ix_matches_pool ON matches (pool, status, created_at) WHERE pool IS NOT NULL;
CREATE VIEW match_summary AS 
        SELECT m.id, m.variant, m.status, m.scoring, m.seats,
            (SELECT count(*) FROM seats s WHERE s.match_id = m.id) AS seats_taken,
            m.rounds, count(g.id) AS rounds_started,
            count(CASE WHEN g.status <> 'playing' AND g.round_number <> coalesce(m.unscored_round, 0)
    AND NOT (m.format = 'duel' AND g.status = 'resigned') THEN 1 END) AS rounds_scored,
            count(CASE WHEN g.status = 'won' THEN 1 END) AS rounds_cracked,
            coalesce(sum(g.guesses_used), 0) AS guesses, m.created_at, m.finished_at, m.ending,
            m.format, m.paired
        FROM matches m LEFT JOIN games g ON g.match_id = m.id GROUP BY m.id;
CREATE VIEW seat_summary AS 
        SELECT s.match_id, s.seat, s.player_id, p.name AS player_name, p.bot, p.guest, s.computer,
            count(CASE WHEN (g.status = 'won') <> ((g.round_number - 1) % g.seats + 1 = s.seat) THEN 1 END) AS rounds_won,
            coalesce(sum(CASE WHEN (g.round_number - 1) % g.seats + 1 = s.seat THEN
                CASE WHEN g.status = 'won' THEN g.guesses_used ELSE g.max_guesses + 1 END END), 0) AS points,
            s.forfeited, coalesce(m.winners, '') LIKE '%' || s.seat || '%' AS won, s.forfeited_at,
            s.rating_change
        FROM seats s JOIN matches m ON m.id = s.match_id LEFT JOIN players p ON p.id = s.player_id
            LEFT JOIN games g ON g.match_id = m.id AND g.status <> 'playing' AND g.round_number <> coalesce(m.unscored_round, 0)
    AND NOT (m.format = 'duel' AND g.status = 'resigned')
        GROUP BY s.match_id, s.seat, m.id, p.id;
CREATE INDEX ix_contests_maker ON contests (maker_id, created_at, id);
CREATE UNIQUE INDEX uq_entries_player ON entries (player_id, contest_id);
CREATE UNIQUE INDEX uq_entries_ticket ON entries (contest_id, ticket);
CREATE VIEW refusal_log AS 
        SELECT r.game_id, g.variant, g.mode, g.client, r.after_row, r.code,
            CASE WHEN (g.daily_date IS NULL OR g.daily_date < date('now', '-12 hours'))
    AND (g.challenge_id IS NULL OR
        (SELECT c.closes_at FROM challenges c WHERE c.id = g.challenge_id) <= strftime('%Y-%m-%d %H:%M:%f', 'now')) THEN r.text END AS text, r.created_at, r.number
        FROM refusals r JOIN games g ON g.id = r.game_id;
CREATE VIEW refusal_stats AS 
        SELECT g.variant, g.mode, r.code, count(*) AS refusals, count(DISTINCT g.id) AS games
        FROM refusals r JOIN games g ON g.id = r.game_id GROUP BY g.variant, g.mode, r.code;
CREATE INDEX ix_erasures_due ON erasures (due_at);
CREATE INDEX ix_refusals_player ON refusals (player_id, game_id) WHERE player_id IS NOT NULL;
CREATE INDEX ix_matches_due ON matches (due_work, due_for, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_seats_changed ON seats (player_id, match_updated_at) WHERE player_id IS NOT NULL;
CREATE INDEX ix_seats_pool ON seats (player_id, pool) WHERE pool IS NOT NULL;
CREATE INDEX ix_seats_no_shows ON seats (player_id, forfeited_at) WHERE no_show;
CREATE INDEX ix_seats_in_play ON seats (player_id, match_id) WHERE player_id IS NOT NULL AND match_status <> 'finished' AND NOT forfeited;
CREATE INDEX ix_matches_turn ON matches (turn_player_id, status, created_at, id) WHERE turn_player_id IS NOT NULL;
CREATE UNIQUE INDEX uq_matches_rematch ON matches (rematch_of) WHERE rematch_of IS NOT NULL AND NOT withdrawn;
CREATE INDEX ix_ratings_board ON ratings (variant, bot, listed, ordinal DESC, player_id);
CREATE VIEW rating_summary AS 
    SELECT r.player_id, p.name AS player_name, p.bot, p.guest, r.variant, r.rating,
        r.won + r.drawn + r.lost < 5 AS provisional, r.won, r.drawn, r.lost,
        r.rating - r.ordinal AS margin
    FROM ratings r JOIN players p ON p.id = r.player_id;
CREATE INDEX ix_games_kind ON games (player_id, status, mode, variant, created_at, id) WHERE player_id IS NOT NULL;
CREATE VIEW daily_activity AS 
        SELECT d.*, coalesce(n.players, 0) AS players, coalesce(n.guests, 0) AS guests
        FROM (
            SELECT date(g.created_at) AS day, g.mode, count(g.id) AS games, count(CASE WHEN g.status = 'playing' THEN 1 END) AS playing, count(CASE WHEN g.status = 'won' THEN 1 END) AS won, count(CASE WHEN g.status = 'lost' THEN 1 END) AS lost, count(CASE WHEN g.status = 'resigned' THEN 1 END) AS resigned, sum(g.guesses_used) AS guesses
            FROM games g GROUP BY 1, 2
        ) d LEFT JOIN (
            SELECT date(g.created_at) AS day, g.mode,
                count(DISTINCT CASE WHEN NOT p.guest THEN p.id END) AS players,
                count(DISTINCT CASE WHEN p.guest THEN p.id END) AS guests
            FROM games g
                LEFT JOIN seats s ON s.match_id = g.match_id AND (s.forfeited_at IS NULL OR g.created_at < s.forfeited_at)
                JOIN players p ON p.id = coalesce(g.player_id, s.player_id)
            GROUP BY 1, 2
        ) n ON n.day = d.day AND n.mode = d.mode;
CREATE VIEW player_summary AS 
        SELECT p.id AS player_id, p.name AS player_name, p.bot, p.guest, p.created_at, p.deleted_at,
            count(g.id) AS games, count(CASE WHEN g.status = 'playing' THEN 1 END) AS playing, count(CASE WHEN g.status = 'won' THEN 1 END) AS won, count(CASE WHEN g.status = 'lost' THEN 1 END) AS lost, count(CASE WHEN g.status = 'resigned' THEN 1 END) AS resigned, CAST(count(CASE WHEN g.status <> 'playing' AND g.status = 'won' THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS win_rate, CAST(avg(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS float) AS mean_guesses,
            CAST(avg(CASE WHEN g.status = 'won' AND g.ranked THEN g.guesses_used END) AS float) AS ranked_mean_guesses,
            CAST(count(CASE WHEN g.status <> 'playing' AND g.first_hint_after IS NOT NULL THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS hint_rate,
            (SELECT max(moment) FROM (
                SELECT g.updated_at AS moment FROM games g WHERE g.player_id = p.id AND (g.mode <> 'trial' OR g.contest_id IS NOT NULL)
                UNION ALL SELECT g.created_at FROM seats s JOIN games g ON g.match_id = s.match_id
                    WHERE s.player_id = p.id AND (s.forfeited_at IS NULL OR g.created_at < s.forfeited_at)
                UNION ALL SELECT r.created_at FROM seats s JOIN games g ON g.match_id = s.match_id
                    JOIN guesses r ON r.game_id = g.id AND r.seat = s.seat
                    WHERE s.player_id = p.id AND (s.forfeited_at IS NULL OR r.created_at < s.forfeited_at)
            ) moments) AS last_played_at,
            (SELECT count(*) FROM seats s WHERE s.player_id = p.id) AS matches,
            (SELECT count(*) FROM trials t WHERE t.player_id = p.id AND t.contest_id IS NULL)
                AS trials,
            (SELECT coalesce(sum(e.games), 0) FROM entries e WHERE e.player_id = p.id) AS contest_games,
            (SELECT coalesce(sum(e.won), 0) FROM entries e WHERE e.player_id = p.id) AS contest_won
        FROM players p LEFT JOIN games g ON g.player_id = p.id AND g.mode <> 'trial'
        GROUP BY p.id;
CREATE INDEX ix_entries_table ON entries (contest_id, rank_key, trial_id);
CREATE VIEW game_summary AS 
        SELECT g.id, g.variant, g.mode, g.status,
            g.pegs, g.colors, g.max_guesses, g.max_copies, g.distinct_guesses, g.blanks, g.palette,
            p.name AS player_name, p.bot, g.guesses_used, g.ranked, g.first_hint_after,
            g.restarted_from, g.created_at, g.finished_at, round((julianday(g.finished_at) - julianday(g.created_at)) * 86400, 3) AS seconds_taken,
            CASE WHEN g.status <> 'playing' AND (g.daily_date IS NULL OR g.daily_date < date('now', '-12 hours'))
    AND (g.challenge_id IS NULL OR
        (SELECT c.closes_at FROM challenges c WHERE c.id = g.challenge_id) <= strftime('%Y-%m-%d %H:%M:%f', 'now')) THEN g.secret END AS secret,
            g.secret_source, g.player_id, g.daily_date, g.match_id, g.round_number, g.trial_id,
            g.updated_at, g.challenge_id, p.guest, g.client, g.leading_zero, g.consistent_guesses,
            g.refusals, CAST(CASE WHEN g.status <> 'playing' THEN g.luck END AS float) / 1e9 AS luck
        FROM games g LEFT JOIN players p ON p.id = g.player_id;
CREATE INDEX ix_trials_voided ON trials (contest_id, player_id, voided_attempt) WHERE voided_attempt IS NOT NULL;
CREATE UNIQUE INDEX uq_tickets_number ON tickets (contest_id, number);
CREATE INDEX ix_tickets_named_by ON tickets (named_by, contest_id, number) WHERE named_by IS NOT NULL;
CREATE INDEX ix_tickets_player ON tickets (player_id, contest_id, number) WHERE player_id IS NOT NULL;
CREATE VIEW trial_summary AS 
        SELECT id, label, variant, exhaustive, player_id, player_name, bot, games, playing, won,
            lost, resigned, total_guesses, mean_guesses, worst, created_at, guest, hinted,
            contest_id, score, refusals, CAST((adjusted_total + t.games * 50000) / (t.games * 100000) AS float) / 10000 AS adjusted_score,
            (
        WITH RECURSIVE root(step, x) AS (
            SELECT 0, 1.0 UNION ALL
            SELECT step + 1, (x + t.variance / x) / 2 FROM root WHERE step < 30
        ) SELECT round(x, 4) FROM root WHERE step = 30) AS adjusted_error, voided, metadata
        FROM (
            SELECT t.id, t.label, t.variant, t.exhaustive,
                t.player_id, p.name AS player_name, p.bot, count(g.id) AS games, count(CASE WHEN g.status = 'playing' THEN 1 END) AS playing, count(CASE WHEN g.status = 'won' THEN 1 END) AS won, count(CASE WHEN g.status = 'lost' THEN 1 END) AS lost, count(CASE WHEN g.status = 'resigned' THEN 1 END) AS resigned,
                coalesce(sum(CASE WHEN g.status = 'won' THEN g.guesses_used END), 0) AS total_guesses,
                CAST(avg(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS float) AS mean_guesses, max(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS worst, t.created_at,
                p.guest, count(g.first_hint_after) AS hinted, t.contest_id,
                CAST(avg(coalesce(CASE WHEN g.status = 'won' THEN g.guesses_used END, g.max_guesses + 1)) AS float) AS score, sum(g.refusals) AS refusals,
                CAST(sum(CASE WHEN t.has_luck
    THEN CAST(coalesce(CASE WHEN g.status = 'won' THEN g.guesses_used END, g.max_guesses + 1) AS bigint) * 1000000000 + coalesce(CASE WHEN g.status <> 'playing' THEN g.luck END, 0) END) AS bigint) AS adjusted_total,
                abs(avg((CAST(CASE WHEN t.has_luck
    THEN CAST(coalesce(CASE WHEN g.status = 'won' THEN g.guesses_used END, g.max_guesses + 1) AS bigint) * 1000000000 + coalesce(CASE WHEN g.status <> 'playing' THEN g.luck END, 0) END AS float) / 1e9) * (CAST(CASE WHEN t.has_luck
    THEN CAST(coalesce(CASE WHEN g.status = 'won' THEN g.guesses_used END, g.max_guesses + 1) AS bigint) * 1000000000 + coalesce(CASE WHEN g.status <> 'playing' THEN g.luck END, 0) END AS float) / 1e9)) - avg((CAST(CASE WHEN t.has_luck
    THEN CAST(coalesce(CASE WHEN g.status = 'won' THEN g.guesses_used END, g.max_guesses + 1) AS bigint) * 1000000000 + coalesce(CASE WHEN g.status <> 'playing' THEN g.luck END, 0) END AS float) / 1e9)) * avg((CAST(CASE WHEN t.has_luck
    THEN CAST(coalesce(CASE WHEN g.status = 'won' THEN g.guesses_used END, g.max_guesses + 1) AS bigint) * 1000000000 + coalesce(CASE WHEN g.status <> 'playing' THEN g.luck END, 0) END AS float) / 1e9)))
                    / nullif(count(g.id) - 1, 0) AS variance,
                t.voided_attempt IS NOT NULL AS voided, t.metadata
            FROM trials t JOIN games g ON g.trial_id = t.id
                LEFT JOIN players p ON p.id = t.player_id
            GROUP BY t.id, p.id
        ) t;
CREATE VIEW contest_standings AS 
        SELECT e.contest_id, c.label, e.trial_id, e.player_id, p.name AS player_name, p.bot,
            p.guest, rank() OVER (PARTITION BY e.contest_id ORDER BY e.rank_key) AS rank, e.ticket,
            CAST(e.total AS float) / e.games AS score, e.standard_error, e.games, e.won, e.playing,
            e.refusals, c.closes_at, CAST((adjusted_total + e.games * 50000) / (e.games * 100000) AS float) / 10000 AS adjusted_score,
            e.adjusted_error, c.rank_by, coalesce(c.opens_at, c.created_at) AS opens_at,
            e.attempt, k.name AS ticket_name
        FROM entries e JOIN contests c ON c.id = e.contest_id
            JOIN players p ON p.id = e.player_id
            LEFT JOIN tickets k ON k.contest_id = e.contest_id AND k.number = e.ticket;
CREATE INDEX ix_seats_history ON seats (player_id, match_status, unfilled, match_created_at, match_id) WHERE player_id IS NOT NULL;
COMMIT;
