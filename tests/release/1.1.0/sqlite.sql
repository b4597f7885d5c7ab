BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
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
	closes_at DATETIME NOT NULL, 
	CONSTRAINT pk_challenges PRIMARY KEY (id), 
	CONSTRAINT fk_challenges_maker_id FOREIGN KEY(maker_id) REFERENCES players (id)
);
INSERT INTO "challenges" VALUES('5e5c4e73aDhDJ8mQxM300mhPDNqfYQ','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,6','random',NULL,'5e5c4a59dTMn2C3cYmJZJp1R5N6JeA',4,12,'2020-03-02 00:08:19.019311','2020-03-02 01:08:19.019311');
INSERT INTO "challenges" VALUES('5e5c5cec0kb9QFaptoauPntyVUygmA','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','chosen','挑戦','5e5c4a2fNjQaUZv-B-Wg3BVfNC5aUw',3,9,'2020-03-02 01:10:04.021156','2020-03-09 01:10:04.021156');
INSERT INTO "challenges" VALUES('5e5c5d40ISTcs0vPaFJaVT1095jVBw','super',5,8,12,NULL,0,'forbidden','classic','1,6,1,6,6','random',NULL,'5e5c4a2fNjQaUZv-B-Wg3BVfNC5aUw',3,9,'2020-03-02 01:11:28.022632','2020-04-01 01:11:28.022632');
CREATE TABLE dailies (
	date DATE NOT NULL, 
	variant TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	CONSTRAINT pk_dailies PRIMARY KEY (date, variant)
);
INSERT INTO "dailies" VALUES('2020-03-01','classic','2,6,3,6');
INSERT INTO "dailies" VALUES('2020-03-01','super','6,8,7,1,2');
INSERT INTO "dailies" VALUES('2020-03-02','classic','1,3,4,5');
INSERT INTO "dailies" VALUES('2020-02-23','classic','5,5,3,4');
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
INSERT INTO "daily_results" VALUES('5e5c4a2fNjQaUZv-B-Wg3BVfNC5aUw','2020-03-01','classic',0,1,'won',2,'2020-03-01 23:51:17.001353');
INSERT INTO "daily_results" VALUES('5e5c4a3dCwcJjvdnUljYdFQAViVRyQ','2020-03-01','classic',1,1,'won',1,'2020-03-01 23:51:38.001722');
INSERT INTO "daily_results" VALUES('5e5c4a4bAWr8Xny6xhN6p6nzY1KYqw','2020-03-01','classic',0,0,'won',3,'2020-03-01 23:55:01.005289');
INSERT INTO "daily_results" VALUES('5e5c4a4bAWr8Xny6xhN6p6nzY1KYqw','2020-03-02','classic',0,0,'won',3,'2020-03-01 23:55:36.005904');
INSERT INTO "daily_results" VALUES('5e5c4a52PUc3saT6oP0iGiL-27YlPA','2020-03-01','classic',0,1,'won',3,'2020-03-01 23:56:46.007134');
INSERT INTO "daily_results" VALUES('5e5c4a59dTMn2C3cYmJZJp1R5N6JeA','2020-03-01','classic',0,0,'lost',10,'2020-03-01 23:58:10.008610');
INSERT INTO "daily_results" VALUES('5e5c4a52PUc3saT6oP0iGiL-27YlPA','2020-03-02','classic',0,1,'resigned',0,'2020-03-01 23:58:31.008979');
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
	challenge_id TEXT, hints BOOLEAN DEFAULT 1 NOT NULL, client TEXT, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT ck_games_daily CHECK (mode <> 'daily' OR daily_date IS NOT NULL), 
	CONSTRAINT ck_games_trial CHECK ((mode = 'trial') = (trial_id IS NOT NULL)), 
	CONSTRAINT fk_games_trial_id FOREIGN KEY(trial_id) REFERENCES trials (id), 
	CONSTRAINT ck_games_finished_at CHECK ((status = 'playing') = (finished_at IS NULL)), 
	CONSTRAINT fk_games_restarted_from FOREIGN KEY(restarted_from) REFERENCES games (id), 
	CONSTRAINT ck_games_guesses_used CHECK (guesses_used BETWEEN 0 AND max_guesses), 
	CONSTRAINT ck_games_secret_source CHECK (secret_source IN ('random', 'seeded', 'chosen')), 
	CONSTRAINT ck_games_status CHECK (status IN ('playing', 'won', 'lost', 'resigned')), 
	CONSTRAINT fk_games_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT ck_games_match CHECK ((mode = 'match') = (match_id IS NOT NULL)), 
	CONSTRAINT fk_games_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id), 
	CONSTRAINT ck_games_mode CHECK (mode IN ('solo', 'daily', 'match', 'trial', 'challenge')), 
	CONSTRAINT ck_games_challenge CHECK ((mode = 'challenge') = (challenge_id IS NOT NULL))
);
INSERT INTO "games" VALUES('5e5c4a60ydoOsRLwmJ4E1rwwM2Hy4g','daily','classic',4,6,10,NULL,0,'forbidden','classic','2,6,3,6','4d73792229a2e0539bac19d52f691ab2','random','won',2,NULL,1,3,NULL,'2020-03-01 23:50:56.000984','2020-03-01 23:51:17.001353','2020-03-01 23:51:17.001353','5e5c4a2fNjQaUZv-B-Wg3BVfNC5aUw','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4a7cS8dI_ZqbX_l842E7CT4pMg','daily','classic',4,6,10,NULL,0,'forbidden','classic','2,6,3,6','51b345cc347b1c109672b6614def054f','random','won',1,NULL,1,2,NULL,'2020-03-01 23:51:24.001476','2020-03-01 23:51:38.001722','2020-03-01 23:51:38.001722','5e5c4a3dCwcJjvdnUljYdFQAViVRyQ','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4a91d4QPEy5b01trNMs1wfPjSA','daily','classic',4,6,10,NULL,0,'forbidden','classic','2,6,3,6','2945c6a0baad87d49fd7204ec505cf20','random','playing',1,NULL,1,2,NULL,'2020-03-01 23:51:45.001845','2020-03-01 23:51:59.002091',NULL,'5e5c4a361BfFuEFyAQNLWKj4QhYaGg','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4aa6IQNRW6-FNoKiO0mqs7kXfQ','daily','super',5,8,12,NULL,0,'forbidden','classic','6,8,7,1,2','fe8d3edef0d13c39a4f463cce4b59adc','random','resigned',1,NULL,1,3,NULL,'2020-03-01 23:52:06.002214','2020-03-01 23:52:20.002460','2020-03-01 23:52:20.002460',NULL,'2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4ab40mMN6ij7KJEHZJGf2frPfA','solo','super',5,8,12,NULL,0,'forbidden','classic','6,8,7,1,2','8174f7980f96cf2b3f496b4943d60b05','random','playing',0,NULL,0,1,'5e5c4aa6IQNRW6-FNoKiO0mqs7kXfQ','2020-03-01 23:52:20.002460','2020-03-01 23:52:20.002460',NULL,NULL,'2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4abbvrJYK6b8TzpDtTzfrFdqMA','solo','classic',4,6,10,NULL,0,'forbidden','classic','6,2,1,6','3cd4cd5f0b308268926ebd09634c3153','random','won',4,NULL,1,5,NULL,'2020-03-01 23:52:27.002583','2020-03-01 23:53:02.003198','2020-03-01 23:53:02.003198','5e5c4a4bAWr8Xny6xhN6p6nzY1KYqw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4ae5Jwd5osphVmahFyicCc591g','solo','classic',4,6,10,NULL,0,'forbidden','classic','4,6,5,6','fb3db8b8762675e03001dd69977e6443','random','won',4,NULL,1,5,NULL,'2020-03-01 23:53:09.003321','2020-03-01 23:53:44.003936','2020-03-01 23:53:44.003936','5e5c4a52PUc3saT6oP0iGiL-27YlPA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4b0f_ITXX4g5y6hj7VJYUi2ozg','solo','classic',4,6,10,NULL,0,'forbidden','classic','5,1,4,6','b2004b0605b424fb8c5dab2e4ee67470','random','won',4,NULL,1,5,NULL,'2020-03-01 23:53:51.004059','2020-03-01 23:54:26.004674','2020-03-01 23:54:26.004674','5e5c4a59dTMn2C3cYmJZJp1R5N6JeA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4b39UdOEGVZh1izIid25RprNQw','daily','classic',4,6,10,NULL,0,'forbidden','classic','2,6,3,6','2f058c1a31f3332db566ea78ecf73c0a','random','won',3,NULL,1,4,NULL,'2020-03-01 23:54:33.004797','2020-03-01 23:55:01.005289','2020-03-01 23:55:01.005289','5e5c4a4bAWr8Xny6xhN6p6nzY1KYqw','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4b5cpiuKfcYObIll6uh7Ruj3Ug','daily','classic',4,6,10,NULL,0,'forbidden','classic','1,3,4,5','37b099e13169ea99862b574076b10e00','random','won',3,NULL,1,4,NULL,'2020-03-01 23:55:08.005412','2020-03-01 23:55:36.005904','2020-03-01 23:55:36.005904','5e5c4a4bAWr8Xny6xhN6p6nzY1KYqw','2020-03-02',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4b7fCWtYqolHLiqDerKIBpfY6A','daily','classic',4,6,10,NULL,0,'forbidden','classic','5,5,3,4','2022860b63282df09fdde8ddf3747a22','random','won',3,NULL,0,4,NULL,'2020-03-01 23:55:43.006027','2020-03-01 23:56:11.006519','2020-03-01 23:56:11.006519','5e5c4a4bAWr8Xny6xhN6p6nzY1KYqw','2020-02-23',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4ba2PYGe56RlooWjkR097AaWYQ','daily','classic',4,6,10,NULL,0,'forbidden','classic','2,6,3,6','d7ff845ce6dce4ddb437fe14530335e4','random','won',3,NULL,1,4,NULL,'2020-03-01 23:56:18.006642','2020-03-01 23:56:46.007134','2020-03-01 23:56:46.007134','5e5c4a52PUc3saT6oP0iGiL-27YlPA','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4bc5BMQq7GS-xvOhR9w471oIng','daily','classic',4,6,10,NULL,0,'forbidden','classic','2,6,3,6','358fdbed18933f30afb4a826f3cbf4f5','random','lost',10,NULL,1,11,NULL,'2020-03-01 23:56:53.007257','2020-03-01 23:58:10.008610','2020-03-01 23:58:10.008610','5e5c4a59dTMn2C3cYmJZJp1R5N6JeA','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4c19hcfRcxGZM6V8ZggIgEU-7g','daily','classic',4,6,10,NULL,0,'forbidden','classic','1,3,4,5','e73870e94ee66ba514acb0000f855c2a','random','resigned',0,NULL,1,2,NULL,'2020-03-01 23:58:17.008733','2020-03-01 23:58:31.008979','2020-03-01 23:58:31.008979','5e5c4a52PUc3saT6oP0iGiL-27YlPA','2020-03-02',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4c35ycE1H3xpmjworILOCrH79g','solo','classic',4,6,10,NULL,0,'forbidden','classic','4,6,2,4','aed7f278ba1e74849b2a154e6095e227','random','playing',0,NULL,1,1,NULL,'2020-03-01 23:58:45.009225','2020-03-01 23:58:45.009225',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4c3cUZ6huXucGZz_B39gN514BA','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,2,1,2','c8ff581b6a9f00a4c28705230ff475f3','random','playing',1,NULL,1,2,NULL,'2020-03-01 23:58:52.009348','2020-03-01 23:59:06.009594',NULL,'5e5c4a2fNjQaUZv-B-Wg3BVfNC5aUw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4c51KDOZLGkDK_5eGebnLqKG1w','solo','classic',4,6,10,NULL,0,'forbidden','classic','4,1,4,3','339c17cd3f97da0b66be5ee75bf49d39','random','lost',10,NULL,1,11,NULL,'2020-03-01 23:59:13.009717','2020-03-02 00:00:30.011070','2020-03-02 00:00:30.011070','5e5c4a2fNjQaUZv-B-Wg3BVfNC5aUw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4ca5rBBFQ7Pg1zgcJ2UD_1YCQw','solo','classic',4,6,10,NULL,0,'forbidden','classic','6,5,4,3','22dcbef127d051c3693fa3084f967a91','chosen','resigned',0,NULL,0,2,NULL,'2020-03-02 00:00:37.011193','2020-03-02 00:00:44.011316','2020-03-02 00:00:44.011316',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4cb3n9_s1ZkGhXogfPrpawddiQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','3,6,4,3','3d314f31724534c2f47507dd5a4c36ad','seeded','won',2,NULL,0,3,NULL,'2020-03-02 00:00:51.011439','2020-03-02 00:01:05.011685','2020-03-02 00:01:05.011685',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4cc8peYEohH57WpAWxGiO7ouSA','solo','classic',4,6,10,NULL,0,'forbidden','classic','1,2,6,4','8c1ea1c0c9530ea2c067d59182dcc9ea','random','playing',1,1,0,3,NULL,'2020-03-02 00:01:12.011808','2020-03-02 00:01:40.012300',NULL,'5e5c4a2fNjQaUZv-B-Wg3BVfNC5aUw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4cebs-m88dHModxFllNp8OY2Fg','solo','classic',4,6,10,NULL,0,'forbidden','classic','4,1,4,5','8146a112baf3beb88ca69d7ae2257551','random','resigned',1,NULL,1,3,NULL,'2020-03-02 00:01:47.012423','2020-03-02 00:02:08.012792','2020-03-02 00:02:08.012792','5e5c4a2fNjQaUZv-B-Wg3BVfNC5aUw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4d00qGAH1R6mEKYYtu97OJpGOQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','4,1,4,5','995d7d7a17ead107bf90f0fcc51e1ed2','random','playing',0,NULL,0,1,'5e5c4cebs-m88dHModxFllNp8OY2Fg','2020-03-02 00:02:08.012792','2020-03-02 00:02:08.012792',NULL,'5e5c4a2fNjQaUZv-B-Wg3BVfNC5aUw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4d0eTThIhnouK0HxM7H8w9RtDg','solo','custom',4,6,10,NULL,0,'partial','classic','1,2,3,4','52127222bfdd7050125631f52907571b','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 00:02:22.013038','2020-03-02 00:02:29.013161',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4d1cm9ohDwMGcGqrXDXXeSjcXw','solo','custom',4,6,10,NULL,0,'color','classic','1,_,3,3','887ca4cfec0f33766113d8d511780456','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 00:02:36.013284','2020-03-02 00:02:43.013407',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4d2aPDYXb3zfKH0YA-8X_rdACw','solo','bulls-and-cows',4,10,10,1,1,'forbidden','digits','0,1,2,3','1e161d0e625d7248103c57dea5bdecd0','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 00:02:50.013530','2020-03-02 00:02:57.013653',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4d38yYFx457OsqQoy0maLBCkSQ','solo','custom',3,4,2,2,0,'forbidden','symbols','1,1,2','85b6cfc12b3394fed48c0ab475fbf402','chosen','won',2,NULL,0,3,NULL,'2020-03-02 00:03:04.013776','2020-03-02 00:03:18.014022','2020-03-02 00:03:18.014022',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4d4dB1LL4IxEdzd5DVhdWxwZlw','solo','classic',4,6,10,NULL,0,'forbidden','classic','6,4,5,3','86190c10781cfb525c3b420705baa93a','random','playing',0,NULL,1,1,NULL,'2020-03-02 00:03:25.014145','2020-03-02 00:03:25.014145',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'https://a.example');
INSERT INTO "games" VALUES('5e5c4d54MEaPYKy_4-B6ch7G-Ls8BQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,2,3,6','c994fda6d8e4b246e92c3d9eec22cab8','random','playing',0,NULL,1,1,NULL,'2020-03-02 00:03:32.014268','2020-03-02 00:03:32.014268',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'curl');
INSERT INTO "games" VALUES('5e5c4d5bAc4qHgwxIwMXZtn3aNfa3w','solo','classic',4,6,10,NULL,0,'forbidden','classic','4,3,6,5','3a5376aa11241f301bace8804e2dcee3','random','playing',0,NULL,1,1,NULL,'2020-03-02 00:03:39.014391','2020-03-02 00:03:39.014391',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('5e5c4d620OZ4RgYCZM_3SQN6mQh4ig','solo','classic',4,6,10,NULL,0,'forbidden','classic','4,3,5,5','ee435c6a140fe0b5f8991bf4be6323c9','random','won',3,NULL,1,4,NULL,'2020-03-02 00:03:46.014514','2020-03-02 00:04:14.015006','2020-03-02 00:04:14.015006','5e5c4a2fNjQaUZv-B-Wg3BVfNC5aUw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4d85QqcvAnYYq8jLsQVzq2Qn-A','solo','classic',4,6,10,NULL,0,'forbidden','classic','6,3,1,2','dbec219d810c7585d7f9d62454e3afa8','random','won',2,NULL,1,3,NULL,'2020-03-02 00:04:21.015129','2020-03-02 00:04:42.015498','2020-03-02 00:04:42.015498','5e5c4a2fNjQaUZv-B-Wg3BVfNC5aUw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4da16HCUNhqy2TumLgd14qTUjA','solo','classic',4,6,10,NULL,0,'forbidden','classic','1,2,6,3','8022d43caa026172e764d59ece3b3ed7','random','won',2,NULL,1,3,NULL,'2020-03-02 00:04:49.015621','2020-03-02 00:05:10.015990','2020-03-02 00:05:10.015990','5e5c4a361BfFuEFyAQNLWKj4QhYaGg',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4dbd6WFCxjFdQmY0kS4KyE4SPw','solo','classic',4,6,10,NULL,0,'forbidden','classic','5,3,2,2','8b9db6e2ad9f902d476fbf13620b3d91','random','won',1,NULL,1,2,NULL,'2020-03-02 00:05:17.016113','2020-03-02 00:05:31.016359','2020-03-02 00:05:31.016359','5e5c4a3dCwcJjvdnUljYdFQAViVRyQ',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4dd27V5PX4WbD61ic0yldppaVg','solo','classic',4,6,10,NULL,0,'forbidden','classic','1,4,2,1','c2cd4eeb9149abda3bf1175e1adb3b2c','random','won',1,NULL,1,2,NULL,'2020-03-02 00:05:38.016482','2020-03-02 00:05:52.016728','2020-03-02 00:05:52.016728','5e5c4a44CSNDf9-6ThjfjOjuV29KUw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4de76T7xNA7i1A6N33wdFv7NPg','trial','classic',4,6,10,NULL,0,'forbidden','classic','6,1,6,1','d5ca79d3b96bfe417ca674d8aa98eaa2','random','won',2,NULL,0,3,NULL,'2020-03-02 00:05:59.016851','2020-03-02 00:06:13.017097','2020-03-02 00:06:13.017097','5e5c4a3dCwcJjvdnUljYdFQAViVRyQ',NULL,NULL,NULL,NULL,'5e5c4de7UvaNuIV9gc0X9SNAnM93vA',1,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4de70r4Yr6Cpu4gOPP_U_vNJ9g','trial','classic',4,6,10,NULL,0,'forbidden','classic','4,2,2,1','8e7d91d1a96b3b11e000c4cb5990d07c','random','lost',10,NULL,0,11,NULL,'2020-03-02 00:05:59.016851','2020-03-02 00:07:23.018327','2020-03-02 00:07:23.018327','5e5c4a3dCwcJjvdnUljYdFQAViVRyQ',NULL,NULL,NULL,NULL,'5e5c4de7UvaNuIV9gc0X9SNAnM93vA',2,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4de7AGouhRDANK8zDUcrTTUqjw','trial','classic',4,6,10,NULL,0,'forbidden','classic','3,4,6,6','40e9f4628f2d5159c2012231b20770d6','random','resigned',0,NULL,0,2,NULL,'2020-03-02 00:05:59.016851','2020-03-02 00:07:30.018450','2020-03-02 00:07:30.018450','5e5c4a3dCwcJjvdnUljYdFQAViVRyQ',NULL,NULL,NULL,NULL,'5e5c4de7UvaNuIV9gc0X9SNAnM93vA',3,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4de7oz-5J2tEJhXiGv2uTcIMeQ','trial','classic',4,6,10,NULL,0,'forbidden','classic','1,4,2,4','fc02fd5f16dc625e78cf24baa1f4ac47','random','playing',1,NULL,0,2,NULL,'2020-03-02 00:05:59.016851','2020-03-02 00:07:44.018696',NULL,'5e5c4a3dCwcJjvdnUljYdFQAViVRyQ',NULL,NULL,NULL,NULL,'5e5c4de7UvaNuIV9gc0X9SNAnM93vA',4,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4de7c2w3se3fpaIeEAm4qYXC0Q','trial','classic',4,6,10,NULL,0,'forbidden','classic','6,3,1,1','d514b194c1375507ed7169678b35fd1e','random','playing',0,NULL,0,1,NULL,'2020-03-02 00:05:59.016851','2020-03-02 00:05:59.016851',NULL,'5e5c4a3dCwcJjvdnUljYdFQAViVRyQ',NULL,NULL,NULL,NULL,'5e5c4de7UvaNuIV9gc0X9SNAnM93vA',5,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4e57InDExzhp0dlRxdCLOiRfbg','trial','custom',2,2,10,NULL,0,'forbidden','classic','2,1','ef9566d309624e5cad09cd8f11970dcf','seeded','won',1,NULL,0,2,NULL,'2020-03-02 00:07:51.018819','2020-03-02 00:07:58.018942','2020-03-02 00:07:58.018942',NULL,NULL,NULL,NULL,NULL,'5e5c4e570SrX3rAEYRFWPZHDZ740pw',1,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4e57lclyBzaIWSr7ryoTwMx3yw','trial','custom',2,2,10,NULL,0,'forbidden','classic','2,2','7800b7ac95816df61b922e4cb3089204','seeded','won',1,NULL,0,2,NULL,'2020-03-02 00:07:51.018819','2020-03-02 00:07:58.018942','2020-03-02 00:07:58.018942',NULL,NULL,NULL,NULL,NULL,'5e5c4e570SrX3rAEYRFWPZHDZ740pw',2,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4e57PL7nTRuGQExCq-mH0ym1lQ','trial','custom',2,2,10,NULL,0,'forbidden','classic','1,2','aa130d09198007eb68fc90ad95a316a2','seeded','won',1,NULL,0,2,NULL,'2020-03-02 00:07:51.018819','2020-03-02 00:07:58.018942','2020-03-02 00:07:58.018942',NULL,NULL,NULL,NULL,NULL,'5e5c4e570SrX3rAEYRFWPZHDZ740pw',3,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4e57h8cMiA9aAeP2nbCajUfNNg','trial','custom',2,2,10,NULL,0,'forbidden','classic','1,1','29b2203b684bfd726f3e8452fa636fd7','seeded','won',1,NULL,0,2,NULL,'2020-03-02 00:07:51.018819','2020-03-02 00:07:58.018942','2020-03-02 00:07:58.018942',NULL,NULL,NULL,NULL,NULL,'5e5c4e570SrX3rAEYRFWPZHDZ740pw',4,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4e655QBK0vn-KrXuX6joC7_N-A','trial','classic',4,6,10,NULL,0,'forbidden','classic','5,1,5,6','326df43ec4b8607c05cc80092e88bbb7','random','resigned',0,NULL,0,2,NULL,'2020-03-02 00:08:05.019065','2020-03-02 00:08:12.019188','2020-03-02 00:08:12.019188','5e5c4a3dCwcJjvdnUljYdFQAViVRyQ',NULL,NULL,NULL,NULL,'5e5c4e659TXUF7lhk032G6tlUxQYXA',1,NULL,0,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4e65F2vMQq-yGhV3ab7grO2ACQ','trial','classic',4,6,10,NULL,0,'forbidden','classic','3,3,1,4','b4a998c82b23755f5953ea26b4b99113','random','resigned',0,NULL,0,2,NULL,'2020-03-02 00:08:05.019065','2020-03-02 00:08:12.019188','2020-03-02 00:08:12.019188','5e5c4a3dCwcJjvdnUljYdFQAViVRyQ',NULL,NULL,NULL,NULL,'5e5c4e659TXUF7lhk032G6tlUxQYXA',2,NULL,0,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4e7aANQWlZ2uA83xu108DSxMCg','challenge','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,6','8d0ad1f390365646382c36db66e1a99a','random','won',3,NULL,0,4,NULL,'2020-03-02 00:08:26.019434','2020-03-02 00:09:36.020664','2020-03-02 00:09:36.020664','5e5c4a59dTMn2C3cYmJZJp1R5N6JeA',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c4e73aDhDJ8mQxM300mhPDNqfYQ',1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4e88Suce3jiyDOnfy2UATn9uAw','challenge','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,6','0b7958ac2045d54abf21942816908f4d','random','won',2,NULL,0,3,NULL,'2020-03-02 00:08:40.019680','2020-03-02 00:09:50.020910','2020-03-02 00:09:50.020910','5e5c4a4bAWr8Xny6xhN6p6nzY1KYqw',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c4e73aDhDJ8mQxM300mhPDNqfYQ',1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4e96XPenrZX50HBk7_h70sfxww','challenge','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,6','a2e9c8f81b3241f1e72e1ef0395b344c','random','won',1,NULL,0,2,NULL,'2020-03-02 00:08:54.019926','2020-03-02 01:09:57.021033','2020-03-02 01:09:57.021033','5e5c4a2fNjQaUZv-B-Wg3BVfNC5aUw',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c4e73aDhDJ8mQxM300mhPDNqfYQ',1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c4ea4MrlzxUVHsP1mMZX40b34Lg','challenge','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,6','822fcec154fd333947f544701654d251','random','playing',0,NULL,0,1,NULL,'2020-03-02 00:09:08.020172','2020-03-02 00:09:08.020172',NULL,'5e5c4a361BfFuEFyAQNLWKj4QhYaGg',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c4e73aDhDJ8mQxM300mhPDNqfYQ',1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c5cf3MwC4O1aNX474Wbv7EEKz8Q','challenge','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','900eec13e17a9e8406b5cd7cef2770ee','chosen','won',2,NULL,0,3,NULL,'2020-03-02 01:10:11.021279','2020-03-02 01:10:32.021648','2020-03-02 01:10:32.021648','5e5c4a361BfFuEFyAQNLWKj4QhYaGg',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5cec0kb9QFaptoauPntyVUygmA',1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c5d0fdqv-VCPZ9lPWYVN5s3PufA','challenge','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','ec9da972f31bbd1b1828d73f9b51e15d','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 01:10:39.021771','2020-03-02 01:10:53.022017',NULL,'5e5c4a4bAWr8Xny6xhN6p6nzY1KYqw',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5cec0kb9QFaptoauPntyVUygmA',1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c5d247uXEBQmUR8ibT893fuvqdg','challenge','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','a3ef77287714aa206869f0bb9c75f0d0','chosen','resigned',0,NULL,0,2,NULL,'2020-03-02 01:11:00.022140','2020-03-02 01:11:14.022386','2020-03-02 01:11:14.022386','5e5c4a52PUc3saT6oP0iGiL-27YlPA',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5cec0kb9QFaptoauPntyVUygmA',1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c5d47KsIBaIvI0Pe4xh84D3gOPg','challenge','super',5,8,12,NULL,0,'forbidden','classic','1,6,1,6,6','54bb184040f7b89b43b983beeae47919','random','won',2,NULL,0,3,NULL,'2020-03-02 01:11:35.022755','2020-03-02 01:11:56.023124','2020-03-02 01:11:56.023124','5e5c4a361BfFuEFyAQNLWKj4QhYaGg',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5d40ISTcs0vPaFJaVT1095jVBw',1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c5d63hMcWCVpd2m_e0HBw6505Ig','challenge','super',5,8,12,NULL,0,'forbidden','classic','1,6,1,6,6','22af22d96d6097c554d5400b86269cd3','random','playing',1,NULL,0,2,NULL,'2020-03-02 01:12:03.023247','2020-03-02 01:12:17.023493',NULL,'5e5c4a4bAWr8Xny6xhN6p6nzY1KYqw',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5d40ISTcs0vPaFJaVT1095jVBw',1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c5d78Cc0GPZ-4uV1t8_Fo9wpfbw','challenge','super',5,8,12,NULL,0,'forbidden','classic','1,6,1,6,6','2a69f457019bf090bd367dc33e799a64','random','resigned',0,NULL,0,2,NULL,'2020-03-02 01:12:24.023616','2020-03-02 01:12:38.023862','2020-03-02 01:12:38.023862','5e5c4a52PUc3saT6oP0iGiL-27YlPA',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5d40ISTcs0vPaFJaVT1095jVBw',1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c5d945IlERjCFilELqg8ZdDFAUg','solo','classic',4,6,10,NULL,0,'forbidden','classic','1,1,1,1','409e84673ace306affb1095de1d7ef4a','random','resigned',0,NULL,1,2,NULL,'2020-03-02 01:12:52.024108','2020-03-02 01:13:13.024477','2020-03-02 01:13:13.024477','5e5c4a44CSNDf9-6ThjfjOjuV29KUw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c5da2dNEZyjpsKFzC_0BqmpSR0w','trial','classic',4,6,10,NULL,0,'forbidden','classic','2,6,2,5','f933a59d505f84f3cda4217c97f1f551','random','resigned',0,NULL,0,2,NULL,'2020-03-02 01:13:06.024354','2020-03-02 01:13:13.024477','2020-03-02 01:13:13.024477','5e5c4a44CSNDf9-6ThjfjOjuV29KUw',NULL,NULL,NULL,NULL,'5e5c5da2htTPW9jmbVqiuyl8Lnhhzg',1,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c5db75PPJB1T_LOWTz7L63P38cw','solo','classic',4,6,10,NULL,0,'forbidden','classic','4,1,2,3','2b938b13ebbeb9e23467cb05be40b881','random','resigned',0,NULL,1,2,NULL,'2020-03-02 01:13:27.024723','2020-03-02 01:13:48.025092','2020-03-02 01:13:48.025092','5e5c4a59dTMn2C3cYmJZJp1R5N6JeA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c5dc5IShVahX7zz2B9hifAGDk3Q','trial','classic',4,6,10,NULL,0,'forbidden','classic','6,5,1,1','64a2c79b0daefa9dc2b7b64225d572c4','random','resigned',0,NULL,0,2,NULL,'2020-03-02 01:13:41.024969','2020-03-02 01:13:48.025092','2020-03-02 01:13:48.025092','5e5c4a59dTMn2C3cYmJZJp1R5N6JeA',NULL,NULL,NULL,NULL,'5e5c5dc597IpgfdB-oJ6UT6Q2PjKrw',1,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c5defYFgPa9mN68F1MpJwsX0lYQ','match','classic',4,6,10,NULL,0,'forbidden','classic','1,5,1,3','86aa40972b6c0938de9764e86e46ef0f','random','won',2,NULL,0,3,NULL,'2020-03-02 01:14:23.025707','2020-03-02 01:14:51.026199','2020-03-02 01:14:51.026199',NULL,NULL,'5e5c5ddaMyEoO-i3VeX8m6s-a2wzTw',1,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c5e19EB5QN2itmNsdy_CZg1LRvQ','match','classic',4,6,10,NULL,0,'forbidden','classic','4,1,5,5','be2846a7f97a1ade8fc278c1fe5fe7ad','random','resigned',1,NULL,0,3,NULL,'2020-03-02 01:15:05.026445','2020-03-02 03:17:39.029151','2020-03-02 03:17:39.029151',NULL,NULL,'5e5c5ddaMyEoO-i3VeX8m6s-a2wzTw',2,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c5e4aTNi2h_o0gNj4hBmtOhf6NQ','match','classic',4,6,10,NULL,0,'forbidden','classic','2,5,3,2','9bc35266fa74cad11724fab600e4f7c3','random','won',2,NULL,0,3,NULL,'2020-03-02 01:15:54.027306','2020-03-02 01:16:22.027798','2020-03-02 01:16:22.027798',NULL,NULL,'5e5c5e35G5D5TWayQZzvoveOhhrXSQ',1,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c5e743oCCNsyz11g6IePx0RQiBw','match','classic',4,6,10,NULL,0,'forbidden','classic','5,2,6,2','3f03d1f10f6e20ffdf58f95f82f4d9bd','random','won',1,NULL,0,2,NULL,'2020-03-02 01:16:36.028044','2020-03-02 01:16:50.028290','2020-03-02 01:16:50.028290',NULL,NULL,'5e5c5e35G5D5TWayQZzvoveOhhrXSQ',2,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c5e90pW4VJvbQsObqk0sqrQYv9w','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,1,4','35209a283c7811cfee8679c5dbb3a19c','random','resigned',1,NULL,0,3,NULL,'2020-03-02 01:17:04.028536','2020-03-02 03:17:46.029274','2020-03-02 03:17:46.029274',NULL,NULL,'5e5c5e35G5D5TWayQZzvoveOhhrXSQ',3,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c7af6bB0tnQrRS90dzFLMn_-A5A','match','classic',4,6,10,NULL,0,'forbidden','classic','6,2,4,1','65083414073a781b5d6599436d532149','random','won',5,NULL,0,6,NULL,'2020-03-02 03:18:14.029766','2020-03-02 03:19:24.030996','2020-03-02 03:19:24.030996',NULL,NULL,'5e5c7ae1bhFtRXqv6eJk5eG4yg76ew',1,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c7b4av9_T5iN6PDrOvFiQEVgm8g','match','classic',4,6,10,NULL,0,'forbidden','classic','1,5,4,5','38dcd5d2d1312f5609467b2e7439a488','random','won',4,NULL,0,5,NULL,'2020-03-02 03:19:38.031242','2020-03-02 03:20:34.032226','2020-03-02 03:20:34.032226',NULL,NULL,'5e5c7ae1bhFtRXqv6eJk5eG4yg76ew',2,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c7ba5gWZ-zJ38uT4HoSUI1xxo9w','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,3,4','866efbfe19c34a2c25ddcbc98a982575','chosen','won',1,NULL,0,2,NULL,'2020-03-02 03:21:09.032841','2020-03-02 03:21:23.033087','2020-03-02 03:21:23.033087',NULL,NULL,'5e5c7b90JEzCTUgnZ1Xv-9cOUoXyRw',1,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c7bc1ukoEjZaHB_spy0MXkZKaIg','match','classic',4,6,10,NULL,0,'forbidden','classic','6,1,4,6','56544ac3d34d68aa125bb161cd08efe3','random','resigned',0,NULL,0,2,NULL,'2020-03-02 03:21:37.033333','2020-03-02 03:21:51.033579','2020-03-02 03:21:51.033579',NULL,NULL,'5e5c7b90JEzCTUgnZ1Xv-9cOUoXyRw',2,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c7bf9hJIABgJ5RrZV9IjQjoBFAA','match','classic',4,6,10,NULL,0,'forbidden','classic','3,1,6,1','1d2662978a69b00ef53dd3c2a1bd7310','random','won',2,NULL,0,3,NULL,'2020-03-02 03:22:33.034317','2020-03-02 03:23:01.034809','2020-03-02 03:23:01.034809',NULL,NULL,'5e5c7be4JOG7JM-BLt-gXHbHCwTbSA',1,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c7c23iZHQTmyCcg9cYsxw6DqPKQ','match','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,3','77295434054ba6900956bce0322f18c7','random','won',3,NULL,0,4,NULL,'2020-03-02 03:23:15.035055','2020-03-02 03:23:57.035793','2020-03-02 03:23:57.035793',NULL,NULL,'5e5c7be4JOG7JM-BLt-gXHbHCwTbSA',2,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c7c69ua-nmrQz5cuormLAkALNAQ','match','classic',4,6,10,NULL,0,'forbidden','classic','6,5,4,3','ed23268f4a01d4d75d5be6429122e9f0','chosen','won',5,NULL,0,6,NULL,'2020-03-02 03:24:25.036285','2020-03-02 03:25:35.037515','2020-03-02 03:25:35.037515',NULL,NULL,'5e5c7c5bemqGsHTuh5XrOI7ewW7XQg',1,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c7cbdtvpfLi2i5YHi4X-QpwBkiw','match','classic',4,6,10,NULL,0,'forbidden','classic','4,2,2,6','8d2d0fa51a9431a07cea00a9e92ea9c5','random','won',1,NULL,0,2,NULL,'2020-03-02 03:25:49.037761','2020-03-02 03:25:56.037884','2020-03-02 03:25:56.037884',NULL,NULL,'5e5c7c5bemqGsHTuh5XrOI7ewW7XQg',2,2,NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('5e5c7ce72JQhjx95h7ppzEo-U4FCbQ','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,3,4','792c7764eb866e3aed2ff3946c0a2172','chosen','won',1,NULL,0,2,NULL,'2020-03-02 03:26:31.038499','2020-03-02 03:26:45.038745','2020-03-02 03:26:45.038745',NULL,NULL,'5e5c7cd2xihhh6lVc3n-4OvjuA7iJQ',1,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c7d03YqmwOlynUGXx_fRJknaNjg','match','classic',4,6,10,NULL,0,'forbidden','classic','5,5,6,6','d6bb9c791908285cf96cc50cecb11e58','chosen','resigned',1,NULL,0,3,NULL,'2020-03-02 03:26:59.038991','2020-03-02 03:27:27.039483','2020-03-02 03:27:27.039483',NULL,NULL,'5e5c7cd2xihhh6lVc3n-4OvjuA7iJQ',2,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c7d3b8EbLdtJu-4c5hlRLquuViQ','match','classic',4,6,10,NULL,0,'forbidden','classic','1,3,1,3','3d161ce7737f6be77d64f256fc24b233','random','won',1,NULL,0,2,NULL,'2020-03-02 03:27:55.039975','2020-03-02 03:28:09.040221','2020-03-02 03:28:09.040221',NULL,NULL,'5e5c7d26647q_6UGNXYD4NDO59Mj3g',1,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c7d57zxg-X4f9_2E4_onHAqgwYw','match','classic',4,6,10,NULL,0,'forbidden','classic','3,6,5,4','f3f57235a8ae037b1bf8e2ee9f86a0d0','random','resigned',5,NULL,0,7,NULL,'2020-03-02 03:28:23.040467','2020-03-02 03:29:47.041943','2020-03-02 03:29:47.041943',NULL,NULL,'5e5c7d26647q_6UGNXYD4NDO59Mj3g',2,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c7dc79WWfEbdoeff0Uc8v5Zr9cw','match','classic',4,6,10,NULL,0,'forbidden','classic','4,6,1,1','9fe0ad5d92ab3864b71fbd7e98ace747','random','won',2,NULL,0,3,NULL,'2020-03-02 03:30:15.042435','2020-03-02 03:30:43.042927','2020-03-02 03:30:43.042927',NULL,NULL,'5e5c7db2LsVrTzBF2t2H8PWKZx7NGA',1,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c7df1tIgCtUfS9trrUPCYZ5_tbA','match','classic',4,6,10,NULL,0,'forbidden','classic','5,3,2,2','a2cb7c386d017c87ad2cc94132b616b6','random','won',3,NULL,0,4,NULL,'2020-03-02 03:30:57.043173','2020-03-02 03:31:39.043911','2020-03-02 03:31:39.043911',NULL,NULL,'5e5c7db2LsVrTzBF2t2H8PWKZx7NGA',2,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c7e45Xbl8Y0FlmZgsVD6HjKfTAA','match','classic',4,6,10,NULL,0,'forbidden','classic','1,5,6,6','4efc5bd72fca906aad2e57a81baecf69','random','won',2,NULL,0,3,NULL,'2020-03-02 03:32:21.044649','2020-03-02 03:32:49.045141','2020-03-02 03:32:49.045141',NULL,NULL,'5e5c7e300WQficfFK7mJlpmHAjJzmA',1,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c7ea7FFl5VMXD_Ntv70UN8SDRvQ','match','classic',4,6,10,NULL,0,'forbidden','classic','6,1,2,6','4ae8e8f3bf297bc0f8351e65455f375f','random','won',6,NULL,0,7,NULL,'2020-03-02 03:33:59.046371','2020-03-02 03:35:23.047847','2020-03-02 03:35:23.047847',NULL,NULL,'5e5c7e8br2W-et8O9PqZxHc948QN8w',1,3,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c7f09KQq1F3OHStxPnuN_TmBXKA','match','classic',4,6,10,NULL,0,'forbidden','classic','1,6,3,4','07b0ff4e19b73e19765f209928d5093b','random','won',2,NULL,0,3,NULL,'2020-03-02 03:35:37.048093','2020-03-02 03:36:05.048585','2020-03-02 03:36:05.048585',NULL,NULL,'5e5c7e8br2W-et8O9PqZxHc948QN8w',2,3,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c7f3aYkElKxGaegeQs9iJfQDVkw','match','classic',4,6,10,NULL,0,'forbidden','classic','3,1,1,2','2a1e906d71608e48f51a94ec8cb871c4','random','won',3,NULL,0,4,NULL,'2020-03-02 03:36:26.048954','2020-03-02 03:37:01.049569','2020-03-02 03:37:01.049569',NULL,NULL,'5e5c7e8br2W-et8O9PqZxHc948QN8w',3,3,NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('5e5c7f8eZ9z4XGozK8yEejdsyGS7nw','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,3,4','8453c8bdafc5662b838f45997256da84','chosen','won',2,NULL,0,3,NULL,'2020-03-02 03:37:50.050430','2020-03-02 03:38:18.050922','2020-03-02 03:38:18.050922',NULL,NULL,'5e5c7f79LZlIDJGhNvO0llqKDvmfJA',1,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c7fd46mG-8-pBJnkUfqUw68_0Qw','match','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','cb8d315e1b90bd7976e84269a1602dc7','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 03:39:00.051660','2020-03-02 03:39:14.051906',NULL,NULL,NULL,'5e5c7fb8-jl7HrZayliInI9qoism4g',1,3,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c8005kLs-pOw6JUhVJJTGmO6mQw','match','classic',4,6,10,NULL,0,'forbidden','classic','4,4,5,6','ce71aa4a13ea3c4c15e1d6c34ee4d816','random','won',5,NULL,0,6,NULL,'2020-03-02 03:39:49.052521','2020-03-02 03:40:59.053751','2020-03-02 03:40:59.053751',NULL,NULL,'5e5c7ff0CdsQBq_Tm9AogcQJ8mKH_Q',1,2,NULL,NULL,NULL,0,'Werkzeug');
INSERT INTO "games" VALUES('5e5c8059TBMcqlS7O1U9QWcyolq-CQ','match','classic',4,6,10,NULL,0,'forbidden','classic','3,4,3,1','e16f3dcb50cd0a158a2d17e5b718494b','random','playing',1,NULL,0,2,NULL,'2020-03-02 03:41:13.053997','2020-03-02 03:41:27.054243',NULL,NULL,NULL,'5e5c7ff0CdsQBq_Tm9AogcQJ8mKH_Q',2,2,NULL,NULL,NULL,0,'Werkzeug');
INSERT INTO "games" VALUES('5e5c808aPUKA6xPsWozM53CetmnWvQ','match','classic',4,6,10,NULL,0,'forbidden','classic','1,6,4,3','95517ee60a6988c0960eb342110159f1','random','won',3,NULL,0,4,NULL,'2020-03-02 03:42:02.054858','2020-03-02 03:42:44.055596','2020-03-02 03:42:44.055596',NULL,NULL,'5e5c8075tBSb6g4M3K43Qu0GU2l_QQ',1,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c80c2K5Ibow76r04KmXFaZPan7A','match','classic',4,6,10,NULL,0,'forbidden','classic','4,3,4,6','c75581c5558f6edd2e582a9ba72b3b09','random','playing',1,NULL,0,2,NULL,'2020-03-02 03:42:58.055842','2020-03-02 03:43:12.056088',NULL,NULL,NULL,'5e5c8075tBSb6g4M3K43Qu0GU2l_QQ',2,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c80faNGxFVFklD4APxlOdA3Fo_g','match','classic',4,6,10,NULL,0,'forbidden','classic','6,5,2,1','5146660fa68d6ebd44934b12d6b4486f','random','lost',10,NULL,0,11,NULL,'2020-03-02 03:43:54.056826','2020-03-02 03:46:14.059286','2020-03-02 03:46:14.059286',NULL,NULL,'5e5c80ecZlSDfUSvRTK2LFqbuo5aNA',1,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c81944CIuJhF61uU42LNyb2WzYQ','match','classic',4,6,10,NULL,0,'forbidden','classic','4,5,4,4','d9c7093de1d2b17fd107347f97055a5c','random','playing',1,NULL,0,2,NULL,'2020-03-02 03:46:28.059532','2020-03-02 03:46:35.059655',NULL,NULL,NULL,'5e5c80ecZlSDfUSvRTK2LFqbuo5aNA',2,2,NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('5e5c81b7SyLUwWTLpFNqjxsYt9oovA','match','classic',4,6,10,NULL,0,'forbidden','classic','1,4,4,2','901a51e4cd1ba2dbc3700a10e9e05c57','random','playing',0,NULL,0,1,NULL,'2020-03-02 03:47:03.060147','2020-03-02 03:47:03.060147',NULL,NULL,NULL,'5e5c81a9RId0uxeM7bW8KR4ONLi2ww',1,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c81e1jVM9CNeS2Tr3akrSs8LEnw','match','classic',4,6,10,NULL,0,'forbidden','classic','6,3,4,2','c81f7cb52b573b7a985f5d942c2f4176','random','won',2,NULL,0,3,NULL,'2020-03-02 03:47:45.060885','2020-03-02 03:48:13.061377','2020-03-02 03:48:13.061377',NULL,NULL,'5e5c81c5N5vvpBbTePwaoC8z2-Cq6A',1,3,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c8212qx7CXrKu_ni5XRbBXGFgCQ','match','classic',4,6,10,NULL,0,'forbidden','classic','5,5,2,1','7d8c00628df68b0e3e12cfca0acd8550','random','playing',1,NULL,0,2,NULL,'2020-03-02 03:48:34.061746','2020-03-02 03:48:41.061869',NULL,NULL,NULL,'5e5c81c5N5vvpBbTePwaoC8z2-Cq6A',2,3,NULL,NULL,NULL,1,NULL);
INSERT INTO "games" VALUES('5e5c8251JdZ-E7lqh9i-GfyquAhR5A','match','classic',4,6,10,NULL,0,'forbidden','classic','3,5,6,5','ff1be7e4cb080a1110aaaca3d837f555','random','won',2,NULL,0,3,NULL,'2020-03-02 03:49:37.062853','2020-03-02 03:50:05.063345','2020-03-02 03:50:05.063345',NULL,NULL,'5e5c823ctZ9S_x1eMUnJUWPp5Q86Ig',1,2,NULL,NULL,NULL,1,'Werkzeug');
INSERT INTO "games" VALUES('5e5c827bBbXKS6Wq_khV8urVsms1Ag','match','classic',4,6,10,NULL,0,'forbidden','classic','1,6,4,3','f9d064b3beadf2ba68827d7e1e6e3066','random','playing',1,NULL,0,2,NULL,'2020-03-02 03:50:19.063591','2020-03-02 03:50:33.063837',NULL,NULL,NULL,'5e5c823ctZ9S_x1eMUnJUWPp5Q86Ig',2,2,NULL,NULL,NULL,1,'Werkzeug');
CREATE TABLE guesses (
	game_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	guess TEXT NOT NULL, 
	black INTEGER NOT NULL, 
	white INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, seat INTEGER, 
	CONSTRAINT pk_guesses PRIMARY KEY (game_id, number), 
	CONSTRAINT uq_guesses_game_id_guess UNIQUE (game_id, guess), 
	CONSTRAINT ck_guesses_number CHECK (number >= 1), 
	CONSTRAINT ck_guesses_score CHECK (black >= 0 AND white >= 0), 
	CONSTRAINT fk_guesses_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "guesses" VALUES('5e5c4a60ydoOsRLwmJ4E1rwwM2Hy4g',1,'1,1,3,6',2,0,'2020-03-01 23:51:10.001230',NULL);
INSERT INTO "guesses" VALUES('5e5c4a60ydoOsRLwmJ4E1rwwM2Hy4g',2,'2,6,3,6',4,0,'2020-03-01 23:51:17.001353',NULL);
INSERT INTO "guesses" VALUES('5e5c4a7cS8dI_ZqbX_l842E7CT4pMg',1,'2,6,3,6',4,0,'2020-03-01 23:51:38.001722',NULL);
INSERT INTO "guesses" VALUES('5e5c4a91d4QPEy5b01trNMs1wfPjSA',1,'1,1,3,6',2,0,'2020-03-01 23:51:59.002091',NULL);
INSERT INTO "guesses" VALUES('5e5c4aa6IQNRW6-FNoKiO0mqs7kXfQ',1,'1,1,7,1,2',3,0,'2020-03-01 23:52:13.002337',NULL);
INSERT INTO "guesses" VALUES('5e5c4abbvrJYK6b8TzpDtTzfrFdqMA',1,'1,1,1,6',2,0,'2020-03-01 23:52:41.002829',NULL);
INSERT INTO "guesses" VALUES('5e5c4abbvrJYK6b8TzpDtTzfrFdqMA',2,'1,2,1,6',3,0,'2020-03-01 23:52:48.002952',NULL);
INSERT INTO "guesses" VALUES('5e5c4abbvrJYK6b8TzpDtTzfrFdqMA',3,'1,3,1,6',2,0,'2020-03-01 23:52:55.003075',NULL);
INSERT INTO "guesses" VALUES('5e5c4abbvrJYK6b8TzpDtTzfrFdqMA',4,'6,2,1,6',4,0,'2020-03-01 23:53:02.003198',NULL);
INSERT INTO "guesses" VALUES('5e5c4ae5Jwd5osphVmahFyicCc591g',1,'1,1,5,6',2,0,'2020-03-01 23:53:23.003567',NULL);
INSERT INTO "guesses" VALUES('5e5c4ae5Jwd5osphVmahFyicCc591g',2,'1,2,5,6',2,0,'2020-03-01 23:53:30.003690',NULL);
INSERT INTO "guesses" VALUES('5e5c4ae5Jwd5osphVmahFyicCc591g',3,'1,3,5,6',2,0,'2020-03-01 23:53:37.003813',NULL);
INSERT INTO "guesses" VALUES('5e5c4ae5Jwd5osphVmahFyicCc591g',4,'4,6,5,6',4,0,'2020-03-01 23:53:44.003936',NULL);
INSERT INTO "guesses" VALUES('5e5c4b0f_ITXX4g5y6hj7VJYUi2ozg',1,'1,1,4,6',3,0,'2020-03-01 23:54:05.004305',NULL);
INSERT INTO "guesses" VALUES('5e5c4b0f_ITXX4g5y6hj7VJYUi2ozg',2,'1,2,4,6',2,1,'2020-03-01 23:54:12.004428',NULL);
INSERT INTO "guesses" VALUES('5e5c4b0f_ITXX4g5y6hj7VJYUi2ozg',3,'1,3,4,6',2,1,'2020-03-01 23:54:19.004551',NULL);
INSERT INTO "guesses" VALUES('5e5c4b0f_ITXX4g5y6hj7VJYUi2ozg',4,'5,1,4,6',4,0,'2020-03-01 23:54:26.004674',NULL);
INSERT INTO "guesses" VALUES('5e5c4b39UdOEGVZh1izIid25RprNQw',1,'1,1,3,6',2,0,'2020-03-01 23:54:47.005043',NULL);
INSERT INTO "guesses" VALUES('5e5c4b39UdOEGVZh1izIid25RprNQw',2,'1,2,3,6',2,1,'2020-03-01 23:54:54.005166',NULL);
INSERT INTO "guesses" VALUES('5e5c4b39UdOEGVZh1izIid25RprNQw',3,'2,6,3,6',4,0,'2020-03-01 23:55:01.005289',NULL);
INSERT INTO "guesses" VALUES('5e5c4b5cpiuKfcYObIll6uh7Ruj3Ug',1,'1,1,4,5',3,0,'2020-03-01 23:55:22.005658',NULL);
INSERT INTO "guesses" VALUES('5e5c4b5cpiuKfcYObIll6uh7Ruj3Ug',2,'1,2,4,5',3,0,'2020-03-01 23:55:29.005781',NULL);
INSERT INTO "guesses" VALUES('5e5c4b5cpiuKfcYObIll6uh7Ruj3Ug',3,'1,3,4,5',4,0,'2020-03-01 23:55:36.005904',NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fCWtYqolHLiqDerKIBpfY6A',1,'1,1,3,4',2,0,'2020-03-01 23:55:57.006273',NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fCWtYqolHLiqDerKIBpfY6A',2,'1,2,3,4',2,0,'2020-03-01 23:56:04.006396',NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fCWtYqolHLiqDerKIBpfY6A',3,'5,5,3,4',4,0,'2020-03-01 23:56:11.006519',NULL);
INSERT INTO "guesses" VALUES('5e5c4ba2PYGe56RlooWjkR097AaWYQ',1,'1,1,3,6',2,0,'2020-03-01 23:56:32.006888',NULL);
INSERT INTO "guesses" VALUES('5e5c4ba2PYGe56RlooWjkR097AaWYQ',2,'1,2,3,6',2,1,'2020-03-01 23:56:39.007011',NULL);
INSERT INTO "guesses" VALUES('5e5c4ba2PYGe56RlooWjkR097AaWYQ',3,'2,6,3,6',4,0,'2020-03-01 23:56:46.007134',NULL);
INSERT INTO "guesses" VALUES('5e5c4bc5BMQq7GS-xvOhR9w471oIng',1,'1,1,3,6',2,0,'2020-03-01 23:57:07.007503',NULL);
INSERT INTO "guesses" VALUES('5e5c4bc5BMQq7GS-xvOhR9w471oIng',2,'1,2,3,6',2,1,'2020-03-01 23:57:14.007626',NULL);
INSERT INTO "guesses" VALUES('5e5c4bc5BMQq7GS-xvOhR9w471oIng',3,'1,3,3,6',2,0,'2020-03-01 23:57:21.007749',NULL);
INSERT INTO "guesses" VALUES('5e5c4bc5BMQq7GS-xvOhR9w471oIng',4,'1,4,3,6',2,0,'2020-03-01 23:57:28.007872',NULL);
INSERT INTO "guesses" VALUES('5e5c4bc5BMQq7GS-xvOhR9w471oIng',5,'1,5,3,6',2,0,'2020-03-01 23:57:35.007995',NULL);
INSERT INTO "guesses" VALUES('5e5c4bc5BMQq7GS-xvOhR9w471oIng',6,'1,6,3,6',3,0,'2020-03-01 23:57:42.008118',NULL);
INSERT INTO "guesses" VALUES('5e5c4bc5BMQq7GS-xvOhR9w471oIng',7,'2,1,3,6',3,0,'2020-03-01 23:57:49.008241',NULL);
INSERT INTO "guesses" VALUES('5e5c4bc5BMQq7GS-xvOhR9w471oIng',8,'2,2,3,6',3,0,'2020-03-01 23:57:56.008364',NULL);
INSERT INTO "guesses" VALUES('5e5c4bc5BMQq7GS-xvOhR9w471oIng',9,'2,3,3,6',3,0,'2020-03-01 23:58:03.008487',NULL);
INSERT INTO "guesses" VALUES('5e5c4bc5BMQq7GS-xvOhR9w471oIng',10,'2,4,3,6',3,0,'2020-03-01 23:58:10.008610',NULL);
INSERT INTO "guesses" VALUES('5e5c4c3cUZ6huXucGZz_B39gN514BA',1,'1,1,1,2',2,0,'2020-03-01 23:59:06.009594',NULL);
INSERT INTO "guesses" VALUES('5e5c4c51KDOZLGkDK_5eGebnLqKG1w',1,'1,1,4,3',3,0,'2020-03-01 23:59:27.009963',NULL);
INSERT INTO "guesses" VALUES('5e5c4c51KDOZLGkDK_5eGebnLqKG1w',2,'1,2,4,3',2,1,'2020-03-01 23:59:34.010086',NULL);
INSERT INTO "guesses" VALUES('5e5c4c51KDOZLGkDK_5eGebnLqKG1w',3,'1,3,4,3',2,1,'2020-03-01 23:59:41.010209',NULL);
INSERT INTO "guesses" VALUES('5e5c4c51KDOZLGkDK_5eGebnLqKG1w',4,'1,4,4,3',2,2,'2020-03-01 23:59:48.010332',NULL);
INSERT INTO "guesses" VALUES('5e5c4c51KDOZLGkDK_5eGebnLqKG1w',5,'1,5,4,3',2,1,'2020-03-01 23:59:55.010455',NULL);
INSERT INTO "guesses" VALUES('5e5c4c51KDOZLGkDK_5eGebnLqKG1w',6,'1,6,4,3',2,1,'2020-03-02 00:00:02.010578',NULL);
INSERT INTO "guesses" VALUES('5e5c4c51KDOZLGkDK_5eGebnLqKG1w',7,'2,1,4,3',3,0,'2020-03-02 00:00:09.010701',NULL);
INSERT INTO "guesses" VALUES('5e5c4c51KDOZLGkDK_5eGebnLqKG1w',8,'2,2,4,3',2,0,'2020-03-02 00:00:16.010824',NULL);
INSERT INTO "guesses" VALUES('5e5c4c51KDOZLGkDK_5eGebnLqKG1w',9,'2,3,4,3',2,0,'2020-03-02 00:00:23.010947',NULL);
INSERT INTO "guesses" VALUES('5e5c4c51KDOZLGkDK_5eGebnLqKG1w',10,'2,4,4,3',2,1,'2020-03-02 00:00:30.011070',NULL);
INSERT INTO "guesses" VALUES('5e5c4cb3n9_s1ZkGhXogfPrpawddiQ',1,'1,1,4,3',2,0,'2020-03-02 00:00:58.011562',NULL);
INSERT INTO "guesses" VALUES('5e5c4cb3n9_s1ZkGhXogfPrpawddiQ',2,'3,6,4,3',4,0,'2020-03-02 00:01:05.011685',NULL);
INSERT INTO "guesses" VALUES('5e5c4cc8peYEohH57WpAWxGiO7ouSA',1,'1,1,6,4',3,0,'2020-03-02 00:01:26.012054',NULL);
INSERT INTO "guesses" VALUES('5e5c4cebs-m88dHModxFllNp8OY2Fg',1,'1,1,4,5',3,0,'2020-03-02 00:02:01.012669',NULL);
INSERT INTO "guesses" VALUES('5e5c4d0eTThIhnouK0HxM7H8w9RtDg',1,'1,_,2,_',1,1,'2020-03-02 00:02:29.013161',NULL);
INSERT INTO "guesses" VALUES('5e5c4d1cm9ohDwMGcGqrXDXXeSjcXw',1,'_,_,3,1',2,1,'2020-03-02 00:02:43.013407',NULL);
INSERT INTO "guesses" VALUES('5e5c4d2aPDYXb3zfKH0YA-8X_rdACw',1,'9,8,7,0',0,1,'2020-03-02 00:02:57.013653',NULL);
INSERT INTO "guesses" VALUES('5e5c4d38yYFx457OsqQoy0maLBCkSQ',1,'1,2,3',1,1,'2020-03-02 00:03:11.013899',NULL);
INSERT INTO "guesses" VALUES('5e5c4d38yYFx457OsqQoy0maLBCkSQ',2,'1,1,2',3,0,'2020-03-02 00:03:18.014022',NULL);
INSERT INTO "guesses" VALUES('5e5c4d620OZ4RgYCZM_3SQN6mQh4ig',1,'1,1,5,5',2,0,'2020-03-02 00:04:00.014760',NULL);
INSERT INTO "guesses" VALUES('5e5c4d620OZ4RgYCZM_3SQN6mQh4ig',2,'1,2,5,5',2,0,'2020-03-02 00:04:07.014883',NULL);
INSERT INTO "guesses" VALUES('5e5c4d620OZ4RgYCZM_3SQN6mQh4ig',3,'4,3,5,5',4,0,'2020-03-02 00:04:14.015006',NULL);
INSERT INTO "guesses" VALUES('5e5c4d85QqcvAnYYq8jLsQVzq2Qn-A',1,'1,1,1,2',2,0,'2020-03-02 00:04:35.015375',NULL);
INSERT INTO "guesses" VALUES('5e5c4d85QqcvAnYYq8jLsQVzq2Qn-A',2,'6,3,1,2',4,0,'2020-03-02 00:04:42.015498',NULL);
INSERT INTO "guesses" VALUES('5e5c4da16HCUNhqy2TumLgd14qTUjA',1,'1,1,6,3',3,0,'2020-03-02 00:05:03.015867',NULL);
INSERT INTO "guesses" VALUES('5e5c4da16HCUNhqy2TumLgd14qTUjA',2,'1,2,6,3',4,0,'2020-03-02 00:05:10.015990',NULL);
INSERT INTO "guesses" VALUES('5e5c4dbd6WFCxjFdQmY0kS4KyE4SPw',1,'5,3,2,2',4,0,'2020-03-02 00:05:31.016359',NULL);
INSERT INTO "guesses" VALUES('5e5c4dd27V5PX4WbD61ic0yldppaVg',1,'1,4,2,1',4,0,'2020-03-02 00:05:52.016728',NULL);
INSERT INTO "guesses" VALUES('5e5c4de70r4Yr6Cpu4gOPP_U_vNJ9g',1,'1,1,2,1',2,0,'2020-03-02 00:06:20.017220',NULL);
INSERT INTO "guesses" VALUES('5e5c4de70r4Yr6Cpu4gOPP_U_vNJ9g',2,'1,2,2,1',3,0,'2020-03-02 00:06:27.017343',NULL);
INSERT INTO "guesses" VALUES('5e5c4de70r4Yr6Cpu4gOPP_U_vNJ9g',3,'1,3,2,1',2,0,'2020-03-02 00:06:34.017466',NULL);
INSERT INTO "guesses" VALUES('5e5c4de70r4Yr6Cpu4gOPP_U_vNJ9g',4,'1,4,2,1',2,1,'2020-03-02 00:06:41.017589',NULL);
INSERT INTO "guesses" VALUES('5e5c4de70r4Yr6Cpu4gOPP_U_vNJ9g',5,'1,5,2,1',2,0,'2020-03-02 00:06:48.017712',NULL);
INSERT INTO "guesses" VALUES('5e5c4de70r4Yr6Cpu4gOPP_U_vNJ9g',6,'1,6,2,1',2,0,'2020-03-02 00:06:55.017835',NULL);
INSERT INTO "guesses" VALUES('5e5c4de70r4Yr6Cpu4gOPP_U_vNJ9g',7,'2,1,2,1',2,1,'2020-03-02 00:07:02.017958',NULL);
INSERT INTO "guesses" VALUES('5e5c4de70r4Yr6Cpu4gOPP_U_vNJ9g',8,'2,2,2,1',3,0,'2020-03-02 00:07:09.018081',NULL);
INSERT INTO "guesses" VALUES('5e5c4de70r4Yr6Cpu4gOPP_U_vNJ9g',9,'2,3,2,1',2,1,'2020-03-02 00:07:16.018204',NULL);
INSERT INTO "guesses" VALUES('5e5c4de70r4Yr6Cpu4gOPP_U_vNJ9g',10,'2,4,2,1',2,2,'2020-03-02 00:07:23.018327',NULL);
INSERT INTO "guesses" VALUES('5e5c4de76T7xNA7i1A6N33wdFv7NPg',1,'1,1,6,1',3,0,'2020-03-02 00:06:06.016974',NULL);
INSERT INTO "guesses" VALUES('5e5c4de76T7xNA7i1A6N33wdFv7NPg',2,'6,1,6,1',4,0,'2020-03-02 00:06:13.017097',NULL);
INSERT INTO "guesses" VALUES('5e5c4de7oz-5J2tEJhXiGv2uTcIMeQ',1,'1,1,2,4',3,0,'2020-03-02 00:07:44.018696',NULL);
INSERT INTO "guesses" VALUES('5e5c4e57InDExzhp0dlRxdCLOiRfbg',1,'2,1',2,0,'2020-03-02 00:07:58.018942',NULL);
INSERT INTO "guesses" VALUES('5e5c4e57PL7nTRuGQExCq-mH0ym1lQ',1,'1,2',2,0,'2020-03-02 00:07:58.018942',NULL);
INSERT INTO "guesses" VALUES('5e5c4e57h8cMiA9aAeP2nbCajUfNNg',1,'1,1',2,0,'2020-03-02 00:07:58.018942',NULL);
INSERT INTO "guesses" VALUES('5e5c4e57lclyBzaIWSr7ryoTwMx3yw',1,'2,2',2,0,'2020-03-02 00:07:58.018942',NULL);
INSERT INTO "guesses" VALUES('5e5c4e7aANQWlZ2uA83xu108DSxMCg',1,'1,1,1,6',3,0,'2020-03-02 00:09:22.020418',NULL);
INSERT INTO "guesses" VALUES('5e5c4e7aANQWlZ2uA83xu108DSxMCg',2,'1,2,1,6',2,2,'2020-03-02 00:09:29.020541',NULL);
INSERT INTO "guesses" VALUES('5e5c4e7aANQWlZ2uA83xu108DSxMCg',3,'2,1,1,6',4,0,'2020-03-02 00:09:36.020664',NULL);
INSERT INTO "guesses" VALUES('5e5c4e88Suce3jiyDOnfy2UATn9uAw',1,'1,1,1,6',3,0,'2020-03-02 00:09:43.020787',NULL);
INSERT INTO "guesses" VALUES('5e5c4e88Suce3jiyDOnfy2UATn9uAw',2,'2,1,1,6',4,0,'2020-03-02 00:09:50.020910',NULL);
INSERT INTO "guesses" VALUES('5e5c4e96XPenrZX50HBk7_h70sfxww',1,'2,1,1,6',4,0,'2020-03-02 01:09:57.021033',NULL);
INSERT INTO "guesses" VALUES('5e5c5cf3MwC4O1aNX474Wbv7EEKz8Q',1,'1,1,1,4',3,0,'2020-03-02 01:10:25.021525',NULL);
INSERT INTO "guesses" VALUES('5e5c5cf3MwC4O1aNX474Wbv7EEKz8Q',2,'2,1,1,4',4,0,'2020-03-02 01:10:32.021648',NULL);
INSERT INTO "guesses" VALUES('5e5c5d0fdqv-VCPZ9lPWYVN5s3PufA',1,'1,1,1,4',3,0,'2020-03-02 01:10:53.022017',NULL);
INSERT INTO "guesses" VALUES('5e5c5d47KsIBaIvI0Pe4xh84D3gOPg',1,'1,1,1,6,6',4,0,'2020-03-02 01:11:49.023001',NULL);
INSERT INTO "guesses" VALUES('5e5c5d47KsIBaIvI0Pe4xh84D3gOPg',2,'1,6,1,6,6',5,0,'2020-03-02 01:11:56.023124',NULL);
INSERT INTO "guesses" VALUES('5e5c5d63hMcWCVpd2m_e0HBw6505Ig',1,'1,1,1,6,6',4,0,'2020-03-02 01:12:17.023493',NULL);
INSERT INTO "guesses" VALUES('5e5c5defYFgPa9mN68F1MpJwsX0lYQ',1,'1,1,1,3',3,0,'2020-03-02 01:14:37.025953',2);
INSERT INTO "guesses" VALUES('5e5c5defYFgPa9mN68F1MpJwsX0lYQ',2,'1,5,1,3',4,0,'2020-03-02 01:14:51.026199',2);
INSERT INTO "guesses" VALUES('5e5c5e19EB5QN2itmNsdy_CZg1LRvQ',1,'1,1,5,5',3,0,'2020-03-02 01:15:19.026691',1);
INSERT INTO "guesses" VALUES('5e5c5e4aTNi2h_o0gNj4hBmtOhf6NQ',1,'1,1,3,2',2,0,'2020-03-02 01:16:08.027552',2);
INSERT INTO "guesses" VALUES('5e5c5e4aTNi2h_o0gNj4hBmtOhf6NQ',2,'2,5,3,2',4,0,'2020-03-02 01:16:22.027798',2);
INSERT INTO "guesses" VALUES('5e5c5e743oCCNsyz11g6IePx0RQiBw',1,'5,2,6,2',4,0,'2020-03-02 01:16:50.028290',1);
INSERT INTO "guesses" VALUES('5e5c5e90pW4VJvbQsObqk0sqrQYv9w',1,'1,1,1,4',3,0,'2020-03-02 01:17:18.028782',2);
INSERT INTO "guesses" VALUES('5e5c7af6bB0tnQrRS90dzFLMn_-A5A',1,'1,1,4,1',2,0,'2020-03-02 03:18:28.030012',2);
INSERT INTO "guesses" VALUES('5e5c7af6bB0tnQrRS90dzFLMn_-A5A',2,'1,2,4,1',3,0,'2020-03-02 03:18:42.030258',2);
INSERT INTO "guesses" VALUES('5e5c7af6bB0tnQrRS90dzFLMn_-A5A',3,'1,3,4,1',2,0,'2020-03-02 03:18:56.030504',2);
INSERT INTO "guesses" VALUES('5e5c7af6bB0tnQrRS90dzFLMn_-A5A',4,'1,4,4,1',2,0,'2020-03-02 03:19:10.030750',2);
INSERT INTO "guesses" VALUES('5e5c7af6bB0tnQrRS90dzFLMn_-A5A',5,'6,2,4,1',4,0,'2020-03-02 03:19:24.030996',2);
INSERT INTO "guesses" VALUES('5e5c7b4av9_T5iN6PDrOvFiQEVgm8g',1,'1,1,4,5',3,0,'2020-03-02 03:19:52.031488',1);
INSERT INTO "guesses" VALUES('5e5c7b4av9_T5iN6PDrOvFiQEVgm8g',2,'1,2,4,5',3,0,'2020-03-02 03:20:06.031734',1);
INSERT INTO "guesses" VALUES('5e5c7b4av9_T5iN6PDrOvFiQEVgm8g',3,'1,3,4,5',3,0,'2020-03-02 03:20:20.031980',1);
INSERT INTO "guesses" VALUES('5e5c7b4av9_T5iN6PDrOvFiQEVgm8g',4,'1,5,4,5',4,0,'2020-03-02 03:20:34.032226',1);
INSERT INTO "guesses" VALUES('5e5c7ba5gWZ-zJ38uT4HoSUI1xxo9w',1,'1,2,3,4',4,0,'2020-03-02 03:21:23.033087',2);
INSERT INTO "guesses" VALUES('5e5c7bf9hJIABgJ5RrZV9IjQjoBFAA',1,'1,1,6,1',3,0,'2020-03-02 03:22:47.034563',2);
INSERT INTO "guesses" VALUES('5e5c7bf9hJIABgJ5RrZV9IjQjoBFAA',2,'3,1,6,1',4,0,'2020-03-02 03:23:01.034809',2);
INSERT INTO "guesses" VALUES('5e5c7c23iZHQTmyCcg9cYsxw6DqPKQ',1,'1,1,1,3',3,0,'2020-03-02 03:23:29.035301',1);
INSERT INTO "guesses" VALUES('5e5c7c23iZHQTmyCcg9cYsxw6DqPKQ',2,'1,2,1,3',2,2,'2020-03-02 03:23:43.035547',1);
INSERT INTO "guesses" VALUES('5e5c7c23iZHQTmyCcg9cYsxw6DqPKQ',3,'2,1,1,3',4,0,'2020-03-02 03:23:57.035793',1);
INSERT INTO "guesses" VALUES('5e5c7c69ua-nmrQz5cuormLAkALNAQ',1,'1,1,2,3',1,0,'2020-03-02 03:24:39.036531',2);
INSERT INTO "guesses" VALUES('5e5c7c69ua-nmrQz5cuormLAkALNAQ',2,'1,4,4,5',1,1,'2020-03-02 03:24:53.036777',2);
INSERT INTO "guesses" VALUES('5e5c7c69ua-nmrQz5cuormLAkALNAQ',3,'6,1,6,5',1,1,'2020-03-02 03:25:07.037023',2);
INSERT INTO "guesses" VALUES('5e5c7c69ua-nmrQz5cuormLAkALNAQ',4,'5,4,6,3',1,3,'2020-03-02 03:25:21.037269',2);
INSERT INTO "guesses" VALUES('5e5c7c69ua-nmrQz5cuormLAkALNAQ',5,'6,5,4,3',4,0,'2020-03-02 03:25:35.037515',2);
INSERT INTO "guesses" VALUES('5e5c7cbdtvpfLi2i5YHi4X-QpwBkiw',1,'4,2,2,6',4,0,'2020-03-02 03:25:56.037884',1);
INSERT INTO "guesses" VALUES('5e5c7ce72JQhjx95h7ppzEo-U4FCbQ',1,'1,2,3,4',4,0,'2020-03-02 03:26:45.038745',2);
INSERT INTO "guesses" VALUES('5e5c7d03YqmwOlynUGXx_fRJknaNjg',1,'1,1,2,2',0,0,'2020-03-02 03:27:13.039237',1);
INSERT INTO "guesses" VALUES('5e5c7d3b8EbLdtJu-4c5hlRLquuViQ',1,'1,3,1,3',4,0,'2020-03-02 03:28:09.040221',2);
INSERT INTO "guesses" VALUES('5e5c7d57zxg-X4f9_2E4_onHAqgwYw',1,'1,1,5,4',2,0,'2020-03-02 03:28:37.040713',1);
INSERT INTO "guesses" VALUES('5e5c7d57zxg-X4f9_2E4_onHAqgwYw',2,'1,2,5,4',2,0,'2020-03-02 03:28:51.040959',1);
INSERT INTO "guesses" VALUES('5e5c7d57zxg-X4f9_2E4_onHAqgwYw',3,'1,3,5,4',2,1,'2020-03-02 03:29:05.041205',1);
INSERT INTO "guesses" VALUES('5e5c7d57zxg-X4f9_2E4_onHAqgwYw',4,'1,4,5,4',2,0,'2020-03-02 03:29:19.041451',1);
INSERT INTO "guesses" VALUES('5e5c7d57zxg-X4f9_2E4_onHAqgwYw',5,'1,5,5,4',2,0,'2020-03-02 03:29:33.041697',1);
INSERT INTO "guesses" VALUES('5e5c7dc79WWfEbdoeff0Uc8v5Zr9cw',1,'1,1,1,1',2,0,'2020-03-02 03:30:29.042681',2);
INSERT INTO "guesses" VALUES('5e5c7dc79WWfEbdoeff0Uc8v5Zr9cw',2,'4,6,1,1',4,0,'2020-03-02 03:30:43.042927',2);
INSERT INTO "guesses" VALUES('5e5c7df1tIgCtUfS9trrUPCYZ5_tbA',1,'1,1,2,2',2,0,'2020-03-02 03:31:11.043419',1);
INSERT INTO "guesses" VALUES('5e5c7df1tIgCtUfS9trrUPCYZ5_tbA',2,'1,2,2,2',2,0,'2020-03-02 03:31:25.043665',1);
INSERT INTO "guesses" VALUES('5e5c7df1tIgCtUfS9trrUPCYZ5_tbA',3,'5,3,2,2',4,0,'2020-03-02 03:31:39.043911',1);
INSERT INTO "guesses" VALUES('5e5c7e45Xbl8Y0FlmZgsVD6HjKfTAA',1,'1,1,6,6',3,0,'2020-03-02 03:32:35.044895',2);
INSERT INTO "guesses" VALUES('5e5c7e45Xbl8Y0FlmZgsVD6HjKfTAA',2,'1,5,6,6',4,0,'2020-03-02 03:32:49.045141',2);
INSERT INTO "guesses" VALUES('5e5c7ea7FFl5VMXD_Ntv70UN8SDRvQ',1,'1,1,2,6',3,0,'2020-03-02 03:34:13.046617',2);
INSERT INTO "guesses" VALUES('5e5c7ea7FFl5VMXD_Ntv70UN8SDRvQ',2,'1,2,2,6',2,1,'2020-03-02 03:34:27.046863',3);
INSERT INTO "guesses" VALUES('5e5c7ea7FFl5VMXD_Ntv70UN8SDRvQ',3,'1,3,2,6',2,1,'2020-03-02 03:34:41.047109',2);
INSERT INTO "guesses" VALUES('5e5c7ea7FFl5VMXD_Ntv70UN8SDRvQ',4,'1,4,2,6',2,1,'2020-03-02 03:34:55.047355',3);
INSERT INTO "guesses" VALUES('5e5c7ea7FFl5VMXD_Ntv70UN8SDRvQ',5,'1,5,2,6',2,1,'2020-03-02 03:35:09.047601',2);
INSERT INTO "guesses" VALUES('5e5c7ea7FFl5VMXD_Ntv70UN8SDRvQ',6,'6,1,2,6',4,0,'2020-03-02 03:35:23.047847',3);
INSERT INTO "guesses" VALUES('5e5c7f09KQq1F3OHStxPnuN_TmBXKA',1,'1,1,3,4',3,0,'2020-03-02 03:35:51.048339',3);
INSERT INTO "guesses" VALUES('5e5c7f09KQq1F3OHStxPnuN_TmBXKA',2,'1,6,3,4',4,0,'2020-03-02 03:36:05.048585',1);
INSERT INTO "guesses" VALUES('5e5c7f3aYkElKxGaegeQs9iJfQDVkw',1,'1,1,1,2',3,0,'2020-03-02 03:36:33.049077',1);
INSERT INTO "guesses" VALUES('5e5c7f3aYkElKxGaegeQs9iJfQDVkw',2,'1,2,1,2',2,1,'2020-03-02 03:36:47.049323',2);
INSERT INTO "guesses" VALUES('5e5c7f3aYkElKxGaegeQs9iJfQDVkw',3,'3,1,1,2',4,0,'2020-03-02 03:37:01.049569',1);
INSERT INTO "guesses" VALUES('5e5c7f8eZ9z4XGozK8yEejdsyGS7nw',1,'1,1,2,2',1,1,'2020-03-02 03:38:04.050676',2);
INSERT INTO "guesses" VALUES('5e5c7f8eZ9z4XGozK8yEejdsyGS7nw',2,'1,2,3,4',4,0,'2020-03-02 03:38:18.050922',2);
INSERT INTO "guesses" VALUES('5e5c7fd46mG-8-pBJnkUfqUw68_0Qw',1,'1,1,2,2',1,2,'2020-03-02 03:39:14.051906',2);
INSERT INTO "guesses" VALUES('5e5c8005kLs-pOw6JUhVJJTGmO6mQw',1,'1,1,5,6',2,0,'2020-03-02 03:40:03.052767',2);
INSERT INTO "guesses" VALUES('5e5c8005kLs-pOw6JUhVJJTGmO6mQw',2,'1,2,5,6',2,0,'2020-03-02 03:40:17.053013',2);
INSERT INTO "guesses" VALUES('5e5c8005kLs-pOw6JUhVJJTGmO6mQw',3,'1,3,5,6',2,0,'2020-03-02 03:40:31.053259',2);
INSERT INTO "guesses" VALUES('5e5c8005kLs-pOw6JUhVJJTGmO6mQw',4,'1,4,5,6',3,0,'2020-03-02 03:40:45.053505',2);
INSERT INTO "guesses" VALUES('5e5c8005kLs-pOw6JUhVJJTGmO6mQw',5,'4,4,5,6',4,0,'2020-03-02 03:40:59.053751',2);
INSERT INTO "guesses" VALUES('5e5c8059TBMcqlS7O1U9QWcyolq-CQ',1,'1,1,3,1',2,0,'2020-03-02 03:41:27.054243',1);
INSERT INTO "guesses" VALUES('5e5c808aPUKA6xPsWozM53CetmnWvQ',1,'1,1,4,3',3,0,'2020-03-02 03:42:16.055104',2);
INSERT INTO "guesses" VALUES('5e5c808aPUKA6xPsWozM53CetmnWvQ',2,'1,2,4,3',3,0,'2020-03-02 03:42:30.055350',2);
INSERT INTO "guesses" VALUES('5e5c808aPUKA6xPsWozM53CetmnWvQ',3,'1,6,4,3',4,0,'2020-03-02 03:42:44.055596',2);
INSERT INTO "guesses" VALUES('5e5c80c2K5Ibow76r04KmXFaZPan7A',1,'1,1,4,6',2,0,'2020-03-02 03:43:12.056088',1);
INSERT INTO "guesses" VALUES('5e5c80faNGxFVFklD4APxlOdA3Fo_g',1,'3,4,2,4',1,0,'2020-03-02 03:44:08.057072',2);
INSERT INTO "guesses" VALUES('5e5c80faNGxFVFklD4APxlOdA3Fo_g',2,'2,2,2,1',2,0,'2020-03-02 03:44:22.057318',2);
INSERT INTO "guesses" VALUES('5e5c80faNGxFVFklD4APxlOdA3Fo_g',3,'2,3,2,6',1,1,'2020-03-02 03:44:36.057564',2);
INSERT INTO "guesses" VALUES('5e5c80faNGxFVFklD4APxlOdA3Fo_g',4,'4,2,5,6',0,3,'2020-03-02 03:44:50.057810',2);
INSERT INTO "guesses" VALUES('5e5c80faNGxFVFklD4APxlOdA3Fo_g',5,'2,6,1,4',0,3,'2020-03-02 03:45:04.058056',2);
INSERT INTO "guesses" VALUES('5e5c80faNGxFVFklD4APxlOdA3Fo_g',6,'5,4,2,1',2,1,'2020-03-02 03:45:18.058302',2);
INSERT INTO "guesses" VALUES('5e5c80faNGxFVFklD4APxlOdA3Fo_g',7,'2,4,3,1',1,1,'2020-03-02 03:45:32.058548',2);
INSERT INTO "guesses" VALUES('5e5c80faNGxFVFklD4APxlOdA3Fo_g',8,'3,2,3,6',0,2,'2020-03-02 03:45:46.058794',2);
INSERT INTO "guesses" VALUES('5e5c80faNGxFVFklD4APxlOdA3Fo_g',9,'1,1,6,3',0,2,'2020-03-02 03:46:00.059040',2);
INSERT INTO "guesses" VALUES('5e5c80faNGxFVFklD4APxlOdA3Fo_g',10,'4,3,1,5',0,2,'2020-03-02 03:46:14.059286',2);
INSERT INTO "guesses" VALUES('5e5c81944CIuJhF61uU42LNyb2WzYQ',1,'1,1,4,4',2,0,'2020-03-02 03:46:35.059655',1);
INSERT INTO "guesses" VALUES('5e5c81e1jVM9CNeS2Tr3akrSs8LEnw',1,'1,1,4,2',2,0,'2020-03-02 03:47:59.061131',2);
INSERT INTO "guesses" VALUES('5e5c81e1jVM9CNeS2Tr3akrSs8LEnw',2,'6,3,4,2',4,0,'2020-03-02 03:48:13.061377',3);
INSERT INTO "guesses" VALUES('5e5c8212qx7CXrKu_ni5XRbBXGFgCQ',1,'1,1,2,1',2,0,'2020-03-02 03:48:41.061869',3);
INSERT INTO "guesses" VALUES('5e5c8251JdZ-E7lqh9i-GfyquAhR5A',1,'1,1,6,5',2,0,'2020-03-02 03:49:51.063099',2);
INSERT INTO "guesses" VALUES('5e5c8251JdZ-E7lqh9i-GfyquAhR5A',2,'3,5,6,5',4,0,'2020-03-02 03:50:05.063345',2);
INSERT INTO "guesses" VALUES('5e5c827bBbXKS6Wq_khV8urVsms1Ag',1,'1,1,4,3',3,0,'2020-03-02 03:50:33.063837',1);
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
	finished_at DATETIME, hints BOOLEAN DEFAULT 1 NOT NULL, turn_seconds INTEGER, turn_ends_at DATETIME, ending TEXT, ended_by INTEGER, due_at DATETIME, due_work TEXT, 
	CONSTRAINT pk_matches PRIMARY KEY (id), 
	CONSTRAINT ck_matches_seats CHECK (seats BETWEEN 2 AND 4), 
	CONSTRAINT ck_matches_scoring CHECK (scoring IN ('rounds_won', 'points')), 
	CONSTRAINT ck_matches_status CHECK (status IN ('waiting', 'setting', 'playing', 'finished'))
);
INSERT INTO "matches" VALUES('5e5c5ddaMyEoO-i3VeX8m6s-a2wzTw','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',2,9,'2020-03-02 01:14:02.025338','2020-03-02 03:17:39.029151','2020-03-02 03:17:39.029151',1,NULL,NULL,'abandoned',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c5e35G5D5TWayQZzvoveOhhrXSQ','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',3,11,'2020-03-02 01:15:33.026937','2020-03-02 03:17:46.029274','2020-03-02 03:17:46.029274',1,3600,NULL,'forfeit',2,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c7ae1bhFtRXqv6eJk5eG4yg76ew','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,14,'2020-03-02 03:17:53.029397','2020-03-02 03:20:34.032226','2020-03-02 03:20:34.032226',1,NULL,NULL,'completed',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c7b90JEzCTUgnZ1Xv-9cOUoXyRw','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'points','finished',NULL,7,'2020-03-02 03:20:48.032472','2020-03-02 03:21:51.033579','2020-03-02 03:21:51.033579',1,NULL,NULL,'completed',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c7be4JOG7JM-BLt-gXHbHCwTbSA','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'points','finished',NULL,10,'2020-03-02 03:22:12.033948','2020-03-02 03:23:57.035793','2020-03-02 03:23:57.035793',1,NULL,NULL,'completed',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c7c5bemqGsHTuh5XrOI7ewW7XQg','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'points','finished',NULL,10,'2020-03-02 03:24:11.036039','2020-03-02 03:25:56.037884','2020-03-02 03:25:56.037884',1,NULL,NULL,'completed',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c7cd2xihhh6lVc3n-4OvjuA7iJQ','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',2,8,'2020-03-02 03:26:10.038130','2020-03-02 03:27:27.039483','2020-03-02 03:27:27.039483',1,NULL,NULL,'called_off',1,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c7d26647q_6UGNXYD4NDO59Mj3g','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'points','finished',2,12,'2020-03-02 03:27:34.039606','2020-03-02 03:29:47.041943','2020-03-02 03:29:47.041943',1,NULL,NULL,'called_off',1,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c7db2LsVrTzBF2t2H8PWKZx7NGA','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',NULL,11,'2020-03-02 03:29:54.042066','2020-03-02 03:31:53.044157','2020-03-02 03:31:53.044157',1,3600,NULL,'called_off',2,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c7e300WQficfFK7mJlpmHAjJzmA','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',NULL,7,'2020-03-02 03:32:00.044280','2020-03-02 03:33:03.045387','2020-03-02 03:33:03.045387',1,NULL,NULL,'forfeit',2,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c7e76atAPSj1347LUUNbeAyetQg','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',NULL,3,'2020-03-02 03:33:10.045510','2020-03-02 03:33:24.045756','2020-03-02 03:33:24.045756',1,NULL,NULL,'called_off',1,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c7e8br2W-et8O9PqZxHc948QN8w','classic',4,6,10,NULL,0,'forbidden','classic',3,3,'points','finished',NULL,19,'2020-03-02 03:33:31.045879','2020-03-02 03:37:01.049569','2020-03-02 03:37:01.049569',1,NULL,NULL,'completed',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c7f6bnb-VybVgGsaaHkz287ujxg','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','waiting',NULL,2,'2020-03-02 03:37:15.049815','2020-03-02 03:37:22.049938',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c7f79LZlIDJGhNvO0llqKDvmfJA','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','setting',NULL,6,'2020-03-02 03:37:29.050061','2020-03-02 03:38:18.050922',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c7fb8-jl7HrZayliInI9qoism4g','classic',4,6,10,NULL,0,'forbidden','classic',3,NULL,'points','playing',NULL,6,'2020-03-02 03:38:32.051168','2020-03-02 03:39:14.051906',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c7ff0CdsQBq_Tm9AogcQJ8mKH_Q','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','playing',NULL,11,'2020-03-02 03:39:28.052152','2020-03-02 03:41:27.054243',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c8075tBSb6g4M3K43Qu0GU2l_QQ','classic',4,6,10,NULL,0,'forbidden','classic',2,4,'rounds_won','playing',NULL,9,'2020-03-02 03:41:41.054489','2020-03-02 03:43:12.056088',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c80de6nFUnLIVAZWd8qcxCJc0JA','classic',4,6,10,NULL,0,'forbidden','classic',3,NULL,'rounds_won','waiting',NULL,2,'2020-03-02 03:43:26.056334','2020-03-02 03:43:33.056457',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c80ecZlSDfUSvRTK2LFqbuo5aNA','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','playing',NULL,15,'2020-03-02 03:43:40.056580','2020-03-02 03:46:35.059655',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c81a9RId0uxeM7bW8KR4ONLi2ww','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','playing',NULL,3,'2020-03-02 03:46:49.059901','2020-03-02 03:47:03.060147',NULL,1,NULL,NULL,NULL,NULL,'2020-03-02 03:47:03.060147','move');
INSERT INTO "matches" VALUES('5e5c81c5N5vvpBbTePwaoC8z2-Cq6A','classic',4,6,10,NULL,0,'forbidden','classic',3,NULL,'rounds_won','playing',NULL,10,'2020-03-02 03:47:17.060393','2020-03-02 03:48:41.061869',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c8227L54RPjLtrFkhC6mUrROkCQ','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','setting',NULL,3,'2020-03-02 03:48:55.062115','2020-03-02 03:49:09.062361',NULL,1,30,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES('5e5c823ctZ9S_x1eMUnJUWPp5Q86Ig','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','playing',NULL,8,'2020-03-02 03:49:16.062484','2020-03-02 03:50:33.063837',NULL,1,604800,'2020-03-09 03:50:33.063837',NULL,NULL,'2020-03-09 03:50:33.063837','clock');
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
INSERT INTO "players" VALUES('5e5c4a2fNjQaUZv-B-Wg3BVfNC5aUw','Ada O''Neil','ada o''neil',0,'2020-03-01 23:50:07.000123',NULL,0);
INSERT INTO "players" VALUES('5e5c4a361BfFuEFyAQNLWKj4QhYaGg','名人','名人',0,'2020-03-01 23:50:14.000246',NULL,0);
INSERT INTO "players" VALUES('5e5c4a3dCwcJjvdnUljYdFQAViVRyQ','robot','robot',1,'2020-03-01 23:50:21.000369',NULL,0);
INSERT INTO "players" VALUES('5e5c4a44CSNDf9-6ThjfjOjuV29KUw',NULL,NULL,0,'2020-03-01 23:50:28.000492','2020-03-02 01:13:20.024600',0);
INSERT INTO "players" VALUES('5e5c4a4bAWr8Xny6xhN6p6nzY1KYqw','Guest 3814',NULL,0,'2020-03-01 23:50:35.000615',NULL,1);
INSERT INTO "players" VALUES('5e5c4a52PUc3saT6oP0iGiL-27YlPA','Grace','grace',0,'2020-03-01 23:50:42.000738',NULL,0);
INSERT INTO "players" VALUES('5e5c4a59dTMn2C3cYmJZJp1R5N6JeA',NULL,NULL,0,'2020-03-01 23:50:49.000861','2020-03-02 01:13:55.025215',1);
CREATE TABLE "seats" (
	match_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	player_id TEXT, 
	computer TEXT, 
	forfeited BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (match_id, seat), 
	CONSTRAINT fk_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT ck_seats_seat CHECK (seat BETWEEN 1 AND 4), 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES('5e5c5ddaMyEoO-i3VeX8m6s-a2wzTw',1,'Зоя',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c5ddaMyEoO-i3VeX8m6s-a2wzTw',2,'Player 2',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c5e35G5D5TWayQZzvoveOhhrXSQ',1,'Зоя',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c5e35G5D5TWayQZzvoveOhhrXSQ',2,'Player 2',NULL,NULL,1);
INSERT INTO "seats" VALUES('5e5c7ae1bhFtRXqv6eJk5eG4yg76ew',1,'Зоя',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7ae1bhFtRXqv6eJk5eG4yg76ew',2,'Player 2',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7b90JEzCTUgnZ1Xv-9cOUoXyRw',1,'Зоя',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7b90JEzCTUgnZ1Xv-9cOUoXyRw',2,'Player 2',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7be4JOG7JM-BLt-gXHbHCwTbSA',1,'Player 1','5e5c4a2fNjQaUZv-B-Wg3BVfNC5aUw',NULL,0);
INSERT INTO "seats" VALUES('5e5c7be4JOG7JM-BLt-gXHbHCwTbSA',2,'Player 2','5e5c4a4bAWr8Xny6xhN6p6nzY1KYqw',NULL,0);
INSERT INTO "seats" VALUES('5e5c7c5bemqGsHTuh5XrOI7ewW7XQg',2,'Computer (best)',NULL,'best',0);
INSERT INTO "seats" VALUES('5e5c7c5bemqGsHTuh5XrOI7ewW7XQg',1,'Зоя',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7cd2xihhh6lVc3n-4OvjuA7iJQ',1,'Зоя',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7cd2xihhh6lVc3n-4OvjuA7iJQ',2,'Player 2',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7d26647q_6UGNXYD4NDO59Mj3g',1,'Зоя',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7d26647q_6UGNXYD4NDO59Mj3g',2,'Player 2',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7db2LsVrTzBF2t2H8PWKZx7NGA',1,'Зоя',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7db2LsVrTzBF2t2H8PWKZx7NGA',2,'Player 2',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7e300WQficfFK7mJlpmHAjJzmA',1,'Зоя',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7e300WQficfFK7mJlpmHAjJzmA',2,'Player 2',NULL,NULL,1);
INSERT INTO "seats" VALUES('5e5c7e76atAPSj1347LUUNbeAyetQg',1,'Зоя',NULL,NULL,1);
INSERT INTO "seats" VALUES('5e5c7e8br2W-et8O9PqZxHc948QN8w',1,'Зоя',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7e8br2W-et8O9PqZxHc948QN8w',2,'Player 2',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7e8br2W-et8O9PqZxHc948QN8w',3,'Player 3',NULL,'normal',1);
INSERT INTO "seats" VALUES('5e5c7f6bnb-VybVgGsaaHkz287ujxg',1,'Зоя',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7f79LZlIDJGhNvO0llqKDvmfJA',1,'Зоя',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7f79LZlIDJGhNvO0llqKDvmfJA',2,'Player 2',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7fb8-jl7HrZayliInI9qoism4g',1,'Зоя',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7fb8-jl7HrZayliInI9qoism4g',2,'Player 2',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7fb8-jl7HrZayliInI9qoism4g',3,'Player 3',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7ff0CdsQBq_Tm9AogcQJ8mKH_Q',1,'Зоя',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c7ff0CdsQBq_Tm9AogcQJ8mKH_Q',2,'Player 2',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c8075tBSb6g4M3K43Qu0GU2l_QQ',1,'Player 1','5e5c4a4bAWr8Xny6xhN6p6nzY1KYqw',NULL,0);
INSERT INTO "seats" VALUES('5e5c8075tBSb6g4M3K43Qu0GU2l_QQ',2,'Player 2','5e5c4a2fNjQaUZv-B-Wg3BVfNC5aUw',NULL,0);
INSERT INTO "seats" VALUES('5e5c80de6nFUnLIVAZWd8qcxCJc0JA',3,'Computer (normal)',NULL,'normal',0);
INSERT INTO "seats" VALUES('5e5c80de6nFUnLIVAZWd8qcxCJc0JA',1,'Зоя',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c80ecZlSDfUSvRTK2LFqbuo5aNA',2,'Computer (easy)',NULL,'easy',0);
INSERT INTO "seats" VALUES('5e5c80ecZlSDfUSvRTK2LFqbuo5aNA',1,'Зоя',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c81a9RId0uxeM7bW8KR4ONLi2ww',2,'Computer (best)',NULL,'best',0);
INSERT INTO "seats" VALUES('5e5c81a9RId0uxeM7bW8KR4ONLi2ww',1,'Зоя',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c81c5N5vvpBbTePwaoC8z2-Cq6A',1,'Зоя',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c81c5N5vvpBbTePwaoC8z2-Cq6A',2,'Player 2',NULL,'normal',1);
INSERT INTO "seats" VALUES('5e5c81c5N5vvpBbTePwaoC8z2-Cq6A',3,'Player 3',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c8227L54RPjLtrFkhC6mUrROkCQ',1,'Зоя',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c8227L54RPjLtrFkhC6mUrROkCQ',2,'Player 2',NULL,NULL,0);
INSERT INTO "seats" VALUES('5e5c823ctZ9S_x1eMUnJUWPp5Q86Ig',1,'Player 1','5e5c4a2fNjQaUZv-B-Wg3BVfNC5aUw',NULL,0);
INSERT INTO "seats" VALUES('5e5c823ctZ9S_x1eMUnJUWPp5Q86Ig',2,'Player 2',NULL,NULL,0);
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
INSERT INTO "standings" VALUES('5e5c4a4bAWr8Xny6xhN6p6nzY1KYqw','classic',0,1,4,4,0);
INSERT INTO "standings" VALUES('5e5c4a52PUc3saT6oP0iGiL-27YlPA','classic',0,1,4,4,1);
INSERT INTO "standings" VALUES('5e5c4a2fNjQaUZv-B-Wg3BVfNC5aUw','classic',0,2,5,2,1);
INSERT INTO "standings" VALUES('5e5c4a361BfFuEFyAQNLWKj4QhYaGg','classic',0,1,2,2,1);
INSERT INTO "standings" VALUES('5e5c4a3dCwcJjvdnUljYdFQAViVRyQ','classic',1,1,1,1,1);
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
INSERT INTO "tokens" VALUES('5f26fceaad79da6c6b986641adf7c02ef968372d975b8630f1b9b6b3179b6a63','5e5c4a2fNjQaUZv-B-Wg3BVfNC5aUw',NULL,NULL);
INSERT INTO "tokens" VALUES('85ac468810f53a661dff6521da055e68e4758beacede3754562b52cf6c7310ef','5e5c4a361BfFuEFyAQNLWKj4QhYaGg',NULL,NULL);
INSERT INTO "tokens" VALUES('49b08f4a28f955db0f4d7f3ae3e63d4954603a6b03b1583bc510d61e10c3a1cc','5e5c4a3dCwcJjvdnUljYdFQAViVRyQ',NULL,NULL);
INSERT INTO "tokens" VALUES('a9bcb919f309ab48582bdc16db4f7898c41be31793e647c8b638a088b760f504','5e5c4a4bAWr8Xny6xhN6p6nzY1KYqw',NULL,NULL);
INSERT INTO "tokens" VALUES('adb8aa45c82e72f5fad297dae198af3eacdec3e00fb0155da5f209906e3d2d0a','5e5c4a52PUc3saT6oP0iGiL-27YlPA',NULL,NULL);
INSERT INTO "tokens" VALUES('55b67e8c8d812a334eed2caeccf3f864946e914f674d1d8352f3bac7f242eda7',NULL,'5e5c5ddaMyEoO-i3VeX8m6s-a2wzTw',1);
INSERT INTO "tokens" VALUES('80a2bd9fd412ef066169d99be18e4beb7da44ca841a227d2b6a17df0170ac1e4',NULL,'5e5c5ddaMyEoO-i3VeX8m6s-a2wzTw',2);
INSERT INTO "tokens" VALUES('992e8b3f7fd1730cb37a2ccd1e8745106b1643d6b8a1b9399b31d9db7c2c9c8b',NULL,'5e5c5e35G5D5TWayQZzvoveOhhrXSQ',1);
INSERT INTO "tokens" VALUES('6c06c2edad20820e20a0652f3caece15f55f16010421e223a7c73b896b786e67',NULL,'5e5c5e35G5D5TWayQZzvoveOhhrXSQ',2);
INSERT INTO "tokens" VALUES('c130f666f7083bcb1719d547096fc4f4cce0beb0838de8f55771a77a8557325e',NULL,'5e5c7ae1bhFtRXqv6eJk5eG4yg76ew',1);
INSERT INTO "tokens" VALUES('e7fee88824630a2e5285efa245f7e8613142f04f9429888020fe55d84ba005b5',NULL,'5e5c7ae1bhFtRXqv6eJk5eG4yg76ew',2);
INSERT INTO "tokens" VALUES('ef260e9217004995c97a14fdcc349d7b2fdbc0c099af9f7e3c9090fa158f03e6',NULL,'5e5c7b90JEzCTUgnZ1Xv-9cOUoXyRw',1);
INSERT INTO "tokens" VALUES('4d97b04a32316550a01c6e162739f4906078d87f302bf94626d650b6f451bed4',NULL,'5e5c7b90JEzCTUgnZ1Xv-9cOUoXyRw',2);
INSERT INTO "tokens" VALUES('caa139ac1e58fba0c1e5e1c4dad8fa81506190c74a8f3cead48404d84e285d67',NULL,'5e5c7c5bemqGsHTuh5XrOI7ewW7XQg',1);
INSERT INTO "tokens" VALUES('b3940db0ab67fabb64dab7df5f5a07f83b68a9f52074d05379708bd87a9f2946',NULL,'5e5c7cd2xihhh6lVc3n-4OvjuA7iJQ',1);
INSERT INTO "tokens" VALUES('9717062776c76a90f8ae7adf07ac398f296b9cf1f2efd4174935b8e983514840',NULL,'5e5c7cd2xihhh6lVc3n-4OvjuA7iJQ',2);
INSERT INTO "tokens" VALUES('b2eb3bac8e1b87087d92a5527753ddc9322741ef9aa68b10613a83e658bee483',NULL,'5e5c7d26647q_6UGNXYD4NDO59Mj3g',1);
INSERT INTO "tokens" VALUES('e28ca6dc9858348302355489530f9948313315866876d0f031c14378529059c1',NULL,'5e5c7d26647q_6UGNXYD4NDO59Mj3g',2);
INSERT INTO "tokens" VALUES('8b3871a67879d0db97c5cfb79beaa72b5b570748c2073f459021fff0428fbd62',NULL,'5e5c7db2LsVrTzBF2t2H8PWKZx7NGA',1);
INSERT INTO "tokens" VALUES('a811ad961b6913f8e3174ba1e894d81932c024f21461179a306bda3b0abce7c7',NULL,'5e5c7db2LsVrTzBF2t2H8PWKZx7NGA',2);
INSERT INTO "tokens" VALUES('4e974f932ea652c2f50cd1f92a0c77eeb7432f04ff9e561c3d4a9830f4915a9e',NULL,'5e5c7e300WQficfFK7mJlpmHAjJzmA',1);
INSERT INTO "tokens" VALUES('e3517299f0fa6fbd6b10a6e567832935bb11768bb7fac3d78ed713df75beab10',NULL,'5e5c7e300WQficfFK7mJlpmHAjJzmA',2);
INSERT INTO "tokens" VALUES('8c063a914a7bc05b58048e97c904ab0ea37a6445252f99f782d5696209f2649f',NULL,'5e5c7e76atAPSj1347LUUNbeAyetQg',1);
INSERT INTO "tokens" VALUES('d047551cfd0df497eeaec35c2418a37d4b5e3c85aeeb5417a659f5cd2bb71aa8',NULL,'5e5c7e8br2W-et8O9PqZxHc948QN8w',1);
INSERT INTO "tokens" VALUES('e98daa887b082f320124d4b010ebf1f13554a9c0b07440ada317730f290240c7',NULL,'5e5c7e8br2W-et8O9PqZxHc948QN8w',2);
INSERT INTO "tokens" VALUES('0deac118940f36ed3cd3fa0ad6a3cf5991e9c4196e7bf0cbe3e94c4f55ca7e98',NULL,'5e5c7e8br2W-et8O9PqZxHc948QN8w',3);
INSERT INTO "tokens" VALUES('c031eb5f463711fc087b4e3bf38d698622f630c3356225d95a7a29b15f08931b',NULL,'5e5c7f6bnb-VybVgGsaaHkz287ujxg',1);
INSERT INTO "tokens" VALUES('54f24c23d49664de576a3c47d834e0d6cc3395cf063506953aded9b5d7cfeb2a',NULL,'5e5c7f79LZlIDJGhNvO0llqKDvmfJA',1);
INSERT INTO "tokens" VALUES('31a048a3c4368277b6d019d5fc83ee7d2f645d62b757767e7d592ac81ba0359d',NULL,'5e5c7f79LZlIDJGhNvO0llqKDvmfJA',2);
INSERT INTO "tokens" VALUES('9e30598bea4bd96f7a40f5becde7c51bc26c23f0dcb09487017a4457994ae820',NULL,'5e5c7fb8-jl7HrZayliInI9qoism4g',1);
INSERT INTO "tokens" VALUES('49d0a11eab15e77f142b674f9f61bf8f43a1811c0108f15349b20046110854ca',NULL,'5e5c7fb8-jl7HrZayliInI9qoism4g',2);
INSERT INTO "tokens" VALUES('fce77ea10f43b3c128526acf21b13c723d758489e400246c1588cbca786ee8b2',NULL,'5e5c7fb8-jl7HrZayliInI9qoism4g',3);
INSERT INTO "tokens" VALUES('9856ecd184416c611aa3eff3b6f6dd75f806af60621b8bdd6432cefe7157751a',NULL,'5e5c7ff0CdsQBq_Tm9AogcQJ8mKH_Q',1);
INSERT INTO "tokens" VALUES('c50f5b96ef115b442ba909f988de471e9e8cee0929f04691e60a661724fbf741',NULL,'5e5c7ff0CdsQBq_Tm9AogcQJ8mKH_Q',2);
INSERT INTO "tokens" VALUES('a1a5248693214d6c6088edbd0f118e2c00b894f74c8655d951c795d6869d5666',NULL,'5e5c80de6nFUnLIVAZWd8qcxCJc0JA',1);
INSERT INTO "tokens" VALUES('4053695e56964aed2b37f8f4c25fb1ede0cae7757cd7092955b9d866bdfc13bd',NULL,'5e5c80ecZlSDfUSvRTK2LFqbuo5aNA',1);
INSERT INTO "tokens" VALUES('a9bfd64c662814bc0e502e021beec3da9467c257d45b0f0de252ffec0e560de3',NULL,'5e5c81a9RId0uxeM7bW8KR4ONLi2ww',1);
INSERT INTO "tokens" VALUES('ab5ad8cb402bc984a3e918852a38dc7a8281ffa916f8465d9e379dec32b55404',NULL,'5e5c81c5N5vvpBbTePwaoC8z2-Cq6A',1);
INSERT INTO "tokens" VALUES('402792175ebb3e331e2383fed0f0eecddddc7a6639ebb6a86e3f348039f0cb3a',NULL,'5e5c81c5N5vvpBbTePwaoC8z2-Cq6A',2);
INSERT INTO "tokens" VALUES('7c849fd7d0ce81124e810f4374841ef76c76ea1842ffa8c18f00a2c89e308267',NULL,'5e5c81c5N5vvpBbTePwaoC8z2-Cq6A',3);
INSERT INTO "tokens" VALUES('db9440bac4fbebf9116449356cc2eda0bb228fce1e0b758240fe8d6daa492c87',NULL,'5e5c8227L54RPjLtrFkhC6mUrROkCQ',1);
INSERT INTO "tokens" VALUES('ba52f8f4a5ce4dc969dd6fa426bfc5ece67a16488deca717eb26a76b6da41841',NULL,'5e5c8227L54RPjLtrFkhC6mUrROkCQ',2);
INSERT INTO "tokens" VALUES('c7778961753cd526895b6d6ad267aa5776d2aec043a5cb47ebde96c4d903d307',NULL,'5e5c823ctZ9S_x1eMUnJUWPp5Q86Ig',2);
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
	created_at DATETIME NOT NULL, hints BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_trials PRIMARY KEY (id), 
	CONSTRAINT fk_trials_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "trials" VALUES('5e5c4de7UvaNuIV9gc0X9SNAnM93vA','classic',4,6,10,NULL,0,'forbidden','classic','試 1',0,'5e5c4a3dCwcJjvdnUljYdFQAViVRyQ','2020-03-02 00:05:59.016851',1);
INSERT INTO "trials" VALUES('5e5c4e570SrX3rAEYRFWPZHDZ740pw','custom',2,2,10,NULL,0,'forbidden','classic',NULL,1,NULL,'2020-03-02 00:07:51.018819',1);
INSERT INTO "trials" VALUES('5e5c4e659TXUF7lhk032G6tlUxQYXA','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a3dCwcJjvdnUljYdFQAViVRyQ','2020-03-02 00:08:05.019065',0);
INSERT INTO "trials" VALUES('5e5c5da2htTPW9jmbVqiuyl8Lnhhzg','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a44CSNDf9-6ThjfjOjuV29KUw','2020-03-02 01:13:06.024354',1);
INSERT INTO "trials" VALUES('5e5c5dc597IpgfdB-oJ6UT6Q2PjKrw','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a59dTMn2C3cYmJZJp1R5N6JeA','2020-03-02 01:13:41.024969',1);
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
CREATE INDEX ix_games_in_play ON games (player_id, created_at, id) WHERE player_id IS NOT NULL AND status = 'playing';
CREATE INDEX ix_games_history ON games (player_id, created_at, id) WHERE player_id IS NOT NULL AND mode <> 'trial';
CREATE INDEX ix_games_player_mode ON games (player_id, mode, created_at, id) WHERE player_id IS NOT NULL;
CREATE INDEX ix_games_restarts ON games (restarted_from) WHERE restarted_from IS NOT NULL;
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
CREATE VIEW daily_activity AS 
        SELECT date(g.created_at) AS day, g.mode, count(*) AS games, count(CASE WHEN g.status = 'playing' THEN 1 END) AS playing, count(CASE WHEN g.status = 'won' THEN 1 END) AS won, count(CASE WHEN g.status = 'lost' THEN 1 END) AS lost, count(CASE WHEN g.status = 'resigned' THEN 1 END) AS resigned, sum(g.guesses_used) AS guesses,
            count(DISTINCT CASE WHEN NOT p.guest THEN p.id END) AS players
        FROM games g LEFT JOIN players p ON p.id = g.player_id GROUP BY 1, 2;
CREATE VIEW player_stats AS 
        SELECT p.id AS player_id, p.name AS player_name, p.bot, g.mode, count(*) AS games, count(CASE WHEN g.status = 'playing' THEN 1 END) AS playing, count(CASE WHEN g.status = 'won' THEN 1 END) AS won, count(CASE WHEN g.status = 'lost' THEN 1 END) AS lost, count(CASE WHEN g.status = 'resigned' THEN 1 END) AS resigned,
            CAST(count(CASE WHEN g.status <> 'playing' AND g.status = 'won' THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS win_rate, CAST(avg(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS float) AS mean_guesses,
            CAST(avg(CASE WHEN g.status = 'won' AND g.ranked THEN g.guesses_used END) AS float) AS ranked_mean_guesses,
            CAST(count(CASE WHEN g.status <> 'playing' AND g.first_hint_after IS NOT NULL THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS hint_rate,
            count(CASE WHEN g.status = 'won' AND g.ranked THEN 1 END) AS ranked_wins, max(g.updated_at) AS last_played_at,
            p.guest
        FROM players p JOIN games g ON g.player_id = p.id GROUP BY p.id, g.mode;
CREATE INDEX ix_matches_due ON matches (due_at, due_work) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX uq_seats_player ON seats (player_id, match_id) WHERE player_id IS NOT NULL;
CREATE VIEW match_summary AS
    SELECT m.id, m.variant, m.status, m.scoring, m.seats,
        (SELECT count(*) FROM seats s WHERE s.match_id = m.id) AS seats_taken,
        m.rounds, count(g.id) AS rounds_started,
        count(CASE WHEN g.status <> 'playing' AND g.round_number <> coalesce(m.unscored_round, 0)
            THEN 1 END) AS rounds_scored,
        count(CASE WHEN g.status = 'won' THEN 1 END) AS rounds_cracked,
        coalesce(sum(g.guesses_used), 0) AS guesses, m.created_at, m.finished_at, m.ending
    FROM matches m LEFT JOIN games g ON g.match_id = m.id GROUP BY m.id;
CREATE INDEX ix_trials_player ON trials (player_id, created_at, id) WHERE player_id IS NOT NULL;
CREATE VIEW game_summary AS 
        SELECT g.id, g.variant, g.mode, g.status,
            g.pegs, g.colors, g.max_guesses, g.max_copies, g.distinct_guesses, g.blanks, g.palette,
            p.name AS player_name, p.bot, g.guesses_used, g.ranked, g.first_hint_after,
            g.restarted_from, g.created_at, g.finished_at, round((julianday(g.finished_at) - julianday(g.created_at)) * 86400, 3) AS seconds_taken,
            CASE WHEN g.status <> 'playing' AND (g.daily_date IS NULL OR g.daily_date < date('now', '-12 hours'))
                AND (g.challenge_id IS NULL OR
                    (SELECT c.closes_at FROM challenges c WHERE c.id = g.challenge_id) <= strftime('%Y-%m-%d %H:%M:%f', 'now'))
                THEN g.secret END AS secret,
            g.secret_source, g.player_id, g.daily_date, g.match_id, g.round_number, g.trial_id,
            g.updated_at, g.challenge_id, p.guest, g.client
        FROM games g LEFT JOIN players p ON p.id = g.player_id;
CREATE VIEW trial_summary AS 
        SELECT t.id, t.label, t.variant, t.exhaustive,
            t.player_id, p.name AS player_name, p.bot, count(g.id) AS games, count(CASE WHEN g.status = 'playing' THEN 1 END) AS playing, count(CASE WHEN g.status = 'won' THEN 1 END) AS won, count(CASE WHEN g.status = 'lost' THEN 1 END) AS lost, count(CASE WHEN g.status = 'resigned' THEN 1 END) AS resigned,
            coalesce(sum(CASE WHEN g.status = 'won' THEN g.guesses_used END), 0) AS total_guesses,
            CAST(avg(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS float) AS mean_guesses, max(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS worst,
            t.created_at, p.guest, count(CASE WHEN g.first_hint_after IS NOT NULL THEN 1 END) AS hinted
        FROM trials t JOIN games g ON g.trial_id = t.id LEFT JOIN players p ON p.id = t.player_id
        GROUP BY t.id, p.id;
CREATE VIEW player_summary AS 
        SELECT p.id AS player_id, p.name AS player_name, p.bot, p.guest, p.created_at, p.deleted_at,
            count(g.id) AS games, count(CASE WHEN g.status = 'playing' THEN 1 END) AS playing, count(CASE WHEN g.status = 'won' THEN 1 END) AS won, count(CASE WHEN g.status = 'lost' THEN 1 END) AS lost, count(CASE WHEN g.status = 'resigned' THEN 1 END) AS resigned, CAST(count(CASE WHEN g.status <> 'playing' AND g.status = 'won' THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS win_rate, CAST(avg(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS float) AS mean_guesses,
    CAST(avg(CASE WHEN g.status = 'won' AND g.ranked THEN g.guesses_used END) AS float) AS ranked_mean_guesses, CAST(count(CASE WHEN g.status <> 'playing' AND g.first_hint_after IS NOT NULL THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS hint_rate, max(g.updated_at) AS last_played_at
        FROM players p LEFT JOIN games g ON g.player_id = p.id AND g.mode <> 'trial'
        GROUP BY p.id;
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
COMMIT;
