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
INSERT INTO "challenge_wins" VALUES('5e5c4e0aUVtIyW29FQulor9hzhT45A','5e5c4e03eszunT4WHSvjBjNsTSMklw',3,56.001,'2020-03-02 00:06:34.017466');
INSERT INTO "challenge_wins" VALUES('5e5c4e11hPGTaNCN6ziL5eo23Ndpfg','5e5c4e03eszunT4WHSvjBjNsTSMklw',2,77.001,'2020-03-02 00:06:41.017589');
INSERT INTO "challenge_wins" VALUES('5e5c5c8alrdGLKnzDgyizQ5tpQZTog','5e5c5c839habMvG9tnc5U7f7-t0MLA',2,21.0,'2020-03-02 01:08:26.019434');
INSERT INTO "challenge_wins" VALUES('5e5c5cdeGDdiUEx-pjSb5CZmlyLE6g','5e5c5cd7XXRqLvAob9vdskBngRi7gQ',2,21.0,'2020-03-02 01:09:50.020910');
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
INSERT INTO "challenges" VALUES('5e5c4e03eszunT4WHSvjBjNsTSMklw','classic',4,6,10,NULL,0,'forbidden','classic','6,4,6,6','random',NULL,'5e5c4a75YALTTfn2bPAdxrhJ71PcUA',4,13,'2020-03-02 00:06:27.017343','2020-03-02 01:06:27.017343',1,0,1);
INSERT INTO "challenges" VALUES('5e5c5c839habMvG9tnc5U7f7-t0MLA','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','chosen','挑戦','5e5c4a2fW0OWFtP1PpZTolqddi9bJA',3,8,'2020-03-02 01:08:19.019311','2020-03-09 01:08:19.019311',1,0,0);
INSERT INTO "challenges" VALUES('5e5c5cd7XXRqLvAob9vdskBngRi7gQ','super',5,8,12,NULL,0,'forbidden','classic','3,8,1,3,6','random',NULL,'5e5c4a2fW0OWFtP1PpZTolqddi9bJA',3,8,'2020-03-02 01:09:43.020787','2020-04-01 01:09:43.020787',1,0,0);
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
INSERT INTO "competition_members" VALUES('5e5c4a2fW0OWFtP1PpZTolqddi9bJA','challenge','2020-03-02 00:06:27.017343','5e5c4e03eszunT4WHSvjBjNsTSMklw');
INSERT INTO "competition_members" VALUES('5e5c4a2fW0OWFtP1PpZTolqddi9bJA','challenge','2020-03-02 01:08:19.019311','5e5c5c839habMvG9tnc5U7f7-t0MLA');
INSERT INTO "competition_members" VALUES('5e5c4a2fW0OWFtP1PpZTolqddi9bJA','challenge','2020-03-02 01:09:43.020787','5e5c5cd7XXRqLvAob9vdskBngRi7gQ');
INSERT INTO "competition_members" VALUES('5e5c4a2fW0OWFtP1PpZTolqddi9bJA','contest','2020-03-02 01:13:27.024723','5e5c5db7fXwmAOXqMeBEeYF581g7Ng');
INSERT INTO "competition_members" VALUES('5e5c4a2fW0OWFtP1PpZTolqddi9bJA','contest','2020-03-02 01:16:08.027552','5e5c5e587DzYZvlHtUWq6BopzaHPJw');
INSERT INTO "competition_members" VALUES('5e5c4a36djoYD95il0cxsseFjjqhFg','challenge','2020-03-02 00:06:27.017343','5e5c4e03eszunT4WHSvjBjNsTSMklw');
INSERT INTO "competition_members" VALUES('5e5c4a36djoYD95il0cxsseFjjqhFg','challenge','2020-03-02 01:08:19.019311','5e5c5c839habMvG9tnc5U7f7-t0MLA');
INSERT INTO "competition_members" VALUES('5e5c4a36djoYD95il0cxsseFjjqhFg','challenge','2020-03-02 01:09:43.020787','5e5c5cd7XXRqLvAob9vdskBngRi7gQ');
INSERT INTO "competition_members" VALUES('5e5c4a36djoYD95il0cxsseFjjqhFg','contest','2020-03-02 01:13:27.024723','5e5c5db7fXwmAOXqMeBEeYF581g7Ng');
INSERT INTO "competition_members" VALUES('5e5c4a36djoYD95il0cxsseFjjqhFg','contest','2020-03-02 01:16:08.027552','5e5c5e587DzYZvlHtUWq6BopzaHPJw');
INSERT INTO "competition_members" VALUES('5e5c4a3d7IC8_T0025ngpRR1KMbvvw','contest','2020-03-02 01:13:27.024723','5e5c5db7fXwmAOXqMeBEeYF581g7Ng');
INSERT INTO "competition_members" VALUES('5e5c4a3d7IC8_T0025ngpRR1KMbvvw','contest','2020-03-02 01:16:08.027552','5e5c5e587DzYZvlHtUWq6BopzaHPJw');
INSERT INTO "competition_members" VALUES('5e5c4a4bUMw2L_B7czKcwXXOAWucKg','contest','2020-03-02 01:18:49.030381','5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg');
INSERT INTO "competition_members" VALUES('5e5c4a52mEhiCFLIomrt4Z862n83bQ','contest','2020-03-02 01:18:49.030381','5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg');
INSERT INTO "competition_members" VALUES('5e5c4a59BaPjF-u9Nz9zT7pSUN9KqA','contest','2020-03-02 01:18:49.030381','5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg');
INSERT INTO "competition_members" VALUES('5e5c4a60PNM8URtFEOniPlleJq1TXQ','contest','2020-03-02 01:18:49.030381','5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg');
INSERT INTO "competition_members" VALUES('5e5c4a67leYlRjQSQ2FRTjzb4QAuTA','challenge','2020-03-02 00:06:27.017343','5e5c4e03eszunT4WHSvjBjNsTSMklw');
INSERT INTO "competition_members" VALUES('5e5c4a67leYlRjQSQ2FRTjzb4QAuTA','challenge','2020-03-02 01:08:19.019311','5e5c5c839habMvG9tnc5U7f7-t0MLA');
INSERT INTO "competition_members" VALUES('5e5c4a67leYlRjQSQ2FRTjzb4QAuTA','challenge','2020-03-02 01:09:43.020787','5e5c5cd7XXRqLvAob9vdskBngRi7gQ');
INSERT INTO "competition_members" VALUES('5e5c4a6eysOYhZ8C9hAa2bsbpXbSew','challenge','2020-03-02 01:08:19.019311','5e5c5c839habMvG9tnc5U7f7-t0MLA');
INSERT INTO "competition_members" VALUES('5e5c4a6eysOYhZ8C9hAa2bsbpXbSew','challenge','2020-03-02 01:09:43.020787','5e5c5cd7XXRqLvAob9vdskBngRi7gQ');
INSERT INTO "competition_members" VALUES('5e5c4a75YALTTfn2bPAdxrhJ71PcUA','challenge','2020-03-02 00:06:27.017343','5e5c4e03eszunT4WHSvjBjNsTSMklw');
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
INSERT INTO "contests" VALUES('5e5c5db7fXwmAOXqMeBEeYF581g7Ng','classic','forbidden','classic',4,6,10,2,2,7,NULL,0,0,1,1,0,NULL,'5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,'2020-03-02 01:13:27.024723','2020-03-02 01:15:47.027183','adjusted_score','2020-03-02 01:13:27.024723',1,0);
INSERT INTO "contests" VALUES('5e5c5e587DzYZvlHtUWq6BopzaHPJw','classic','forbidden','classic',4,6,10,2,2,7,NULL,0,1,0,1,0,'大会','5e5c4a2fW0OWFtP1PpZTolqddi9bJA',2,'2020-03-02 01:16:08.027552','2020-04-01 01:16:08.027552','adjusted_score','2020-03-02 01:16:08.027552',1,0);
INSERT INTO "contests" VALUES('5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg','classic','forbidden','classic',4,6,10,2,3,12,NULL,0,1,0,1,0,'Lesson','5e5c4a4bUMw2L_B7czKcwXXOAWucKg',NULL,'2020-03-02 01:18:49.030381','2020-04-01 01:19:42.030258','adjusted_score','2020-03-02 01:19:42.030258',1,1);
CREATE TABLE dailies (
	date DATE NOT NULL, 
	variant TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	CONSTRAINT pk_dailies PRIMARY KEY (date, variant)
);
INSERT INTO "dailies" VALUES('2020-03-01','classic','5,4,5,5');
INSERT INTO "dailies" VALUES('2020-03-01','super','1,8,7,3,7');
INSERT INTO "dailies" VALUES('2020-03-02','classic','6,1,3,2');
INSERT INTO "dailies" VALUES('2020-02-23','classic','5,3,1,4');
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
INSERT INTO "daily_results" VALUES('5e5c4a2fW0OWFtP1PpZTolqddi9bJA','2020-03-01','classic',0,1,'won',2,'2020-03-01 23:51:38.001722');
INSERT INTO "daily_results" VALUES('5e5c4a3d7IC8_T0025ngpRR1KMbvvw','2020-03-01','classic',1,1,'won',1,'2020-03-01 23:51:52.001968');
INSERT INTO "daily_results" VALUES('5e5c4a67leYlRjQSQ2FRTjzb4QAuTA','2020-03-01','classic',0,0,'won',3,'2020-03-01 23:54:40.004920');
INSERT INTO "daily_results" VALUES('5e5c4a67leYlRjQSQ2FRTjzb4QAuTA','2020-03-02','classic',0,0,'won',3,'2020-03-01 23:55:08.005412');
INSERT INTO "daily_results" VALUES('5e5c4a6eysOYhZ8C9hAa2bsbpXbSew','2020-03-01','classic',0,1,'won',3,'2020-03-01 23:56:04.006396');
INSERT INTO "daily_results" VALUES('5e5c4a75YALTTfn2bPAdxrhJ71PcUA','2020-03-01','classic',0,0,'lost',10,'2020-03-01 23:57:21.007749');
INSERT INTO "daily_results" VALUES('5e5c4a6eysOYhZ8C9hAa2bsbpXbSew','2020-03-02','classic',0,1,'resigned',0,'2020-03-01 23:57:35.007995');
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
INSERT INTO "entries" VALUES('5e5c5dc5sil6q2vPiKg7JzTho89ffg','5e5c5db7fXwmAOXqMeBEeYF581g7Ng','5e5c4a3d7IC8_T0025ngpRR1KMbvvw',NULL,2,14,130,1,1,0,4.0,16195125956,147989333699,2.9024,80976,1);
INSERT INTO "entries" VALUES('5e5c5e04I-DUgVvV5Sy5SuZslEwb8g','5e5c5db7fXwmAOXqMeBEeYF581g7Ng','5e5c4a36djoYD95il0cxsseFjjqhFg',NULL,2,3,5,2,0,0,0.5,9711754040,47187478269,0.1192,48559,1);
INSERT INTO "entries" VALUES('5e5c5e6dcA8Vg65gII6PywmjF8QScg','5e5c5e587DzYZvlHtUWq6BopzaHPJw','5e5c4a3d7IC8_T0025ngpRR1KMbvvw',1,2,13,125,1,1,1,4.5,15975030285,145750926337,3.0125,79875,1);
INSERT INTO "entries" VALUES('5e5c5eacxgiU_DsH7RQmjTT3G2g9sQ','5e5c5e587DzYZvlHtUWq6BopzaHPJw','5e5c4a36djoYD95il0cxsseFjjqhFg',2,2,22,242,0,0,2,0.0,22000000000,242000000000,0.0,110000,1);
INSERT INTO "entries" VALUES('5e5c5f74z6YJLHTLIs40aUpnZ8qYjw','5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg','5e5c4a52mEhiCFLIomrt4Z862n83bQ',1,2,14,130,1,1,1,4.0,16089006278,146897984898,2.9555,80445,2);
INSERT INTO "entries" VALUES('5e5c5fcfO64Db1NrLs0RVFK-J_Ib6w','5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg','5e5c4a59BaPjF-u9Nz9zT7pSUN9KqA',2,2,4,8,2,0,0,0.0,9789709634,47932063571,0.0802,48949,1);
INSERT INTO "entries" VALUES('5e5c601chY98Bggpv4aeBrbTHZCNVQ','5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg','5e5c4a60PNM8URtFEOniPlleJq1TXQ',3,2,22,242,0,2,0,0.0,22000000000,242000000000,0.0,110000,1);
CREATE TABLE erasures (
	player_id TEXT NOT NULL, 
	progress TEXT NOT NULL, 
	due_at DATETIME NOT NULL, 
	CONSTRAINT pk_erasures PRIMARY KEY (player_id), 
	CONSTRAINT fk_erasures_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "erasures" VALUES('5e5c4a60PNM8URtFEOniPlleJq1TXQ','solo_games','2020-03-02 01:24:01.034809');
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
	CONSTRAINT ck_games_secret_source CHECK (secret_source IN ('random', 'seeded', 'chosen')), 
	CONSTRAINT ck_games_match CHECK ((mode = 'match') = (match_id IS NOT NULL)), 
	CONSTRAINT fk_games_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_games_restarted_from FOREIGN KEY(restarted_from) REFERENCES games (id), 
	CONSTRAINT ck_games_status CHECK (status IN ('playing', 'won', 'lost', 'resigned')), 
	CONSTRAINT ck_games_daily CHECK (mode <> 'daily' OR daily_date IS NOT NULL), 
	CONSTRAINT fk_games_trial_id FOREIGN KEY(trial_id) REFERENCES trials (id), 
	CONSTRAINT fk_games_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT ck_games_finished_at CHECK ((status = 'playing') = (finished_at IS NULL)), 
	CONSTRAINT ck_games_trial CHECK ((mode = 'trial') = (trial_id IS NOT NULL)), 
	CONSTRAINT ck_games_guesses_used CHECK (guesses_used BETWEEN 0 AND max_guesses), 
	CONSTRAINT fk_games_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id), 
	CONSTRAINT ck_games_mode CHECK (mode IN ('solo', 'daily', 'match', 'trial', 'challenge')), 
	CONSTRAINT ck_games_challenge CHECK ((mode = 'challenge') = (challenge_id IS NOT NULL))
);
INSERT INTO "games" VALUES('5e5c4a7cBD6uF-gWtJNSi8rd1STwuQ','daily','classic',4,6,10,NULL,0,'forbidden','classic','5,4,5,5','0d55ab5085171b82c7734d27f3b1341c','random','won',2,NULL,1,3,NULL,'2020-03-01 23:51:24.001476','2020-03-01 23:51:38.001722','2020-03-01 23:51:38.001722','5e5c4a2fW0OWFtP1PpZTolqddi9bJA','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4a915SOBZnvww_xkDWSvjBpodQ','daily','classic',4,6,10,NULL,0,'forbidden','classic','5,4,5,5','6db9f0d48314cb7e1d3305043fc64ca2','random','won',1,NULL,1,2,NULL,'2020-03-01 23:51:45.001845','2020-03-01 23:51:52.001968','2020-03-01 23:51:52.001968','5e5c4a3d7IC8_T0025ngpRR1KMbvvw','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4a9f9bzToRKA82wNfZ9BqiZK0w','daily','classic',4,6,10,NULL,0,'forbidden','classic','5,4,5,5','f55079a7351dafd1cfd0f49c8ca8a4dd','random','playing',1,NULL,1,2,NULL,'2020-03-01 23:51:59.002091','2020-03-01 23:52:06.002214',NULL,'5e5c4a36djoYD95il0cxsseFjjqhFg','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4aadxlZ0y07mtIv4L_tExuibSw','daily','super',5,8,12,NULL,0,'forbidden','classic','1,8,7,3,7','a944329df9ef38450f87bd9a92e92382','random','resigned',1,NULL,1,3,NULL,'2020-03-01 23:52:13.002337','2020-03-01 23:52:27.002583','2020-03-01 23:52:27.002583',NULL,'2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4abbSPKIMTGm79PiNxAUPiw0sQ','solo','super',5,8,12,NULL,0,'forbidden','classic','1,8,7,3,7','aed353ad8c31992766a5d30dc1e32320','random','playing',0,NULL,0,1,'5e5c4aadxlZ0y07mtIv4L_tExuibSw','2020-03-01 23:52:27.002583','2020-03-01 23:52:27.002583',NULL,NULL,'2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4ac2fR89N8Z54CqLr16KXy1uaQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,3,5,1','cad427a94878fa4a2e1e9666b3c3faea','random','won',4,NULL,1,5,NULL,'2020-03-01 23:52:34.002706','2020-03-01 23:53:02.003198','2020-03-01 23:53:02.003198','5e5c4a67leYlRjQSQ2FRTjzb4QAuTA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4ae5JpMIX9FxFHqH03kNv8br4w','solo','classic',4,6,10,NULL,0,'forbidden','classic','4,4,5,6','0e459f229337d7d09a002e8775ce4f87','random','won',4,NULL,1,5,NULL,'2020-03-01 23:53:09.003321','2020-03-01 23:53:37.003813','2020-03-01 23:53:37.003813','5e5c4a6eysOYhZ8C9hAa2bsbpXbSew',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4b08vcxUWkSdCG99o6IvfZfIFw','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,5,1,1','4fae39b8d58080d9780d345af3d45a2f','random','won',4,NULL,1,5,NULL,'2020-03-01 23:53:44.003936','2020-03-01 23:54:12.004428','2020-03-01 23:54:12.004428','5e5c4a75YALTTfn2bPAdxrhJ71PcUA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4b2bMkxMSKXy3oTjOIIxXl8Feg','daily','classic',4,6,10,NULL,0,'forbidden','classic','5,4,5,5','9e82cbe137a94fc52027455bebb41ccb','random','won',3,NULL,1,4,NULL,'2020-03-01 23:54:19.004551','2020-03-01 23:54:40.004920','2020-03-01 23:54:40.004920','5e5c4a67leYlRjQSQ2FRTjzb4QAuTA','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4b4738_h4R_9EJ8GYWZj8SKlUg','daily','classic',4,6,10,NULL,0,'forbidden','classic','6,1,3,2','52a166e84f759e9a29b0b0d96fcf1944','random','won',3,NULL,1,4,NULL,'2020-03-01 23:54:47.005043','2020-03-01 23:55:08.005412','2020-03-01 23:55:08.005412','5e5c4a67leYlRjQSQ2FRTjzb4QAuTA','2020-03-02',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4b63yjJTcUn_2_rJaWsvTjqjRw','daily','classic',4,6,10,NULL,0,'forbidden','classic','5,3,1,4','bb71412027b9dc66f4f67b8bd45bd3f1','random','won',3,NULL,0,4,NULL,'2020-03-01 23:55:15.005535','2020-03-01 23:55:36.005904','2020-03-01 23:55:36.005904','5e5c4a67leYlRjQSQ2FRTjzb4QAuTA','2020-02-23',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4b7fvIpEGNQsQvSJr0aB9NhGGw','daily','classic',4,6,10,NULL,0,'forbidden','classic','5,4,5,5','9ad9613afbc8c358725e4a1b52e0c9f8','random','won',3,NULL,1,4,NULL,'2020-03-01 23:55:43.006027','2020-03-01 23:56:04.006396','2020-03-01 23:56:04.006396','5e5c4a6eysOYhZ8C9hAa2bsbpXbSew','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4b9bztcljI9ZYEsKCikc1M0lSQ','daily','classic',4,6,10,NULL,0,'forbidden','classic','5,4,5,5','681a12be8f820a641c1cb91382bbf3f3','random','lost',10,NULL,1,11,NULL,'2020-03-01 23:56:11.006519','2020-03-01 23:57:21.007749','2020-03-01 23:57:21.007749','5e5c4a75YALTTfn2bPAdxrhJ71PcUA','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4be80MsDg5eGWioX42H8sxMLvg','daily','classic',4,6,10,NULL,0,'forbidden','classic','6,1,3,2','3b066c63546bac4de1d720eabd3d8340','random','resigned',0,NULL,1,2,NULL,'2020-03-01 23:57:28.007872','2020-03-01 23:57:35.007995','2020-03-01 23:57:35.007995','5e5c4a6eysOYhZ8C9hAa2bsbpXbSew','2020-03-02',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4bf6RYvlo0_Fto06hpRbcO3eQQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,4,5,2','51cc91cd3de6a9f5bff0b73b1043a4f5','random','playing',0,NULL,1,1,NULL,'2020-03-01 23:57:42.008118','2020-03-01 23:57:42.008118',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4bfdTvZFgA11o6iU5A8Fi7wtZA','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,2,1,2','74386bc32a69c51166db4faba744e0db','random','playing',1,NULL,1,2,NULL,'2020-03-01 23:57:49.008241','2020-03-01 23:57:56.008364',NULL,'5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4c0bo6UeXVBRe41jQ67InBRUYg','solo','classic',4,6,10,NULL,0,'forbidden','classic','5,4,4,3','0cb9a9711bf86b863e24bc1133cb1161','random','lost',10,NULL,1,11,NULL,'2020-03-01 23:58:03.008487','2020-03-01 23:59:13.009717','2020-03-01 23:59:13.009717','5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4c58ROzPZmp5nic5K6T6IBHCpQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','6,5,4,3','0019bab52008039fd08b99df5e46c46d','chosen','resigned',0,NULL,0,2,NULL,'2020-03-01 23:59:20.009840','2020-03-01 23:59:27.009963','2020-03-01 23:59:27.009963',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4c66p6BvXvfBnWg0547MzzIQ9g','solo','classic',4,6,10,NULL,0,'forbidden','classic','3,6,4,3','95eafdea45b7bb7aa69a6607a068fce0','seeded','won',2,NULL,0,3,NULL,'2020-03-01 23:59:34.010086','2020-03-01 23:59:48.010332','2020-03-01 23:59:48.010332',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4c7bqdNTd2jjEe1BiTIvE1fisQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','6,1,6,5','5a5cec59c73e660e7e006d9e8abca253','random','playing',1,1,0,3,NULL,'2020-03-01 23:59:55.010455','2020-03-02 00:00:16.010824',NULL,'5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4c97_PQevrME8mcbnQY5jpHNMw','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,1,6,5','d67a0840bd61b9a2496af62e2eb0f9b7','random','resigned',1,NULL,1,3,NULL,'2020-03-02 00:00:23.010947','2020-03-02 00:00:37.011193','2020-03-02 00:00:37.011193','5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4ca5lm-PSyMRRBqL1CqAfBw4gA','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,1,6,5','49fe9ada8c48f39d0cf6c0758bc6c762','random','playing',0,NULL,0,1,'5e5c4c97_PQevrME8mcbnQY5jpHNMw','2020-03-02 00:00:37.011193','2020-03-02 00:00:37.011193',NULL,'5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4cacExG_2XtO7ctgPA0P7k2TEA','solo','custom',4,6,10,NULL,0,'partial','classic','1,2,3,4','390a35ba1dae93fffb0e7de4e67a73fc','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 00:00:44.011316','2020-03-02 00:00:51.011439',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4cbaA6sd_W4d0VtOXhEtMNrdJw','solo','custom',4,6,10,NULL,0,'color','classic','1,_,3,3','98b6c28c249ed08059c95b382aa57ef4','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 00:00:58.011562','2020-03-02 00:01:05.011685',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4cc8KFshNQLSWA1JKeH91c_hNA','solo','bulls-and-cows',4,10,10,1,1,'forbidden','digits','0,1,2,3','09686d4e89c7ae9c07b84c57681d0ecd','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 00:01:12.011808','2020-03-02 00:01:19.011931',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4cd67Oj8RgYem0MKMkSbzwnyRw','solo','bulls-and-cows-no-leading-zero',4,10,10,1,1,'forbidden','digits','1,0,2,3','9ba3f97f08579058199c85fce958b84c','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 00:01:26.012054','2020-03-02 00:01:33.012177',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',0,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4ce4Tm58XEdJJMCiUBZEYEw05A','solo','baseball',3,9,10,1,1,'forbidden','numbers','1,5,9','99723977d43d392c1161a2f205d2fb67','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 00:01:40.012300','2020-03-02 00:01:47.012423',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4cf2p_gxW0DJYmaeDt5LprYDGw','solo','custom',3,4,2,2,0,'forbidden','symbols','1,1,2','9f655ab1e6b5cc09078bda9a8827ff46','chosen','won',2,NULL,0,3,NULL,'2020-03-02 00:01:54.012546','2020-03-02 00:02:08.012792','2020-03-02 00:02:08.012792',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4d07WY3IIv6gUZjtoq3g8JfnlQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','4,4,3,4','23420c411dd9992759a35a7a6a75253f','random','playing',0,NULL,1,1,NULL,'2020-03-02 00:02:15.012915','2020-03-02 00:02:15.012915',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'https://a.example',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4d0enOcBRcn4xFVRE6_rxjaqNg','solo','classic',4,6,10,NULL,0,'forbidden','classic','5,5,1,2','17cda60f06dbb848e8271eee25e2cdcf','random','playing',0,NULL,1,1,NULL,'2020-03-02 00:02:22.013038','2020-03-02 00:02:22.013038',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'curl',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4d15GbNHHqb8YbFCSX36z7nC0g','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,3,6,5','4aac6756e230f47e4b8d5a702aa08560','random','playing',0,NULL,1,1,NULL,'2020-03-02 00:02:29.013161','2020-03-02 00:02:29.013161',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4d1cc2j5UR8Q5pQIDK9CTaTqIw','solo','classic',4,6,10,NULL,0,'forbidden','classic','4,3,5,6','434c1bc3ae3604dc3a662f3a155f6f30','random','won',3,NULL,1,4,NULL,'2020-03-02 00:02:36.013284','2020-03-02 00:02:57.013653','2020-03-02 00:02:57.013653','5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4d38EVZTMePj0gw3f0_6m9gR6Q','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,1,3,1','d07fed06da44b5a3d2f18b285572769b','random','won',2,NULL,1,3,NULL,'2020-03-02 00:03:04.013776','2020-03-02 00:03:18.014022','2020-03-02 00:03:18.014022','5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4d4dX5_z1z5nKotKGmZUjPvHMw','solo','classic',4,6,10,NULL,0,'forbidden','classic','3,5,4,1','1fb1ce4d52408a47db18b810a048b678','random','won',2,NULL,1,3,NULL,'2020-03-02 00:03:25.014145','2020-03-02 00:03:39.014391','2020-03-02 00:03:39.014391','5e5c4a36djoYD95il0cxsseFjjqhFg',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4d622ciO6K7M5SEIgcA2SzHsGA','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,4,2,2','c31bc2367d29e7acac632edd61e1db11','random','won',1,NULL,1,2,NULL,'2020-03-02 00:03:46.014514','2020-03-02 00:03:53.014637','2020-03-02 00:03:53.014637','5e5c4a3d7IC8_T0025ngpRR1KMbvvw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4d70e8NlwKJ_er-zbleiyj2ifQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','6,3,6,5','def726caed57cb262e0a7c257783044f','random','won',1,NULL,1,2,NULL,'2020-03-02 00:04:00.014760','2020-03-02 00:04:07.014883','2020-03-02 00:04:07.014883','5e5c4a44mPLpAImUIay-4RpFzjEs6Q',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4d7eGw3lbGepLiwUw4W2Cx_CTg','trial','classic',4,6,10,NULL,0,'forbidden','classic','2,1,6,6','5193688708dac0e1c7116cd19f9d4f32','random','won',2,NULL,0,3,NULL,'2020-03-02 00:04:14.015006','2020-03-02 00:04:28.015252','2020-03-02 00:04:28.015252','5e5c4a3d7IC8_T0025ngpRR1KMbvvw',NULL,NULL,NULL,NULL,'5e5c4d7exgVOASvd5qsHi8LhcIbZSQ',1,NULL,1,'Werkzeug',1,0,0,NULL,0,3022565792);
INSERT INTO "games" VALUES('5e5c4d7eLUxm8aOH2TZGdFqkf88_cA','trial','classic',4,6,10,NULL,0,'forbidden','classic','2,4,6,4','0f2d7f855f48d7bb2b06a5a873c0ab80','random','lost',10,NULL,0,11,NULL,'2020-03-02 00:04:14.015006','2020-03-02 00:05:38.016482','2020-03-02 00:05:38.016482','5e5c4a3d7IC8_T0025ngpRR1KMbvvw',NULL,NULL,NULL,NULL,'5e5c4d7exgVOASvd5qsHi8LhcIbZSQ',2,NULL,1,'Werkzeug',1,0,0,NULL,0,747483011);
INSERT INTO "games" VALUES('5e5c4d7eJERJUKVMSETL_eyDqlds2g','trial','classic',4,6,10,NULL,0,'forbidden','classic','1,1,6,6','838e6ae24695bf17bbb9276723c42487','random','resigned',0,NULL,0,2,NULL,'2020-03-02 00:04:14.015006','2020-03-02 00:05:45.016605','2020-03-02 00:05:45.016605','5e5c4a3d7IC8_T0025ngpRR1KMbvvw',NULL,NULL,NULL,NULL,'5e5c4d7exgVOASvd5qsHi8LhcIbZSQ',3,NULL,1,'Werkzeug',1,0,0,NULL,0,0);
INSERT INTO "games" VALUES('5e5c4d7e8RZMQXvBhaAMJA-LezWZQg','trial','classic',4,6,10,NULL,0,'forbidden','classic','6,6,5,5','f5721c400f989d859baaec7b619caf06','random','playing',1,NULL,0,2,NULL,'2020-03-02 00:04:14.015006','2020-03-02 00:05:52.016728',NULL,'5e5c4a3d7IC8_T0025ngpRR1KMbvvw',NULL,NULL,NULL,NULL,'5e5c4d7exgVOASvd5qsHi8LhcIbZSQ',4,NULL,1,'Werkzeug',1,0,0,NULL,0,181672740);
INSERT INTO "games" VALUES('5e5c4d7eWlRjlcEZ2Wine-05nsH4zg','trial','classic',4,6,10,NULL,0,'forbidden','classic','3,6,6,6','644baa52c752d7cb269f0417b8a637b0','random','playing',0,NULL,0,1,NULL,'2020-03-02 00:04:14.015006','2020-03-02 00:04:14.015006',NULL,'5e5c4a3d7IC8_T0025ngpRR1KMbvvw',NULL,NULL,NULL,NULL,'5e5c4d7exgVOASvd5qsHi8LhcIbZSQ',5,NULL,1,'Werkzeug',1,0,0,NULL,0,0);
INSERT INTO "games" VALUES('5e5c4de7IyGYvFeff1yQ7QzWRMPKgA','trial','custom',2,2,10,NULL,0,'forbidden','classic','2,1','d2ae2e4cf60b97efac4014528ed48bfb','seeded','won',1,NULL,0,2,NULL,'2020-03-02 00:05:59.016851','2020-03-02 00:06:06.016974','2020-03-02 00:06:06.016974',NULL,NULL,NULL,NULL,NULL,'5e5c4de7IA-rnHzfCjmoDDDLmty1Ug',1,NULL,1,'Werkzeug',1,0,0,NULL,0,1029699466);
INSERT INTO "games" VALUES('5e5c4de7tT4d1qcuYlse-ubnawaK_g','trial','custom',2,2,10,NULL,0,'forbidden','classic','2,2','3873ba4c84c32a69157fe8e5dc307de5','seeded','won',1,NULL,0,2,NULL,'2020-03-02 00:05:59.016851','2020-03-02 00:06:06.016974','2020-03-02 00:06:06.016974',NULL,NULL,NULL,NULL,NULL,'5e5c4de7IA-rnHzfCjmoDDDLmty1Ug',2,NULL,1,'Werkzeug',1,0,0,NULL,0,1029699466);
INSERT INTO "games" VALUES('5e5c4de7zJC3HAVswXTtP0Cf6r8PFw','trial','custom',2,2,10,NULL,0,'forbidden','classic','1,2','f6b7d78e715e41c115326607c0fae45e','seeded','won',1,NULL,0,2,NULL,'2020-03-02 00:05:59.016851','2020-03-02 00:06:06.016974','2020-03-02 00:06:06.016974',NULL,NULL,NULL,NULL,NULL,'5e5c4de7IA-rnHzfCjmoDDDLmty1Ug',3,NULL,1,'Werkzeug',1,0,0,NULL,0,1029699466);
INSERT INTO "games" VALUES('5e5c4de7CjtJGRBgAMgL12aS7wIm2w','trial','custom',2,2,10,NULL,0,'forbidden','classic','1,1','3c83fd8a7782f794e075114e3f433486','seeded','won',1,NULL,0,2,NULL,'2020-03-02 00:05:59.016851','2020-03-02 00:06:06.016974','2020-03-02 00:06:06.016974',NULL,NULL,NULL,NULL,NULL,'5e5c4de7IA-rnHzfCjmoDDDLmty1Ug',4,NULL,1,'Werkzeug',1,0,0,NULL,0,1029699466);
INSERT INTO "games" VALUES('5e5c4df50x-WD7pFwbIO95Ooznf7JQ','trial','classic',4,6,10,NULL,0,'forbidden','classic','5,5,1,5','2ff98bb9a6f00844e6c760335abb7fed','random','resigned',0,NULL,0,2,NULL,'2020-03-02 00:06:13.017097','2020-03-02 00:06:20.017220','2020-03-02 00:06:20.017220','5e5c4a3d7IC8_T0025ngpRR1KMbvvw',NULL,NULL,NULL,NULL,'5e5c4df5ixyClFqmrIYDg2m16nYsqg',1,NULL,0,'Werkzeug',1,0,0,NULL,0,0);
INSERT INTO "games" VALUES('5e5c4df5mcjKsknOd9qM--UGM7epDw','trial','classic',4,6,10,NULL,0,'forbidden','classic','2,5,5,6','965250d1d699af67e468694fc7aa1c4b','random','resigned',0,NULL,0,2,NULL,'2020-03-02 00:06:13.017097','2020-03-02 00:06:20.017220','2020-03-02 00:06:20.017220','5e5c4a3d7IC8_T0025ngpRR1KMbvvw',NULL,NULL,NULL,NULL,'5e5c4df5ixyClFqmrIYDg2m16nYsqg',2,NULL,0,'Werkzeug',1,0,0,NULL,0,0);
INSERT INTO "games" VALUES('5e5c4e0aUVtIyW29FQulor9hzhT45A','challenge','classic',4,6,10,NULL,0,'forbidden','classic','6,4,6,6','48aeaf4046cf37d0bcbc8dc7f065929c','random','won',3,NULL,0,4,NULL,'2020-03-02 00:06:34.017466','2020-03-02 00:07:30.018450','2020-03-02 00:07:30.018450','5e5c4a75YALTTfn2bPAdxrhJ71PcUA',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c4e03eszunT4WHSvjBjNsTSMklw',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4e11hPGTaNCN6ziL5eo23Ndpfg','challenge','classic',4,6,10,NULL,0,'forbidden','classic','6,4,6,6','9afd20ccc97999944518017757858f16','random','won',2,NULL,0,3,NULL,'2020-03-02 00:06:41.017589','2020-03-02 00:07:58.018942','2020-03-02 00:07:58.018942','5e5c4a67leYlRjQSQ2FRTjzb4QAuTA',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c4e03eszunT4WHSvjBjNsTSMklw',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4e18DOUIsaVtJLTQNRPiSMPn7w','challenge','classic',4,6,10,NULL,0,'forbidden','classic','6,4,6,6','52e9db78053bb2157caa4024f2b0bcfe','random','won',1,NULL,0,2,NULL,'2020-03-02 00:06:48.017712','2020-03-02 01:08:12.019188','2020-03-02 01:08:12.019188','5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c4e03eszunT4WHSvjBjNsTSMklw',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c4e1fxo-AvGcgYxzWn3KTnGen4Q','challenge','classic',4,6,10,NULL,0,'forbidden','classic','6,4,6,6','4b02d484d81fe8f1abace008f219d725','random','playing',0,NULL,0,1,NULL,'2020-03-02 00:06:55.017835','2020-03-02 00:06:55.017835',NULL,'5e5c4a36djoYD95il0cxsseFjjqhFg',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c4e03eszunT4WHSvjBjNsTSMklw',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c5c8alrdGLKnzDgyizQ5tpQZTog','challenge','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','11acafc74162ee11b7b481134fa06460','chosen','won',2,NULL,0,3,NULL,'2020-03-02 01:08:26.019434','2020-03-02 01:08:47.019803','2020-03-02 01:08:47.019803','5e5c4a36djoYD95il0cxsseFjjqhFg',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5c839habMvG9tnc5U7f7-t0MLA',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c5cad3cYdO8Cm3B64dnitduo57w','challenge','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','f071e928386eebae3c2bd820919b22e7','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 01:09:01.020049','2020-03-02 01:09:08.020172',NULL,'5e5c4a67leYlRjQSQ2FRTjzb4QAuTA',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5c839habMvG9tnc5U7f7-t0MLA',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c5cc2lArH80grIfUnw-yXRBUyeA','challenge','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','0491b34a2fa2917af5a4731976418058','chosen','resigned',0,NULL,0,2,NULL,'2020-03-02 01:09:22.020418','2020-03-02 01:09:29.020541','2020-03-02 01:09:29.020541','5e5c4a6eysOYhZ8C9hAa2bsbpXbSew',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5c839habMvG9tnc5U7f7-t0MLA',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c5cdeGDdiUEx-pjSb5CZmlyLE6g','challenge','super',5,8,12,NULL,0,'forbidden','classic','3,8,1,3,6','d357d4760ef39dbb52ea1cae4ae4637c','random','won',2,NULL,0,3,NULL,'2020-03-02 01:09:50.020910','2020-03-02 01:10:11.021279','2020-03-02 01:10:11.021279','5e5c4a36djoYD95il0cxsseFjjqhFg',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5cd7XXRqLvAob9vdskBngRi7gQ',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c5d01SQT-6gKoTU0i1uXdzHx08A','challenge','super',5,8,12,NULL,0,'forbidden','classic','3,8,1,3,6','ab950a12af838db29bcbec9d452aca41','random','playing',1,NULL,0,2,NULL,'2020-03-02 01:10:25.021525','2020-03-02 01:10:32.021648',NULL,'5e5c4a67leYlRjQSQ2FRTjzb4QAuTA',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5cd7XXRqLvAob9vdskBngRi7gQ',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c5d16P0UDJPklYw4P6xzguz8w3A','challenge','super',5,8,12,NULL,0,'forbidden','classic','3,8,1,3,6','ad5b4247c0c7ee8aa03c3b68f08cf6ed','random','resigned',0,NULL,0,2,NULL,'2020-03-02 01:10:46.021894','2020-03-02 01:10:53.022017','2020-03-02 01:10:53.022017','5e5c4a6eysOYhZ8C9hAa2bsbpXbSew',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5cd7XXRqLvAob9vdskBngRi7gQ',1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c5d2bM0NNHNdtsHmacXW4fIByEg','solo','classic',4,6,10,NULL,0,'forbidden','classic','5,4,2,4','3b009b0d8b7058a36fc56ecce8e11632','random','resigned',0,NULL,1,2,NULL,'2020-03-02 01:11:07.022263','2020-03-02 01:11:28.022632','2020-03-02 01:11:28.022632','5e5c4a44mPLpAImUIay-4RpFzjEs6Q',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c5d329JufM6-slyiMA9xam8l2UA','trial','classic',4,6,10,NULL,0,'forbidden','classic','6,6,4,3','5e779dc2c0dbe00e8776caef021b6a69','random','resigned',0,NULL,0,2,NULL,'2020-03-02 01:11:14.022386','2020-03-02 01:11:42.022878','2020-03-02 01:11:42.022878','5e5c4a44mPLpAImUIay-4RpFzjEs6Q',NULL,NULL,NULL,NULL,'5e5c5d320YKWax9rT9kOTniQVmd3tQ',1,NULL,1,'Werkzeug',1,0,0,NULL,0,0);
INSERT INTO "games" VALUES('5e5c5d6anTrKnuIw4wPMjRK22DwgGA','solo','classic',4,6,10,NULL,0,'forbidden','classic','3,1,4,6','2a481e5acb51194c13a3ba56ecffe260','random','resigned',0,NULL,1,2,NULL,'2020-03-02 01:12:10.023370','2020-03-02 01:12:31.023739','2020-03-02 01:12:31.023739','5e5c4a75YALTTfn2bPAdxrhJ71PcUA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c5d71ZHODwP0EvXZ7HrHoYuc2lA','trial','classic',4,6,10,NULL,0,'forbidden','classic','4,6,3,1','2f445ce8305722a2f4349503c118fdc7','random','resigned',0,NULL,0,2,NULL,'2020-03-02 01:12:17.023493','2020-03-02 01:12:52.024108','2020-03-02 01:12:52.024108','5e5c4a75YALTTfn2bPAdxrhJ71PcUA',NULL,NULL,NULL,NULL,'5e5c5d71LGX4ZGqWJQDGtEMm2OU-EA',1,NULL,1,'Werkzeug',1,0,0,NULL,0,0);
INSERT INTO "games" VALUES('5e5c5dc53Ilkj0aiP8QVw7tJIss3Ow','trial','classic',4,6,10,NULL,0,'forbidden','classic','2,6,3,6','5b76e4317292dbabc67084966cd32fd6','random','won',3,NULL,0,4,NULL,'2020-03-02 01:13:41.024969','2020-03-02 01:14:23.025707','2020-03-02 01:14:23.025707','5e5c4a3d7IC8_T0025ngpRR1KMbvvw',NULL,NULL,NULL,NULL,'5e5c5dc5sil6q2vPiKg7JzTho89ffg',1,NULL,0,'Werkzeug',1,0,0,'5e5c5db7fXwmAOXqMeBEeYF581g7Ng',0,2195125956);
INSERT INTO "games" VALUES('5e5c5dc5UNrneGUVCb67Gr4GsVFhhQ','trial','classic',4,6,10,NULL,0,'forbidden','classic','3,5,3,2','c7b8eaea602fbea46980146594574dd4','random','playing',0,NULL,0,1,NULL,'2020-03-02 01:13:41.024969','2020-03-02 01:13:41.024969',NULL,'5e5c4a3d7IC8_T0025ngpRR1KMbvvw',NULL,NULL,NULL,NULL,'5e5c5dc5sil6q2vPiKg7JzTho89ffg',2,NULL,0,'Werkzeug',1,0,0,'5e5c5db7fXwmAOXqMeBEeYF581g7Ng',0,0);
INSERT INTO "games" VALUES('5e5c5e04hkHTu_ztRAEofb8TgNdVcA','trial','classic',4,6,10,NULL,0,'forbidden','classic','5,1,2,5','f6a2247b3afdc70dc7f48fdb97ec8cd7','random','won',1,NULL,0,2,NULL,'2020-03-02 01:14:44.026076','2020-03-02 01:14:58.026322','2020-03-02 01:14:58.026322','5e5c4a36djoYD95il0cxsseFjjqhFg',NULL,NULL,NULL,NULL,'5e5c5e04I-DUgVvV5Sy5SuZslEwb8g',1,NULL,0,'Werkzeug',1,0,0,'5e5c5db7fXwmAOXqMeBEeYF581g7Ng',0,3736723755);
INSERT INTO "games" VALUES('5e5c5e04_MlSYsjkiafhzsVJG8pkYg','trial','classic',4,6,10,NULL,0,'forbidden','classic','4,1,5,2','108cce22f124a756f961f9b8357f3939','random','won',2,NULL,0,3,NULL,'2020-03-02 01:14:44.026076','2020-03-02 01:15:26.026814','2020-03-02 01:15:26.026814','5e5c4a36djoYD95il0cxsseFjjqhFg',NULL,NULL,NULL,NULL,'5e5c5e04I-DUgVvV5Sy5SuZslEwb8g',2,NULL,0,'Werkzeug',1,0,0,'5e5c5db7fXwmAOXqMeBEeYF581g7Ng',0,2975030285);
INSERT INTO "games" VALUES('5e5c5e6dM2diYLFyfpsBkJ3sQQYQ0w','trial','classic',4,6,10,NULL,0,'forbidden','classic','1,4,6,3','44ce9f5d2e45b032722ea55df68e8970','random','won',2,NULL,0,3,NULL,'2020-03-02 01:16:29.027921','2020-03-02 01:16:57.028413','2020-03-02 01:16:57.028413','5e5c4a3d7IC8_T0025ngpRR1KMbvvw',NULL,NULL,NULL,NULL,'5e5c5e6dcA8Vg65gII6PywmjF8QScg',1,NULL,0,'Werkzeug',1,0,0,'5e5c5e587DzYZvlHtUWq6BopzaHPJw',0,2975030285);
INSERT INTO "games" VALUES('5e5c5e6dArVYoPeH75oXsHVGadR_PA','trial','classic',4,6,10,NULL,0,'forbidden','classic','6,5,1,2','cd1b072dfc0cd2d2cf02d5c108fefb03','random','playing',0,NULL,0,1,NULL,'2020-03-02 01:16:29.027921','2020-03-02 01:16:29.027921',NULL,'5e5c4a3d7IC8_T0025ngpRR1KMbvvw',NULL,NULL,NULL,NULL,'5e5c5e6dcA8Vg65gII6PywmjF8QScg',2,NULL,0,'Werkzeug',1,0,0,'5e5c5e587DzYZvlHtUWq6BopzaHPJw',1,0);
INSERT INTO "games" VALUES('5e5c5eacfF5axENRZwgxfDhODAwspw','trial','classic',4,6,10,NULL,0,'forbidden','classic','5,5,3,1','7fa698edea1afb6d02f48369421d55cf','random','lost',0,NULL,0,2,NULL,'2020-03-02 01:17:32.029028','2020-03-02 01:17:46.029274','2020-03-02 01:17:46.029274','5e5c4a36djoYD95il0cxsseFjjqhFg',NULL,NULL,NULL,NULL,'5e5c5eacxgiU_DsH7RQmjTT3G2g9sQ',1,NULL,0,'Werkzeug',1,0,0,'5e5c5e587DzYZvlHtUWq6BopzaHPJw',2,0);
INSERT INTO "games" VALUES('5e5c5eacjcQGHts21ZSuJBhtykAR7Q','trial','classic',4,6,10,NULL,0,'forbidden','classic','4,6,5,3','53876cd70374c5959811810251218e36','random','resigned',0,NULL,0,2,NULL,'2020-03-02 01:17:32.029028','2020-03-02 01:18:00.029520','2020-03-02 01:18:00.029520','5e5c4a36djoYD95il0cxsseFjjqhFg',NULL,NULL,NULL,NULL,'5e5c5eacxgiU_DsH7RQmjTT3G2g9sQ',2,NULL,0,'Werkzeug',1,0,0,'5e5c5e587DzYZvlHtUWq6BopzaHPJw',0,0);
INSERT INTO "games" VALUES('5e5c5ed6Rsx6bdZc9J7-KMRh2yKiAQ','solo','classic-strict',4,6,10,NULL,0,'forbidden','classic','1,2,3,4','380410434d44993119a8d071ac2bdd02','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 01:18:14.029766','2020-03-02 01:18:21.029889',NULL,'5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,1,0,NULL,2,NULL);
INSERT INTO "games" VALUES('5e5c5f430M-7xRN9WLPd21J1MMAmKg','trial','classic',4,6,10,NULL,0,'forbidden','classic','2,3,2,1','393e54bd201c903f20dab71218c6ea38','random','resigned',0,NULL,0,2,NULL,'2020-03-02 01:20:03.030627','2020-03-02 01:20:24.030996','2020-03-02 01:20:24.030996','5e5c4a52mEhiCFLIomrt4Z862n83bQ',NULL,NULL,NULL,NULL,'5e5c5f43frwnYHSo5QgNO9s9vIf_rQ',1,NULL,0,'Werkzeug',1,0,0,'5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg',0,0);
INSERT INTO "games" VALUES('5e5c5f43gN8s37W1iaZYZBffdrdhww','trial','classic',4,6,10,NULL,0,'forbidden','classic','3,5,2,5','8b7d68554c9a8e15aa8b459f8f3f6b2b','random','resigned',0,NULL,0,2,NULL,'2020-03-02 01:20:03.030627','2020-03-02 01:20:24.030996','2020-03-02 01:20:24.030996','5e5c4a52mEhiCFLIomrt4Z862n83bQ',NULL,NULL,NULL,NULL,'5e5c5f43frwnYHSo5QgNO9s9vIf_rQ',2,NULL,0,'Werkzeug',1,0,0,'5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg',0,0);
INSERT INTO "games" VALUES('5e5c5f74deX1_CJEel0RjGmprS7Tiw','trial','classic',4,6,10,NULL,0,'forbidden','classic','6,4,4,2','28282afa9d1a2b7054df6c59b0d86a0d','random','won',3,NULL,0,4,NULL,'2020-03-02 01:20:52.031488','2020-03-02 01:21:34.032226','2020-03-02 01:21:34.032226','5e5c4a52mEhiCFLIomrt4Z862n83bQ',NULL,NULL,NULL,NULL,'5e5c5f74z6YJLHTLIs40aUpnZ8qYjw',1,NULL,0,'Werkzeug',1,0,0,'5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg',0,2089006278);
INSERT INTO "games" VALUES('5e5c5f74P_AcOeiyGOdUba1GxbWx0Q','trial','classic',4,6,10,NULL,0,'forbidden','classic','5,2,2,2','af28926a711ed128b9bab9d0a6a4280d','random','playing',1,NULL,0,2,NULL,'2020-03-02 01:20:52.031488','2020-03-02 01:21:48.032472',NULL,'5e5c4a52mEhiCFLIomrt4Z862n83bQ',NULL,NULL,NULL,NULL,'5e5c5f74z6YJLHTLIs40aUpnZ8qYjw',2,NULL,0,'Werkzeug',1,0,0,'5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg',1,181672740);
INSERT INTO "games" VALUES('5e5c5fcfI04h_i6Wpew37JHFp4xy4A','trial','classic',4,6,10,NULL,0,'forbidden','classic','6,2,6,5','165d354165f5d68bff3549d1bb53355c','random','won',2,NULL,0,3,NULL,'2020-03-02 01:22:23.033087','2020-03-02 01:22:51.033579','2020-03-02 01:22:51.033579','5e5c4a59BaPjF-u9Nz9zT7pSUN9KqA',NULL,NULL,NULL,NULL,'5e5c5fcfO64Db1NrLs0RVFK-J_Ib6w',1,NULL,0,'Werkzeug',1,0,0,'5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg',0,2814679349);
INSERT INTO "games" VALUES('5e5c5fcfMg2GBzg2_Ag7RKZKXz0aeg','trial','classic',4,6,10,NULL,0,'forbidden','classic','4,1,3,2','5ad122482cd34489922ba0519007a262','random','won',2,NULL,0,3,NULL,'2020-03-02 01:22:23.033087','2020-03-02 01:23:19.034071','2020-03-02 01:23:19.034071','5e5c4a59BaPjF-u9Nz9zT7pSUN9KqA',NULL,NULL,NULL,NULL,'5e5c5fcfO64Db1NrLs0RVFK-J_Ib6w',2,NULL,0,'Werkzeug',1,0,0,'5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg',0,2975030285);
INSERT INTO "games" VALUES('5e5c601cZ-HO_h30O4Fu_udO3S8MHw','trial','classic',4,6,10,NULL,0,'forbidden','classic','4,3,3,3','dadfaa0d5c65a5328641b7c538220800','random','playing',0,NULL,0,1,NULL,'2020-03-02 01:23:40.034440','2020-03-02 01:23:40.034440',NULL,'5e5c4a60PNM8URtFEOniPlleJq1TXQ',NULL,NULL,NULL,NULL,'5e5c601chY98Bggpv4aeBrbTHZCNVQ',1,NULL,0,'Werkzeug',1,0,0,'5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg',0,0);
INSERT INTO "games" VALUES('5e5c601cf1wPBitZusR4pUYEuQlyEg','trial','classic',4,6,10,NULL,0,'forbidden','classic','5,6,6,5','9a553a1fa414829b6910e91988d89c2b','random','playing',0,NULL,0,1,NULL,'2020-03-02 01:23:40.034440','2020-03-02 01:23:40.034440',NULL,'5e5c4a60PNM8URtFEOniPlleJq1TXQ',NULL,NULL,NULL,NULL,'5e5c601chY98Bggpv4aeBrbTHZCNVQ',2,NULL,0,'Werkzeug',1,0,0,'5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg',0,0);
INSERT INTO "games" VALUES('5e5c604dd4RDvDGkKd4hYL-Ewria6Q','match','classic',4,6,10,NULL,0,'forbidden','classic','3,4,2,4','4effc626e12d19a56d3a9ebeea010e18','random','won',2,NULL,0,3,NULL,'2020-03-02 01:24:29.035301','2020-03-02 01:24:50.035670','2020-03-02 01:24:50.035670',NULL,NULL,'5e5c6038mSnYDKI9kBYCH1ljVgchuA',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c6070CH5IR9loqRyAdWAR_hK0Bg','match','classic',4,6,10,NULL,0,'forbidden','classic','3,5,2,3','5e33eecbd333568dca7af034fda789eb','random','resigned',1,NULL,0,3,NULL,'2020-03-02 01:25:04.035916','2020-03-02 03:27:17.038253','2020-03-02 03:27:17.038253',NULL,NULL,'5e5c6038mSnYDKI9kBYCH1ljVgchuA',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c609aHBJg4F54H_kpDcjExkSKjg','match','classic',4,6,10,NULL,0,'forbidden','classic','2,2,3,1','de0c19a1c7713b9d4ee390abbf6b8773','random','won',2,NULL,0,3,NULL,'2020-03-02 01:25:46.036654','2020-03-02 01:26:07.037023','2020-03-02 01:26:07.037023',NULL,NULL,'5e5c6085FyiGLgai0MqJrpBCtwIkRg',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c60bdZIK2PYij0UKESorTRkGKqA','match','classic',4,6,10,NULL,0,'forbidden','classic','5,4,1,1','7f944432c115c9662a7bd17b0ad1d531','random','won',1,NULL,0,2,NULL,'2020-03-02 01:26:21.037269','2020-03-02 01:26:28.037392','2020-03-02 01:26:28.037392',NULL,NULL,'5e5c6085FyiGLgai0MqJrpBCtwIkRg',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c60d2OF2twD_sGxUwgzymTfY6fg','match','classic',4,6,10,NULL,0,'forbidden','classic','4,6,3,5','16c588852f47156f7d6f549554d1264b','random','resigned',1,NULL,0,3,NULL,'2020-03-02 01:26:42.037638','2020-03-02 03:27:24.038376','2020-03-02 03:27:24.038376',NULL,NULL,'5e5c6085FyiGLgai0MqJrpBCtwIkRg',3,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7d38IyUaUD-zNDywozknCP8ZSw','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,2,1','4f66d63b913446015f6c1e0d67ab90bd','random','won',5,NULL,0,6,NULL,'2020-03-02 03:27:52.038868','2020-03-02 03:28:55.039975','2020-03-02 03:28:55.039975',NULL,NULL,'5e5c7d23zGDjZt1gyKTgi7jFlH_SIQ',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7d8530fYdiWTe6zPZ_RDh4cPzw','match','classic',4,6,10,NULL,0,'forbidden','classic','5,5,5,3','c2ef072e257c7eab758a28dafe421572','random','won',4,NULL,0,5,NULL,'2020-03-02 03:29:09.040221','2020-03-02 03:29:58.041082','2020-03-02 03:29:58.041082',NULL,NULL,'5e5c7d23zGDjZt1gyKTgi7jFlH_SIQ',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7dd9O3x71jNHxpIwCO3Wqbnsfw','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,3,4','96e3ca8aeda9f097500888c29cb637c9','chosen','won',1,NULL,0,2,NULL,'2020-03-02 03:30:33.041697','2020-03-02 03:30:40.041820','2020-03-02 03:30:40.041820',NULL,NULL,'5e5c7dc4Rdq6gV09y239GmZTsAC7WQ',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7deeziFa1GVTdsC_CVcWxkGTJg','match','classic',4,6,10,NULL,0,'forbidden','classic','5,3,4,6','386dc080ad1a6e3ca21a3b4f0df8523d','random','resigned',0,NULL,0,2,NULL,'2020-03-02 03:30:54.042066','2020-03-02 03:31:01.042189','2020-03-02 03:31:01.042189',NULL,NULL,'5e5c7dc4Rdq6gV09y239GmZTsAC7WQ',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7e1fhHazeH03tBJqy7XdqIgF1A','match','classic',4,6,10,NULL,0,'forbidden','classic','2,2,2,2','5951de67a9cf9b7cc5fb3a0bdbac1228','random','won',2,NULL,0,3,NULL,'2020-03-02 03:31:43.042927','2020-03-02 03:32:04.043296','2020-03-02 03:32:04.043296',NULL,NULL,'5e5c7e0avwsklKfJECkvB5UL_CJVVw',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7e42vFibYB9bQSP7Mdo4zZEBsw','match','classic',4,6,10,NULL,0,'forbidden','classic','5,1,3,5','3ef0f8dcc8bf18a897352d1ec1f230ce','random','won',3,NULL,0,4,NULL,'2020-03-02 03:32:18.043542','2020-03-02 03:32:53.044157','2020-03-02 03:32:53.044157',NULL,NULL,'5e5c7e0avwsklKfJECkvB5UL_CJVVw',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7e81ZmjAo13NH2WKlFalVmItqA','match','classic',4,6,10,NULL,0,'forbidden','classic','6,5,4,3','82c1ccaebee89f0077954be331a00082','chosen','won',5,NULL,0,6,NULL,'2020-03-02 03:33:21.044649','2020-03-02 03:34:24.045756','2020-03-02 03:34:24.045756',NULL,NULL,'5e5c7e73qY-gC3fh44m2iZZZPtXBAg',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7eceQOliR4SEn973w-X_Mvo9TQ','match','classic',4,6,10,NULL,0,'forbidden','classic','5,5,3,6','aa478142a68915dcfb98f57d9a8a9dd6','random','won',1,NULL,0,2,NULL,'2020-03-02 03:34:38.046002','2020-03-02 03:34:45.046125','2020-03-02 03:34:45.046125',NULL,NULL,'5e5c7e73qY-gC3fh44m2iZZZPtXBAg',2,2,NULL,NULL,NULL,1,NULL,1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7ef8Mm9-0QnlmPKpEyRg9Nb_hg','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,3,4','0f800292e518773dc58a8472e32a4f75','chosen','won',1,NULL,0,2,NULL,'2020-03-02 03:35:20.046740','2020-03-02 03:35:27.046863','2020-03-02 03:35:27.046863',NULL,NULL,'5e5c7ee3n9cxcQeviB0p281xQkyPxQ',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7f0d1xd6Roz12KySL3vnMR0exw','match','classic',4,6,10,NULL,0,'forbidden','classic','5,5,6,6','dc8f8b6e7246de70e1a3bc2a7aa6f57c','chosen','resigned',1,NULL,0,3,NULL,'2020-03-02 03:35:41.047109','2020-03-02 03:36:02.047478','2020-03-02 03:36:02.047478',NULL,NULL,'5e5c7ee3n9cxcQeviB0p281xQkyPxQ',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7f3enWNXVdhHWgtoKtzws13uZg','match','classic',4,6,10,NULL,0,'forbidden','classic','2,5,3,6','4b9789bcd29c0f3f11008aa90c41acfd','random','won',1,NULL,0,2,NULL,'2020-03-02 03:36:30.047970','2020-03-02 03:36:37.048093','2020-03-02 03:36:37.048093',NULL,NULL,'5e5c7f29sE9r1aWQbuol0kWmH0kmlw',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7f53bKfNBeJyHgcMLq27cCdANQ','match','classic',4,6,10,NULL,0,'forbidden','classic','3,6,2,4','48847988f4800230a47cc40be3a75e74','random','resigned',5,NULL,0,7,NULL,'2020-03-02 03:36:51.048339','2020-03-02 03:38:08.049692','2020-03-02 03:38:08.049692',NULL,NULL,'5e5c7f29sE9r1aWQbuol0kWmH0kmlw',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7fbc5pB_gqPAfvXPWOdlQ7N8lw','match','classic',4,6,10,NULL,0,'forbidden','classic','2,2,6,3','cffdfa18b5c7be46c084657848b3892a','random','won',2,NULL,0,3,NULL,'2020-03-02 03:38:36.050184','2020-03-02 03:38:57.050553','2020-03-02 03:38:57.050553',NULL,NULL,'5e5c7fa7zWj7iD35JDVnvlgHhXfmpg',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c7fdf7JtaPuteD0f0OM61y_J-wQ','match','classic',4,6,10,NULL,0,'forbidden','classic','4,2,6,3','511564f96f15e639dcda3e10d351633e','random','won',3,NULL,0,4,NULL,'2020-03-02 03:39:11.050799','2020-03-02 03:39:46.051414','2020-03-02 03:39:46.051414',NULL,NULL,'5e5c7fa7zWj7iD35JDVnvlgHhXfmpg',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c802ckk4xeShlwOj2g7tlSwqnRQ','match','classic',4,6,10,NULL,0,'forbidden','classic','3,6,4,3','707b7b6dc332d63a40137a79de68a6d6','random','won',2,NULL,0,3,NULL,'2020-03-02 03:40:28.052152','2020-03-02 03:40:49.052521','2020-03-02 03:40:49.052521',NULL,NULL,'5e5c8017_7HvBVWc4N4FYIR54MWNIw',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8087lX2PvdqoVX_ctVlVuvlXBg','match','classic',4,6,10,NULL,0,'forbidden','classic','2,4,3,1','1f8c4be02d0497dde26025aa2837cde4','random','won',6,NULL,0,7,NULL,'2020-03-02 03:41:59.053751','2020-03-02 03:43:16.055104','2020-03-02 03:43:16.055104',NULL,NULL,'5e5c806bDIITxY8PpG9o-_09w6g9ZA',1,3,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c80e2kEvlscY7rOQE3Ri10DWKtg','match','classic',4,6,10,NULL,0,'forbidden','classic','1,1,2,5','c50327bf2057c17b87824255f2097b30','random','won',2,NULL,0,3,NULL,'2020-03-02 03:43:30.055350','2020-03-02 03:43:51.055719','2020-03-02 03:43:51.055719',NULL,NULL,'5e5c806bDIITxY8PpG9o-_09w6g9ZA',2,3,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c810cnEJEu8D2pBDle09KbaQ_Ig','match','classic',4,6,10,NULL,0,'forbidden','classic','6,4,1,3','894a666de62c1706b820aefa9fe1acde','random','won',3,NULL,0,4,NULL,'2020-03-02 03:44:12.056088','2020-03-02 03:44:47.056703','2020-03-02 03:44:47.056703',NULL,NULL,'5e5c806bDIITxY8PpG9o-_09w6g9ZA',3,3,NULL,NULL,NULL,1,NULL,1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8160AtfZslBa1nTPU-zEmRQZkg','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,3,4','c8ab0314d2f672d767a341cb661bc433','chosen','won',2,NULL,0,3,NULL,'2020-03-02 03:45:36.057564','2020-03-02 03:45:57.057933','2020-03-02 03:45:57.057933',NULL,NULL,'5e5c814bsQVB5cturUQ-MkOk9qmaFA',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c819fouRe-Eg1uTgC0rOeR4j9Fw','match','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','2abffe38896d6525fc28e6cd84616aac','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 03:46:39.058671','2020-03-02 03:46:46.058794',NULL,NULL,NULL,'5e5c8183UNHvVOFC02JbmREsOb8vvw',1,3,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c81c9StRvOAPVrkArXQYWu_Gobg','match','classic',4,6,10,NULL,0,'forbidden','classic','3,6,3,2','76050110e68ed7f6c6aa9e4d194ba227','random','won',5,NULL,0,6,NULL,'2020-03-02 03:47:21.059409','2020-03-02 03:48:24.060516','2020-03-02 03:48:24.060516',NULL,NULL,'5e5c81b4TWMo2NfHz1An6rTf9p2fiw',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8216ydi-AyIK0fw23nSUUhYzOQ','match','classic',4,6,10,NULL,0,'forbidden','classic','5,6,1,3','f871093b89bbdf85d04b356f2b45a913','random','playing',1,NULL,0,2,NULL,'2020-03-02 03:48:38.060762','2020-03-02 03:48:45.060885',NULL,NULL,NULL,'5e5c81b4TWMo2NfHz1An6rTf9p2fiw',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8240sGdKpsoqgd3G1BYVsDhpGA','match','classic',4,6,10,NULL,0,'forbidden','classic','5,3,3,2','cdf297372bab625812fcfe336e36023e','random','won',2,NULL,0,3,NULL,'2020-03-02 03:49:20.061500','2020-03-02 03:49:41.061869','2020-03-02 03:49:41.061869',NULL,NULL,'5e5c822b8MbZrGjrx6k8Rn-vEP-1oQ',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c82785CD9cIO0Hzx2VUspCzWuRw','match','classic',4,6,10,NULL,0,'forbidden','classic','1,1,5,5','e170f38a617acf4dbbc3e20470046914','random','won',3,NULL,0,4,NULL,'2020-03-02 03:50:16.062484','2020-03-02 03:50:51.063099','2020-03-02 03:50:51.063099',NULL,NULL,'5e5c8263DiNzIG9eNtLD9OmBVWSAhw',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c82a9bFhfdhzp_DqlOGUKj4ELPA','match','classic',4,6,10,NULL,0,'forbidden','classic','4,1,3,2','7b0eb51585203eae10a723d48dc20849','random','playing',1,NULL,0,2,NULL,'2020-03-02 03:51:05.063345','2020-03-02 03:51:12.063468',NULL,NULL,NULL,'5e5c8263DiNzIG9eNtLD9OmBVWSAhw',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c82da9oedK9xDxgoew66Vm4benQ','match','classic',4,6,10,NULL,0,'forbidden','classic','1,5,6,5','f63f6289f5de4f6bb795ee4bc6703980','random','won',6,NULL,0,7,NULL,'2020-03-02 03:51:54.064206','2020-03-02 03:53:11.065559','2020-03-02 03:53:11.065559',NULL,NULL,'5e5c82ccCuID6dcIPd5URcZlWE0F3Q',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8335QUDd_Akzrg0vub9OOd-aJQ','match','classic',4,6,10,NULL,0,'forbidden','classic','2,2,3,5','bd552a93be565afde41cce8631517d03','random','playing',1,NULL,0,2,NULL,'2020-03-02 03:53:25.065805','2020-03-02 03:53:32.065928',NULL,NULL,NULL,'5e5c82ccCuID6dcIPd5URcZlWE0F3Q',2,2,NULL,NULL,NULL,1,NULL,1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8358rJTfzX7POkhOR0i3IUkcrg','match','classic',4,6,10,NULL,0,'forbidden','classic','4,2,5,4','73fab19e473ccd19912b9674a6ebe90e','random','playing',0,NULL,0,1,NULL,'2020-03-02 03:54:00.066420','2020-03-02 03:54:00.066420',NULL,NULL,NULL,'5e5c834aE4QHDSZ3ZeRyBzfTT5WxDg',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c837bonhmt2UVuNxgOJs2Z7B-cw','match','classic',4,6,10,NULL,0,'forbidden','classic','1,5,1,3','a8427afcfa55b8a070c89efc3caf9d6d','random','won',2,NULL,0,3,NULL,'2020-03-02 03:54:35.067035','2020-03-02 03:54:56.067404','2020-03-02 03:54:56.067404',NULL,NULL,'5e5c835fg9YDcqTuH95uwfr6GbVKEw',1,3,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c83a5VYhWznk9OY2r8AeXNjZSkg','match','classic',4,6,10,NULL,0,'forbidden','classic','4,6,1,2','99e76738030f59674c6ba42c7defe3d1','random','playing',1,NULL,0,2,NULL,'2020-03-02 03:55:17.067773','2020-03-02 03:55:24.067896',NULL,NULL,NULL,'5e5c835fg9YDcqTuH95uwfr6GbVKEw',2,3,NULL,NULL,NULL,1,NULL,1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c83cfktj4TSvivPb90osJy7fq_w','match','classic',4,6,10,NULL,0,'forbidden','classic','3,5,6,6','560f1774d43d9eb872589fe90e7a8968','random','playing',0,NULL,0,1,NULL,'2020-03-02 03:55:59.068511','2020-03-02 03:55:59.068511',NULL,NULL,NULL,'5e5c83ba3HF708JBM3O-wL77LV0h9A',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c83eb2xblk1sVVUfFA2solbkLnw','match','classic',4,6,10,NULL,0,'forbidden','classic','5,3,3,4','c04b2ddbd4cec26b4171150e6853e5bd','random','playing',1,NULL,0,4,NULL,'2020-03-02 03:56:27.069003','2020-03-02 03:57:09.069741',NULL,NULL,NULL,'5e5c83d6XxEa0zKf7GiLOJQ_Wb3h-Q',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c83f2zNDe0xdXAU9NBYCyMxiWCw','match','classic',4,6,10,NULL,0,'forbidden','classic','2,5,5,2','a66311c3135316402dac8c46aaa890cb','random','won',2,NULL,0,4,NULL,'2020-03-02 03:56:34.069126','2020-03-02 03:57:09.069741','2020-03-02 03:57:09.069741',NULL,NULL,'5e5c83d6XxEa0zKf7GiLOJQ_Wb3h-Q',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c84385adEo2JyUxadyj8rFC_8aw','match','classic',4,6,10,NULL,0,'forbidden','classic','3,1,3,2','b47f7a595b844e0f971741eb5f3ef5ee','random','resigned',0,NULL,0,3,NULL,'2020-03-02 03:57:44.070356','2020-03-02 03:58:12.070848','2020-03-02 03:58:12.070848',NULL,NULL,'5e5c8423CZws-HohsrBJJ0pbzsXMng',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c843fknF0Gf7oIGFI9Fx48ZKQzw','match','classic',4,6,10,NULL,0,'forbidden','classic','4,1,6,3','35b8d5cfa7bdfee6135809d810e8177b','random','resigned',1,NULL,0,3,NULL,'2020-03-02 03:57:51.070479','2020-03-02 03:58:12.070848','2020-03-02 03:58:12.070848',NULL,NULL,'5e5c8423CZws-HohsrBJJ0pbzsXMng',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8470cyxHRbUJDmA_U5rPIMuHmg','match','classic',4,6,10,NULL,0,'forbidden','classic','4,2,6,6','8e2378eac7f9d8ae472e47af2e5f8e11','random','won',1,NULL,0,3,NULL,'2020-03-02 03:58:40.071340','2020-03-02 03:59:08.071832','2020-03-02 03:59:08.071832',NULL,NULL,'5e5c845bsJlC4nCsbhvKFCwCnFnrKw',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8477u4n3RpZW2r6tFt7dr9NkaA','match','classic',4,6,10,NULL,0,'forbidden','classic','3,1,4,2','75199437dead97266d8f0354eb5d7e74','random','won',1,NULL,0,2,NULL,'2020-03-02 03:58:47.071463','2020-03-02 03:58:54.071586','2020-03-02 03:58:54.071586',NULL,NULL,'5e5c845bsJlC4nCsbhvKFCwCnFnrKw',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c84af5-DKKMS8UlZ7MHBfYVUyDw','match','classic',4,6,10,NULL,0,'forbidden','classic','6,5,6,6','feabdd215923c82312f10afc5bd8fb83','random','won',1,NULL,0,3,NULL,'2020-03-02 03:59:43.072447','2020-03-02 04:00:11.072939','2020-03-02 04:00:11.072939',NULL,NULL,'5e5c84a1e-xBLGjh6rWAraIoFMxD1w',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c84b6BIFZwYQVzvOSoHO0PdfQUg','match','classic',4,6,10,NULL,0,'forbidden','classic','4,4,4,1','c1eb9be7f07a13928bacdd53adf2fe4a','random','lost',1,NULL,0,3,NULL,'2020-03-02 03:59:50.072570','2020-03-02 04:00:11.072939','2020-03-02 04:00:11.072939',NULL,NULL,'5e5c84a1e-xBLGjh6rWAraIoFMxD1w',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c84e7pkjlIu5pNn1QGIzXdOHN8w','match','classic',4,6,10,NULL,0,'forbidden','classic','4,3,2,1','a5133f53df99e41038ac6083d29fd2e9','random','won',1,NULL,0,3,NULL,'2020-03-02 04:00:39.073431','2020-03-02 04:01:07.073923','2020-03-02 04:01:07.073923',NULL,NULL,'5e5c84d94tSGj-A_OogTNjh6COAsJw',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c84eeecmFsdkT45Ql19ogJeDdwQ','match','classic',4,6,10,NULL,0,'forbidden','classic','3,5,2,5','e7ae16abd749ff76cfd11e32eca2258d','random','lost',1,NULL,0,3,NULL,'2020-03-02 04:00:46.073554','2020-03-02 04:01:07.073923','2020-03-02 04:01:07.073923',NULL,NULL,'5e5c84d94tSGj-A_OogTNjh6COAsJw',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c851fHAEpvofy25hj34V4_yc69Q','match','classic',4,6,10,NULL,0,'forbidden','classic','5,6,3,1','64580a1d192e1215b063f2b56889887e','random','won',1,NULL,0,3,NULL,'2020-03-02 04:01:35.074415','2020-03-02 04:02:03.074907','2020-03-02 04:02:03.074907',NULL,NULL,'5e5c8511yRk5aOhYDw98akfQ64eR7g',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8526bm9sc1GM82IdSFSnAeappw','match','classic',4,6,10,NULL,0,'forbidden','classic','4,3,3,2','40d4be7a8faa4bbfb3435c69b64889af','random','lost',1,NULL,0,3,NULL,'2020-03-02 04:01:42.074538','2020-03-02 04:02:03.074907','2020-03-02 04:02:03.074907',NULL,NULL,'5e5c8511yRk5aOhYDw98akfQ64eR7g',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8557wLIc5xdEfZi-DmchgUq7Dw','match','classic',4,6,10,NULL,0,'forbidden','classic','3,5,5,6','52016a282e171aac1d99c3a2e21a131f','random','won',1,NULL,0,3,NULL,'2020-03-02 04:02:31.075399','2020-03-02 04:02:59.075891','2020-03-02 04:02:59.075891',NULL,NULL,'5e5c8549uRz9DMYtrNxEr3YmxXrAdg',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c855e91l1uglH5gfB7q3njMvCqQ','match','classic',4,6,10,NULL,0,'forbidden','classic','3,4,4,6','a429b08675fc4bb98590e5d753b9b051','random','lost',1,NULL,0,3,NULL,'2020-03-02 04:02:38.075522','2020-03-02 04:02:59.075891','2020-03-02 04:02:59.075891',NULL,NULL,'5e5c8549uRz9DMYtrNxEr3YmxXrAdg',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c858fAEdnHyH8rnG2-1XjhjMdxQ','match','classic',4,6,10,NULL,0,'forbidden','classic','3,2,5,3','90cae0b13a65058ab10280b228ddaeef','random','won',1,NULL,0,3,NULL,'2020-03-02 04:03:27.076383','2020-03-02 04:03:55.076875','2020-03-02 04:03:55.076875',NULL,NULL,'5e5c8581haPgwONkhoSn6NN90Qf9KA',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8596_fzoajoVLJD1_elNgSPEVQ','match','classic',4,6,10,NULL,0,'forbidden','classic','5,4,6,2','4b98b713e2cd643228157d2c84618bf5','random','lost',1,NULL,0,3,NULL,'2020-03-02 04:03:34.076506','2020-03-02 04:03:55.076875','2020-03-02 04:03:55.076875',NULL,NULL,'5e5c8581haPgwONkhoSn6NN90Qf9KA',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c85c7jtYz-JQIieRW1AnxXXZlEg','match','classic',4,6,10,NULL,0,'forbidden','classic','4,2,6,1','7096dd8cac561bbaab3645a0d590732e','random','won',1,NULL,0,3,NULL,'2020-03-02 04:04:23.077367','2020-03-02 04:04:51.077859','2020-03-02 04:04:51.077859',NULL,NULL,'5e5c85b9yq1zYHBmZyAXpoboFgYOjw',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c85ce2bFdtoRXCzYtBjSCKbE9WQ','match','classic',4,6,10,NULL,0,'forbidden','classic','1,6,3,2','9497156bdd64a557b9052f9c693ef37c','random','lost',1,NULL,0,3,NULL,'2020-03-02 04:04:30.077490','2020-03-02 04:04:51.077859','2020-03-02 04:04:51.077859',NULL,NULL,'5e5c85b9yq1zYHBmZyAXpoboFgYOjw',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c85ffZTs1NJSEEngKNjT0iSci-w','match','classic',4,6,10,NULL,0,'forbidden','classic','2,3,5,2','2003ed9151273b368d59a5810037c5f9','random','playing',0,NULL,0,2,NULL,'2020-03-02 04:05:19.078351','2020-03-02 04:05:33.078597',NULL,NULL,NULL,'5e5c85f1T7WlVbwBDqPHrvk4plxKbQ',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c8606B2DwtV5QOYQnrUs5uTGcmw','match','classic',4,6,10,NULL,0,'forbidden','classic','5,3,1,3','a9005881e4d8d77db148e63702297983','random','playing',1,NULL,0,2,NULL,'2020-03-02 04:05:26.078474','2020-03-02 04:05:33.078597',NULL,NULL,NULL,'5e5c85f1T7WlVbwBDqPHrvk4plxKbQ',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c864c3jxB7fvOn41ZFsXGVgdyDg','match','classic',4,6,10,NULL,0,'forbidden','classic','3,6,3,5','ccd3445bf54854c74a04f1e6876fa7d2','random','won',2,NULL,0,3,NULL,'2020-03-02 04:06:36.079704','2020-03-02 04:06:57.080073','2020-03-02 04:06:57.080073',NULL,NULL,'5e5c8637gx5hJwNlAp5nMO7GwQ42GQ',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
INSERT INTO "games" VALUES('5e5c866f3IS1BeV-Y9j-hUWAvx09QA','match','classic',4,6,10,NULL,0,'forbidden','classic','1,5,1,5','a51b713db661188aac4f4d06b31a3f04','random','playing',1,NULL,0,2,NULL,'2020-03-02 04:07:11.080319','2020-03-02 04:07:18.080442',NULL,NULL,NULL,'5e5c8637gx5hJwNlAp5nMO7GwQ42GQ',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0,NULL);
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
INSERT INTO "guesses" VALUES('5e5c4a7cBD6uF-gWtJNSi8rd1STwuQ',1,'1,1,5,5',2,0,'2020-03-01 23:51:31.001599',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4a7cBD6uF-gWtJNSi8rd1STwuQ',2,'5,4,5,5',4,0,'2020-03-01 23:51:38.001722',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4a915SOBZnvww_xkDWSvjBpodQ',1,'5,4,5,5',4,0,'2020-03-01 23:51:52.001968',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4a9f9bzToRKA82wNfZ9BqiZK0w',1,'1,1,5,5',2,0,'2020-03-01 23:52:06.002214',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4aadxlZ0y07mtIv4L_tExuibSw',1,'1,1,7,3,7',4,0,'2020-03-01 23:52:20.002460',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ac2fR89N8Z54CqLr16KXy1uaQ',1,'1,1,5,1',2,0,'2020-03-01 23:52:41.002829',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ac2fR89N8Z54CqLr16KXy1uaQ',2,'1,2,5,1',2,1,'2020-03-01 23:52:48.002952',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ac2fR89N8Z54CqLr16KXy1uaQ',3,'1,3,5,1',3,0,'2020-03-01 23:52:55.003075',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ac2fR89N8Z54CqLr16KXy1uaQ',4,'2,3,5,1',4,0,'2020-03-01 23:53:02.003198',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ae5JpMIX9FxFHqH03kNv8br4w',1,'1,1,5,6',2,0,'2020-03-01 23:53:16.003444',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ae5JpMIX9FxFHqH03kNv8br4w',2,'1,2,5,6',2,0,'2020-03-01 23:53:23.003567',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ae5JpMIX9FxFHqH03kNv8br4w',3,'1,3,5,6',2,0,'2020-03-01 23:53:30.003690',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ae5JpMIX9FxFHqH03kNv8br4w',4,'4,4,5,6',4,0,'2020-03-01 23:53:37.003813',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b08vcxUWkSdCG99o6IvfZfIFw',1,'1,1,1,1',2,0,'2020-03-01 23:53:51.004059',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b08vcxUWkSdCG99o6IvfZfIFw',2,'1,2,1,1',2,1,'2020-03-01 23:53:58.004182',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b08vcxUWkSdCG99o6IvfZfIFw',3,'1,3,1,1',2,0,'2020-03-01 23:54:05.004305',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b08vcxUWkSdCG99o6IvfZfIFw',4,'2,5,1,1',4,0,'2020-03-01 23:54:12.004428',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b2bMkxMSKXy3oTjOIIxXl8Feg',1,'1,1,5,5',2,0,'2020-03-01 23:54:26.004674',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b2bMkxMSKXy3oTjOIIxXl8Feg',2,'1,2,5,5',2,0,'2020-03-01 23:54:33.004797',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b2bMkxMSKXy3oTjOIIxXl8Feg',3,'5,4,5,5',4,0,'2020-03-01 23:54:40.004920',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b4738_h4R_9EJ8GYWZj8SKlUg',1,'1,1,3,2',3,0,'2020-03-01 23:54:54.005166',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b4738_h4R_9EJ8GYWZj8SKlUg',2,'1,2,3,2',2,1,'2020-03-01 23:55:01.005289',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b4738_h4R_9EJ8GYWZj8SKlUg',3,'6,1,3,2',4,0,'2020-03-01 23:55:08.005412',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b63yjJTcUn_2_rJaWsvTjqjRw',1,'1,1,1,4',2,0,'2020-03-01 23:55:22.005658',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b63yjJTcUn_2_rJaWsvTjqjRw',2,'1,2,1,4',2,0,'2020-03-01 23:55:29.005781',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b63yjJTcUn_2_rJaWsvTjqjRw',3,'5,3,1,4',4,0,'2020-03-01 23:55:36.005904',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fvIpEGNQsQvSJr0aB9NhGGw',1,'1,1,5,5',2,0,'2020-03-01 23:55:50.006150',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fvIpEGNQsQvSJr0aB9NhGGw',2,'1,2,5,5',2,0,'2020-03-01 23:55:57.006273',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fvIpEGNQsQvSJr0aB9NhGGw',3,'5,4,5,5',4,0,'2020-03-01 23:56:04.006396',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bztcljI9ZYEsKCikc1M0lSQ',1,'1,1,5,5',2,0,'2020-03-01 23:56:18.006642',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bztcljI9ZYEsKCikc1M0lSQ',2,'1,2,5,5',2,0,'2020-03-01 23:56:25.006765',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bztcljI9ZYEsKCikc1M0lSQ',3,'1,3,5,5',2,0,'2020-03-01 23:56:32.006888',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bztcljI9ZYEsKCikc1M0lSQ',4,'1,4,5,5',3,0,'2020-03-01 23:56:39.007011',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bztcljI9ZYEsKCikc1M0lSQ',5,'1,5,5,5',2,1,'2020-03-01 23:56:46.007134',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bztcljI9ZYEsKCikc1M0lSQ',6,'1,6,5,5',2,0,'2020-03-01 23:56:53.007257',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bztcljI9ZYEsKCikc1M0lSQ',7,'2,1,5,5',2,0,'2020-03-01 23:57:00.007380',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bztcljI9ZYEsKCikc1M0lSQ',8,'2,2,5,5',2,0,'2020-03-01 23:57:07.007503',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bztcljI9ZYEsKCikc1M0lSQ',9,'2,3,5,5',2,0,'2020-03-01 23:57:14.007626',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b9bztcljI9ZYEsKCikc1M0lSQ',10,'2,4,5,5',3,0,'2020-03-01 23:57:21.007749',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4bfdTvZFgA11o6iU5A8Fi7wtZA',1,'1,1,1,2',2,0,'2020-03-01 23:57:56.008364',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bo6UeXVBRe41jQ67InBRUYg',1,'1,1,4,3',2,0,'2020-03-01 23:58:10.008610',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bo6UeXVBRe41jQ67InBRUYg',2,'1,2,4,3',2,0,'2020-03-01 23:58:17.008733',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bo6UeXVBRe41jQ67InBRUYg',3,'1,3,4,3',2,0,'2020-03-01 23:58:24.008856',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bo6UeXVBRe41jQ67InBRUYg',4,'1,4,4,3',3,0,'2020-03-01 23:58:31.008979',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bo6UeXVBRe41jQ67InBRUYg',5,'1,5,4,3',2,1,'2020-03-01 23:58:38.009102',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bo6UeXVBRe41jQ67InBRUYg',6,'1,6,4,3',2,0,'2020-03-01 23:58:45.009225',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bo6UeXVBRe41jQ67InBRUYg',7,'2,1,4,3',2,0,'2020-03-01 23:58:52.009348',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bo6UeXVBRe41jQ67InBRUYg',8,'2,2,4,3',2,0,'2020-03-01 23:58:59.009471',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bo6UeXVBRe41jQ67InBRUYg',9,'2,3,4,3',2,0,'2020-03-01 23:59:06.009594',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c0bo6UeXVBRe41jQ67InBRUYg',10,'2,4,4,3',3,0,'2020-03-01 23:59:13.009717',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c66p6BvXvfBnWg0547MzzIQ9g',1,'1,1,4,3',2,0,'2020-03-01 23:59:41.010209',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c66p6BvXvfBnWg0547MzzIQ9g',2,'3,6,4,3',4,0,'2020-03-01 23:59:48.010332',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c7bqdNTd2jjEe1BiTIvE1fisQ',1,'1,1,6,5',3,0,'2020-03-02 00:00:02.010578',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c97_PQevrME8mcbnQY5jpHNMw',1,'1,1,6,5',3,0,'2020-03-02 00:00:30.011070',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4cacExG_2XtO7ctgPA0P7k2TEA',1,'1,_,2,_',1,1,'2020-03-02 00:00:51.011439',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4cbaA6sd_W4d0VtOXhEtMNrdJw',1,'_,_,3,1',2,1,'2020-03-02 00:01:05.011685',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4cc8KFshNQLSWA1JKeH91c_hNA',1,'9,8,7,0',0,1,'2020-03-02 00:01:19.011931',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4cd67Oj8RgYem0MKMkSbzwnyRw',1,'9,8,7,0',0,1,'2020-03-02 00:01:33.012177',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ce4Tm58XEdJJMCiUBZEYEw05A',1,'9,8,7',0,1,'2020-03-02 00:01:47.012423',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4cf2p_gxW0DJYmaeDt5LprYDGw',1,'1,2,3',1,1,'2020-03-02 00:02:01.012669',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4cf2p_gxW0DJYmaeDt5LprYDGw',2,'1,1,2',3,0,'2020-03-02 00:02:08.012792',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d1cc2j5UR8Q5pQIDK9CTaTqIw',1,'1,1,5,6',2,0,'2020-03-02 00:02:43.013407',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d1cc2j5UR8Q5pQIDK9CTaTqIw',2,'1,2,5,6',2,0,'2020-03-02 00:02:50.013530',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d1cc2j5UR8Q5pQIDK9CTaTqIw',3,'4,3,5,6',4,0,'2020-03-02 00:02:57.013653',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d38EVZTMePj0gw3f0_6m9gR6Q',1,'1,1,3,1',3,0,'2020-03-02 00:03:11.013899',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d38EVZTMePj0gw3f0_6m9gR6Q',2,'2,1,3,1',4,0,'2020-03-02 00:03:18.014022',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d4dX5_z1z5nKotKGmZUjPvHMw',1,'1,1,4,1',2,0,'2020-03-02 00:03:32.014268',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d4dX5_z1z5nKotKGmZUjPvHMw',2,'3,5,4,1',4,0,'2020-03-02 00:03:39.014391',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d622ciO6K7M5SEIgcA2SzHsGA',1,'2,4,2,2',4,0,'2020-03-02 00:03:53.014637',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d70e8NlwKJ_er-zbleiyj2ifQ',1,'6,3,6,5',4,0,'2020-03-02 00:04:07.014883',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7e8RZMQXvBhaAMJA-LezWZQg',1,'1,1,5,5',2,0,'2020-03-02 00:05:52.016728',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eGw3lbGepLiwUw4W2Cx_CTg',1,'1,1,6,6',3,0,'2020-03-02 00:04:21.015129',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eGw3lbGepLiwUw4W2Cx_CTg',2,'2,1,6,6',4,0,'2020-03-02 00:04:28.015252',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eLUxm8aOH2TZGdFqkf88_cA',1,'1,1,6,4',2,0,'2020-03-02 00:04:35.015375',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eLUxm8aOH2TZGdFqkf88_cA',2,'1,2,6,4',2,1,'2020-03-02 00:04:42.015498',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eLUxm8aOH2TZGdFqkf88_cA',3,'1,3,6,4',2,0,'2020-03-02 00:04:49.015621',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eLUxm8aOH2TZGdFqkf88_cA',4,'1,4,6,4',3,0,'2020-03-02 00:04:56.015744',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eLUxm8aOH2TZGdFqkf88_cA',5,'1,5,6,4',2,0,'2020-03-02 00:05:03.015867',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eLUxm8aOH2TZGdFqkf88_cA',6,'1,6,6,4',2,0,'2020-03-02 00:05:10.015990',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eLUxm8aOH2TZGdFqkf88_cA',7,'2,1,6,4',3,0,'2020-03-02 00:05:17.016113',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eLUxm8aOH2TZGdFqkf88_cA',8,'2,2,6,4',3,0,'2020-03-02 00:05:24.016236',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eLUxm8aOH2TZGdFqkf88_cA',9,'2,3,6,4',3,0,'2020-03-02 00:05:31.016359',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eLUxm8aOH2TZGdFqkf88_cA',10,'2,5,6,4',3,0,'2020-03-02 00:05:38.016482',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4de7CjtJGRBgAMgL12aS7wIm2w',1,'1,1',2,0,'2020-03-02 00:06:06.016974',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4de7IyGYvFeff1yQ7QzWRMPKgA',1,'2,1',2,0,'2020-03-02 00:06:06.016974',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4de7tT4d1qcuYlse-ubnawaK_g',1,'2,2',2,0,'2020-03-02 00:06:06.016974',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4de7zJC3HAVswXTtP0Cf6r8PFw',1,'1,2',2,0,'2020-03-02 00:06:06.016974',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4e0aUVtIyW29FQulor9hzhT45A',1,'1,1,6,6',2,0,'2020-03-02 00:07:02.017958',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4e0aUVtIyW29FQulor9hzhT45A',2,'1,2,6,6',2,0,'2020-03-02 00:07:16.018204',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4e0aUVtIyW29FQulor9hzhT45A',3,'6,4,6,6',4,0,'2020-03-02 00:07:30.018450',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4e11hPGTaNCN6ziL5eo23Ndpfg',1,'1,1,6,6',2,0,'2020-03-02 00:07:44.018696',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4e11hPGTaNCN6ziL5eo23Ndpfg',2,'6,4,6,6',4,0,'2020-03-02 00:07:58.018942',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4e18DOUIsaVtJLTQNRPiSMPn7w',1,'6,4,6,6',4,0,'2020-03-02 01:08:12.019188',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5c8alrdGLKnzDgyizQ5tpQZTog',1,'1,1,1,4',3,0,'2020-03-02 01:08:33.019557',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5c8alrdGLKnzDgyizQ5tpQZTog',2,'2,1,1,4',4,0,'2020-03-02 01:08:47.019803',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5cad3cYdO8Cm3B64dnitduo57w',1,'1,1,1,4',3,0,'2020-03-02 01:09:08.020172',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5cdeGDdiUEx-pjSb5CZmlyLE6g',1,'1,1,1,3,6',3,0,'2020-03-02 01:09:57.021033',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5cdeGDdiUEx-pjSb5CZmlyLE6g',2,'3,8,1,3,6',5,0,'2020-03-02 01:10:11.021279',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5d01SQT-6gKoTU0i1uXdzHx08A',1,'1,1,1,3,6',3,0,'2020-03-02 01:10:32.021648',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5dc53Ilkj0aiP8QVw7tJIss3Ow',1,'1,1,3,6',2,0,'2020-03-02 01:13:55.025215',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5dc53Ilkj0aiP8QVw7tJIss3Ow',2,'1,2,3,6',2,1,'2020-03-02 01:14:09.025461',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5dc53Ilkj0aiP8QVw7tJIss3Ow',3,'2,6,3,6',4,0,'2020-03-02 01:14:23.025707',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5e04_MlSYsjkiafhzsVJG8pkYg',1,'1,1,5,2',3,0,'2020-03-02 01:15:12.026568',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5e04_MlSYsjkiafhzsVJG8pkYg',2,'4,1,5,2',4,0,'2020-03-02 01:15:26.026814',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5e04hkHTu_ztRAEofb8TgNdVcA',1,'5,1,2,5',4,0,'2020-03-02 01:14:58.026322',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5e6dM2diYLFyfpsBkJ3sQQYQ0w',1,'1,1,6,3',3,0,'2020-03-02 01:16:43.028167',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5e6dM2diYLFyfpsBkJ3sQQYQ0w',2,'1,4,6,3',4,0,'2020-03-02 01:16:57.028413',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5ed6Rsx6bdZc9J7-KMRh2yKiAQ',1,'1,1,2,2',1,1,'2020-03-02 01:18:21.029889',NULL,'d3d31886189681c8');
INSERT INTO "guesses" VALUES('5e5c5f74P_AcOeiyGOdUba1GxbWx0Q',1,'1,1,2,2',2,0,'2020-03-02 01:21:48.032472',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5f74deX1_CJEel0RjGmprS7Tiw',1,'1,1,4,2',2,0,'2020-03-02 01:21:06.031734',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5f74deX1_CJEel0RjGmprS7Tiw',2,'1,2,4,2',2,0,'2020-03-02 01:21:20.031980',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5f74deX1_CJEel0RjGmprS7Tiw',3,'6,4,4,2',4,0,'2020-03-02 01:21:34.032226',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5fcfI04h_i6Wpew37JHFp4xy4A',1,'1,1,6,5',2,0,'2020-03-02 01:22:37.033333',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5fcfI04h_i6Wpew37JHFp4xy4A',2,'6,2,6,5',4,0,'2020-03-02 01:22:51.033579',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5fcfMg2GBzg2_Ag7RKZKXz0aeg',1,'1,1,3,2',3,0,'2020-03-02 01:23:05.033825',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5fcfMg2GBzg2_Ag7RKZKXz0aeg',2,'4,1,3,2',4,0,'2020-03-02 01:23:19.034071',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c604dd4RDvDGkKd4hYL-Ewria6Q',1,'1,1,2,4',2,0,'2020-03-02 01:24:36.035424',2,NULL);
INSERT INTO "guesses" VALUES('5e5c604dd4RDvDGkKd4hYL-Ewria6Q',2,'3,4,2,4',4,0,'2020-03-02 01:24:50.035670',2,NULL);
INSERT INTO "guesses" VALUES('5e5c6070CH5IR9loqRyAdWAR_hK0Bg',1,'1,1,2,3',2,0,'2020-03-02 01:25:11.036039',1,NULL);
INSERT INTO "guesses" VALUES('5e5c609aHBJg4F54H_kpDcjExkSKjg',1,'1,1,3,1',2,0,'2020-03-02 01:25:53.036777',2,NULL);
INSERT INTO "guesses" VALUES('5e5c609aHBJg4F54H_kpDcjExkSKjg',2,'2,2,3,1',4,0,'2020-03-02 01:26:07.037023',2,NULL);
INSERT INTO "guesses" VALUES('5e5c60bdZIK2PYij0UKESorTRkGKqA',1,'5,4,1,1',4,0,'2020-03-02 01:26:28.037392',1,NULL);
INSERT INTO "guesses" VALUES('5e5c60d2OF2twD_sGxUwgzymTfY6fg',1,'1,1,3,5',2,0,'2020-03-02 01:26:49.037761',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7d38IyUaUD-zNDywozknCP8ZSw',1,'1,1,2,1',3,0,'2020-03-02 03:27:59.038991',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7d38IyUaUD-zNDywozknCP8ZSw',2,'1,3,2,1',3,0,'2020-03-02 03:28:13.039237',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7d38IyUaUD-zNDywozknCP8ZSw',3,'1,4,2,1',3,0,'2020-03-02 03:28:27.039483',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7d38IyUaUD-zNDywozknCP8ZSw',4,'1,5,2,1',3,0,'2020-03-02 03:28:41.039729',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7d38IyUaUD-zNDywozknCP8ZSw',5,'1,2,2,1',4,0,'2020-03-02 03:28:55.039975',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7d8530fYdiWTe6zPZ_RDh4cPzw',1,'1,1,5,3',2,0,'2020-03-02 03:29:16.040344',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7d8530fYdiWTe6zPZ_RDh4cPzw',2,'1,2,5,3',2,0,'2020-03-02 03:29:30.040590',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7d8530fYdiWTe6zPZ_RDh4cPzw',3,'1,3,5,3',2,0,'2020-03-02 03:29:44.040836',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7d8530fYdiWTe6zPZ_RDh4cPzw',4,'5,5,5,3',4,0,'2020-03-02 03:29:58.041082',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7dd9O3x71jNHxpIwCO3Wqbnsfw',1,'1,2,3,4',4,0,'2020-03-02 03:30:40.041820',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7e1fhHazeH03tBJqy7XdqIgF1A',1,'1,1,2,2',2,0,'2020-03-02 03:31:50.043050',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7e1fhHazeH03tBJqy7XdqIgF1A',2,'2,2,2,2',4,0,'2020-03-02 03:32:04.043296',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7e42vFibYB9bQSP7Mdo4zZEBsw',1,'1,1,3,5',3,0,'2020-03-02 03:32:25.043665',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7e42vFibYB9bQSP7Mdo4zZEBsw',2,'1,2,3,5',2,1,'2020-03-02 03:32:39.043911',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7e42vFibYB9bQSP7Mdo4zZEBsw',3,'5,1,3,5',4,0,'2020-03-02 03:32:53.044157',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7e81ZmjAo13NH2WKlFalVmItqA',1,'2,3,2,1',0,1,'2020-03-02 03:33:28.044772',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7e81ZmjAo13NH2WKlFalVmItqA',2,'6,6,3,4',1,2,'2020-03-02 03:33:42.045018',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7e81ZmjAo13NH2WKlFalVmItqA',3,'3,6,4,5',1,3,'2020-03-02 03:33:56.045264',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7e81ZmjAo13NH2WKlFalVmItqA',4,'3,5,6,4',1,3,'2020-03-02 03:34:10.045510',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7e81ZmjAo13NH2WKlFalVmItqA',5,'6,5,4,3',4,0,'2020-03-02 03:34:24.045756',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7eceQOliR4SEn973w-X_Mvo9TQ',1,'5,5,3,6',4,0,'2020-03-02 03:34:45.046125',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7ef8Mm9-0QnlmPKpEyRg9Nb_hg',1,'1,2,3,4',4,0,'2020-03-02 03:35:27.046863',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7f0d1xd6Roz12KySL3vnMR0exw',1,'1,1,2,2',0,0,'2020-03-02 03:35:48.047232',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7f3enWNXVdhHWgtoKtzws13uZg',1,'2,5,3,6',4,0,'2020-03-02 03:36:37.048093',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7f53bKfNBeJyHgcMLq27cCdANQ',1,'1,1,2,4',2,0,'2020-03-02 03:36:58.048462',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7f53bKfNBeJyHgcMLq27cCdANQ',2,'1,2,2,4',2,0,'2020-03-02 03:37:12.048708',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7f53bKfNBeJyHgcMLq27cCdANQ',3,'1,3,2,4',2,1,'2020-03-02 03:37:26.048954',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7f53bKfNBeJyHgcMLq27cCdANQ',4,'1,4,2,4',2,0,'2020-03-02 03:37:40.049200',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7f53bKfNBeJyHgcMLq27cCdANQ',5,'1,5,2,4',2,0,'2020-03-02 03:37:54.049446',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7fbc5pB_gqPAfvXPWOdlQ7N8lw',1,'1,1,6,3',2,0,'2020-03-02 03:38:43.050307',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7fbc5pB_gqPAfvXPWOdlQ7N8lw',2,'2,2,6,3',4,0,'2020-03-02 03:38:57.050553',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7fdf7JtaPuteD0f0OM61y_J-wQ',1,'1,1,6,3',2,0,'2020-03-02 03:39:18.050922',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7fdf7JtaPuteD0f0OM61y_J-wQ',2,'1,2,6,3',3,0,'2020-03-02 03:39:32.051168',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7fdf7JtaPuteD0f0OM61y_J-wQ',3,'4,2,6,3',4,0,'2020-03-02 03:39:46.051414',1,NULL);
INSERT INTO "guesses" VALUES('5e5c802ckk4xeShlwOj2g7tlSwqnRQ',1,'1,1,4,3',2,0,'2020-03-02 03:40:35.052275',2,NULL);
INSERT INTO "guesses" VALUES('5e5c802ckk4xeShlwOj2g7tlSwqnRQ',2,'3,6,4,3',4,0,'2020-03-02 03:40:49.052521',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8087lX2PvdqoVX_ctVlVuvlXBg',1,'1,1,3,1',2,0,'2020-03-02 03:42:06.053874',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8087lX2PvdqoVX_ctVlVuvlXBg',2,'1,2,3,1',2,1,'2020-03-02 03:42:20.054120',3,NULL);
INSERT INTO "guesses" VALUES('5e5c8087lX2PvdqoVX_ctVlVuvlXBg',3,'1,3,3,1',2,0,'2020-03-02 03:42:34.054366',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8087lX2PvdqoVX_ctVlVuvlXBg',4,'1,4,3,1',3,0,'2020-03-02 03:42:48.054612',3,NULL);
INSERT INTO "guesses" VALUES('5e5c8087lX2PvdqoVX_ctVlVuvlXBg',5,'1,5,3,1',2,0,'2020-03-02 03:43:02.054858',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8087lX2PvdqoVX_ctVlVuvlXBg',6,'2,4,3,1',4,0,'2020-03-02 03:43:16.055104',3,NULL);
INSERT INTO "guesses" VALUES('5e5c80e2kEvlscY7rOQE3Ri10DWKtg',1,'1,2,2,5',3,0,'2020-03-02 03:43:37.055473',3,NULL);
INSERT INTO "guesses" VALUES('5e5c80e2kEvlscY7rOQE3Ri10DWKtg',2,'1,1,2,5',4,0,'2020-03-02 03:43:51.055719',1,NULL);
INSERT INTO "guesses" VALUES('5e5c810cnEJEu8D2pBDle09KbaQ_Ig',1,'1,1,1,3',2,0,'2020-03-02 03:44:19.056211',1,NULL);
INSERT INTO "guesses" VALUES('5e5c810cnEJEu8D2pBDle09KbaQ_Ig',2,'1,2,1,3',2,0,'2020-03-02 03:44:33.056457',2,NULL);
INSERT INTO "guesses" VALUES('5e5c810cnEJEu8D2pBDle09KbaQ_Ig',3,'6,4,1,3',4,0,'2020-03-02 03:44:47.056703',1,NULL);
INSERT INTO "guesses" VALUES('5e5c8160AtfZslBa1nTPU-zEmRQZkg',1,'1,1,2,2',1,1,'2020-03-02 03:45:43.057687',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8160AtfZslBa1nTPU-zEmRQZkg',2,'1,2,3,4',4,0,'2020-03-02 03:45:57.057933',2,NULL);
INSERT INTO "guesses" VALUES('5e5c819fouRe-Eg1uTgC0rOeR4j9Fw',1,'1,1,2,2',1,2,'2020-03-02 03:46:46.058794',2,NULL);
INSERT INTO "guesses" VALUES('5e5c81c9StRvOAPVrkArXQYWu_Gobg',1,'1,1,3,2',2,0,'2020-03-02 03:47:28.059532',2,NULL);
INSERT INTO "guesses" VALUES('5e5c81c9StRvOAPVrkArXQYWu_Gobg',2,'1,2,3,2',2,0,'2020-03-02 03:47:42.059778',2,NULL);
INSERT INTO "guesses" VALUES('5e5c81c9StRvOAPVrkArXQYWu_Gobg',3,'1,3,3,2',2,1,'2020-03-02 03:47:56.060024',2,NULL);
INSERT INTO "guesses" VALUES('5e5c81c9StRvOAPVrkArXQYWu_Gobg',4,'1,4,3,2',2,0,'2020-03-02 03:48:10.060270',2,NULL);
INSERT INTO "guesses" VALUES('5e5c81c9StRvOAPVrkArXQYWu_Gobg',5,'3,6,3,2',4,0,'2020-03-02 03:48:24.060516',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8216ydi-AyIK0fw23nSUUhYzOQ',1,'1,1,1,3',2,0,'2020-03-02 03:48:45.060885',1,NULL);
INSERT INTO "guesses" VALUES('5e5c8240sGdKpsoqgd3G1BYVsDhpGA',1,'1,1,3,2',2,0,'2020-03-02 03:49:27.061623',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8240sGdKpsoqgd3G1BYVsDhpGA',2,'5,3,3,2',4,0,'2020-03-02 03:49:41.061869',2,NULL);
INSERT INTO "guesses" VALUES('5e5c82785CD9cIO0Hzx2VUspCzWuRw',1,'1,2,5,5',3,0,'2020-03-02 03:50:23.062607',2,NULL);
INSERT INTO "guesses" VALUES('5e5c82785CD9cIO0Hzx2VUspCzWuRw',2,'1,3,5,5',3,0,'2020-03-02 03:50:37.062853',2,NULL);
INSERT INTO "guesses" VALUES('5e5c82785CD9cIO0Hzx2VUspCzWuRw',3,'1,1,5,5',4,0,'2020-03-02 03:50:51.063099',2,NULL);
INSERT INTO "guesses" VALUES('5e5c82a9bFhfdhzp_DqlOGUKj4ELPA',1,'1,1,3,2',3,0,'2020-03-02 03:51:12.063468',1,NULL);
INSERT INTO "guesses" VALUES('5e5c82da9oedK9xDxgoew66Vm4benQ',1,'5,5,4,2',1,1,'2020-03-02 03:52:01.064329',2,NULL);
INSERT INTO "guesses" VALUES('5e5c82da9oedK9xDxgoew66Vm4benQ',2,'2,1,4,4',0,1,'2020-03-02 03:52:15.064575',2,NULL);
INSERT INTO "guesses" VALUES('5e5c82da9oedK9xDxgoew66Vm4benQ',3,'4,6,5,3',0,2,'2020-03-02 03:52:29.064821',2,NULL);
INSERT INTO "guesses" VALUES('5e5c82da9oedK9xDxgoew66Vm4benQ',4,'2,4,6,1',1,1,'2020-03-02 03:52:43.065067',2,NULL);
INSERT INTO "guesses" VALUES('5e5c82da9oedK9xDxgoew66Vm4benQ',5,'4,5,6,5',3,0,'2020-03-02 03:52:57.065313',2,NULL);
INSERT INTO "guesses" VALUES('5e5c82da9oedK9xDxgoew66Vm4benQ',6,'1,5,6,5',4,0,'2020-03-02 03:53:11.065559',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8335QUDd_Akzrg0vub9OOd-aJQ',1,'1,1,3,5',2,0,'2020-03-02 03:53:32.065928',1,NULL);
INSERT INTO "guesses" VALUES('5e5c837bonhmt2UVuNxgOJs2Z7B-cw',1,'1,1,1,3',3,0,'2020-03-02 03:54:42.067158',2,NULL);
INSERT INTO "guesses" VALUES('5e5c837bonhmt2UVuNxgOJs2Z7B-cw',2,'1,5,1,3',4,0,'2020-03-02 03:54:56.067404',3,NULL);
INSERT INTO "guesses" VALUES('5e5c83a5VYhWznk9OY2r8AeXNjZSkg',1,'1,1,1,2',2,0,'2020-03-02 03:55:24.067896',3,NULL);
INSERT INTO "guesses" VALUES('5e5c83eb2xblk1sVVUfFA2solbkLnw',1,'1,1,3,4',2,0,'2020-03-02 03:56:55.069495',2,NULL);
INSERT INTO "guesses" VALUES('5e5c83f2zNDe0xdXAU9NBYCyMxiWCw',1,'1,1,5,2',2,0,'2020-03-02 03:56:41.069249',1,NULL);
INSERT INTO "guesses" VALUES('5e5c83f2zNDe0xdXAU9NBYCyMxiWCw',2,'2,5,5,2',4,0,'2020-03-02 03:57:09.069741',1,NULL);
INSERT INTO "guesses" VALUES('5e5c843fknF0Gf7oIGFI9Fx48ZKQzw',1,'1,1,6,3',3,0,'2020-03-02 03:57:58.070602',1,NULL);
INSERT INTO "guesses" VALUES('5e5c8470cyxHRbUJDmA_U5rPIMuHmg',1,'4,2,6,6',4,0,'2020-03-02 03:59:08.071832',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8477u4n3RpZW2r6tFt7dr9NkaA',1,'3,1,4,2',4,0,'2020-03-02 03:58:54.071586',1,NULL);
INSERT INTO "guesses" VALUES('5e5c84af5-DKKMS8UlZ7MHBfYVUyDw',1,'6,5,6,6',4,0,'2020-03-02 04:00:11.072939',2,NULL);
INSERT INTO "guesses" VALUES('5e5c84b6BIFZwYQVzvOSoHO0PdfQUg',1,'1,1,4,1',2,0,'2020-03-02 03:59:57.072693',1,NULL);
INSERT INTO "guesses" VALUES('5e5c84e7pkjlIu5pNn1QGIzXdOHN8w',1,'4,3,2,1',4,0,'2020-03-02 04:01:07.073923',2,NULL);
INSERT INTO "guesses" VALUES('5e5c84eeecmFsdkT45Ql19ogJeDdwQ',1,'1,1,2,5',2,0,'2020-03-02 04:00:53.073677',1,NULL);
INSERT INTO "guesses" VALUES('5e5c851fHAEpvofy25hj34V4_yc69Q',1,'5,6,3,1',4,0,'2020-03-02 04:02:03.074907',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8526bm9sc1GM82IdSFSnAeappw',1,'1,1,3,2',2,0,'2020-03-02 04:01:49.074661',1,NULL);
INSERT INTO "guesses" VALUES('5e5c8557wLIc5xdEfZi-DmchgUq7Dw',1,'3,5,5,6',4,0,'2020-03-02 04:02:59.075891',2,NULL);
INSERT INTO "guesses" VALUES('5e5c855e91l1uglH5gfB7q3njMvCqQ',1,'1,1,4,6',2,0,'2020-03-02 04:02:45.075645',1,NULL);
INSERT INTO "guesses" VALUES('5e5c858fAEdnHyH8rnG2-1XjhjMdxQ',1,'3,2,5,3',4,0,'2020-03-02 04:03:55.076875',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8596_fzoajoVLJD1_elNgSPEVQ',1,'1,1,6,2',2,0,'2020-03-02 04:03:41.076629',1,NULL);
INSERT INTO "guesses" VALUES('5e5c85c7jtYz-JQIieRW1AnxXXZlEg',1,'4,2,6,1',4,0,'2020-03-02 04:04:51.077859',2,NULL);
INSERT INTO "guesses" VALUES('5e5c85ce2bFdtoRXCzYtBjSCKbE9WQ',1,'1,1,3,2',3,0,'2020-03-02 04:04:37.077613',1,NULL);
INSERT INTO "guesses" VALUES('5e5c8606B2DwtV5QOYQnrUs5uTGcmw',1,'1,1,1,3',2,0,'2020-03-02 04:05:33.078597',1,NULL);
INSERT INTO "guesses" VALUES('5e5c864c3jxB7fvOn41ZFsXGVgdyDg',1,'1,1,3,5',2,0,'2020-03-02 04:06:43.079827',2,NULL);
INSERT INTO "guesses" VALUES('5e5c864c3jxB7fvOn41ZFsXGVgdyDg',2,'3,6,3,5',4,0,'2020-03-02 04:06:57.080073',2,NULL);
INSERT INTO "guesses" VALUES('5e5c866f3IS1BeV-Y9j-hUWAvx09QA',1,'1,1,1,5',3,0,'2020-03-02 04:07:18.080442',1,NULL);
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
INSERT INTO "matches" VALUES('5e5c6038mSnYDKI9kBYCH1ljVgchuA','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',2,9,'2020-03-02 01:24:08.034932','2020-03-02 03:27:17.038253','2020-03-02 03:27:17.038253',1,NULL,NULL,'abandoned',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'rounds',0,NULL,NULL,NULL,1755488571,14000246,'',0);
INSERT INTO "matches" VALUES('5e5c6085FyiGLgai0MqJrpBCtwIkRg','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',3,38,'2020-03-02 01:25:25.036285','2020-03-02 03:27:24.038376','2020-03-02 03:27:24.038376',1,3600,NULL,'forfeit',2,NULL,NULL,0,0,0,'1',NULL,1,0,'rounds',0,NULL,NULL,NULL,1295937817,21000369,'',0);
INSERT INTO "matches" VALUES('5e5c7d23zGDjZt1gyKTgi7jFlH_SIQ','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,14,'2020-03-02 03:27:31.038499','2020-03-02 03:29:58.041082','2020-03-02 03:29:58.041082',1,NULL,NULL,'completed',NULL,NULL,NULL,0,0,0,'1',NULL,1,0,'rounds',0,NULL,NULL,NULL,259032164,175003075,'',0);
INSERT INTO "matches" VALUES('5e5c7dc4Rdq6gV09y239GmZTsAC7WQ','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'points','finished',NULL,7,'2020-03-02 03:30:12.041328','2020-03-02 03:31:01.042189','2020-03-02 03:31:01.042189',1,NULL,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'rounds',0,NULL,NULL,NULL,963551910,238004182,'',0);
INSERT INTO "matches" VALUES('5e5c7e0avwsklKfJECkvB5UL_CJVVw','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'points','finished',NULL,10,'2020-03-02 03:31:22.042558','2020-03-02 03:32:53.044157','2020-03-02 03:32:53.044157',1,NULL,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'rounds',0,NULL,NULL,NULL,1044393053,350006150,'',0);
INSERT INTO "matches" VALUES('5e5c7e73qY-gC3fh44m2iZZZPtXBAg','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'points','finished',NULL,10,'2020-03-02 03:33:07.044403','2020-03-02 03:34:45.046125','2020-03-02 03:34:45.046125',1,NULL,NULL,'completed',NULL,NULL,NULL,0,0,0,'1',NULL,1,0,'rounds',0,NULL,NULL,NULL,1983227653,462008118,'',0);
INSERT INTO "matches" VALUES('5e5c7ee3n9cxcQeviB0p281xQkyPxQ','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',2,8,'2020-03-02 03:34:59.046371','2020-03-02 03:36:02.047478','2020-03-02 03:36:02.047478',1,NULL,NULL,'called_off',1,NULL,NULL,0,0,0,'2',NULL,1,0,'rounds',0,NULL,NULL,NULL,933693318,539009471,'',0);
INSERT INTO "matches" VALUES('5e5c7f29sE9r1aWQbuol0kWmH0kmlw','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'points','finished',2,12,'2020-03-02 03:36:09.047601','2020-03-02 03:38:08.049692','2020-03-02 03:38:08.049692',1,NULL,NULL,'called_off',1,NULL,NULL,0,0,0,'',NULL,1,0,'rounds',0,NULL,NULL,NULL,1271050259,665011685,'',0);
INSERT INTO "matches" VALUES('5e5c7fa7zWj7iD35JDVnvlgHhXfmpg','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',NULL,47,'2020-03-02 03:38:15.049815','2020-03-02 03:40:00.051660','2020-03-02 03:40:00.051660',1,3600,NULL,'called_off',2,NULL,NULL,0,0,0,'2',NULL,1,0,'rounds',0,NULL,NULL,NULL,1273746862,777013653,'',0);
INSERT INTO "matches" VALUES('5e5c8017_7HvBVWc4N4FYIR54MWNIw','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',NULL,7,'2020-03-02 03:40:07.051783','2020-03-02 03:41:03.052767','2020-03-02 03:41:03.052767',1,NULL,NULL,'forfeit',2,NULL,NULL,0,0,0,'1',NULL,1,0,'rounds',0,NULL,NULL,NULL,1677444241,840014760,'',0);
INSERT INTO "matches" VALUES('5e5c8056ZXjpHVr5Xa5NwZzAymyjpA','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',NULL,3,'2020-03-02 03:41:10.052890','2020-03-02 03:41:24.053136','2020-03-02 03:41:24.053136',1,NULL,NULL,'called_off',1,NULL,NULL,0,0,0,'',NULL,1,0,'rounds',0,NULL,NULL,NULL,1996679929,861015129,'',0);
INSERT INTO "matches" VALUES('5e5c806bDIITxY8PpG9o-_09w6g9ZA','classic',4,6,10,NULL,0,'forbidden','classic',3,3,'points','finished',NULL,19,'2020-03-02 03:41:31.053259','2020-03-02 03:44:47.056703','2020-03-02 03:44:47.056703',1,NULL,NULL,'completed',NULL,NULL,NULL,0,0,0,'1',NULL,1,0,'rounds',0,NULL,NULL,NULL,1847741537,1064018696,'',0);
INSERT INTO "matches" VALUES('5e5c813deRBXgVOp2NGE8cWZaATDcw','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','waiting',NULL,2,'2020-03-02 03:45:01.056949','2020-03-02 03:45:08.057072',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,1081710270,1085019065,'',0);
INSERT INTO "matches" VALUES('5e5c814bsQVB5cturUQ-MkOk9qmaFA','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','setting',NULL,6,'2020-03-02 03:45:15.057195','2020-03-02 03:45:57.057933',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,755962025,1134019926,'',0);
INSERT INTO "matches" VALUES('5e5c8183UNHvVOFC02JbmREsOb8vvw','classic',4,6,10,NULL,0,'forbidden','classic',3,NULL,'points','playing',NULL,6,'2020-03-02 03:46:11.058179','2020-03-02 03:46:46.058794',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,1501090195,1183020787,'',0);
INSERT INTO "matches" VALUES('5e5c81b4TWMo2NfHz1An6rTf9p2fiw','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','playing',NULL,11,'2020-03-02 03:47:00.059040','2020-03-02 03:48:45.060885',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,1989569926,1302022878,'',0);
INSERT INTO "matches" VALUES('5e5c822b8MbZrGjrx6k8Rn-vEP-1oQ','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','setting',NULL,6,'2020-03-02 03:48:59.061131','2020-03-02 03:49:41.061869',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,2017534485,1358023862,'',0);
INSERT INTO "matches" VALUES('5e5c8263DiNzIG9eNtLD9OmBVWSAhw','classic',4,6,10,NULL,0,'forbidden','classic',2,4,'rounds_won','playing',NULL,9,'2020-03-02 03:49:55.062115','2020-03-02 03:51:12.063468',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,'5e5c4a67leYlRjQSQ2FRTjzb4QAuTA',1178782810,1449025461,'',0);
INSERT INTO "matches" VALUES('5e5c82beZZPTs8BAshFOLbtEwPkadg','classic',4,6,10,NULL,0,'forbidden','classic',3,NULL,'rounds_won','waiting',NULL,2,'2020-03-02 03:51:26.063714','2020-03-02 03:51:33.063837',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,904145582,1470025830,'',0);
INSERT INTO "matches" VALUES('5e5c82ccCuID6dcIPd5URcZlWE0F3Q','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','playing',NULL,11,'2020-03-02 03:51:40.063960','2020-03-02 03:53:32.065928',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,1912888325,1589027921,'',0);
INSERT INTO "matches" VALUES('5e5c834aE4QHDSZ3ZeRyBzfTT5WxDg','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','playing',NULL,3,'2020-03-02 03:53:46.066174','2020-03-02 03:54:00.066420',NULL,1,NULL,NULL,NULL,NULL,'2020-03-02 03:54:00.066420','move',0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,109703523,1617028413,'',0);
INSERT INTO "matches" VALUES('5e5c835fg9YDcqTuH95uwfr6GbVKEw','classic',4,6,10,NULL,0,'forbidden','classic',3,NULL,'rounds_won','playing',NULL,10,'2020-03-02 03:54:07.066543','2020-03-02 03:55:24.067896',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,1081354154,1701029889,'',0);
INSERT INTO "matches" VALUES('5e5c83ba3HF708JBM3O-wL77LV0h9A','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','setting',NULL,4,'2020-03-02 03:55:38.068142','2020-03-02 03:55:59.068511',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'duel',0,NULL,NULL,NULL,1912382334,1736030504,'',0);
INSERT INTO "matches" VALUES('5e5c83d6XxEa0zKf7GiLOJQ_Wb3h-Q','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','playing',NULL,8,'2020-03-02 03:56:06.068634','2020-03-02 03:57:09.069741',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'duel',0,NULL,NULL,NULL,1968204298,1806031734,'',0);
INSERT INTO "matches" VALUES('5e5c8423CZws-HohsrBJJ0pbzsXMng','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',1,7,'2020-03-02 03:57:23.069987','2020-03-02 03:58:12.070848','2020-03-02 03:58:12.070848',1,NULL,NULL,'forfeit',2,NULL,NULL,0,0,0,'1',NULL,1,0,'duel',0,NULL,NULL,NULL,1342182488,1869032841,'',0);
INSERT INTO "matches" VALUES('5e5c845bsJlC4nCsbhvKFCwCnFnrKw','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,8,'2020-03-02 03:58:19.070971','2020-03-02 03:59:22.072078','2020-03-02 03:59:08.071832',1,NULL,NULL,'completed',NULL,NULL,NULL,0,0,0,'1 2',NULL,1,0,'duel',0,NULL,NULL,NULL,2036491905,1939034071,'',0);
INSERT INTO "matches" VALUES('5e5c849aD_hQ6Tm2jWfGmW9I0Wf9ng','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','waiting',NULL,2,'2020-03-02 03:59:22.072078','2020-03-02 03:59:22.072078',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'duel',0,NULL,'5e5c845bsJlC4nCsbhvKFCwCnFnrKw',NULL,284839175,1939034071,'',0);
INSERT INTO "matches" VALUES('5e5c84a1e-xBLGjh6rWAraIoFMxD1w','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,21,'2020-03-02 03:59:29.072201','2020-03-02 04:00:11.072939','2020-03-02 04:00:11.072939',0,86400,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'duel',1,NULL,NULL,NULL,508975258,1988034932,'',0);
INSERT INTO "matches" VALUES('5e5c84d94tSGj-A_OogTNjh6COAsJw','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,21,'2020-03-02 04:00:25.073185','2020-03-02 04:01:07.073923','2020-03-02 04:01:07.073923',0,86400,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'duel',1,NULL,NULL,NULL,1297264960,2044035916,'',0);
INSERT INTO "matches" VALUES('5e5c8511yRk5aOhYDw98akfQ64eR7g','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,21,'2020-03-02 04:01:21.074169','2020-03-02 04:02:03.074907','2020-03-02 04:02:03.074907',0,86400,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'duel',1,NULL,NULL,NULL,736628609,2100036900,'',0);
INSERT INTO "matches" VALUES('5e5c8549uRz9DMYtrNxEr3YmxXrAdg','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,21,'2020-03-02 04:02:17.075153','2020-03-02 04:02:59.075891','2020-03-02 04:02:59.075891',0,86400,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'duel',1,NULL,NULL,NULL,1264784543,2156037884,'',0);
INSERT INTO "matches" VALUES('5e5c8581haPgwONkhoSn6NN90Qf9KA','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,21,'2020-03-02 04:03:13.076137','2020-03-02 04:03:55.076875','2020-03-02 04:03:55.076875',0,86400,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'duel',1,NULL,NULL,NULL,609804739,2212038868,'',0);
INSERT INTO "matches" VALUES('5e5c85b9yq1zYHBmZyAXpoboFgYOjw','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,21,'2020-03-02 04:04:09.077121','2020-03-02 04:04:51.077859','2020-03-02 04:04:51.077859',0,86400,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'duel',1,NULL,NULL,NULL,1844691564,2268039852,'',0);
INSERT INTO "matches" VALUES('5e5c85f1T7WlVbwBDqPHrvk4plxKbQ','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','playing',NULL,14,'2020-03-02 04:05:05.078105','2020-03-02 04:05:33.078597',NULL,0,86400,'2020-03-03 04:05:33.078597',NULL,NULL,'2020-03-03 03:27:03.038007','clock',0,0,0,NULL,NULL,1,0,'duel',1,NULL,NULL,'5e5c4a2fW0OWFtP1PpZTolqddi9bJA',557673409,2310040590,'',0);
INSERT INTO "matches" VALUES('5e5c861btbgy8DovWf6qPTaqwc5JMw','super',5,8,12,NULL,0,'forbidden','classic',2,2,'rounds_won','waiting',NULL,1,'2020-03-02 04:05:47.078843','2020-03-02 04:05:47.078843',NULL,0,86400,NULL,NULL,NULL,'2020-03-03 04:05:47.078843','lapse',0,0,0,NULL,NULL,1,0,'duel',1,'super 86400 people',NULL,NULL,1270593561,0,'',0);
INSERT INTO "matches" VALUES('5e5c8622reOqOeDvAIRd-J45VQmrzw','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','setting',NULL,3,'2020-03-02 04:05:54.078966','2020-03-02 04:06:08.079212',NULL,1,30,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,235776979,2345041205,'',0);
INSERT INTO "matches" VALUES('5e5c8637gx5hJwNlAp5nMO7GwQ42GQ','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','playing',NULL,26,'2020-03-02 04:06:15.079335','2020-03-02 04:07:18.080442',NULL,1,604800,'2020-03-09 04:07:18.080442',NULL,NULL,'2020-03-09 03:27:03.038007','clock',0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,'5e5c4a2fW0OWFtP1PpZTolqddi9bJA',2110228861,2415042435,'',0);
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
INSERT INTO "players" VALUES('5e5c4a2fW0OWFtP1PpZTolqddi9bJA','Ada O''Neil','ada o''neil',0,'2020-03-01 23:50:07.000123',NULL,0);
INSERT INTO "players" VALUES('5e5c4a36djoYD95il0cxsseFjjqhFg','名人','名人',0,'2020-03-01 23:50:14.000246',NULL,0);
INSERT INTO "players" VALUES('5e5c4a3d7IC8_T0025ngpRR1KMbvvw','robot','robot',1,'2020-03-01 23:50:21.000369',NULL,0);
INSERT INTO "players" VALUES('5e5c4a44mPLpAImUIay-4RpFzjEs6Q',NULL,NULL,0,'2020-03-01 23:50:28.000492','2020-03-02 01:11:21.022509',0);
INSERT INTO "players" VALUES('5e5c4a4bUMw2L_B7czKcwXXOAWucKg','Teacher','teacher',0,'2020-03-01 23:50:35.000615',NULL,0);
INSERT INTO "players" VALUES('5e5c4a52mEhiCFLIomrt4Z862n83bQ','Second try','second try',0,'2020-03-01 23:50:42.000738',NULL,0);
INSERT INTO "players" VALUES('5e5c4a59BaPjF-u9Nz9zT7pSUN9KqA','Finished','finished',0,'2020-03-01 23:50:49.000861',NULL,0);
INSERT INTO "players" VALUES('5e5c4a60PNM8URtFEOniPlleJq1TXQ',NULL,NULL,0,'2020-03-01 23:50:56.000984','2020-03-02 01:23:54.034686',0);
INSERT INTO "players" VALUES('5e5c4a67leYlRjQSQ2FRTjzb4QAuTA','Guest 8554',NULL,0,'2020-03-01 23:51:03.001107',NULL,1);
INSERT INTO "players" VALUES('5e5c4a6eysOYhZ8C9hAa2bsbpXbSew','Grace','grace',0,'2020-03-01 23:51:10.001230',NULL,0);
INSERT INTO "players" VALUES('5e5c4a75YALTTfn2bPAdxrhJ71PcUA',NULL,NULL,0,'2020-03-01 23:51:17.001353','2020-03-02 01:12:24.023616',1);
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
INSERT INTO "ratings" VALUES('5e5c4a67leYlRjQSQ2FRTjzb4QAuTA','classic',0,0,2.76353894931404973087e+01,8.06590141354368,1658,1,0,0,'2020-03-02 04:00:11.072939',206);
INSERT INTO "ratings" VALUES('5e5c4a36djoYD95il0cxsseFjjqhFg','classic',0,1,2.8305813594670045318e+01,7.16946356761145953129e+00,1698,3,0,2,'2020-03-02 04:04:51.077859',407);
INSERT INTO "ratings" VALUES('5e5c4a2fW0OWFtP1PpZTolqddi9bJA','classic',0,1,2.16941864053299546819e+01,7.16946356761145953129e+00,1302,2,0,3,'2020-03-02 04:04:51.077859',11);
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
INSERT INTO "records" VALUES('5e5c4a2fW0OWFtP1PpZTolqddi9bJA','daily','classic',4,6,10,0,0,'forbidden','classic',1,0,2,1);
INSERT INTO "records" VALUES('5e5c4a2fW0OWFtP1PpZTolqddi9bJA','solo','classic',4,6,10,0,0,'forbidden','classic',1,0,0,2);
INSERT INTO "records" VALUES('5e5c4a2fW0OWFtP1PpZTolqddi9bJA','solo','classic',4,6,10,0,0,'forbidden','classic',1,0,2,1);
INSERT INTO "records" VALUES('5e5c4a2fW0OWFtP1PpZTolqddi9bJA','solo','classic',4,6,10,0,0,'forbidden','classic',1,0,3,1);
INSERT INTO "records" VALUES('5e5c4a36djoYD95il0cxsseFjjqhFg','solo','classic',4,6,10,0,0,'forbidden','classic',1,0,2,1);
INSERT INTO "records" VALUES('5e5c4a3d7IC8_T0025ngpRR1KMbvvw','daily','classic',4,6,10,0,0,'forbidden','classic',1,0,1,1);
INSERT INTO "records" VALUES('5e5c4a3d7IC8_T0025ngpRR1KMbvvw','solo','classic',4,6,10,0,0,'forbidden','classic',1,0,1,1);
INSERT INTO "records" VALUES('5e5c4a67leYlRjQSQ2FRTjzb4QAuTA','daily','classic',4,6,10,0,0,'forbidden','classic',1,0,0,1);
INSERT INTO "records" VALUES('5e5c4a67leYlRjQSQ2FRTjzb4QAuTA','daily','classic',4,6,10,0,0,'forbidden','classic',1,0,3,2);
INSERT INTO "records" VALUES('5e5c4a67leYlRjQSQ2FRTjzb4QAuTA','solo','classic',4,6,10,0,0,'forbidden','classic',1,0,4,1);
INSERT INTO "records" VALUES('5e5c4a6eysOYhZ8C9hAa2bsbpXbSew','daily','classic',4,6,10,0,0,'forbidden','classic',1,0,0,1);
INSERT INTO "records" VALUES('5e5c4a6eysOYhZ8C9hAa2bsbpXbSew','daily','classic',4,6,10,0,0,'forbidden','classic',1,0,3,1);
INSERT INTO "records" VALUES('5e5c4a6eysOYhZ8C9hAa2bsbpXbSew','solo','classic',4,6,10,0,0,'forbidden','classic',1,0,4,1);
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
INSERT INTO "refusals" VALUES('5e5c5e6dArVYoPeH75oXsHVGadR_PA',1,0,'wrong_length','12','2020-03-02 01:17:11.028659','5e5c4a3d7IC8_T0025ngpRR1KMbvvw',NULL);
INSERT INTO "refusals" VALUES('5e5c5eacfF5axENRZwgxfDhODAwspw',1,0,'unknown_peg','=悪','2020-03-02 01:17:46.029274','5e5c4a36djoYD95il0cxsseFjjqhFg',NULL);
INSERT INTO "refusals" VALUES('5e5c5eacfF5axENRZwgxfDhODAwspw',2,0,'unknown_peg','=悪','2020-03-02 01:17:46.029274','5e5c4a36djoYD95il0cxsseFjjqhFg',NULL);
INSERT INTO "refusals" VALUES('5e5c5ed6Rsx6bdZc9J7-KMRh2yKiAQ',1,1,'inconsistent_guess','5566','2020-03-02 01:18:28.030012','5e5c4a2fW0OWFtP1PpZTolqddi9bJA','50a11dcc87cd4e36');
INSERT INTO "refusals" VALUES('5e5c5ed6Rsx6bdZc9J7-KMRh2yKiAQ',2,1,'duplicate_guess','1122','2020-03-02 01:18:35.030135','5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL);
INSERT INTO "refusals" VALUES('5e5c5f74P_AcOeiyGOdUba1GxbWx0Q',1,1,'no_guess','I give up.','2020-03-02 01:22:02.032718','5e5c4a52mEhiCFLIomrt4Z862n83bQ',NULL);
CREATE TABLE replies (
	key_hash TEXT NOT NULL, 
	sealed TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_replies PRIMARY KEY (key_hash)
);
INSERT INTO "replies" VALUES('5993a30d697b1037d9367de3d5e2b933e68950920010cf9c2a05515b1ae2e8b4','h02LbiuM13plzcDTrG1N7KpHJHC4jHjTlAWVvw7ny6lf9zyjV8RIwEEHr3gsfXk3dSNe607QC419zSAHdyNYU91G/85c6g2iRFOaxRxRKhPstjaPjC/a/Db54tuJpIRRop8IFwYLRP/DnehaJwKV0m1IHj77jYgl3eTwRYa6G1GnSP7BayOgMLGO3Ye7A6BpTF0j0RU7Wii5812ij4r6AotwNub4wtzIwKqIwl4qXy5ctETwHPx1eI/stZwvoqNI/E+KN/kTfIvXZFbLPCm+9S+VvPDLc6yDrg5aRNwDeA==','2020-03-02 01:16:15.027675');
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
INSERT INTO "seats" VALUES('5e5c6038mSnYDKI9kBYCH1ljVgchuA',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c6038mSnYDKI9kBYCH1ljVgchuA',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c6085FyiGLgai0MqJrpBCtwIkRg',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c6085FyiGLgai0MqJrpBCtwIkRg',2,'Player 2',NULL,NULL,1,'2020-03-02 03:27:24.038376',NULL,NULL,NULL,NULL,NULL,NULL,0,'timed_out',0);
INSERT INTO "seats" VALUES('5e5c7d23zGDjZt1gyKTgi7jFlH_SIQ',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7d23zGDjZt1gyKTgi7jFlH_SIQ',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7dc4Rdq6gV09y239GmZTsAC7WQ',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7dc4Rdq6gV09y239GmZTsAC7WQ',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7e0avwsklKfJECkvB5UL_CJVVw',1,'Player 1','5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,0,NULL,NULL,NULL,'finished','2020-03-02 03:31:22.042558','2020-03-02 03:32:53.044157',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7e0avwsklKfJECkvB5UL_CJVVw',2,'Player 2','5e5c4a67leYlRjQSQ2FRTjzb4QAuTA',NULL,0,NULL,NULL,NULL,'finished','2020-03-02 03:31:22.042558','2020-03-02 03:32:53.044157',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7e73qY-gC3fh44m2iZZZPtXBAg',2,'Computer (best)',NULL,'best',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7e73qY-gC3fh44m2iZZZPtXBAg',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7ee3n9cxcQeviB0p281xQkyPxQ',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7ee3n9cxcQeviB0p281xQkyPxQ',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7f29sE9r1aWQbuol0kWmH0kmlw',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7f29sE9r1aWQbuol0kWmH0kmlw',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7fa7zWj7iD35JDVnvlgHhXfmpg',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c7fa7zWj7iD35JDVnvlgHhXfmpg',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8017_7HvBVWc4N4FYIR54MWNIw',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8017_7HvBVWc4N4FYIR54MWNIw',2,'Player 2',NULL,NULL,1,'2020-03-02 03:41:03.052767',NULL,NULL,NULL,NULL,NULL,NULL,0,'left',0);
INSERT INTO "seats" VALUES('5e5c8056ZXjpHVr5Xa5NwZzAymyjpA',1,'Зоя',NULL,NULL,1,'2020-03-02 03:41:24.053136',NULL,NULL,NULL,NULL,NULL,NULL,0,'left',0);
INSERT INTO "seats" VALUES('5e5c806bDIITxY8PpG9o-_09w6g9ZA',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c806bDIITxY8PpG9o-_09w6g9ZA',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c806bDIITxY8PpG9o-_09w6g9ZA',3,'Player 3',NULL,'normal',1,'2020-03-02 03:44:05.055965',NULL,NULL,NULL,NULL,NULL,NULL,0,'left',0);
INSERT INTO "seats" VALUES('5e5c813deRBXgVOp2NGE8cWZaATDcw',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c814bsQVB5cturUQ-MkOk9qmaFA',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c814bsQVB5cturUQ-MkOk9qmaFA',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8183UNHvVOFC02JbmREsOb8vvw',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8183UNHvVOFC02JbmREsOb8vvw',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8183UNHvVOFC02JbmREsOb8vvw',3,'Player 3',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c81b4TWMo2NfHz1An6rTf9p2fiw',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c81b4TWMo2NfHz1An6rTf9p2fiw',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c822b8MbZrGjrx6k8Rn-vEP-1oQ',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c822b8MbZrGjrx6k8Rn-vEP-1oQ',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8263DiNzIG9eNtLD9OmBVWSAhw',1,'Player 1','5e5c4a67leYlRjQSQ2FRTjzb4QAuTA',NULL,0,NULL,NULL,NULL,'playing','2020-03-02 03:49:55.062115','2020-03-02 03:51:12.063468',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8263DiNzIG9eNtLD9OmBVWSAhw',2,'Player 2','5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,0,NULL,NULL,NULL,'playing','2020-03-02 03:49:55.062115','2020-03-02 03:51:12.063468',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c82beZZPTs8BAshFOLbtEwPkadg',3,'Computer (normal)',NULL,'normal',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c82beZZPTs8BAshFOLbtEwPkadg',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c82ccCuID6dcIPd5URcZlWE0F3Q',2,'Computer (easy)',NULL,'easy',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c82ccCuID6dcIPd5URcZlWE0F3Q',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c834aE4QHDSZ3ZeRyBzfTT5WxDg',2,'Computer (best)',NULL,'best',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c834aE4QHDSZ3ZeRyBzfTT5WxDg',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c835fg9YDcqTuH95uwfr6GbVKEw',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c835fg9YDcqTuH95uwfr6GbVKEw',2,'Player 2',NULL,'normal',1,'2020-03-02 03:55:10.067650',NULL,NULL,NULL,NULL,NULL,NULL,0,'left',0);
INSERT INTO "seats" VALUES('5e5c835fg9YDcqTuH95uwfr6GbVKEw',3,'Player 3',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c83ba3HF708JBM3O-wL77LV0h9A',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c83ba3HF708JBM3O-wL77LV0h9A',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c83d6XxEa0zKf7GiLOJQ_Wb3h-Q',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c83d6XxEa0zKf7GiLOJQ_Wb3h-Q',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8423CZws-HohsrBJJ0pbzsXMng',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8423CZws-HohsrBJJ0pbzsXMng',2,'Player 2',NULL,NULL,1,'2020-03-02 03:58:12.070848',NULL,NULL,NULL,NULL,NULL,NULL,0,'left',0);
INSERT INTO "seats" VALUES('5e5c845bsJlC4nCsbhvKFCwCnFnrKw',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c845bsJlC4nCsbhvKFCwCnFnrKw',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c849aD_hQ6Tm2jWfGmW9I0Wf9ng',1,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c84a1e-xBLGjh6rWAraIoFMxD1w',1,'Player 1','5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,0,NULL,1500,0,'finished','2020-03-02 03:59:29.072201','2020-03-02 04:00:11.072939',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c84a1e-xBLGjh6rWAraIoFMxD1w',2,'Player 2','5e5c4a67leYlRjQSQ2FRTjzb4QAuTA',NULL,0,NULL,1658,158,'finished','2020-03-02 03:59:29.072201','2020-03-02 04:00:11.072939',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c84d94tSGj-A_OogTNjh6COAsJw',2,'Player 2','5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,0,NULL,1658,158,'finished','2020-03-02 04:00:25.073185','2020-03-02 04:01:07.073923',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c84d94tSGj-A_OogTNjh6COAsJw',1,'Player 1','5e5c4a36djoYD95il0cxsseFjjqhFg',NULL,0,NULL,1342,-158,'finished','2020-03-02 04:00:25.073185','2020-03-02 04:01:07.073923',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8511yRk5aOhYDw98akfQ64eR7g',2,'Player 2','5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,0,NULL,1779,121,'finished','2020-03-02 04:01:21.074169','2020-03-02 04:02:03.074907',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8511yRk5aOhYDw98akfQ64eR7g',1,'Player 1','5e5c4a36djoYD95il0cxsseFjjqhFg',NULL,0,NULL,1221,-121,'finished','2020-03-02 04:01:21.074169','2020-03-02 04:02:03.074907',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8549uRz9DMYtrNxEr3YmxXrAdg',1,'Player 1','5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,0,NULL,1581,-198,'finished','2020-03-02 04:02:17.075153','2020-03-02 04:02:59.075891',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8549uRz9DMYtrNxEr3YmxXrAdg',2,'Player 2','5e5c4a36djoYD95il0cxsseFjjqhFg',NULL,0,NULL,1419,198,'finished','2020-03-02 04:02:17.075153','2020-03-02 04:02:59.075891',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8581haPgwONkhoSn6NN90Qf9KA',1,'Player 1','5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,0,NULL,1424,-157,'finished','2020-03-02 04:03:13.076137','2020-03-02 04:03:55.076875',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8581haPgwONkhoSn6NN90Qf9KA',2,'Player 2','5e5c4a36djoYD95il0cxsseFjjqhFg',NULL,0,NULL,1576,157,'finished','2020-03-02 04:03:13.076137','2020-03-02 04:03:55.076875',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c85b9yq1zYHBmZyAXpoboFgYOjw',1,'Player 1','5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,0,NULL,1302,-122,'finished','2020-03-02 04:04:09.077121','2020-03-02 04:04:51.077859',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c85b9yq1zYHBmZyAXpoboFgYOjw',2,'Player 2','5e5c4a36djoYD95il0cxsseFjjqhFg',NULL,0,NULL,1698,122,'finished','2020-03-02 04:04:09.077121','2020-03-02 04:04:51.077859',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c85f1T7WlVbwBDqPHrvk4plxKbQ',2,'Player 2','5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,0,NULL,NULL,NULL,'playing','2020-03-02 04:05:05.078105','2020-03-02 04:05:33.078597',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c85f1T7WlVbwBDqPHrvk4plxKbQ',1,'Player 1','5e5c4a36djoYD95il0cxsseFjjqhFg',NULL,0,NULL,NULL,NULL,'playing','2020-03-02 04:05:05.078105','2020-03-02 04:05:33.078597',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c861btbgy8DovWf6qPTaqwc5JMw',1,'Player 1','5e5c4a36djoYD95il0cxsseFjjqhFg',NULL,0,NULL,NULL,NULL,'waiting','2020-03-02 04:05:47.078843','2020-03-02 04:05:47.078843','super 86400 people',0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8622reOqOeDvAIRd-J45VQmrzw',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8622reOqOeDvAIRd-J45VQmrzw',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8637gx5hJwNlAp5nMO7GwQ42GQ',1,'Player 1','5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,0,NULL,NULL,NULL,'playing','2020-03-02 04:06:15.079335','2020-03-02 04:07:18.080442',NULL,0,NULL,0);
INSERT INTO "seats" VALUES('5e5c8637gx5hJwNlAp5nMO7GwQ42GQ',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,0);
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
INSERT INTO "standings" VALUES('5e5c4a67leYlRjQSQ2FRTjzb4QAuTA','classic',0,1,4,4,0);
INSERT INTO "standings" VALUES('5e5c4a6eysOYhZ8C9hAa2bsbpXbSew','classic',0,1,4,4,1);
INSERT INTO "standings" VALUES('5e5c4a2fW0OWFtP1PpZTolqddi9bJA','classic',0,2,5,2,1);
INSERT INTO "standings" VALUES('5e5c4a36djoYD95il0cxsseFjjqhFg','classic',0,1,2,2,1);
INSERT INTO "standings" VALUES('5e5c4a3d7IC8_T0025ngpRR1KMbvvw','classic',1,1,1,1,1);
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
INSERT INTO "streaks" VALUES('5e5c4a2fW0OWFtP1PpZTolqddi9bJA','classic','2020-03-01','2020-03-01');
INSERT INTO "streaks" VALUES('5e5c4a3d7IC8_T0025ngpRR1KMbvvw','classic','2020-03-01','2020-03-01');
INSERT INTO "streaks" VALUES('5e5c4a67leYlRjQSQ2FRTjzb4QAuTA','classic','2020-03-01','2020-03-02');
INSERT INTO "streaks" VALUES('5e5c4a6eysOYhZ8C9hAa2bsbpXbSew','classic','2020-03-01','2020-03-01');
CREATE TABLE tickets (
	contest_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	number INTEGER NOT NULL, name TEXT, named_by TEXT, player_id TEXT, used BOOLEAN DEFAULT 0 NOT NULL, voided_attempt INTEGER, 
	CONSTRAINT pk_tickets PRIMARY KEY (contest_id, hash), 
	CONSTRAINT fk_tickets_contest_id FOREIGN KEY(contest_id) REFERENCES contests (id)
);
INSERT INTO "tickets" VALUES('5e5c5e587DzYZvlHtUWq6BopzaHPJw','f604997867a3dd6c7e5d57963a766d11b7607960bdcad1df472781c21f26b7f7',1,NULL,NULL,NULL,1,NULL);
INSERT INTO "tickets" VALUES('5e5c5e587DzYZvlHtUWq6BopzaHPJw','da34d2df3461abe9dcc6188e39227643453797fe3607b08d9cd7fdd44cd7b045',2,NULL,NULL,NULL,1,NULL);
INSERT INTO "tickets" VALUES('5e5c5e587DzYZvlHtUWq6BopzaHPJw','a6b0d41334d23be55281fcbdb35823219665fb881faeff14401558ac404746c7',3,NULL,NULL,NULL,0,NULL);
INSERT INTO "tickets" VALUES('5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg','aeddc79644fcb6efe4f99ffdd16616e4ae53fdf11ebec06678551a3bc25a4b03',1,'Zoë','5e5c4a4bUMw2L_B7czKcwXXOAWucKg','5e5c4a52mEhiCFLIomrt4Z862n83bQ',1,1);
INSERT INTO "tickets" VALUES('5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg','b53b3645e4fb37b4d0d566b08ac6dec64cacd9a28c925b3a4e97d56561dccd25',2,'=1+1','5e5c4a4bUMw2L_B7czKcwXXOAWucKg','5e5c4a59BaPjF-u9Nz9zT7pSUN9KqA',1,NULL);
INSERT INTO "tickets" VALUES('5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg','41ba36201753a88d4136fc505f21f5d0d981ed9738a9bde48464a688291958c7',3,'Zoë','5e5c4a4bUMw2L_B7czKcwXXOAWucKg','5e5c4a60PNM8URtFEOniPlleJq1TXQ',1,NULL);
INSERT INTO "tickets" VALUES('5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg','a37dcdac3538beb6680306e59b6810f527b86db15e742671174d3e28f656281c',4,'Absent','5e5c4a4bUMw2L_B7czKcwXXOAWucKg',NULL,0,NULL);
CREATE TABLE "tokens" (
	hash TEXT NOT NULL, 
	player_id TEXT, 
	match_id TEXT, 
	seat INTEGER, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT fk_tokens_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT uq_tokens_player_id UNIQUE (player_id), 
	CONSTRAINT fk_tokens_match_id FOREIGN KEY(match_id, seat) REFERENCES seats (match_id, seat) ON DELETE CASCADE, 
	CONSTRAINT uq_tokens_match_id_seat UNIQUE (match_id, seat), 
	CONSTRAINT ck_tokens_holder CHECK ((player_id IS NULL) <> (match_id IS NULL))
);
INSERT INTO "tokens" VALUES('5f26fceaad79da6c6b986641adf7c02ef968372d975b8630f1b9b6b3179b6a63','5e5c4a2fW0OWFtP1PpZTolqddi9bJA',NULL,NULL);
INSERT INTO "tokens" VALUES('85ac468810f53a661dff6521da055e68e4758beacede3754562b52cf6c7310ef','5e5c4a36djoYD95il0cxsseFjjqhFg',NULL,NULL);
INSERT INTO "tokens" VALUES('49b08f4a28f955db0f4d7f3ae3e63d4954603a6b03b1583bc510d61e10c3a1cc','5e5c4a3d7IC8_T0025ngpRR1KMbvvw',NULL,NULL);
INSERT INTO "tokens" VALUES('c5a31a22187f0b2be24096addd9445b4c303e7f01779c032e4a5a114af5d2f7c','5e5c4a4bUMw2L_B7czKcwXXOAWucKg',NULL,NULL);
INSERT INTO "tokens" VALUES('e60fb25bd4fadf68630213b538398bef79271631e1460195034b7aed7c21fe5e','5e5c4a52mEhiCFLIomrt4Z862n83bQ',NULL,NULL);
INSERT INTO "tokens" VALUES('593c5b78feb3909b118d4ad9ea32542033902bfdf7c806d92acc1db0e0e3f653','5e5c4a59BaPjF-u9Nz9zT7pSUN9KqA',NULL,NULL);
INSERT INTO "tokens" VALUES('a9bcb919f309ab48582bdc16db4f7898c41be31793e647c8b638a088b760f504','5e5c4a67leYlRjQSQ2FRTjzb4QAuTA',NULL,NULL);
INSERT INTO "tokens" VALUES('adb8aa45c82e72f5fad297dae198af3eacdec3e00fb0155da5f209906e3d2d0a','5e5c4a6eysOYhZ8C9hAa2bsbpXbSew',NULL,NULL);
INSERT INTO "tokens" VALUES('55b67e8c8d812a334eed2caeccf3f864946e914f674d1d8352f3bac7f242eda7',NULL,'5e5c6038mSnYDKI9kBYCH1ljVgchuA',1);
INSERT INTO "tokens" VALUES('80a2bd9fd412ef066169d99be18e4beb7da44ca841a227d2b6a17df0170ac1e4',NULL,'5e5c6038mSnYDKI9kBYCH1ljVgchuA',2);
INSERT INTO "tokens" VALUES('992e8b3f7fd1730cb37a2ccd1e8745106b1643d6b8a1b9399b31d9db7c2c9c8b',NULL,'5e5c6085FyiGLgai0MqJrpBCtwIkRg',1);
INSERT INTO "tokens" VALUES('6c06c2edad20820e20a0652f3caece15f55f16010421e223a7c73b896b786e67',NULL,'5e5c6085FyiGLgai0MqJrpBCtwIkRg',2);
INSERT INTO "tokens" VALUES('c130f666f7083bcb1719d547096fc4f4cce0beb0838de8f55771a77a8557325e',NULL,'5e5c7d23zGDjZt1gyKTgi7jFlH_SIQ',1);
INSERT INTO "tokens" VALUES('e7fee88824630a2e5285efa245f7e8613142f04f9429888020fe55d84ba005b5',NULL,'5e5c7d23zGDjZt1gyKTgi7jFlH_SIQ',2);
INSERT INTO "tokens" VALUES('ef260e9217004995c97a14fdcc349d7b2fdbc0c099af9f7e3c9090fa158f03e6',NULL,'5e5c7dc4Rdq6gV09y239GmZTsAC7WQ',1);
INSERT INTO "tokens" VALUES('4d97b04a32316550a01c6e162739f4906078d87f302bf94626d650b6f451bed4',NULL,'5e5c7dc4Rdq6gV09y239GmZTsAC7WQ',2);
INSERT INTO "tokens" VALUES('caa139ac1e58fba0c1e5e1c4dad8fa81506190c74a8f3cead48404d84e285d67',NULL,'5e5c7e73qY-gC3fh44m2iZZZPtXBAg',1);
INSERT INTO "tokens" VALUES('b3940db0ab67fabb64dab7df5f5a07f83b68a9f52074d05379708bd87a9f2946',NULL,'5e5c7ee3n9cxcQeviB0p281xQkyPxQ',1);
INSERT INTO "tokens" VALUES('9717062776c76a90f8ae7adf07ac398f296b9cf1f2efd4174935b8e983514840',NULL,'5e5c7ee3n9cxcQeviB0p281xQkyPxQ',2);
INSERT INTO "tokens" VALUES('b2eb3bac8e1b87087d92a5527753ddc9322741ef9aa68b10613a83e658bee483',NULL,'5e5c7f29sE9r1aWQbuol0kWmH0kmlw',1);
INSERT INTO "tokens" VALUES('e28ca6dc9858348302355489530f9948313315866876d0f031c14378529059c1',NULL,'5e5c7f29sE9r1aWQbuol0kWmH0kmlw',2);
INSERT INTO "tokens" VALUES('8b3871a67879d0db97c5cfb79beaa72b5b570748c2073f459021fff0428fbd62',NULL,'5e5c7fa7zWj7iD35JDVnvlgHhXfmpg',1);
INSERT INTO "tokens" VALUES('a811ad961b6913f8e3174ba1e894d81932c024f21461179a306bda3b0abce7c7',NULL,'5e5c7fa7zWj7iD35JDVnvlgHhXfmpg',2);
INSERT INTO "tokens" VALUES('4e974f932ea652c2f50cd1f92a0c77eeb7432f04ff9e561c3d4a9830f4915a9e',NULL,'5e5c8017_7HvBVWc4N4FYIR54MWNIw',1);
INSERT INTO "tokens" VALUES('e3517299f0fa6fbd6b10a6e567832935bb11768bb7fac3d78ed713df75beab10',NULL,'5e5c8017_7HvBVWc4N4FYIR54MWNIw',2);
INSERT INTO "tokens" VALUES('8c063a914a7bc05b58048e97c904ab0ea37a6445252f99f782d5696209f2649f',NULL,'5e5c8056ZXjpHVr5Xa5NwZzAymyjpA',1);
INSERT INTO "tokens" VALUES('d047551cfd0df497eeaec35c2418a37d4b5e3c85aeeb5417a659f5cd2bb71aa8',NULL,'5e5c806bDIITxY8PpG9o-_09w6g9ZA',1);
INSERT INTO "tokens" VALUES('e98daa887b082f320124d4b010ebf1f13554a9c0b07440ada317730f290240c7',NULL,'5e5c806bDIITxY8PpG9o-_09w6g9ZA',2);
INSERT INTO "tokens" VALUES('0deac118940f36ed3cd3fa0ad6a3cf5991e9c4196e7bf0cbe3e94c4f55ca7e98',NULL,'5e5c806bDIITxY8PpG9o-_09w6g9ZA',3);
INSERT INTO "tokens" VALUES('c031eb5f463711fc087b4e3bf38d698622f630c3356225d95a7a29b15f08931b',NULL,'5e5c813deRBXgVOp2NGE8cWZaATDcw',1);
INSERT INTO "tokens" VALUES('54f24c23d49664de576a3c47d834e0d6cc3395cf063506953aded9b5d7cfeb2a',NULL,'5e5c814bsQVB5cturUQ-MkOk9qmaFA',1);
INSERT INTO "tokens" VALUES('31a048a3c4368277b6d019d5fc83ee7d2f645d62b757767e7d592ac81ba0359d',NULL,'5e5c814bsQVB5cturUQ-MkOk9qmaFA',2);
INSERT INTO "tokens" VALUES('9e30598bea4bd96f7a40f5becde7c51bc26c23f0dcb09487017a4457994ae820',NULL,'5e5c8183UNHvVOFC02JbmREsOb8vvw',1);
INSERT INTO "tokens" VALUES('49d0a11eab15e77f142b674f9f61bf8f43a1811c0108f15349b20046110854ca',NULL,'5e5c8183UNHvVOFC02JbmREsOb8vvw',2);
INSERT INTO "tokens" VALUES('fce77ea10f43b3c128526acf21b13c723d758489e400246c1588cbca786ee8b2',NULL,'5e5c8183UNHvVOFC02JbmREsOb8vvw',3);
INSERT INTO "tokens" VALUES('9856ecd184416c611aa3eff3b6f6dd75f806af60621b8bdd6432cefe7157751a',NULL,'5e5c81b4TWMo2NfHz1An6rTf9p2fiw',1);
INSERT INTO "tokens" VALUES('c50f5b96ef115b442ba909f988de471e9e8cee0929f04691e60a661724fbf741',NULL,'5e5c81b4TWMo2NfHz1An6rTf9p2fiw',2);
INSERT INTO "tokens" VALUES('08ec05fcfe99678b5560304b1c1098c3b97a192cc1360355e93853ec82740777',NULL,'5e5c822b8MbZrGjrx6k8Rn-vEP-1oQ',1);
INSERT INTO "tokens" VALUES('08be1eff4317c5a446460b82f398ba331847d9c822aecd651deaf8f7a370ca22',NULL,'5e5c822b8MbZrGjrx6k8Rn-vEP-1oQ',2);
INSERT INTO "tokens" VALUES('a1a5248693214d6c6088edbd0f118e2c00b894f74c8655d951c795d6869d5666',NULL,'5e5c82beZZPTs8BAshFOLbtEwPkadg',1);
INSERT INTO "tokens" VALUES('4053695e56964aed2b37f8f4c25fb1ede0cae7757cd7092955b9d866bdfc13bd',NULL,'5e5c82ccCuID6dcIPd5URcZlWE0F3Q',1);
INSERT INTO "tokens" VALUES('a9bfd64c662814bc0e502e021beec3da9467c257d45b0f0de252ffec0e560de3',NULL,'5e5c834aE4QHDSZ3ZeRyBzfTT5WxDg',1);
INSERT INTO "tokens" VALUES('ab5ad8cb402bc984a3e918852a38dc7a8281ffa916f8465d9e379dec32b55404',NULL,'5e5c835fg9YDcqTuH95uwfr6GbVKEw',1);
INSERT INTO "tokens" VALUES('402792175ebb3e331e2383fed0f0eecddddc7a6639ebb6a86e3f348039f0cb3a',NULL,'5e5c835fg9YDcqTuH95uwfr6GbVKEw',2);
INSERT INTO "tokens" VALUES('7c849fd7d0ce81124e810f4374841ef76c76ea1842ffa8c18f00a2c89e308267',NULL,'5e5c835fg9YDcqTuH95uwfr6GbVKEw',3);
INSERT INTO "tokens" VALUES('012c45b1e462ea9960c57d069ac6ff4e560980aba8969b73a49a1861e534fb1d',NULL,'5e5c83ba3HF708JBM3O-wL77LV0h9A',1);
INSERT INTO "tokens" VALUES('e7581c645d8e885d408986a85a39b393df4d6559efa5d1028b97094f13189207',NULL,'5e5c83ba3HF708JBM3O-wL77LV0h9A',2);
INSERT INTO "tokens" VALUES('15b3bf4e2d45770d08b02f0f5d54d09514ae1d473c55ca44d277fcba59ff67d7',NULL,'5e5c83d6XxEa0zKf7GiLOJQ_Wb3h-Q',1);
INSERT INTO "tokens" VALUES('181d7e35e193abb5513001142b347e61db62ab2c8d3608a2ab0bccce9e655c2b',NULL,'5e5c83d6XxEa0zKf7GiLOJQ_Wb3h-Q',2);
INSERT INTO "tokens" VALUES('68ae7e12eec8e203d4b7663c4af7b1d4f6aef5b2339b29167f62fac50e3bb1f1',NULL,'5e5c8423CZws-HohsrBJJ0pbzsXMng',1);
INSERT INTO "tokens" VALUES('ac0079d2f48424e93446f95a7312853ef6bde6a7ef1445c1a8b659feaa5f50ba',NULL,'5e5c8423CZws-HohsrBJJ0pbzsXMng',2);
INSERT INTO "tokens" VALUES('72ddf0f7a8d785a042b1d1a1b13b1ec43686c51887bc0085b78e3198c6017cdb',NULL,'5e5c845bsJlC4nCsbhvKFCwCnFnrKw',1);
INSERT INTO "tokens" VALUES('40d362697b502a7ddb2ea3da9c98d0e911a33abe7dec7db49e07f7ae5057868b',NULL,'5e5c845bsJlC4nCsbhvKFCwCnFnrKw',2);
INSERT INTO "tokens" VALUES('c9d215b20f559e1f31bfceb7669a79e094a95157fc57114b1177599c39ae4cc5',NULL,'5e5c849aD_hQ6Tm2jWfGmW9I0Wf9ng',1);
INSERT INTO "tokens" VALUES('db9440bac4fbebf9116449356cc2eda0bb228fce1e0b758240fe8d6daa492c87',NULL,'5e5c8622reOqOeDvAIRd-J45VQmrzw',1);
INSERT INTO "tokens" VALUES('ba52f8f4a5ce4dc969dd6fa426bfc5ece67a16488deca717eb26a76b6da41841',NULL,'5e5c8622reOqOeDvAIRd-J45VQmrzw',2);
INSERT INTO "tokens" VALUES('c7778961753cd526895b6d6ad267aa5776d2aec043a5cb47ebde96c4d903d307',NULL,'5e5c8637gx5hJwNlAp5nMO7GwQ42GQ',2);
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
INSERT INTO "trials" VALUES('5e5c4d7exgVOASvd5qsHi8LhcIbZSQ','classic',4,6,10,NULL,0,'forbidden','classic','試 1',0,'5e5c4a3d7IC8_T0025ngpRR1KMbvvw','2020-03-02 00:04:14.015006',1,1,0,NULL,NULL,1,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c4de7IA-rnHzfCjmoDDDLmty1Ug','custom',2,2,10,NULL,0,'forbidden','classic',NULL,1,NULL,'2020-03-02 00:05:59.016851',1,1,0,NULL,NULL,1,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c4df5ixyClFqmrIYDg2m16nYsqg','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a3d7IC8_T0025ngpRR1KMbvvw','2020-03-02 00:06:13.017097',0,1,0,NULL,NULL,1,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c5d320YKWax9rT9kOTniQVmd3tQ','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a44mPLpAImUIay-4RpFzjEs6Q','2020-03-02 01:11:14.022386',1,1,0,NULL,NULL,1,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c5d71LGX4ZGqWJQDGtEMm2OU-EA','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a75YALTTfn2bPAdxrhJ71PcUA','2020-03-02 01:12:17.023493',1,1,0,NULL,NULL,1,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c5dc5sil6q2vPiKg7JzTho89ffg','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a3d7IC8_T0025ngpRR1KMbvvw','2020-03-02 01:13:41.024969',0,1,0,'5e5c5db7fXwmAOXqMeBEeYF581g7Ng',NULL,1,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c5e04I-DUgVvV5Sy5SuZslEwb8g','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a36djoYD95il0cxsseFjjqhFg','2020-03-02 01:14:44.026076',0,1,0,'5e5c5db7fXwmAOXqMeBEeYF581g7Ng',NULL,1,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c5e6dcA8Vg65gII6PywmjF8QScg','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a3d7IC8_T0025ngpRR1KMbvvw','2020-03-02 01:16:29.027921',0,1,0,'5e5c5e587DzYZvlHtUWq6BopzaHPJw',2,1,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c5eacxgiU_DsH7RQmjTT3G2g9sQ','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a36djoYD95il0cxsseFjjqhFg','2020-03-02 01:17:32.029028',0,1,0,'5e5c5e587DzYZvlHtUWq6BopzaHPJw',2,1,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c5f43frwnYHSo5QgNO9s9vIf_rQ','classic',4,6,10,NULL,0,'forbidden','classic','v1',0,'5e5c4a52mEhiCFLIomrt4Z862n83bQ','2020-03-02 01:20:03.030627',0,1,0,'5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg',NULL,1,'{"model": "小"}',1);
INSERT INTO "trials" VALUES('5e5c5f74z6YJLHTLIs40aUpnZ8qYjw','classic',4,6,10,NULL,0,'forbidden','classic','v1',0,'5e5c4a52mEhiCFLIomrt4Z862n83bQ','2020-03-02 01:20:52.031488',0,1,0,'5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg',NULL,1,'{"model": "小"}',NULL);
INSERT INTO "trials" VALUES('5e5c5fcfO64Db1NrLs0RVFK-J_Ib6w','classic',4,6,10,NULL,0,'forbidden','classic','v1',0,'5e5c4a59BaPjF-u9Nz9zT7pSUN9KqA','2020-03-02 01:22:23.033087',0,1,0,'5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg',NULL,1,'{"model": "小"}',NULL);
INSERT INTO "trials" VALUES('5e5c601chY98Bggpv4aeBrbTHZCNVQ','classic',4,6,10,NULL,0,'forbidden','classic','v1',0,'5e5c4a60PNM8URtFEOniPlleJq1TXQ','2020-03-02 01:23:40.034440',0,1,0,'5e5c5ef9uoZXPrS_izo30YoZ9Ek3Eg',NULL,1,'{"model": "小"}',NULL);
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
CREATE INDEX ix_games_restarts ON games (restarted_from) WHERE restarted_from IS NOT NULL;
CREATE INDEX ix_games_history ON games (player_id, created_at, id) WHERE player_id IS NOT NULL AND mode <> 'trial';
CREATE UNIQUE INDEX uq_games_round ON games (match_id, round_number) WHERE match_id IS NOT NULL;
CREATE UNIQUE INDEX uq_games_daily_try ON games (daily_date, variant, player_id) WHERE player_id IS NOT NULL AND mode = 'daily';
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
