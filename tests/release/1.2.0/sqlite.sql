BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0016');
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
INSERT INTO "challenge_wins" VALUES('5e5c4e182n5UqqXLI5--PFhvdaZ8dw','5e5c4e11lAB4ouleu7fTG7ggwh2jhQ',3,42.001,'2020-03-02 00:06:48.017712');
INSERT INTO "challenge_wins" VALUES('5e5c4e1fBnEmOTF62AG844CbIQNLXg','5e5c4e11lAB4ouleu7fTG7ggwh2jhQ',2,49.001,'2020-03-02 00:06:55.017835');
INSERT INTO "challenge_wins" VALUES('5e5c5c75TIap8q_OTuWzwpw4UPGW2w','5e5c5c6epmHNE2ZPqHmMzSLzSMOPgg',2,14.0,'2020-03-02 01:08:05.019065');
INSERT INTO "challenge_wins" VALUES('5e5c5cb4AS1C_n_5sW6xkrXvgxYwuQ','5e5c5cad3pcZWdaImxceFXcK8o9F6A',2,14.0,'2020-03-02 01:09:08.020172');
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
	closes_at DATETIME NOT NULL, leading_zero BOOLEAN DEFAULT 1 NOT NULL, consistent_guesses BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_challenges PRIMARY KEY (id), 
	CONSTRAINT fk_challenges_maker_id FOREIGN KEY(maker_id) REFERENCES players (id)
);
INSERT INTO "challenges" VALUES('5e5c4e11lAB4ouleu7fTG7ggwh2jhQ','classic',4,6,10,NULL,0,'forbidden','classic','5,6,1,1','random',NULL,'5e5c4a59UqZcWDApf0QmGoYwM579Sw',4,12,'2020-03-02 00:06:41.017589','2020-03-02 01:06:41.017589',1,0);
INSERT INTO "challenges" VALUES('5e5c5c6epmHNE2ZPqHmMzSLzSMOPgg','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','chosen','挑戦','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',3,8,'2020-03-02 01:07:58.018942','2020-03-09 01:07:58.018942',1,0);
INSERT INTO "challenges" VALUES('5e5c5cad3pcZWdaImxceFXcK8o9F6A','super',5,8,12,NULL,0,'forbidden','classic','1,7,7,3,2','random',NULL,'5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',3,8,'2020-03-02 01:09:01.020049','2020-04-01 01:09:01.020049',1,0);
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
	closes_at DATETIME NOT NULL, 
	CONSTRAINT pk_contests PRIMARY KEY (id), 
	CONSTRAINT fk_contests_maker_id FOREIGN KEY(maker_id) REFERENCES players (id)
);
INSERT INTO "contests" VALUES('5e5c5d241KFTTiNKv1WBnSQokrlg4Q','classic','forbidden','classic',4,6,10,2,2,7,NULL,0,0,1,1,0,NULL,'5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,'2020-03-02 01:11:00.022140','2020-03-02 01:13:27.024723');
INSERT INTO "contests" VALUES('5e5c5dcc7TwhVmvMMURAVJrEIh_-Cg','classic','forbidden','classic',4,6,10,2,2,7,NULL,0,1,0,1,0,'大会','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',2,'2020-03-02 01:13:48.025092','2020-04-01 01:13:48.025092');
CREATE TABLE dailies (
	date DATE NOT NULL, 
	variant TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	CONSTRAINT pk_dailies PRIMARY KEY (date, variant)
);
INSERT INTO "dailies" VALUES('2020-03-01','classic','1,6,6,2');
INSERT INTO "dailies" VALUES('2020-03-01','super','7,2,8,4,6');
INSERT INTO "dailies" VALUES('2020-03-02','classic','2,6,4,6');
INSERT INTO "dailies" VALUES('2020-02-23','classic','6,6,5,3');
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
INSERT INTO "daily_results" VALUES('5e5c4a2fuK7Nt98lhJHc9ivxE96-VA','2020-03-01','classic',0,1,'won',2,'2020-03-01 23:51:10.001230');
INSERT INTO "daily_results" VALUES('5e5c4a3dArq3nPKxkRShmohANrKpjQ','2020-03-01','classic',1,1,'won',1,'2020-03-01 23:51:24.001476');
INSERT INTO "daily_results" VALUES('5e5c4a4be2VrhyHwYvz6oN01rugqiw','2020-03-01','classic',0,0,'won',3,'2020-03-01 23:54:12.004428');
INSERT INTO "daily_results" VALUES('5e5c4a4be2VrhyHwYvz6oN01rugqiw','2020-03-02','classic',0,0,'won',3,'2020-03-01 23:54:40.004920');
INSERT INTO "daily_results" VALUES('5e5c4a52LBiiPj2IxV6y2GOWZBlNHQ','2020-03-01','classic',0,1,'won',3,'2020-03-01 23:55:36.005904');
INSERT INTO "daily_results" VALUES('5e5c4a59UqZcWDApf0QmGoYwM579Sw','2020-03-01','classic',0,0,'lost',10,'2020-03-01 23:57:00.007380');
INSERT INTO "daily_results" VALUES('5e5c4a52LBiiPj2IxV6y2GOWZBlNHQ','2020-03-02','classic',0,1,'resigned',0,'2020-03-01 23:57:14.007626');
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
	standard_error DOUBLE, 
	CONSTRAINT pk_entries PRIMARY KEY (trial_id), 
	CONSTRAINT fk_entries_trial_id FOREIGN KEY(trial_id) REFERENCES trials (id), 
	CONSTRAINT fk_entries_contest_id FOREIGN KEY(contest_id) REFERENCES contests (id), 
	CONSTRAINT fk_entries_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "entries" VALUES('5e5c5d39VWQf-6fwhit4U-oRSLKoMA','5e5c5d241KFTTiNKv1WBnSQokrlg4Q','5e5c4a3dArq3nPKxkRShmohANrKpjQ',NULL,2,14,130,1,1,0,4.0);
INSERT INTO "entries" VALUES('5e5c5d7fg_MfvSzsI9KC1iQubWB07A','5e5c5d241KFTTiNKv1WBnSQokrlg4Q','5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',NULL,2,3,5,2,0,0,0.5);
INSERT INTO "entries" VALUES('5e5c5de89b1K1qBeBb_5npDn-BIFnw','5e5c5dcc7TwhVmvMMURAVJrEIh_-Cg','5e5c4a3dArq3nPKxkRShmohANrKpjQ',1,2,13,125,1,1,1,4.5);
INSERT INTO "entries" VALUES('5e5c5e3c9H3miPjPxl1E_h4-rcbWTw','5e5c5dcc7TwhVmvMMURAVJrEIh_-Cg','5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',2,2,22,242,0,0,2,0.0);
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
	challenge_id TEXT, hints BOOLEAN DEFAULT 1 NOT NULL, client TEXT, leading_zero BOOLEAN DEFAULT 1 NOT NULL, consistent_guesses BOOLEAN DEFAULT 0 NOT NULL, held BOOLEAN DEFAULT 0 NOT NULL, contest_id TEXT, refusals INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT ck_games_finished_at CHECK ((status = 'playing') = (finished_at IS NULL)), 
	CONSTRAINT ck_games_daily CHECK (mode <> 'daily' OR daily_date IS NOT NULL), 
	CONSTRAINT fk_games_trial_id FOREIGN KEY(trial_id) REFERENCES trials (id), 
	CONSTRAINT fk_games_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT ck_games_guesses_used CHECK (guesses_used BETWEEN 0 AND max_guesses), 
	CONSTRAINT ck_games_secret_source CHECK (secret_source IN ('random', 'seeded', 'chosen')), 
	CONSTRAINT ck_games_status CHECK (status IN ('playing', 'won', 'lost', 'resigned')), 
	CONSTRAINT ck_games_trial CHECK ((mode = 'trial') = (trial_id IS NOT NULL)), 
	CONSTRAINT ck_games_match CHECK ((mode = 'match') = (match_id IS NOT NULL)), 
	CONSTRAINT fk_games_restarted_from FOREIGN KEY(restarted_from) REFERENCES games (id), 
	CONSTRAINT fk_games_challenge_id FOREIGN KEY(challenge_id) REFERENCES challenges (id), 
	CONSTRAINT ck_games_mode CHECK (mode IN ('solo', 'daily', 'match', 'trial', 'challenge')), 
	CONSTRAINT ck_games_challenge CHECK ((mode = 'challenge') = (challenge_id IS NOT NULL))
);
INSERT INTO "games" VALUES('5e5c4a60WPXJFMGASE6k89TI5ReEjA','daily','classic',4,6,10,NULL,0,'forbidden','classic','1,6,6,2','05da53ef341aaca00566960fd82027c0','random','won',2,NULL,1,3,NULL,'2020-03-01 23:50:56.000984','2020-03-01 23:51:10.001230','2020-03-01 23:51:10.001230','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4a75mVyr92zi2c0WA_JwKwkybA','daily','classic',4,6,10,NULL,0,'forbidden','classic','1,6,6,2','2e15cf70e372718cbd49f1dbce9aa004','random','won',1,NULL,1,2,NULL,'2020-03-01 23:51:17.001353','2020-03-01 23:51:24.001476','2020-03-01 23:51:24.001476','5e5c4a3dArq3nPKxkRShmohANrKpjQ','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4a83Fnuo5OQRTdpOowm0i4-kiQ','daily','classic',4,6,10,NULL,0,'forbidden','classic','1,6,6,2','bda2d98f62a00fcf2ae905f533e19406','random','playing',1,NULL,1,2,NULL,'2020-03-01 23:51:31.001599','2020-03-01 23:51:38.001722',NULL,'5e5c4a36Kuuent6ONmSRUIQq_hCQ-A','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4a91FCuM60KL-ss0LqvpropfAw','daily','super',5,8,12,NULL,0,'forbidden','classic','7,2,8,4,6','86487f1727dfe834617e00fab349a373','random','resigned',1,NULL,1,3,NULL,'2020-03-01 23:51:45.001845','2020-03-01 23:51:59.002091','2020-03-01 23:51:59.002091',NULL,'2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4a9fd6X087jeg4CWzQSGyTdo0g','solo','super',5,8,12,NULL,0,'forbidden','classic','7,2,8,4,6','d1c108ebb9d2ca3ae1c0bf08965a467d','random','playing',0,NULL,0,1,'5e5c4a91FCuM60KL-ss0LqvpropfAw','2020-03-01 23:51:59.002091','2020-03-01 23:51:59.002091',NULL,NULL,'2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4aa6p5Legc_D94aQT5AFRv-Vvw','solo','classic',4,6,10,NULL,0,'forbidden','classic','5,2,4,5','90378f35cad9b0d315d12bbf6d089aef','random','won',4,NULL,1,5,NULL,'2020-03-01 23:52:06.002214','2020-03-01 23:52:34.002706','2020-03-01 23:52:34.002706','5e5c4a4be2VrhyHwYvz6oN01rugqiw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4ac9gxC02XSZSfLSs2JICH-pWQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,5,3,2','d2ab66bb49d8c8d95c6456218b60894b','random','won',4,NULL,1,5,NULL,'2020-03-01 23:52:41.002829','2020-03-01 23:53:09.003321','2020-03-01 23:53:09.003321','5e5c4a52LBiiPj2IxV6y2GOWZBlNHQ',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4aecCRRl6PTueSQlexBxiU49yg','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,1,3,1','788af4312df8d0ad031eb640cd67f5b2','random','won',4,NULL,1,5,NULL,'2020-03-01 23:53:16.003444','2020-03-01 23:53:44.003936','2020-03-01 23:53:44.003936','5e5c4a59UqZcWDApf0QmGoYwM579Sw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4b0fHfaDf-A8qe5nQFTbX5l1-A','daily','classic',4,6,10,NULL,0,'forbidden','classic','1,6,6,2','df6a99c6c64c6b88fb4306f8e522cd56','random','won',3,NULL,1,4,NULL,'2020-03-01 23:53:51.004059','2020-03-01 23:54:12.004428','2020-03-01 23:54:12.004428','5e5c4a4be2VrhyHwYvz6oN01rugqiw','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4b2bibW0UJQAMcG4kLpIRl6MPg','daily','classic',4,6,10,NULL,0,'forbidden','classic','2,6,4,6','3b11fd8ecdba29dd22232c5306e9ed6f','random','won',3,NULL,1,4,NULL,'2020-03-01 23:54:19.004551','2020-03-01 23:54:40.004920','2020-03-01 23:54:40.004920','5e5c4a4be2VrhyHwYvz6oN01rugqiw','2020-03-02',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4b47789I3b_rwXHX3FmrEjQBvg','daily','classic',4,6,10,NULL,0,'forbidden','classic','6,6,5,3','01d86d2b9f97d54fc265b112063d2274','random','won',3,NULL,0,4,NULL,'2020-03-01 23:54:47.005043','2020-03-01 23:55:08.005412','2020-03-01 23:55:08.005412','5e5c4a4be2VrhyHwYvz6oN01rugqiw','2020-02-23',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4b63U_K6ahKyKB8wGVbgaM1CMg','daily','classic',4,6,10,NULL,0,'forbidden','classic','1,6,6,2','7b2ac32f8e68f0ac00129c4a998b8a6c','random','won',3,NULL,1,4,NULL,'2020-03-01 23:55:15.005535','2020-03-01 23:55:36.005904','2020-03-01 23:55:36.005904','5e5c4a52LBiiPj2IxV6y2GOWZBlNHQ','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4b7fohJBzk6K1mDhTOodl4llWA','daily','classic',4,6,10,NULL,0,'forbidden','classic','1,6,6,2','880caecef8c00e8fc65bdc4ef43f3afe','random','lost',10,NULL,1,11,NULL,'2020-03-01 23:55:43.006027','2020-03-01 23:57:00.007380','2020-03-01 23:57:00.007380','5e5c4a59UqZcWDApf0QmGoYwM579Sw','2020-03-01',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4bd3hBKb48C3nzh7urdKBU-YUQ','daily','classic',4,6,10,NULL,0,'forbidden','classic','2,6,4,6','86bfb4a175c52a2708298505bdb5ad04','random','resigned',0,NULL,1,2,NULL,'2020-03-01 23:57:07.007503','2020-03-01 23:57:14.007626','2020-03-01 23:57:14.007626','5e5c4a52LBiiPj2IxV6y2GOWZBlNHQ','2020-03-02',NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4be8Qn1a_QlwYw9WCPk4-nMynQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','5,6,1,5','327a3d0fbb6fc5fa5494895ccd184988','random','playing',0,NULL,1,1,NULL,'2020-03-01 23:57:28.007872','2020-03-01 23:57:28.007872',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4befT7xZ_RqE_xDday9GMoMnJQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','6,5,4,4','b7d855798b5a088c7ede9677d122aa96','random','playing',1,NULL,1,2,NULL,'2020-03-01 23:57:35.007995','2020-03-01 23:57:42.008118',NULL,'5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4bfdx_q6Wroiv0zuFJrTuIqgsQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','4,5,3,1','84d297ad23fa0bdd61c120b495de9213','random','lost',10,NULL,1,11,NULL,'2020-03-01 23:57:49.008241','2020-03-01 23:59:06.009594','2020-03-01 23:59:06.009594','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4c512jCsHZ3p6-huIka-j1nj9Q','solo','classic',4,6,10,NULL,0,'forbidden','classic','6,5,4,3','017e8a57054da0df1702effb0f99ae83','chosen','resigned',0,NULL,0,2,NULL,'2020-03-01 23:59:13.009717','2020-03-01 23:59:20.009840','2020-03-01 23:59:20.009840',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4c66zSnTIiv-XxhZT3IMZESuxg','solo','classic',4,6,10,NULL,0,'forbidden','classic','3,6,4,3','2e1c33cd8a3e94dfe5e67c1c6e629093','seeded','won',2,NULL,0,3,NULL,'2020-03-01 23:59:34.010086','2020-03-01 23:59:48.010332','2020-03-01 23:59:48.010332',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4c7bxv03Yoyadi3X50K5kfKG9Q','solo','classic',4,6,10,NULL,0,'forbidden','classic','1,4,5,1','1b9cd269f5eb4ae067baa2d6035d14da','random','playing',1,1,0,3,NULL,'2020-03-01 23:59:55.010455','2020-03-02 00:00:16.010824',NULL,'5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4c97QdXEQjPos1pv9NwLerznoQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,3,1,4','64e368ba7a0e88286042b01e7d448eae','random','resigned',1,NULL,1,3,NULL,'2020-03-02 00:00:23.010947','2020-03-02 00:00:37.011193','2020-03-02 00:00:37.011193','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4ca5qbE5NGFttbKetV38tQf8Kw','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,3,1,4','2df5f5f99ee3918da763584603708864','random','playing',0,NULL,0,1,'5e5c4c97QdXEQjPos1pv9NwLerznoQ','2020-03-02 00:00:37.011193','2020-03-02 00:00:37.011193',NULL,'5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4cac7IzzPA-iRGs5ojm-DAFSog','solo','custom',4,6,10,NULL,0,'partial','classic','1,2,3,4','3e53b4a2d1da3d49066fda63e3ebcaa0','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 00:00:44.011316','2020-03-02 00:00:51.011439',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4cbaxiv9fcFXdGhDlrXy9H-1Yg','solo','custom',4,6,10,NULL,0,'color','classic','1,_,3,3','43562af09f82ae546e1aa308a6a57dc0','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 00:00:58.011562','2020-03-02 00:01:05.011685',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4cc8E8ez9c2RLb7UQleIG4zWkw','solo','bulls-and-cows',4,10,10,1,1,'forbidden','digits','0,1,2,3','e4b92e607416e434311324292cd38b55','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 00:01:12.011808','2020-03-02 00:01:19.011931',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4cd6jr2vkcNRqv1dRs1nl324cg','solo','bulls-and-cows-no-leading-zero',4,10,10,1,1,'forbidden','digits','1,0,2,3','311d8dbc20585a317ece1aca4dcffff5','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 00:01:26.012054','2020-03-02 00:01:33.012177',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',0,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4ce4gNv2Y4o7NgWV2PfTbGiQ5g','solo','baseball',3,9,10,1,1,'forbidden','numbers','1,5,9','d597abb6506b49985d603f30285d9ea0','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 00:01:40.012300','2020-03-02 00:01:47.012423',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4cf2e-RBVB6n9O7-sDVnSUAJ8Q','solo','custom',3,4,2,2,0,'forbidden','symbols','1,1,2','8d393671ecc65f718f5a1013f0ee915c','chosen','won',2,NULL,0,3,NULL,'2020-03-02 00:01:54.012546','2020-03-02 00:02:08.012792','2020-03-02 00:02:08.012792',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4d07oKxLb7WIMX2zXE0RHK-kEQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','1,5,1,4','e4d0ba54d1c2e57c852f141383d1f0a7','random','playing',0,NULL,1,1,NULL,'2020-03-02 00:02:15.012915','2020-03-02 00:02:15.012915',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'https://a.example',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4d0eV25Zog7iPq6hwWoubhpzMQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','3,5,1,1','ee5f22a5d2803d22f2bba49502ad9fab','random','playing',0,NULL,1,1,NULL,'2020-03-02 00:02:22.013038','2020-03-02 00:02:22.013038',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'curl',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4d152YJFl9-pkI64yu5TPGiUdA','solo','classic',4,6,10,NULL,0,'forbidden','classic','4,3,6,4','21aa4c9910629d990a476092fee97645','random','playing',0,NULL,1,1,NULL,'2020-03-02 00:02:29.013161','2020-03-02 00:02:29.013161',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4d1cgECZqbmckuYA6G6Yeut3PQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','4,1,6,5','b33bd87824e93643b5a7eb6bda47e445','random','won',3,NULL,1,4,NULL,'2020-03-02 00:02:36.013284','2020-03-02 00:02:57.013653','2020-03-02 00:02:57.013653','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4d38gWUvmJM_7f6kdJLikMxrvg','solo','classic',4,6,10,NULL,0,'forbidden','classic','6,1,1,2','1db206a364946ae493415dfe4d6cf201','random','won',2,NULL,1,3,NULL,'2020-03-02 00:03:04.013776','2020-03-02 00:03:18.014022','2020-03-02 00:03:18.014022','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4d4dWOGYMwS0VmVy2defzOrTug','solo','classic',4,6,10,NULL,0,'forbidden','classic','3,3,6,3','2e337e9b5a53cb06733534049b9b9c62','random','won',2,NULL,1,3,NULL,'2020-03-02 00:03:25.014145','2020-03-02 00:03:39.014391','2020-03-02 00:03:39.014391','5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4d62XLslm8hP-VyNU1WdJuXoqw','solo','classic',4,6,10,NULL,0,'forbidden','classic','4,5,1,5','1f9b160e8d200650037a3f4fb8cb26d7','random','won',1,NULL,1,2,NULL,'2020-03-02 00:03:46.014514','2020-03-02 00:03:53.014637','2020-03-02 00:03:53.014637','5e5c4a3dArq3nPKxkRShmohANrKpjQ',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4d70ihWGqN-USO-Dw3Lv4iuArA','solo','classic',4,6,10,NULL,0,'forbidden','classic','1,4,6,1','22d1e5d7d03350aaf83dbab43e1d3e7d','random','won',1,NULL,1,2,NULL,'2020-03-02 00:04:00.014760','2020-03-02 00:04:07.014883','2020-03-02 00:04:07.014883','5e5c4a44Y0_OjupABtW94jZh3jbXLw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4d7eYMkmQt3n5I4jyU_UtaYbUA','trial','classic',4,6,10,NULL,0,'forbidden','classic','6,5,3,1','f4a3d2b1f65084785ed2194037907bf8','random','won',2,NULL,0,3,NULL,'2020-03-02 00:04:14.015006','2020-03-02 00:04:28.015252','2020-03-02 00:04:28.015252','5e5c4a3dArq3nPKxkRShmohANrKpjQ',NULL,NULL,NULL,NULL,'5e5c4d7eZFytR_0y1lGNTtwgCydkkQ',1,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4d7e674pTeg3QY-UX2-B9isjlg','trial','classic',4,6,10,NULL,0,'forbidden','classic','1,2,4,6','b99359b2ecfdb31274a6562ca221f206','random','lost',10,NULL,0,11,NULL,'2020-03-02 00:04:14.015006','2020-03-02 00:05:45.016605','2020-03-02 00:05:45.016605','5e5c4a3dArq3nPKxkRShmohANrKpjQ',NULL,NULL,NULL,NULL,'5e5c4d7eZFytR_0y1lGNTtwgCydkkQ',2,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4d7eYLHb2q9sowaqFE5TPIqn9w','trial','classic',4,6,10,NULL,0,'forbidden','classic','5,1,5,3','641a13139fea531926b5513f6085a636','random','resigned',0,NULL,0,2,NULL,'2020-03-02 00:04:14.015006','2020-03-02 00:05:52.016728','2020-03-02 00:05:52.016728','5e5c4a3dArq3nPKxkRShmohANrKpjQ',NULL,NULL,NULL,NULL,'5e5c4d7eZFytR_0y1lGNTtwgCydkkQ',3,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4d7edjBBIdWzA0zotDJJgsBvhQ','trial','classic',4,6,10,NULL,0,'forbidden','classic','6,1,5,3','30926c107c6fd3e59e4861cdf5650f77','random','playing',1,NULL,0,2,NULL,'2020-03-02 00:04:14.015006','2020-03-02 00:06:06.016974',NULL,'5e5c4a3dArq3nPKxkRShmohANrKpjQ',NULL,NULL,NULL,NULL,'5e5c4d7eZFytR_0y1lGNTtwgCydkkQ',4,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4d7eUL4qAhdThb_o1-xeQiR-uA','trial','classic',4,6,10,NULL,0,'forbidden','classic','5,1,2,2','f6f41cddc86964c992b5c8b843423d02','random','playing',0,NULL,0,1,NULL,'2020-03-02 00:04:14.015006','2020-03-02 00:04:14.015006',NULL,'5e5c4a3dArq3nPKxkRShmohANrKpjQ',NULL,NULL,NULL,NULL,'5e5c4d7eZFytR_0y1lGNTtwgCydkkQ',5,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4df5XOI41fxEw_eYuXws6LZqCA','trial','custom',2,2,10,NULL,0,'forbidden','classic','2,1','f7f632294e1f7a0e1d584605f9175acf','seeded','won',1,NULL,0,2,NULL,'2020-03-02 00:06:13.017097','2020-03-02 00:06:20.017220','2020-03-02 00:06:20.017220',NULL,NULL,NULL,NULL,NULL,'5e5c4df5GoITfgZVbYs5-Kx7dlZORQ',1,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4df5_YwvPafdNQ6a9OLsAv9Sxw','trial','custom',2,2,10,NULL,0,'forbidden','classic','2,2','cbe230f78353c6cc19370a782ceafa16','seeded','won',1,NULL,0,2,NULL,'2020-03-02 00:06:13.017097','2020-03-02 00:06:20.017220','2020-03-02 00:06:20.017220',NULL,NULL,NULL,NULL,NULL,'5e5c4df5GoITfgZVbYs5-Kx7dlZORQ',2,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4df5sHdngeXeJ9AZEoq6SymlcA','trial','custom',2,2,10,NULL,0,'forbidden','classic','1,2','a24c99efd6b08cf1c215d6b5ddca28dd','seeded','won',1,NULL,0,2,NULL,'2020-03-02 00:06:13.017097','2020-03-02 00:06:20.017220','2020-03-02 00:06:20.017220',NULL,NULL,NULL,NULL,NULL,'5e5c4df5GoITfgZVbYs5-Kx7dlZORQ',3,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4df5O1GlM-wRbhQhtYMl4dv_XQ','trial','custom',2,2,10,NULL,0,'forbidden','classic','1,1','f08b3b8e2c2094c5306c5011004fb86f','seeded','won',1,NULL,0,2,NULL,'2020-03-02 00:06:13.017097','2020-03-02 00:06:20.017220','2020-03-02 00:06:20.017220',NULL,NULL,NULL,NULL,NULL,'5e5c4df5GoITfgZVbYs5-Kx7dlZORQ',4,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4e03RtdXsDTst-Vi-5q38IKIQA','trial','classic',4,6,10,NULL,0,'forbidden','classic','4,6,2,2','f04f95a57b62d9ac129ed74e96c4b04d','random','resigned',0,NULL,0,2,NULL,'2020-03-02 00:06:27.017343','2020-03-02 00:06:34.017466','2020-03-02 00:06:34.017466','5e5c4a3dArq3nPKxkRShmohANrKpjQ',NULL,NULL,NULL,NULL,'5e5c4e03Kgt6OohaO1aCdev9-UdG7g',1,NULL,0,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4e03oW8GYsXcHRj_ywM8fEFrYA','trial','classic',4,6,10,NULL,0,'forbidden','classic','3,6,4,2','16fb84965b4f13d1e4e4788002a46ca2','random','resigned',0,NULL,0,2,NULL,'2020-03-02 00:06:27.017343','2020-03-02 00:06:34.017466','2020-03-02 00:06:34.017466','5e5c4a3dArq3nPKxkRShmohANrKpjQ',NULL,NULL,NULL,NULL,'5e5c4e03Kgt6OohaO1aCdev9-UdG7g',2,NULL,0,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4e182n5UqqXLI5--PFhvdaZ8dw','challenge','classic',4,6,10,NULL,0,'forbidden','classic','5,6,1,1','31c22fc2fec2a0803e18bfb8849d1a91','random','won',3,NULL,0,4,NULL,'2020-03-02 00:06:48.017712','2020-03-02 00:07:30.018450','2020-03-02 00:07:30.018450','5e5c4a59UqZcWDApf0QmGoYwM579Sw',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c4e11lAB4ouleu7fTG7ggwh2jhQ',1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4e1fBnEmOTF62AG844CbIQNLXg','challenge','classic',4,6,10,NULL,0,'forbidden','classic','5,6,1,1','894b87768e34cb9d85743ee6c1573b98','random','won',2,NULL,0,3,NULL,'2020-03-02 00:06:55.017835','2020-03-02 00:07:44.018696','2020-03-02 00:07:44.018696','5e5c4a4be2VrhyHwYvz6oN01rugqiw',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c4e11lAB4ouleu7fTG7ggwh2jhQ',1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4e26o_8DCYpzg01UsZKghZXVdA','challenge','classic',4,6,10,NULL,0,'forbidden','classic','5,6,1,1','04c8590bb6fadb0657a8bdb6b2d8c8bf','random','won',1,NULL,0,2,NULL,'2020-03-02 00:07:02.017958','2020-03-02 01:07:51.018819','2020-03-02 01:07:51.018819','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c4e11lAB4ouleu7fTG7ggwh2jhQ',1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c4e2dU5p02UOpJr_xkhby3d_v_g','challenge','classic',4,6,10,NULL,0,'forbidden','classic','5,6,1,1','5a15db14775c543e23b0a0d78a9b4235','random','playing',0,NULL,0,1,NULL,'2020-03-02 00:07:09.018081','2020-03-02 00:07:09.018081',NULL,'5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c4e11lAB4ouleu7fTG7ggwh2jhQ',1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c5c75TIap8q_OTuWzwpw4UPGW2w','challenge','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','7d5a62e1c2bd50a6afcf4841bd8591f5','chosen','won',2,NULL,0,3,NULL,'2020-03-02 01:08:05.019065','2020-03-02 01:08:19.019311','2020-03-02 01:08:19.019311','5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5c6epmHNE2ZPqHmMzSLzSMOPgg',1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c5c8aTvntaJ5mdQqHj1yvl4gJ6A','challenge','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','dd32d27200d9cdf1321a8623da859b1a','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 01:08:26.019434','2020-03-02 01:08:33.019557',NULL,'5e5c4a4be2VrhyHwYvz6oN01rugqiw',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5c6epmHNE2ZPqHmMzSLzSMOPgg',1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c5c98xJojMLkbQabtxz1KPfNCxg','challenge','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','a44e15710cbe6113cafff7a3ce5633c6','chosen','resigned',0,NULL,0,2,NULL,'2020-03-02 01:08:40.019680','2020-03-02 01:08:47.019803','2020-03-02 01:08:47.019803','5e5c4a52LBiiPj2IxV6y2GOWZBlNHQ',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5c6epmHNE2ZPqHmMzSLzSMOPgg',1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c5cb4AS1C_n_5sW6xkrXvgxYwuQ','challenge','super',5,8,12,NULL,0,'forbidden','classic','1,7,7,3,2','43fe6e477cc87c3f3ae791684d53439c','random','won',2,NULL,0,3,NULL,'2020-03-02 01:09:08.020172','2020-03-02 01:09:22.020418','2020-03-02 01:09:22.020418','5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5cad3pcZWdaImxceFXcK8o9F6A',1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c5cc9lno-XUGtYXyJuaBTmsCqzw','challenge','super',5,8,12,NULL,0,'forbidden','classic','1,7,7,3,2','eaf57a94502d201b24ae5609506c3b1a','random','playing',1,NULL,0,2,NULL,'2020-03-02 01:09:29.020541','2020-03-02 01:09:36.020664',NULL,'5e5c4a4be2VrhyHwYvz6oN01rugqiw',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5cad3pcZWdaImxceFXcK8o9F6A',1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c5cd7thTYI4alYwzZtp2oFkVOMg','challenge','super',5,8,12,NULL,0,'forbidden','classic','1,7,7,3,2','68348ce308002a1d441bb4c83be4d927','random','resigned',0,NULL,0,2,NULL,'2020-03-02 01:09:43.020787','2020-03-02 01:09:50.020910','2020-03-02 01:09:50.020910','5e5c4a52LBiiPj2IxV6y2GOWZBlNHQ',NULL,NULL,NULL,NULL,NULL,NULL,'5e5c5cad3pcZWdaImxceFXcK8o9F6A',1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c5cecbVXPgnzsGmYzG1ifHPpo-g','solo','classic',4,6,10,NULL,0,'forbidden','classic','5,5,3,2','0ea67f937d021111dc437b712cb684c9','random','resigned',0,NULL,1,2,NULL,'2020-03-02 01:10:04.021156','2020-03-02 01:10:18.021402','2020-03-02 01:10:18.021402','5e5c4a44Y0_OjupABtW94jZh3jbXLw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c5cf3oUppq7Y9E_BJiG6Wzd71SQ','trial','classic',4,6,10,NULL,0,'forbidden','classic','1,1,2,4','a1095d48491e58f053430a4bb4f872ad','random','resigned',0,NULL,0,2,NULL,'2020-03-02 01:10:11.021279','2020-03-02 01:10:18.021402','2020-03-02 01:10:18.021402','5e5c4a44Y0_OjupABtW94jZh3jbXLw',NULL,NULL,NULL,NULL,'5e5c5cf3MmTKpVjTJpKzDBTwF-Hybw',1,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c5d08MM93wxaaJaRoOpk47-UWpA','solo','classic',4,6,10,NULL,0,'forbidden','classic','5,5,4,6','14d56d2676b644bd265ec9097570663c','random','resigned',0,NULL,1,2,NULL,'2020-03-02 01:10:32.021648','2020-03-02 01:10:46.021894','2020-03-02 01:10:46.021894','5e5c4a59UqZcWDApf0QmGoYwM579Sw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c5d0fQQUB8u8GZhgQ4sjenah6lA','trial','classic',4,6,10,NULL,0,'forbidden','classic','6,6,5,5','d746debfb1e0256846b25a68c1a8870e','random','resigned',0,NULL,0,2,NULL,'2020-03-02 01:10:39.021771','2020-03-02 01:10:46.021894','2020-03-02 01:10:46.021894','5e5c4a59UqZcWDApf0QmGoYwM579Sw',NULL,NULL,NULL,NULL,'5e5c5d0f8gjuE-UPxOvlwKFWtR24-w',1,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c5d39r_cZiSWJKdQbo8nkdmsE9g','trial','classic',4,6,10,NULL,0,'forbidden','classic','6,5,6,2','fa26cae59e52adaecd90aa5c0c4f2ab2','random','won',3,NULL,0,4,NULL,'2020-03-02 01:11:21.022509','2020-03-02 01:12:03.023247','2020-03-02 01:12:03.023247','5e5c4a3dArq3nPKxkRShmohANrKpjQ',NULL,NULL,NULL,NULL,'5e5c5d39VWQf-6fwhit4U-oRSLKoMA',1,NULL,0,'Werkzeug',1,0,0,'5e5c5d241KFTTiNKv1WBnSQokrlg4Q',0);
INSERT INTO "games" VALUES('5e5c5d39U8FDe7_XT1FElSanICk-oA','trial','classic',4,6,10,NULL,0,'forbidden','classic','6,6,1,6','74944b447576b841154b292e24fd0881','random','playing',0,NULL,0,1,NULL,'2020-03-02 01:11:21.022509','2020-03-02 01:11:21.022509',NULL,'5e5c4a3dArq3nPKxkRShmohANrKpjQ',NULL,NULL,NULL,NULL,'5e5c5d39VWQf-6fwhit4U-oRSLKoMA',2,NULL,0,'Werkzeug',1,0,0,'5e5c5d241KFTTiNKv1WBnSQokrlg4Q',0);
INSERT INTO "games" VALUES('5e5c5d7fFi2BV9bwDRBD7VZd9cLryA','trial','classic',4,6,10,NULL,0,'forbidden','classic','4,2,2,4','2301ec3cb12550723b955697bc0130f0','random','won',1,NULL,0,2,NULL,'2020-03-02 01:12:31.023739','2020-03-02 01:12:45.023985','2020-03-02 01:12:45.023985','5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',NULL,NULL,NULL,NULL,'5e5c5d7fg_MfvSzsI9KC1iQubWB07A',1,NULL,0,'Werkzeug',1,0,0,'5e5c5d241KFTTiNKv1WBnSQokrlg4Q',0);
INSERT INTO "games" VALUES('5e5c5d7fhCculE7hW_ehFJi-B9-kZg','trial','classic',4,6,10,NULL,0,'forbidden','classic','4,6,2,5','ac87844f442f304650df6417727edfa8','random','won',2,NULL,0,3,NULL,'2020-03-02 01:12:31.023739','2020-03-02 01:13:13.024477','2020-03-02 01:13:13.024477','5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',NULL,NULL,NULL,NULL,'5e5c5d7fg_MfvSzsI9KC1iQubWB07A',2,NULL,0,'Werkzeug',1,0,0,'5e5c5d241KFTTiNKv1WBnSQokrlg4Q',0);
INSERT INTO "games" VALUES('5e5c5de83nTTpf1RMefxhQ93-18M1g','trial','classic',4,6,10,NULL,0,'forbidden','classic','5,4,5,6','9a31b356942e5e22177793ac7ae9b605','random','won',2,NULL,0,3,NULL,'2020-03-02 01:14:16.025584','2020-03-02 01:14:44.026076','2020-03-02 01:14:44.026076','5e5c4a3dArq3nPKxkRShmohANrKpjQ',NULL,NULL,NULL,NULL,'5e5c5de89b1K1qBeBb_5npDn-BIFnw',1,NULL,0,'Werkzeug',1,0,0,'5e5c5dcc7TwhVmvMMURAVJrEIh_-Cg',0);
INSERT INTO "games" VALUES('5e5c5de87sEQ_BVaRsnQuiV4IEmagQ','trial','classic',4,6,10,NULL,0,'forbidden','classic','1,4,6,3','707d606b5aad3d298da4edb6f6c731dc','random','playing',0,NULL,0,1,NULL,'2020-03-02 01:14:16.025584','2020-03-02 01:14:16.025584',NULL,'5e5c4a3dArq3nPKxkRShmohANrKpjQ',NULL,NULL,NULL,NULL,'5e5c5de89b1K1qBeBb_5npDn-BIFnw',2,NULL,0,'Werkzeug',1,0,0,'5e5c5dcc7TwhVmvMMURAVJrEIh_-Cg',1);
INSERT INTO "games" VALUES('5e5c5e3cT0r9ZSxRP94wbG-tH43V1Q','trial','classic',4,6,10,NULL,0,'forbidden','classic','5,1,6,3','dd1c67e3ec750c09c4a7a57c74daae67','random','lost',0,NULL,0,2,NULL,'2020-03-02 01:15:40.027060','2020-03-02 01:15:54.027306','2020-03-02 01:15:54.027306','5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',NULL,NULL,NULL,NULL,'5e5c5e3c9H3miPjPxl1E_h4-rcbWTw',1,NULL,0,'Werkzeug',1,0,0,'5e5c5dcc7TwhVmvMMURAVJrEIh_-Cg',2);
INSERT INTO "games" VALUES('5e5c5e3cE_1dIkFaja8PdODdnOQfig','trial','classic',4,6,10,NULL,0,'forbidden','classic','4,2,1,2','5589b4c65d5aa78b50e3a9bf3b22dcb9','random','resigned',0,NULL,0,2,NULL,'2020-03-02 01:15:40.027060','2020-03-02 01:16:08.027552','2020-03-02 01:16:08.027552','5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',NULL,NULL,NULL,NULL,'5e5c5e3c9H3miPjPxl1E_h4-rcbWTw',2,NULL,0,'Werkzeug',1,0,0,'5e5c5dcc7TwhVmvMMURAVJrEIh_-Cg',0);
INSERT INTO "games" VALUES('5e5c5e5fxILpqB5mICvjj3yyypVSlw','solo','classic-strict',4,6,10,NULL,0,'forbidden','classic','1,2,3,4','6bd9d94996120d740b0492fee21906e6','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 01:16:15.027675','2020-03-02 01:16:22.027798',NULL,'5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'Werkzeug',1,1,0,NULL,2);
INSERT INTO "games" VALUES('5e5c5e9eIN1SMIcGUrp--IRPmnspPA','match','classic',4,6,10,NULL,0,'forbidden','classic','3,5,3,3','cb2b33b786f1e1dac402fb9e15795dca','random','won',2,NULL,0,3,NULL,'2020-03-02 01:17:18.028782','2020-03-02 01:17:46.029274','2020-03-02 01:17:46.029274',NULL,NULL,'5e5c5e89XzTLDE-9kpFaq606sb4O0A',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c5ec8tkmmT2aoEqeXoDRqbOOqeQ','match','classic',4,6,10,NULL,0,'forbidden','classic','5,6,1,6','870b0dd47766bdcba738005f70c5dfa8','random','resigned',1,NULL,0,3,NULL,'2020-03-02 01:18:00.029520','2020-03-02 03:20:41.032349','2020-03-02 03:20:41.032349',NULL,NULL,'5e5c5e89XzTLDE-9kpFaq606sb4O0A',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c5ef9RqeQqQDnflNeCpOB_RQdWA','match','classic',4,6,10,NULL,0,'forbidden','classic','3,3,4,3','769551a6be7b507cbd65bde3ade39e43','random','won',2,NULL,0,3,NULL,'2020-03-02 01:18:49.030381','2020-03-02 01:19:17.030873','2020-03-02 01:19:17.030873',NULL,NULL,'5e5c5ee4F5RfDj71DkUVYuMh0_1fQA',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c5f237S4aDYSC2PQAepKZxOpgRA','match','classic',4,6,10,NULL,0,'forbidden','classic','5,6,3,2','2e9cc25275ac7380d8414524c88e5017','random','won',1,NULL,0,2,NULL,'2020-03-02 01:19:31.031119','2020-03-02 01:19:45.031365','2020-03-02 01:19:45.031365',NULL,NULL,'5e5c5ee4F5RfDj71DkUVYuMh0_1fQA',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c5f3f3jpgku8Bp3Drra-AM83ipQ','match','classic',4,6,10,NULL,0,'forbidden','classic','4,4,5,1','7f7c5350b2f3b309f1c9a5892c84076b','random','resigned',1,NULL,0,3,NULL,'2020-03-02 01:19:59.031611','2020-03-02 03:20:48.032472','2020-03-02 03:20:48.032472',NULL,NULL,'5e5c5ee4F5RfDj71DkUVYuMh0_1fQA',3,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c7bact__5iZv7uhNg9bd_8zw5fw','match','classic',4,6,10,NULL,0,'forbidden','classic','1,3,6,2','2ef146f397e9fbc09e7b30d3513c67a4','random','won',5,NULL,0,6,NULL,'2020-03-02 03:21:16.032964','2020-03-02 03:22:26.034194','2020-03-02 03:22:26.034194',NULL,NULL,'5e5c7b97Xvgj8R-1DnuF0ahW9f267A',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c7c00OmW9C9BXxySRWLXL8dCI8g','match','classic',4,6,10,NULL,0,'forbidden','classic','4,2,1,2','a5b7dbdcd986d0ce9840034a098d796f','random','won',4,NULL,0,5,NULL,'2020-03-02 03:22:40.034440','2020-03-02 03:23:36.035424','2020-03-02 03:23:36.035424',NULL,NULL,'5e5c7b97Xvgj8R-1DnuF0ahW9f267A',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c7c5bmRvNRMRTMk4cf4fpPqTUMg','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,3,4','13fb1bc994d744fc16a37df3fe647c24','chosen','won',1,NULL,0,2,NULL,'2020-03-02 03:24:11.036039','2020-03-02 03:24:18.036162','2020-03-02 03:24:18.036162',NULL,NULL,'5e5c7c46W1cqo5PUb10v5wopZgEK2g',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c7c70mZGJYZym9z3KNzYbSnU8Mw','match','classic',4,6,10,NULL,0,'forbidden','classic','2,5,4,3','bd486316b95d2e1d65bcc17938422cf8','random','resigned',0,NULL,0,2,NULL,'2020-03-02 03:24:32.036408','2020-03-02 03:24:39.036531','2020-03-02 03:24:39.036531',NULL,NULL,'5e5c7c46W1cqo5PUb10v5wopZgEK2g',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c7ca1-zOWHixjtPQ_6mKd99mx9g','match','classic',4,6,10,NULL,0,'forbidden','classic','2,6,3,3','6155d5bc4b5c3072c58522d2530ed522','random','won',2,NULL,0,3,NULL,'2020-03-02 03:25:21.037269','2020-03-02 03:25:49.037761','2020-03-02 03:25:49.037761',NULL,NULL,'5e5c7c8ccRY6Ny6BdjNe9QodBgWi5g',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c7ccbooyZbvUGLhoiM-BNOAL7PA','match','classic',4,6,10,NULL,0,'forbidden','classic','5,4,6,3','2ade00170f77060cf99d4721dab9010d','random','won',3,NULL,0,4,NULL,'2020-03-02 03:26:03.038007','2020-03-02 03:26:45.038745','2020-03-02 03:26:45.038745',NULL,NULL,'5e5c7c8ccRY6Ny6BdjNe9QodBgWi5g',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c7d11YqhVbdhaacc8X51iE_hAWQ','match','classic',4,6,10,NULL,0,'forbidden','classic','6,5,4,3','3a19780139aa629925413826b734fbef','chosen','won',5,NULL,0,6,NULL,'2020-03-02 03:27:13.039237','2020-03-02 03:28:16.040344','2020-03-02 03:28:16.040344',NULL,NULL,'5e5c7d03npuSauNp7l-iDLUtfthvxw',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c7d5eQ-9cwDXn_U37c1uPQ8027Q','match','classic',4,6,10,NULL,0,'forbidden','classic','6,4,5,3','2004cb7984b849a2227b4f1fb31c78a7','random','won',1,NULL,0,2,NULL,'2020-03-02 03:28:30.040590','2020-03-02 03:28:37.040713','2020-03-02 03:28:37.040713',NULL,NULL,'5e5c7d03npuSauNp7l-iDLUtfthvxw',2,2,NULL,NULL,NULL,1,NULL,1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c7d88xNb5TGtbLf5v84Mk0l-qZw','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,3,4','adc207fcffcbeabef65ff21e79b604c8','chosen','won',1,NULL,0,2,NULL,'2020-03-02 03:29:12.041328','2020-03-02 03:29:19.041451','2020-03-02 03:29:19.041451',NULL,NULL,'5e5c7d73d1yPpTXdua3gN6T7NhCZyw',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c7d9d6pWucWrBxsn0JKWDiYeLcA','match','classic',4,6,10,NULL,0,'forbidden','classic','5,5,6,6','94ffb06d1451b203a5609c6bbbcfa9dd','chosen','resigned',1,NULL,0,3,NULL,'2020-03-02 03:29:33.041697','2020-03-02 03:29:54.042066','2020-03-02 03:29:54.042066',NULL,NULL,'5e5c7d73d1yPpTXdua3gN6T7NhCZyw',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c7dceUpgSg--wnk137JpqpGO-MQ','match','classic',4,6,10,NULL,0,'forbidden','classic','2,5,6,3','df6ac64b5e54940eb3234c0204e14f68','random','won',1,NULL,0,2,NULL,'2020-03-02 03:30:22.042558','2020-03-02 03:30:36.042804','2020-03-02 03:30:36.042804',NULL,NULL,'5e5c7db915JDDmxGytmDtD00y5-34g',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c7deatfy_Ac-rtJnHqrF1yl33fA','match','classic',4,6,10,NULL,0,'forbidden','classic','3,3,4,4','54f16a7a3332c84a64877cb28b94afb5','random','resigned',5,NULL,0,7,NULL,'2020-03-02 03:30:50.043050','2020-03-02 03:32:14.044526','2020-03-02 03:32:14.044526',NULL,NULL,'5e5c7db915JDDmxGytmDtD00y5-34g',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c7e5aNeRv14ivBm5dCSkg8gl3YQ','match','classic',4,6,10,NULL,0,'forbidden','classic','1,1,6,3','b90980b529c398dd55a5d020a2b2686a','random','won',2,NULL,0,3,NULL,'2020-03-02 03:32:42.045018','2020-03-02 03:33:10.045510','2020-03-02 03:33:10.045510',NULL,NULL,'5e5c7e45bMg0kZcn_KNKZW5D0NP2JQ',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c7e84xPeIs3_9yOMvEGiLEhb2PQ','match','classic',4,6,10,NULL,0,'forbidden','classic','1,5,5,4','b5e0bb597746c6fe2cff3810f6094bbc','random','won',3,NULL,0,4,NULL,'2020-03-02 03:33:24.045756','2020-03-02 03:34:06.046494','2020-03-02 03:34:06.046494',NULL,NULL,'5e5c7e45bMg0kZcn_KNKZW5D0NP2JQ',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c7ed8Suw-6NTZaIdbi1IoQxcuWA','match','classic',4,6,10,NULL,0,'forbidden','classic','4,1,4,1','f5f0fdeae7ff29fa45bc2f160b6a6ddf','random','won',2,NULL,0,3,NULL,'2020-03-02 03:34:48.047232','2020-03-02 03:35:16.047724','2020-03-02 03:35:16.047724',NULL,NULL,'5e5c7ec3iq1ijB9wKYicrSK3QC__dA',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c7f3ay47vOYkcfHrJBElr2QNFhQ','match','classic',4,6,10,NULL,0,'forbidden','classic','3,3,2,1','53a8258987f2672322a7847bff186dff','random','won',6,NULL,0,7,NULL,'2020-03-02 03:36:26.048954','2020-03-02 03:37:50.050430','2020-03-02 03:37:50.050430',NULL,NULL,'5e5c7f1ewVJxnDhKQIFql4Lm31bHHw',1,3,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c7f9cyluYCSFAInDskAdU6CbqBQ','match','classic',4,6,10,NULL,0,'forbidden','classic','5,4,2,6','f16ddd65bea728f0f011b95c2fdb8546','random','won',2,NULL,0,3,NULL,'2020-03-02 03:38:04.050676','2020-03-02 03:38:32.051168','2020-03-02 03:38:32.051168',NULL,NULL,'5e5c7f1ewVJxnDhKQIFql4Lm31bHHw',2,3,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c7fcdoKSbCCITyxHLepi5VCZbuA','match','classic',4,6,10,NULL,0,'forbidden','classic','5,1,3,1','8a51e0d5760e601b0e0bb21e60662c08','random','won',3,NULL,0,4,NULL,'2020-03-02 03:38:53.051537','2020-03-02 03:39:35.052275','2020-03-02 03:39:35.052275',NULL,NULL,'5e5c7f1ewVJxnDhKQIFql4Lm31bHHw',3,3,NULL,NULL,NULL,1,NULL,1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c8028wHdARLHo6_NaJwtUWgcYTw','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,3,4','ce66cb536059e1a076d69563baefd735','chosen','won',2,NULL,0,3,NULL,'2020-03-02 03:40:24.053136','2020-03-02 03:40:45.053505','2020-03-02 03:40:45.053505',NULL,NULL,'5e5c8013PrKKDlvyMq-iLWWsXfB3Cw',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c8067t65uUOqZvL_sMOea1K9SBg','match','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','6defcfff519ca4882b11e45879180e2f','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 03:41:27.054243','2020-03-02 03:41:34.054366',NULL,NULL,NULL,'5e5c804b3pog4o-3WiONLMCJG8Ldpg',1,3,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c8091-ASEw-oSrMvFuAe-8AoKrw','match','classic',4,6,10,NULL,0,'forbidden','classic','5,4,6,6','0a9feac255e90b13a86771bba4ce1d57','random','won',5,NULL,0,6,NULL,'2020-03-02 03:42:09.054981','2020-03-02 03:43:19.056211','2020-03-02 03:43:19.056211',NULL,NULL,'5e5c807cjXnSG4DgxPcfdf2rDMgrNw',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c80e5WWhQdBFn6CufRb06-YiUPw','match','classic',4,6,10,NULL,0,'forbidden','classic','3,2,3,4','e3da7595f607d8b92a0593aec57d0731','random','playing',1,NULL,0,2,NULL,'2020-03-02 03:43:33.056457','2020-03-02 03:43:47.056703',NULL,NULL,NULL,'5e5c807cjXnSG4DgxPcfdf2rDMgrNw',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c81163jBPm0CPkzIZVI_7W9DR8w','match','classic',4,6,10,NULL,0,'forbidden','classic','3,4,1,2','0bd03e17dfe280b4a0d69a8dc5b62e0b','random','won',2,NULL,0,3,NULL,'2020-03-02 03:44:22.057318','2020-03-02 03:44:50.057810','2020-03-02 03:44:50.057810',NULL,NULL,'5e5c8101SYOeRUVbgB_MDUMEn1aXPA',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c8155R5zPWBsR-o3YnuNYId9K2w','match','classic',4,6,10,NULL,0,'forbidden','classic','5,2,3,1','5676ab05f8dcc91c6c694360953a3656','random','won',3,NULL,0,4,NULL,'2020-03-02 03:45:25.058425','2020-03-02 03:46:07.059163','2020-03-02 03:46:07.059163',NULL,NULL,'5e5c8140QAACSx_YDojguFFd71syBA',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c818dcjAM-7twuFJNGeobQu5m8w','match','classic',4,6,10,NULL,0,'forbidden','classic','3,4,2,2','dd6a40ccf90182c954a3c5b0882f33fc','random','playing',1,NULL,0,2,NULL,'2020-03-02 03:46:21.059409','2020-03-02 03:46:35.059655',NULL,NULL,NULL,'5e5c8140QAACSx_YDojguFFd71syBA',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c81c57izWmorRycubuiHHKmr_Rw','match','classic',4,6,10,NULL,0,'forbidden','classic','6,1,6,5','183e81ac6701d8ecabf878d5d21320b5','random','won',5,NULL,0,6,NULL,'2020-03-02 03:47:17.060393','2020-03-02 03:48:20.061500','2020-03-02 03:48:20.061500',NULL,NULL,'5e5c81b7sX2X7o2UO_T4qUARr8CJdQ',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c8212768QdLrDq1PoqevSTGBCOA','match','classic',4,6,10,NULL,0,'forbidden','classic','1,3,4,1','a03e4b651ba746684e2e714d8b353bfb','random','playing',1,NULL,0,2,NULL,'2020-03-02 03:48:34.061746','2020-03-02 03:48:48.061992',NULL,NULL,NULL,'5e5c81b7sX2X7o2UO_T4qUARr8CJdQ',2,2,NULL,NULL,NULL,1,NULL,1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c823cSaM29j6Rkv1HBNgQCcb5Pw','match','classic',4,6,10,NULL,0,'forbidden','classic','4,3,4,3','a8b3624d97be33222eeccb8ec886a5da','random','playing',0,NULL,0,1,NULL,'2020-03-02 03:49:16.062484','2020-03-02 03:49:16.062484',NULL,NULL,NULL,'5e5c822eCeOhF3zb8zJ5bkTwH-fdxQ',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c825fZzFsbFRc5NMQTYqOmUGvPA','match','classic',4,6,10,NULL,0,'forbidden','classic','1,5,1,3','a6ed949702e4d6f377eaeaab5029e6a1','random','won',2,NULL,0,3,NULL,'2020-03-02 03:49:51.063099','2020-03-02 03:50:19.063591','2020-03-02 03:50:19.063591',NULL,NULL,'5e5c8243jx-BP3j0LpMVAytpT8468A',1,3,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c82908iRwBpmrMRbYTMmy2ssDTQ','match','classic',4,6,10,NULL,0,'forbidden','classic','4,5,2,6','52a8fea0d2a6cedeb1148d1c27a01df3','random','playing',1,NULL,0,2,NULL,'2020-03-02 03:50:40.063960','2020-03-02 03:50:54.064206',NULL,NULL,NULL,'5e5c8243jx-BP3j0LpMVAytpT8468A',2,3,NULL,NULL,NULL,1,NULL,1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c82c1oidaIDiMpn6C5kWngnqFBg','match','classic',4,6,10,NULL,0,'forbidden','classic','6,6,1,2','5d44bf62c49f42d2d85bfa1823b153fa','random','playing',0,NULL,0,1,NULL,'2020-03-02 03:51:29.064821','2020-03-02 03:51:29.064821',NULL,NULL,NULL,'5e5c82acs1xlXXvkdUwJhtxRvtge6w',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,1,NULL,0);
INSERT INTO "games" VALUES('5e5c82ddIDStPpsHf00onqvxeLg0DA','match','classic',4,6,10,NULL,0,'forbidden','classic','3,6,4,6','9bf974c3fdad7f785118a63b95d4c567','random','playing',1,NULL,0,4,NULL,'2020-03-02 03:51:57.065313','2020-03-02 03:52:53.066297',NULL,NULL,NULL,'5e5c82c8sKp6EIhe4JqgabuwzXFszA',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c82e4bixhdV51KlYJN40a6d3iSQ','match','classic',4,6,10,NULL,0,'forbidden','classic','6,2,1,5','fba6e700a47605cd520973fd99777642','random','won',2,NULL,0,4,NULL,'2020-03-02 03:52:04.065436','2020-03-02 03:52:53.066297','2020-03-02 03:52:53.066297',NULL,NULL,'5e5c82c8sKp6EIhe4JqgabuwzXFszA',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,1,NULL,0);
INSERT INTO "games" VALUES('5e5c8338OO62C162zJeM5f3_JmoWAw','match','classic',4,6,10,NULL,0,'forbidden','classic','2,2,5,6','529851df7ed37c2938bd62dd61889292','random','resigned',0,NULL,0,3,NULL,'2020-03-02 03:53:28.066912','2020-03-02 03:54:03.067527','2020-03-02 03:54:03.067527',NULL,NULL,'5e5c8323tkts6jijVW_-i2FZ7CAGAQ',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c833fLJGGDs9truLDZSfIx7FUdg','match','classic',4,6,10,NULL,0,'forbidden','classic','6,5,3,6','82d5582e143441e2d2b1da5fa31ed3d4','random','resigned',1,NULL,0,3,NULL,'2020-03-02 03:53:35.067035','2020-03-02 03:54:03.067527','2020-03-02 03:54:03.067527',NULL,NULL,'5e5c8323tkts6jijVW_-i2FZ7CAGAQ',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,1,NULL,0);
INSERT INTO "games" VALUES('5e5c8377lBrX8vjGZ3RpqriesAN7wQ','match','classic',4,6,10,NULL,0,'forbidden','classic','2,3,4,4','50826d548c551cac292f3839ae424440','random','won',1,NULL,0,3,NULL,'2020-03-02 03:54:31.068019','2020-03-02 03:54:59.068511','2020-03-02 03:54:59.068511',NULL,NULL,'5e5c8362lUELXDXp_o1MoBJL9DhH8A',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,1,NULL,0);
INSERT INTO "games" VALUES('5e5c837eqzbdeyaNejbPn990PBAYHg','match','classic',4,6,10,NULL,0,'forbidden','classic','6,2,4,5','d54d235519795938d911349cda6765f8','random','won',1,NULL,0,2,NULL,'2020-03-02 03:54:38.068142','2020-03-02 03:54:45.068265','2020-03-02 03:54:45.068265',NULL,NULL,'5e5c8362lUELXDXp_o1MoBJL9DhH8A',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,1,NULL,0);
INSERT INTO "games" VALUES('5e5c83b66WmSh85YVEM_oB0xy6of4g','match','classic',4,6,10,NULL,0,'forbidden','classic','1,5,5,5','e4d258728f760842e8f272e9a81fe023','random','won',1,NULL,0,3,NULL,'2020-03-02 03:55:34.069126','2020-03-02 03:56:09.069741','2020-03-02 03:56:09.069741',NULL,NULL,'5e5c83a88tPiVFCGjFqQQ5-vc7sSXA',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0);
INSERT INTO "games" VALUES('5e5c83bdGXqrc0NXwUjsWQIAIFzbPQ','match','classic',4,6,10,NULL,0,'forbidden','classic','6,2,3,2','0f1899111625c37a75e07aeaf7d29587','random','lost',1,NULL,0,3,NULL,'2020-03-02 03:55:41.069249','2020-03-02 03:56:09.069741','2020-03-02 03:56:09.069741',NULL,NULL,'5e5c83a88tPiVFCGjFqQQ5-vc7sSXA',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0);
INSERT INTO "games" VALUES('5e5c83f5JpUz_k1o6OHEKJq9ihqyGw','match','classic',4,6,10,NULL,0,'forbidden','classic','1,3,4,4','348565fb8666f41513007785ae685927','random','won',1,NULL,0,3,NULL,'2020-03-02 03:56:37.070233','2020-03-02 03:57:12.070848','2020-03-02 03:57:12.070848',NULL,NULL,'5e5c83e7VdRTzwxqbpJVco5j7c1AlA',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0);
INSERT INTO "games" VALUES('5e5c83fckFZGGzAB_rV3m-IXcz85Ww','match','classic',4,6,10,NULL,0,'forbidden','classic','4,5,1,5','0bc38790314b6388cb4c032c23625993','random','lost',1,NULL,0,3,NULL,'2020-03-02 03:56:44.070356','2020-03-02 03:57:12.070848','2020-03-02 03:57:12.070848',NULL,NULL,'5e5c83e7VdRTzwxqbpJVco5j7c1AlA',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0);
INSERT INTO "games" VALUES('5e5c84344O67Ifa67fc3DR9RRwWEvA','match','classic',4,6,10,NULL,0,'forbidden','classic','2,3,6,1','48c16b596efcb3f744ba07d001d80977','random','won',1,NULL,0,3,NULL,'2020-03-02 03:57:40.071340','2020-03-02 03:58:15.071955','2020-03-02 03:58:15.071955',NULL,NULL,'5e5c8426OCSdR5AV5oUviCO7SWL3ew',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0);
INSERT INTO "games" VALUES('5e5c843bAtTEsFhLfm4lNZNYgNKH1g','match','classic',4,6,10,NULL,0,'forbidden','classic','1,3,6,1','a5e784851654d0b91aca83b6a46a08d4','random','lost',1,NULL,0,3,NULL,'2020-03-02 03:57:47.071463','2020-03-02 03:58:15.071955','2020-03-02 03:58:15.071955',NULL,NULL,'5e5c8426OCSdR5AV5oUviCO7SWL3ew',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0);
INSERT INTO "games" VALUES('5e5c8473G5EAt7_wgxSxPS7bRF3zdA','match','classic',4,6,10,NULL,0,'forbidden','classic','6,1,1,5','b3443caa86e09b9bfe1010e60f6d2e54','random','won',1,NULL,0,3,NULL,'2020-03-02 03:58:43.072447','2020-03-02 03:59:18.073062','2020-03-02 03:59:18.073062',NULL,NULL,'5e5c8465u8hCaBgQsZrcw_MNAlcpvw',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0);
INSERT INTO "games" VALUES('5e5c847aVF1TrM3NC7nm57e21YYATw','match','classic',4,6,10,NULL,0,'forbidden','classic','1,5,5,6','68e21700061d128a563977ea0c6a0a5b','random','lost',1,NULL,0,3,NULL,'2020-03-02 03:58:50.072570','2020-03-02 03:59:18.073062','2020-03-02 03:59:18.073062',NULL,NULL,'5e5c8465u8hCaBgQsZrcw_MNAlcpvw',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0);
INSERT INTO "games" VALUES('5e5c84b2tz07WQ6kgAmmo-mnF3PKmg','match','classic',4,6,10,NULL,0,'forbidden','classic','2,4,3,4','e3bd8eb99a449f9ec7e98392b18142a9','random','won',1,NULL,0,3,NULL,'2020-03-02 03:59:46.073554','2020-03-02 04:00:21.074169','2020-03-02 04:00:21.074169',NULL,NULL,'5e5c84a4p6-WL32pj2L1_0vuVKfiYQ',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0);
INSERT INTO "games" VALUES('5e5c84b94iM5A1IqTyNKln09J7sOpg','match','classic',4,6,10,NULL,0,'forbidden','classic','1,5,4,1','4db0dbf8ef0899626e8d94df16a8ce65','random','lost',1,NULL,0,3,NULL,'2020-03-02 03:59:53.073677','2020-03-02 04:00:21.074169','2020-03-02 04:00:21.074169',NULL,NULL,'5e5c84a4p6-WL32pj2L1_0vuVKfiYQ',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0);
INSERT INTO "games" VALUES('5e5c84f1N__Ic_1BsRNOOV4gp-Wiuw','match','classic',4,6,10,NULL,0,'forbidden','classic','5,1,2,3','773382387d3584d8abcd4997ba74541c','random','won',1,NULL,0,3,NULL,'2020-03-02 04:00:49.074661','2020-03-02 04:01:24.075276','2020-03-02 04:01:24.075276',NULL,NULL,'5e5c84e3emlrMO6Be19jzegXwa_glA',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0);
INSERT INTO "games" VALUES('5e5c84f8SXhhSJ-GSIvV-vaZVdTjzA','match','classic',4,6,10,NULL,0,'forbidden','classic','5,2,1,3','3d718bfef1b65df9b51c7e4fa55d021c','random','lost',1,NULL,0,3,NULL,'2020-03-02 04:00:56.074784','2020-03-02 04:01:24.075276','2020-03-02 04:01:24.075276',NULL,NULL,'5e5c84e3emlrMO6Be19jzegXwa_glA',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0);
INSERT INTO "games" VALUES('5e5c85303ipjm3zBsGlV-3L-wfr6EQ','match','classic',4,6,10,NULL,0,'forbidden','classic','5,3,4,2','fdcfde2a37f758c8689024cc8fa0f2a6','random','playing',0,NULL,0,2,NULL,'2020-03-02 04:01:52.075768','2020-03-02 04:02:13.076137',NULL,NULL,NULL,'5e5c8522pvzevKK55YitWIKHsNRgwQ',1,2,NULL,NULL,NULL,0,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c8537_iPoorTA7RwRyZbK69ezxA','match','classic',4,6,10,NULL,0,'forbidden','classic','5,1,3,5','be56123782d383c6191dbaffcba60cdb','random','playing',1,NULL,0,2,NULL,'2020-03-02 04:01:59.075891','2020-03-02 04:02:13.076137',NULL,NULL,NULL,'5e5c8522pvzevKK55YitWIKHsNRgwQ',2,2,NULL,NULL,NULL,0,'Werkzeug',1,0,1,NULL,0);
INSERT INTO "games" VALUES('5e5c8584KXya5FZ1FuG2tZEwz95PWw','match','classic',4,6,10,NULL,0,'forbidden','classic','5,2,1,4','23bfc511b4e0187b075f36c14c79653b','random','won',2,NULL,0,3,NULL,'2020-03-02 04:03:16.077244','2020-03-02 04:03:44.077736','2020-03-02 04:03:44.077736',NULL,NULL,'5e5c856fr1KJo-R1a4RqdyA4gv4W7w',1,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
INSERT INTO "games" VALUES('5e5c85ae-0h-31B6QUdB8_mlEVvfLw','match','classic',4,6,10,NULL,0,'forbidden','classic','2,1,6,2','d8a8b1408259b7296aa184dc20394c96','random','playing',1,NULL,0,2,NULL,'2020-03-02 04:03:58.077982','2020-03-02 04:04:12.078228',NULL,NULL,NULL,'5e5c856fr1KJo-R1a4RqdyA4gv4W7w',2,2,NULL,NULL,NULL,1,'Werkzeug',1,0,0,NULL,0);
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
INSERT INTO "guesses" VALUES('5e5c4a60WPXJFMGASE6k89TI5ReEjA',1,'1,1,6,2',3,0,'2020-03-01 23:51:03.001107',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4a60WPXJFMGASE6k89TI5ReEjA',2,'1,6,6,2',4,0,'2020-03-01 23:51:10.001230',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4a75mVyr92zi2c0WA_JwKwkybA',1,'1,6,6,2',4,0,'2020-03-01 23:51:24.001476',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4a83Fnuo5OQRTdpOowm0i4-kiQ',1,'1,1,6,2',3,0,'2020-03-01 23:51:38.001722',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4a91FCuM60KL-ss0LqvpropfAw',1,'1,1,8,4,6',3,0,'2020-03-01 23:51:52.001968',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4aa6p5Legc_D94aQT5AFRv-Vvw',1,'1,1,4,5',2,0,'2020-03-01 23:52:13.002337',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4aa6p5Legc_D94aQT5AFRv-Vvw',2,'1,2,4,5',3,0,'2020-03-01 23:52:20.002460',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4aa6p5Legc_D94aQT5AFRv-Vvw',3,'1,3,4,5',2,0,'2020-03-01 23:52:27.002583',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4aa6p5Legc_D94aQT5AFRv-Vvw',4,'5,2,4,5',4,0,'2020-03-01 23:52:34.002706',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ac9gxC02XSZSfLSs2JICH-pWQ',1,'1,1,3,2',2,0,'2020-03-01 23:52:48.002952',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ac9gxC02XSZSfLSs2JICH-pWQ',2,'1,2,3,2',2,1,'2020-03-01 23:52:55.003075',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ac9gxC02XSZSfLSs2JICH-pWQ',3,'1,3,3,2',2,0,'2020-03-01 23:53:02.003198',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ac9gxC02XSZSfLSs2JICH-pWQ',4,'2,5,3,2',4,0,'2020-03-01 23:53:09.003321',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4aecCRRl6PTueSQlexBxiU49yg',1,'1,1,3,1',3,0,'2020-03-01 23:53:23.003567',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4aecCRRl6PTueSQlexBxiU49yg',2,'1,2,3,1',2,2,'2020-03-01 23:53:30.003690',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4aecCRRl6PTueSQlexBxiU49yg',3,'1,3,3,1',2,1,'2020-03-01 23:53:37.003813',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4aecCRRl6PTueSQlexBxiU49yg',4,'2,1,3,1',4,0,'2020-03-01 23:53:44.003936',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b0fHfaDf-A8qe5nQFTbX5l1-A',1,'1,1,6,2',3,0,'2020-03-01 23:53:58.004182',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b0fHfaDf-A8qe5nQFTbX5l1-A',2,'1,2,6,2',3,0,'2020-03-01 23:54:05.004305',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b0fHfaDf-A8qe5nQFTbX5l1-A',3,'1,6,6,2',4,0,'2020-03-01 23:54:12.004428',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b2bibW0UJQAMcG4kLpIRl6MPg',1,'1,1,4,6',2,0,'2020-03-01 23:54:26.004674',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b2bibW0UJQAMcG4kLpIRl6MPg',2,'1,2,4,6',2,1,'2020-03-01 23:54:33.004797',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b2bibW0UJQAMcG4kLpIRl6MPg',3,'2,6,4,6',4,0,'2020-03-01 23:54:40.004920',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b47789I3b_rwXHX3FmrEjQBvg',1,'1,1,5,3',2,0,'2020-03-01 23:54:54.005166',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b47789I3b_rwXHX3FmrEjQBvg',2,'1,2,5,3',2,0,'2020-03-01 23:55:01.005289',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b47789I3b_rwXHX3FmrEjQBvg',3,'6,6,5,3',4,0,'2020-03-01 23:55:08.005412',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b63U_K6ahKyKB8wGVbgaM1CMg',1,'1,1,6,2',3,0,'2020-03-01 23:55:22.005658',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b63U_K6ahKyKB8wGVbgaM1CMg',2,'1,2,6,2',3,0,'2020-03-01 23:55:29.005781',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b63U_K6ahKyKB8wGVbgaM1CMg',3,'1,6,6,2',4,0,'2020-03-01 23:55:36.005904',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fohJBzk6K1mDhTOodl4llWA',1,'1,1,6,2',3,0,'2020-03-01 23:55:57.006273',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fohJBzk6K1mDhTOodl4llWA',2,'1,2,6,2',3,0,'2020-03-01 23:56:04.006396',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fohJBzk6K1mDhTOodl4llWA',3,'1,3,6,2',3,0,'2020-03-01 23:56:11.006519',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fohJBzk6K1mDhTOodl4llWA',4,'1,4,6,2',3,0,'2020-03-01 23:56:18.006642',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fohJBzk6K1mDhTOodl4llWA',5,'1,5,6,2',3,0,'2020-03-01 23:56:25.006765',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fohJBzk6K1mDhTOodl4llWA',6,'2,1,6,2',2,1,'2020-03-01 23:56:32.006888',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fohJBzk6K1mDhTOodl4llWA',7,'2,2,6,2',2,0,'2020-03-01 23:56:39.007011',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fohJBzk6K1mDhTOodl4llWA',8,'2,3,6,2',2,0,'2020-03-01 23:56:46.007134',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fohJBzk6K1mDhTOodl4llWA',9,'2,4,6,2',2,0,'2020-03-01 23:56:53.007257',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fohJBzk6K1mDhTOodl4llWA',10,'2,5,6,2',2,0,'2020-03-01 23:57:00.007380',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4befT7xZ_RqE_xDday9GMoMnJQ',1,'1,1,4,4',2,0,'2020-03-01 23:57:42.008118',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4bfdx_q6Wroiv0zuFJrTuIqgsQ',1,'1,1,3,1',2,0,'2020-03-01 23:58:03.008487',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4bfdx_q6Wroiv0zuFJrTuIqgsQ',2,'1,2,3,1',2,0,'2020-03-01 23:58:10.008610',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4bfdx_q6Wroiv0zuFJrTuIqgsQ',3,'1,3,3,1',2,0,'2020-03-01 23:58:17.008733',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4bfdx_q6Wroiv0zuFJrTuIqgsQ',4,'1,4,3,1',2,1,'2020-03-01 23:58:24.008856',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4bfdx_q6Wroiv0zuFJrTuIqgsQ',5,'1,5,3,1',3,0,'2020-03-01 23:58:31.008979',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4bfdx_q6Wroiv0zuFJrTuIqgsQ',6,'1,6,3,1',2,0,'2020-03-01 23:58:38.009102',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4bfdx_q6Wroiv0zuFJrTuIqgsQ',7,'2,1,3,1',2,0,'2020-03-01 23:58:45.009225',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4bfdx_q6Wroiv0zuFJrTuIqgsQ',8,'2,2,3,1',2,0,'2020-03-01 23:58:52.009348',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4bfdx_q6Wroiv0zuFJrTuIqgsQ',9,'2,3,3,1',2,0,'2020-03-01 23:58:59.009471',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4bfdx_q6Wroiv0zuFJrTuIqgsQ',10,'2,4,3,1',2,1,'2020-03-01 23:59:06.009594',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c66zSnTIiv-XxhZT3IMZESuxg',1,'1,1,4,3',2,0,'2020-03-01 23:59:41.010209',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c66zSnTIiv-XxhZT3IMZESuxg',2,'3,6,4,3',4,0,'2020-03-01 23:59:48.010332',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c7bxv03Yoyadi3X50K5kfKG9Q',1,'1,1,5,1',3,0,'2020-03-02 00:00:02.010578',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4c97QdXEQjPos1pv9NwLerznoQ',1,'1,1,1,4',2,0,'2020-03-02 00:00:30.011070',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4cac7IzzPA-iRGs5ojm-DAFSog',1,'1,_,2,_',1,1,'2020-03-02 00:00:51.011439',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4cbaxiv9fcFXdGhDlrXy9H-1Yg',1,'_,_,3,1',2,1,'2020-03-02 00:01:05.011685',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4cc8E8ez9c2RLb7UQleIG4zWkw',1,'9,8,7,0',0,1,'2020-03-02 00:01:19.011931',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4cd6jr2vkcNRqv1dRs1nl324cg',1,'9,8,7,0',0,1,'2020-03-02 00:01:33.012177',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4ce4gNv2Y4o7NgWV2PfTbGiQ5g',1,'9,8,7',0,1,'2020-03-02 00:01:47.012423',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4cf2e-RBVB6n9O7-sDVnSUAJ8Q',1,'1,2,3',1,1,'2020-03-02 00:02:01.012669',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4cf2e-RBVB6n9O7-sDVnSUAJ8Q',2,'1,1,2',3,0,'2020-03-02 00:02:08.012792',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d1cgECZqbmckuYA6G6Yeut3PQ',1,'1,1,6,5',3,0,'2020-03-02 00:02:43.013407',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d1cgECZqbmckuYA6G6Yeut3PQ',2,'1,2,6,5',2,1,'2020-03-02 00:02:50.013530',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d1cgECZqbmckuYA6G6Yeut3PQ',3,'4,1,6,5',4,0,'2020-03-02 00:02:57.013653',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d38gWUvmJM_7f6kdJLikMxrvg',1,'1,1,1,2',3,0,'2020-03-02 00:03:11.013899',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d38gWUvmJM_7f6kdJLikMxrvg',2,'6,1,1,2',4,0,'2020-03-02 00:03:18.014022',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d4dWOGYMwS0VmVy2defzOrTug',1,'1,1,6,3',2,0,'2020-03-02 00:03:32.014268',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d4dWOGYMwS0VmVy2defzOrTug',2,'3,3,6,3',4,0,'2020-03-02 00:03:39.014391',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d62XLslm8hP-VyNU1WdJuXoqw',1,'4,5,1,5',4,0,'2020-03-02 00:03:53.014637',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d70ihWGqN-USO-Dw3Lv4iuArA',1,'1,4,6,1',4,0,'2020-03-02 00:04:07.014883',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7e674pTeg3QY-UX2-B9isjlg',1,'1,1,4,6',3,0,'2020-03-02 00:04:42.015498',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7e674pTeg3QY-UX2-B9isjlg',2,'1,3,4,6',3,0,'2020-03-02 00:04:49.015621',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7e674pTeg3QY-UX2-B9isjlg',3,'1,4,4,6',3,0,'2020-03-02 00:04:56.015744',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7e674pTeg3QY-UX2-B9isjlg',4,'1,5,4,6',3,0,'2020-03-02 00:05:03.015867',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7e674pTeg3QY-UX2-B9isjlg',5,'1,6,4,6',3,0,'2020-03-02 00:05:10.015990',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7e674pTeg3QY-UX2-B9isjlg',6,'2,1,4,6',2,2,'2020-03-02 00:05:17.016113',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7e674pTeg3QY-UX2-B9isjlg',7,'2,2,4,6',3,0,'2020-03-02 00:05:24.016236',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7e674pTeg3QY-UX2-B9isjlg',8,'2,3,4,6',2,1,'2020-03-02 00:05:31.016359',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7e674pTeg3QY-UX2-B9isjlg',9,'2,4,4,6',2,1,'2020-03-02 00:05:38.016482',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7e674pTeg3QY-UX2-B9isjlg',10,'2,5,4,6',2,1,'2020-03-02 00:05:45.016605',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eYMkmQt3n5I4jyU_UtaYbUA',1,'1,1,3,1',2,0,'2020-03-02 00:04:21.015129',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7eYMkmQt3n5I4jyU_UtaYbUA',2,'6,5,3,1',4,0,'2020-03-02 00:04:28.015252',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4d7edjBBIdWzA0zotDJJgsBvhQ',1,'1,1,5,3',3,0,'2020-03-02 00:06:06.016974',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4df5O1GlM-wRbhQhtYMl4dv_XQ',1,'1,1',2,0,'2020-03-02 00:06:20.017220',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4df5XOI41fxEw_eYuXws6LZqCA',1,'2,1',2,0,'2020-03-02 00:06:20.017220',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4df5_YwvPafdNQ6a9OLsAv9Sxw',1,'2,2',2,0,'2020-03-02 00:06:20.017220',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4df5sHdngeXeJ9AZEoq6SymlcA',1,'1,2',2,0,'2020-03-02 00:06:20.017220',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4e182n5UqqXLI5--PFhvdaZ8dw',1,'1,1,1,1',2,0,'2020-03-02 00:07:16.018204',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4e182n5UqqXLI5--PFhvdaZ8dw',2,'1,2,1,1',2,0,'2020-03-02 00:07:23.018327',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4e182n5UqqXLI5--PFhvdaZ8dw',3,'5,6,1,1',4,0,'2020-03-02 00:07:30.018450',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4e1fBnEmOTF62AG844CbIQNLXg',1,'1,1,1,1',2,0,'2020-03-02 00:07:37.018573',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4e1fBnEmOTF62AG844CbIQNLXg',2,'5,6,1,1',4,0,'2020-03-02 00:07:44.018696',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c4e26o_8DCYpzg01UsZKghZXVdA',1,'5,6,1,1',4,0,'2020-03-02 01:07:51.018819',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5c75TIap8q_OTuWzwpw4UPGW2w',1,'1,1,1,4',3,0,'2020-03-02 01:08:12.019188',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5c75TIap8q_OTuWzwpw4UPGW2w',2,'2,1,1,4',4,0,'2020-03-02 01:08:19.019311',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5c8aTvntaJ5mdQqHj1yvl4gJ6A',1,'1,1,1,4',3,0,'2020-03-02 01:08:33.019557',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5cb4AS1C_n_5sW6xkrXvgxYwuQ',1,'1,1,7,3,2',4,0,'2020-03-02 01:09:15.020295',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5cb4AS1C_n_5sW6xkrXvgxYwuQ',2,'1,7,7,3,2',5,0,'2020-03-02 01:09:22.020418',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5cc9lno-XUGtYXyJuaBTmsCqzw',1,'1,1,7,3,2',4,0,'2020-03-02 01:09:36.020664',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5d39r_cZiSWJKdQbo8nkdmsE9g',1,'1,1,6,2',2,0,'2020-03-02 01:11:35.022755',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5d39r_cZiSWJKdQbo8nkdmsE9g',2,'1,2,6,2',2,0,'2020-03-02 01:11:49.023001',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5d39r_cZiSWJKdQbo8nkdmsE9g',3,'6,5,6,2',4,0,'2020-03-02 01:12:03.023247',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5d7fFi2BV9bwDRBD7VZd9cLryA',1,'4,2,2,4',4,0,'2020-03-02 01:12:45.023985',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5d7fhCculE7hW_ehFJi-B9-kZg',1,'1,1,2,5',2,0,'2020-03-02 01:12:59.024231',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5d7fhCculE7hW_ehFJi-B9-kZg',2,'4,6,2,5',4,0,'2020-03-02 01:13:13.024477',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5de83nTTpf1RMefxhQ93-18M1g',1,'1,1,5,6',2,0,'2020-03-02 01:14:30.025830',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5de83nTTpf1RMefxhQ93-18M1g',2,'5,4,5,6',4,0,'2020-03-02 01:14:44.026076',NULL,NULL);
INSERT INTO "guesses" VALUES('5e5c5e5fxILpqB5mICvjj3yyypVSlw',1,'1,1,2,2',1,1,'2020-03-02 01:16:22.027798',NULL,'d3d31886189681c8');
INSERT INTO "guesses" VALUES('5e5c5e9eIN1SMIcGUrp--IRPmnspPA',1,'1,1,3,3',2,0,'2020-03-02 01:17:32.029028',2,NULL);
INSERT INTO "guesses" VALUES('5e5c5e9eIN1SMIcGUrp--IRPmnspPA',2,'3,5,3,3',4,0,'2020-03-02 01:17:46.029274',2,NULL);
INSERT INTO "guesses" VALUES('5e5c5ec8tkmmT2aoEqeXoDRqbOOqeQ',1,'1,1,1,6',2,0,'2020-03-02 01:18:14.029766',1,NULL);
INSERT INTO "guesses" VALUES('5e5c5ef9RqeQqQDnflNeCpOB_RQdWA',1,'1,1,4,3',2,0,'2020-03-02 01:19:03.030627',2,NULL);
INSERT INTO "guesses" VALUES('5e5c5ef9RqeQqQDnflNeCpOB_RQdWA',2,'3,3,4,3',4,0,'2020-03-02 01:19:17.030873',2,NULL);
INSERT INTO "guesses" VALUES('5e5c5f237S4aDYSC2PQAepKZxOpgRA',1,'5,6,3,2',4,0,'2020-03-02 01:19:45.031365',1,NULL);
INSERT INTO "guesses" VALUES('5e5c5f3f3jpgku8Bp3Drra-AM83ipQ',1,'1,1,5,1',2,0,'2020-03-02 01:20:13.031857',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7bact__5iZv7uhNg9bd_8zw5fw',1,'1,1,6,2',3,0,'2020-03-02 03:21:30.033210',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7bact__5iZv7uhNg9bd_8zw5fw',2,'1,2,6,2',3,0,'2020-03-02 03:21:44.033456',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7bact__5iZv7uhNg9bd_8zw5fw',3,'1,4,6,2',3,0,'2020-03-02 03:21:58.033702',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7bact__5iZv7uhNg9bd_8zw5fw',4,'1,5,6,2',3,0,'2020-03-02 03:22:12.033948',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7bact__5iZv7uhNg9bd_8zw5fw',5,'1,3,6,2',4,0,'2020-03-02 03:22:26.034194',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7c00OmW9C9BXxySRWLXL8dCI8g',1,'1,1,1,2',2,0,'2020-03-02 03:22:54.034686',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7c00OmW9C9BXxySRWLXL8dCI8g',2,'1,2,1,2',3,0,'2020-03-02 03:23:08.034932',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7c00OmW9C9BXxySRWLXL8dCI8g',3,'1,3,1,2',2,0,'2020-03-02 03:23:22.035178',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7c00OmW9C9BXxySRWLXL8dCI8g',4,'4,2,1,2',4,0,'2020-03-02 03:23:36.035424',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7c5bmRvNRMRTMk4cf4fpPqTUMg',1,'1,2,3,4',4,0,'2020-03-02 03:24:18.036162',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7ca1-zOWHixjtPQ_6mKd99mx9g',1,'1,1,3,3',2,0,'2020-03-02 03:25:35.037515',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7ca1-zOWHixjtPQ_6mKd99mx9g',2,'2,6,3,3',4,0,'2020-03-02 03:25:49.037761',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7ccbooyZbvUGLhoiM-BNOAL7PA',1,'1,1,6,3',2,0,'2020-03-02 03:26:17.038253',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7ccbooyZbvUGLhoiM-BNOAL7PA',2,'1,2,6,3',2,0,'2020-03-02 03:26:31.038499',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7ccbooyZbvUGLhoiM-BNOAL7PA',3,'5,4,6,3',4,0,'2020-03-02 03:26:45.038745',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7d11YqhVbdhaacc8X51iE_hAWQ',1,'1,1,2,3',1,0,'2020-03-02 03:27:20.039360',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7d11YqhVbdhaacc8X51iE_hAWQ',2,'1,4,4,5',1,1,'2020-03-02 03:27:34.039606',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7d11YqhVbdhaacc8X51iE_hAWQ',3,'6,1,6,5',1,1,'2020-03-02 03:27:48.039852',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7d11YqhVbdhaacc8X51iE_hAWQ',4,'5,4,6,3',1,3,'2020-03-02 03:28:02.040098',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7d11YqhVbdhaacc8X51iE_hAWQ',5,'6,5,4,3',4,0,'2020-03-02 03:28:16.040344',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7d5eQ-9cwDXn_U37c1uPQ8027Q',1,'6,4,5,3',4,0,'2020-03-02 03:28:37.040713',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7d88xNb5TGtbLf5v84Mk0l-qZw',1,'1,2,3,4',4,0,'2020-03-02 03:29:19.041451',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7d9d6pWucWrBxsn0JKWDiYeLcA',1,'1,1,2,2',0,0,'2020-03-02 03:29:40.041820',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7dceUpgSg--wnk137JpqpGO-MQ',1,'2,5,6,3',4,0,'2020-03-02 03:30:36.042804',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7deatfy_Ac-rtJnHqrF1yl33fA',1,'1,1,4,4',2,0,'2020-03-02 03:31:04.043296',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7deatfy_Ac-rtJnHqrF1yl33fA',2,'1,2,4,4',2,0,'2020-03-02 03:31:18.043542',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7deatfy_Ac-rtJnHqrF1yl33fA',3,'1,3,4,4',3,0,'2020-03-02 03:31:32.043788',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7deatfy_Ac-rtJnHqrF1yl33fA',4,'1,4,4,4',2,0,'2020-03-02 03:31:46.044034',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7deatfy_Ac-rtJnHqrF1yl33fA',5,'1,5,4,4',2,0,'2020-03-02 03:32:00.044280',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7e5aNeRv14ivBm5dCSkg8gl3YQ',1,'1,2,6,3',3,0,'2020-03-02 03:32:56.045264',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7e5aNeRv14ivBm5dCSkg8gl3YQ',2,'1,1,6,3',4,0,'2020-03-02 03:33:10.045510',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7e84xPeIs3_9yOMvEGiLEhb2PQ',1,'1,1,5,4',3,0,'2020-03-02 03:33:38.046002',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7e84xPeIs3_9yOMvEGiLEhb2PQ',2,'1,2,5,4',3,0,'2020-03-02 03:33:52.046248',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7e84xPeIs3_9yOMvEGiLEhb2PQ',3,'1,5,5,4',4,0,'2020-03-02 03:34:06.046494',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7ed8Suw-6NTZaIdbi1IoQxcuWA',1,'1,1,4,1',3,0,'2020-03-02 03:35:02.047478',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7ed8Suw-6NTZaIdbi1IoQxcuWA',2,'4,1,4,1',4,0,'2020-03-02 03:35:16.047724',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7f3ay47vOYkcfHrJBElr2QNFhQ',1,'1,1,2,1',2,0,'2020-03-02 03:36:40.049200',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7f3ay47vOYkcfHrJBElr2QNFhQ',2,'1,2,2,1',2,0,'2020-03-02 03:36:54.049446',3,NULL);
INSERT INTO "guesses" VALUES('5e5c7f3ay47vOYkcfHrJBElr2QNFhQ',3,'1,3,2,1',3,0,'2020-03-02 03:37:08.049692',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7f3ay47vOYkcfHrJBElr2QNFhQ',4,'1,4,2,1',2,0,'2020-03-02 03:37:22.049938',3,NULL);
INSERT INTO "guesses" VALUES('5e5c7f3ay47vOYkcfHrJBElr2QNFhQ',5,'1,5,2,1',2,0,'2020-03-02 03:37:36.050184',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7f3ay47vOYkcfHrJBElr2QNFhQ',6,'3,3,2,1',4,0,'2020-03-02 03:37:50.050430',3,NULL);
INSERT INTO "guesses" VALUES('5e5c7f9cyluYCSFAInDskAdU6CbqBQ',1,'1,1,2,6',2,0,'2020-03-02 03:38:18.050922',3,NULL);
INSERT INTO "guesses" VALUES('5e5c7f9cyluYCSFAInDskAdU6CbqBQ',2,'5,4,2,6',4,0,'2020-03-02 03:38:32.051168',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7fcdoKSbCCITyxHLepi5VCZbuA',1,'1,1,3,1',3,0,'2020-03-02 03:39:07.051783',1,NULL);
INSERT INTO "guesses" VALUES('5e5c7fcdoKSbCCITyxHLepi5VCZbuA',2,'1,2,3,1',2,1,'2020-03-02 03:39:21.052029',2,NULL);
INSERT INTO "guesses" VALUES('5e5c7fcdoKSbCCITyxHLepi5VCZbuA',3,'5,1,3,1',4,0,'2020-03-02 03:39:35.052275',1,NULL);
INSERT INTO "guesses" VALUES('5e5c8028wHdARLHo6_NaJwtUWgcYTw',1,'1,1,2,2',1,1,'2020-03-02 03:40:31.053259',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8028wHdARLHo6_NaJwtUWgcYTw',2,'1,2,3,4',4,0,'2020-03-02 03:40:45.053505',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8067t65uUOqZvL_sMOea1K9SBg',1,'1,1,2,2',1,2,'2020-03-02 03:41:34.054366',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8091-ASEw-oSrMvFuAe-8AoKrw',1,'1,1,6,6',2,0,'2020-03-02 03:42:23.055227',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8091-ASEw-oSrMvFuAe-8AoKrw',2,'1,2,6,6',2,0,'2020-03-02 03:42:37.055473',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8091-ASEw-oSrMvFuAe-8AoKrw',3,'1,3,6,6',2,0,'2020-03-02 03:42:51.055719',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8091-ASEw-oSrMvFuAe-8AoKrw',4,'1,4,6,6',3,0,'2020-03-02 03:43:05.055965',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8091-ASEw-oSrMvFuAe-8AoKrw',5,'5,4,6,6',4,0,'2020-03-02 03:43:19.056211',2,NULL);
INSERT INTO "guesses" VALUES('5e5c80e5WWhQdBFn6CufRb06-YiUPw',1,'1,1,3,4',2,0,'2020-03-02 03:43:47.056703',1,NULL);
INSERT INTO "guesses" VALUES('5e5c81163jBPm0CPkzIZVI_7W9DR8w',1,'1,1,1,2',2,0,'2020-03-02 03:44:36.057564',2,NULL);
INSERT INTO "guesses" VALUES('5e5c81163jBPm0CPkzIZVI_7W9DR8w',2,'3,4,1,2',4,0,'2020-03-02 03:44:50.057810',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8155R5zPWBsR-o3YnuNYId9K2w',1,'1,1,3,1',2,0,'2020-03-02 03:45:39.058671',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8155R5zPWBsR-o3YnuNYId9K2w',2,'1,2,3,1',3,0,'2020-03-02 03:45:53.058917',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8155R5zPWBsR-o3YnuNYId9K2w',3,'5,2,3,1',4,0,'2020-03-02 03:46:07.059163',2,NULL);
INSERT INTO "guesses" VALUES('5e5c818dcjAM-7twuFJNGeobQu5m8w',1,'1,1,2,2',2,0,'2020-03-02 03:46:35.059655',1,NULL);
INSERT INTO "guesses" VALUES('5e5c81c57izWmorRycubuiHHKmr_Rw',1,'3,4,2,4',0,0,'2020-03-02 03:47:24.060516',2,NULL);
INSERT INTO "guesses" VALUES('5e5c81c57izWmorRycubuiHHKmr_Rw',2,'1,6,6,5',2,2,'2020-03-02 03:47:38.060762',2,NULL);
INSERT INTO "guesses" VALUES('5e5c81c57izWmorRycubuiHHKmr_Rw',3,'6,6,1,5',2,2,'2020-03-02 03:47:52.061008',2,NULL);
INSERT INTO "guesses" VALUES('5e5c81c57izWmorRycubuiHHKmr_Rw',4,'5,6,1,6',0,4,'2020-03-02 03:48:06.061254',2,NULL);
INSERT INTO "guesses" VALUES('5e5c81c57izWmorRycubuiHHKmr_Rw',5,'6,1,6,5',4,0,'2020-03-02 03:48:20.061500',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8212768QdLrDq1PoqevSTGBCOA',1,'1,1,4,1',3,0,'2020-03-02 03:48:48.061992',1,NULL);
INSERT INTO "guesses" VALUES('5e5c825fZzFsbFRc5NMQTYqOmUGvPA',1,'1,1,1,3',3,0,'2020-03-02 03:50:05.063345',2,NULL);
INSERT INTO "guesses" VALUES('5e5c825fZzFsbFRc5NMQTYqOmUGvPA',2,'1,5,1,3',4,0,'2020-03-02 03:50:19.063591',3,NULL);
INSERT INTO "guesses" VALUES('5e5c82908iRwBpmrMRbYTMmy2ssDTQ',1,'1,1,2,6',2,0,'2020-03-02 03:50:54.064206',3,NULL);
INSERT INTO "guesses" VALUES('5e5c82ddIDStPpsHf00onqvxeLg0DA',1,'1,1,4,6',2,0,'2020-03-02 03:52:39.066051',2,NULL);
INSERT INTO "guesses" VALUES('5e5c82e4bixhdV51KlYJN40a6d3iSQ',1,'1,1,1,5',2,0,'2020-03-02 03:52:18.065682',1,NULL);
INSERT INTO "guesses" VALUES('5e5c82e4bixhdV51KlYJN40a6d3iSQ',2,'6,2,1,5',4,0,'2020-03-02 03:52:53.066297',1,NULL);
INSERT INTO "guesses" VALUES('5e5c833fLJGGDs9truLDZSfIx7FUdg',1,'1,1,3,6',2,0,'2020-03-02 03:53:49.067281',1,NULL);
INSERT INTO "guesses" VALUES('5e5c8377lBrX8vjGZ3RpqriesAN7wQ',1,'2,3,4,4',4,0,'2020-03-02 03:54:59.068511',2,NULL);
INSERT INTO "guesses" VALUES('5e5c837eqzbdeyaNejbPn990PBAYHg',1,'6,2,4,5',4,0,'2020-03-02 03:54:45.068265',1,NULL);
INSERT INTO "guesses" VALUES('5e5c83b66WmSh85YVEM_oB0xy6of4g',1,'1,5,5,5',4,0,'2020-03-02 03:56:09.069741',2,NULL);
INSERT INTO "guesses" VALUES('5e5c83bdGXqrc0NXwUjsWQIAIFzbPQ',1,'1,1,3,2',2,0,'2020-03-02 03:55:55.069495',1,NULL);
INSERT INTO "guesses" VALUES('5e5c83f5JpUz_k1o6OHEKJq9ihqyGw',1,'1,3,4,4',4,0,'2020-03-02 03:57:12.070848',2,NULL);
INSERT INTO "guesses" VALUES('5e5c83fckFZGGzAB_rV3m-IXcz85Ww',1,'1,1,1,5',2,0,'2020-03-02 03:56:58.070602',1,NULL);
INSERT INTO "guesses" VALUES('5e5c84344O67Ifa67fc3DR9RRwWEvA',1,'2,3,6,1',4,0,'2020-03-02 03:58:15.071955',2,NULL);
INSERT INTO "guesses" VALUES('5e5c843bAtTEsFhLfm4lNZNYgNKH1g',1,'1,1,6,1',3,0,'2020-03-02 03:58:01.071709',1,NULL);
INSERT INTO "guesses" VALUES('5e5c8473G5EAt7_wgxSxPS7bRF3zdA',1,'6,1,1,5',4,0,'2020-03-02 03:59:18.073062',2,NULL);
INSERT INTO "guesses" VALUES('5e5c847aVF1TrM3NC7nm57e21YYATw',1,'1,1,5,6',3,0,'2020-03-02 03:59:04.072816',1,NULL);
INSERT INTO "guesses" VALUES('5e5c84b2tz07WQ6kgAmmo-mnF3PKmg',1,'2,4,3,4',4,0,'2020-03-02 04:00:21.074169',2,NULL);
INSERT INTO "guesses" VALUES('5e5c84b94iM5A1IqTyNKln09J7sOpg',1,'1,1,4,1',3,0,'2020-03-02 04:00:07.073923',1,NULL);
INSERT INTO "guesses" VALUES('5e5c84f1N__Ic_1BsRNOOV4gp-Wiuw',1,'5,1,2,3',4,0,'2020-03-02 04:01:24.075276',2,NULL);
INSERT INTO "guesses" VALUES('5e5c84f8SXhhSJ-GSIvV-vaZVdTjzA',1,'1,1,1,3',2,0,'2020-03-02 04:01:10.075030',1,NULL);
INSERT INTO "guesses" VALUES('5e5c8537_iPoorTA7RwRyZbK69ezxA',1,'1,1,3,5',3,0,'2020-03-02 04:02:13.076137',1,NULL);
INSERT INTO "guesses" VALUES('5e5c8584KXya5FZ1FuG2tZEwz95PWw',1,'1,1,1,4',2,0,'2020-03-02 04:03:30.077490',2,NULL);
INSERT INTO "guesses" VALUES('5e5c8584KXya5FZ1FuG2tZEwz95PWw',2,'5,2,1,4',4,0,'2020-03-02 04:03:44.077736',2,NULL);
INSERT INTO "guesses" VALUES('5e5c85ae-0h-31B6QUdB8_mlEVvfLw',1,'1,1,6,2',3,0,'2020-03-02 04:04:12.078228',1,NULL);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	served_at DATETIME, 
	CONSTRAINT pk_heartbeat PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,'2020-03-02 03:20:27.032103');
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
	finished_at DATETIME, hints BOOLEAN DEFAULT 1 NOT NULL, turn_seconds INTEGER, turn_ends_at DATETIME, ending TEXT, ended_by INTEGER, due_at DATETIME, due_work TEXT, one_device BOOLEAN DEFAULT 0 NOT NULL, legacy_winners BOOLEAN DEFAULT 1 NOT NULL, late_start BOOLEAN DEFAULT 0 NOT NULL, winners TEXT, maker_tag TEXT, leading_zero BOOLEAN DEFAULT 1 NOT NULL, consistent_guesses BOOLEAN DEFAULT 0 NOT NULL, format TEXT DEFAULT 'rounds' NOT NULL, paired BOOLEAN DEFAULT 0 NOT NULL, pool TEXT, rematch_of TEXT, turn_player_id TEXT, turn_stamp INTEGER, 
	CONSTRAINT pk_matches PRIMARY KEY (id), 
	CONSTRAINT ck_matches_seats CHECK (seats BETWEEN 2 AND 4), 
	CONSTRAINT ck_matches_scoring CHECK (scoring IN ('rounds_won', 'points')), 
	CONSTRAINT ck_matches_status CHECK (status IN ('waiting', 'setting', 'playing', 'finished'))
);
INSERT INTO "matches" VALUES('5e5c5e89XzTLDE-9kpFaq606sb4O0A','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',2,9,'2020-03-02 01:16:57.028413','2020-03-02 03:20:41.032349','2020-03-02 03:20:41.032349',1,NULL,NULL,'abandoned',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'rounds',0,NULL,NULL,NULL,1943850251);
INSERT INTO "matches" VALUES('5e5c5ee4F5RfDj71DkUVYuMh0_1fQA','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',3,11,'2020-03-02 01:18:28.030012','2020-03-02 03:20:48.032472','2020-03-02 03:20:48.032472',1,3600,NULL,'forfeit',2,NULL,NULL,0,0,0,'1',NULL,1,0,'rounds',0,NULL,NULL,NULL,1157904084);
INSERT INTO "matches" VALUES('5e5c7b97Xvgj8R-1DnuF0ahW9f267A','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,14,'2020-03-02 03:20:55.032595','2020-03-02 03:23:36.035424','2020-03-02 03:23:36.035424',1,NULL,NULL,'completed',NULL,NULL,NULL,0,0,0,'1',NULL,1,0,'rounds',0,NULL,NULL,NULL,2133598293);
INSERT INTO "matches" VALUES('5e5c7c46W1cqo5PUb10v5wopZgEK2g','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'points','finished',NULL,7,'2020-03-02 03:23:50.035670','2020-03-02 03:24:39.036531','2020-03-02 03:24:39.036531',1,NULL,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'rounds',0,NULL,NULL,NULL,1457659149);
INSERT INTO "matches" VALUES('5e5c7c8ccRY6Ny6BdjNe9QodBgWi5g','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'points','finished',NULL,10,'2020-03-02 03:25:00.036900','2020-03-02 03:26:45.038745','2020-03-02 03:26:45.038745',1,NULL,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'rounds',0,NULL,NULL,NULL,1523115661);
INSERT INTO "matches" VALUES('5e5c7d03npuSauNp7l-iDLUtfthvxw','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'points','finished',NULL,10,'2020-03-02 03:26:59.038991','2020-03-02 03:28:37.040713','2020-03-02 03:28:37.040713',1,NULL,NULL,'completed',NULL,NULL,NULL,0,0,0,'1',NULL,1,0,'rounds',0,NULL,NULL,NULL,1182596408);
INSERT INTO "matches" VALUES('5e5c7d73d1yPpTXdua3gN6T7NhCZyw','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',2,8,'2020-03-02 03:28:51.040959','2020-03-02 03:29:54.042066','2020-03-02 03:29:54.042066',1,NULL,NULL,'called_off',1,NULL,NULL,0,0,0,'2',NULL,1,0,'rounds',0,NULL,NULL,NULL,207177801);
INSERT INTO "matches" VALUES('5e5c7db915JDDmxGytmDtD00y5-34g','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'points','finished',2,12,'2020-03-02 03:30:01.042189','2020-03-02 03:32:14.044526','2020-03-02 03:32:14.044526',1,NULL,NULL,'called_off',1,NULL,NULL,0,0,0,'',NULL,1,0,'rounds',0,NULL,NULL,NULL,1511962403);
INSERT INTO "matches" VALUES('5e5c7e45bMg0kZcn_KNKZW5D0NP2JQ','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',NULL,11,'2020-03-02 03:32:21.044649','2020-03-02 03:34:20.046740','2020-03-02 03:34:20.046740',1,3600,NULL,'called_off',2,NULL,NULL,0,0,0,'2',NULL,1,0,'rounds',0,NULL,NULL,NULL,1218671530);
INSERT INTO "matches" VALUES('5e5c7ec3iq1ijB9wKYicrSK3QC__dA','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',NULL,7,'2020-03-02 03:34:27.046863','2020-03-02 03:35:30.047970','2020-03-02 03:35:30.047970',1,NULL,NULL,'forfeit',2,NULL,NULL,0,0,0,'1',NULL,1,0,'rounds',0,NULL,NULL,NULL,2080101300);
INSERT INTO "matches" VALUES('5e5c7f09UyAObaPorXxYCJyWKinPTQ','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',NULL,3,'2020-03-02 03:35:37.048093','2020-03-02 03:35:51.048339','2020-03-02 03:35:51.048339',1,NULL,NULL,'called_off',1,NULL,NULL,0,0,0,'',NULL,1,0,'rounds',0,NULL,NULL,NULL,860361475);
INSERT INTO "matches" VALUES('5e5c7f1ewVJxnDhKQIFql4Lm31bHHw','classic',4,6,10,NULL,0,'forbidden','classic',3,3,'points','finished',NULL,19,'2020-03-02 03:35:58.048462','2020-03-02 03:39:35.052275','2020-03-02 03:39:35.052275',1,NULL,NULL,'completed',NULL,NULL,NULL,0,0,0,'1',NULL,1,0,'rounds',0,NULL,NULL,NULL,224848648);
INSERT INTO "matches" VALUES('5e5c8005GK1kbiBHTiLNh_GWgt2g7A','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','waiting',NULL,2,'2020-03-02 03:39:49.052521','2020-03-02 03:39:56.052644',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,2099401543);
INSERT INTO "matches" VALUES('5e5c8013PrKKDlvyMq-iLWWsXfB3Cw','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','setting',NULL,6,'2020-03-02 03:40:03.052767','2020-03-02 03:40:45.053505',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,1501362777);
INSERT INTO "matches" VALUES('5e5c804b3pog4o-3WiONLMCJG8Ldpg','classic',4,6,10,NULL,0,'forbidden','classic',3,NULL,'points','playing',NULL,6,'2020-03-02 03:40:59.053751','2020-03-02 03:41:34.054366',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,67327287);
INSERT INTO "matches" VALUES('5e5c807cjXnSG4DgxPcfdf2rDMgrNw','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','playing',NULL,11,'2020-03-02 03:41:48.054612','2020-03-02 03:43:47.056703',NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,1510035088);
INSERT INTO "matches" VALUES('5e5c8101SYOeRUVbgB_MDUMEn1aXPA','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','setting',NULL,6,'2020-03-02 03:44:01.056949','2020-03-02 03:44:50.057810',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,1,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,426942463);
INSERT INTO "matches" VALUES('5e5c8140QAACSx_YDojguFFd71syBA','classic',4,6,10,NULL,0,'forbidden','classic',2,4,'rounds_won','playing',NULL,9,'2020-03-02 03:45:04.058056','2020-03-02 03:46:35.059655',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,'5e5c4a4be2VrhyHwYvz6oN01rugqiw',839840786);
INSERT INTO "matches" VALUES('5e5c81a9LiUHV2QrguVUIthe7_k6vQ','classic',4,6,10,NULL,0,'forbidden','classic',3,NULL,'rounds_won','waiting',NULL,2,'2020-03-02 03:46:49.059901','2020-03-02 03:46:56.060024',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,2129926495);
INSERT INTO "matches" VALUES('5e5c81b7sX2X7o2UO_T4qUARr8CJdQ','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','playing',NULL,10,'2020-03-02 03:47:03.060147','2020-03-02 03:48:48.061992',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,2120424641);
INSERT INTO "matches" VALUES('5e5c822eCeOhF3zb8zJ5bkTwH-fdxQ','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','playing',NULL,3,'2020-03-02 03:49:02.062238','2020-03-02 03:49:16.062484',NULL,1,NULL,NULL,NULL,NULL,'2020-03-02 03:49:16.062484','move',0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,1609512667);
INSERT INTO "matches" VALUES('5e5c8243jx-BP3j0LpMVAytpT8468A','classic',4,6,10,NULL,0,'forbidden','classic',3,NULL,'rounds_won','playing',NULL,10,'2020-03-02 03:49:23.062607','2020-03-02 03:50:54.064206',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,526779654);
INSERT INTO "matches" VALUES('5e5c82acs1xlXXvkdUwJhtxRvtge6w','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','setting',NULL,4,'2020-03-02 03:51:08.064452','2020-03-02 03:51:29.064821',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'duel',0,NULL,NULL,NULL,1469857924);
INSERT INTO "matches" VALUES('5e5c82c8sKp6EIhe4JqgabuwzXFszA','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','playing',NULL,8,'2020-03-02 03:51:36.064944','2020-03-02 03:52:53.066297',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'duel',0,NULL,NULL,NULL,520644304);
INSERT INTO "matches" VALUES('5e5c8323tkts6jijVW_-i2FZ7CAGAQ','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',1,7,'2020-03-02 03:53:07.066543','2020-03-02 03:54:03.067527','2020-03-02 03:54:03.067527',1,NULL,NULL,'forfeit',2,NULL,NULL,0,0,0,'1',NULL,1,0,'duel',0,NULL,NULL,NULL,320043052);
INSERT INTO "matches" VALUES('5e5c8362lUELXDXp_o1MoBJL9DhH8A','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,8,'2020-03-02 03:54:10.067650','2020-03-02 03:55:13.068757','2020-03-02 03:54:59.068511',1,NULL,NULL,'completed',NULL,NULL,NULL,0,0,0,'1 2',NULL,1,0,'duel',0,NULL,NULL,NULL,1832000089);
INSERT INTO "matches" VALUES('5e5c83a1EaMIrUw7paqtc4b7Jx_YTA','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','waiting',NULL,2,'2020-03-02 03:55:13.068757','2020-03-02 03:55:13.068757',NULL,1,NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'duel',0,NULL,'5e5c8362lUELXDXp_o1MoBJL9DhH8A',NULL,1181975593);
INSERT INTO "matches" VALUES('5e5c83a88tPiVFCGjFqQQ5-vc7sSXA','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,6,'2020-03-02 03:55:20.068880','2020-03-02 03:56:09.069741','2020-03-02 03:56:09.069741',0,86400,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'duel',1,NULL,NULL,NULL,315836977);
INSERT INTO "matches" VALUES('5e5c83e7VdRTzwxqbpJVco5j7c1AlA','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,6,'2020-03-02 03:56:23.069987','2020-03-02 03:57:12.070848','2020-03-02 03:57:12.070848',0,86400,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'duel',1,NULL,NULL,NULL,123867713);
INSERT INTO "matches" VALUES('5e5c8426OCSdR5AV5oUviCO7SWL3ew','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,6,'2020-03-02 03:57:26.071094','2020-03-02 03:58:15.071955','2020-03-02 03:58:15.071955',0,86400,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'duel',1,NULL,NULL,NULL,1380916184);
INSERT INTO "matches" VALUES('5e5c8465u8hCaBgQsZrcw_MNAlcpvw','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,6,'2020-03-02 03:58:29.072201','2020-03-02 03:59:18.073062','2020-03-02 03:59:18.073062',0,86400,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'duel',1,NULL,NULL,NULL,1471012246);
INSERT INTO "matches" VALUES('5e5c84a4p6-WL32pj2L1_0vuVKfiYQ','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,6,'2020-03-02 03:59:32.073308','2020-03-02 04:00:21.074169','2020-03-02 04:00:21.074169',0,86400,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'duel',1,NULL,NULL,NULL,810540486);
INSERT INTO "matches" VALUES('5e5c84e3emlrMO6Be19jzegXwa_glA','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','finished',NULL,6,'2020-03-02 04:00:35.074415','2020-03-02 04:01:24.075276','2020-03-02 04:01:24.075276',0,86400,NULL,'completed',NULL,NULL,NULL,0,0,0,'2',NULL,1,0,'duel',1,NULL,NULL,NULL,1151680333);
INSERT INTO "matches" VALUES('5e5c8522pvzevKK55YitWIKHsNRgwQ','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'rounds_won','playing',NULL,5,'2020-03-02 04:01:38.075522','2020-03-02 04:02:13.076137',NULL,0,86400,'2020-03-03 04:02:13.076137',NULL,NULL,'2020-03-03 04:02:13.076137','clock',0,0,0,NULL,NULL,1,0,'duel',1,NULL,NULL,'5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',923139357);
INSERT INTO "matches" VALUES('5e5c8553TAwFQtszIDrhRODFQ-WV2A','super',5,8,12,NULL,0,'forbidden','classic',2,2,'rounds_won','waiting',NULL,1,'2020-03-02 04:02:27.076383','2020-03-02 04:02:27.076383',NULL,0,86400,NULL,NULL,NULL,'2020-03-03 04:02:27.076383','clock',0,0,0,NULL,NULL,1,0,'duel',1,'super 86400 people',NULL,NULL,888682522);
INSERT INTO "matches" VALUES('5e5c855a8rtAJdhRmylNmxTvHGGHIQ','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','setting',NULL,3,'2020-03-02 04:02:34.076506','2020-03-02 04:02:48.076752',NULL,1,30,NULL,NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,NULL,1033562786);
INSERT INTO "matches" VALUES('5e5c856fr1KJo-R1a4RqdyA4gv4W7w','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','playing',NULL,8,'2020-03-02 04:02:55.076875','2020-03-02 04:04:12.078228',NULL,1,604800,'2020-03-09 04:04:12.078228',NULL,NULL,'2020-03-09 04:04:12.078228','clock',0,0,0,NULL,NULL,1,0,'rounds',0,NULL,NULL,'5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',1108692380);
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
INSERT INTO "players" VALUES('5e5c4a2fuK7Nt98lhJHc9ivxE96-VA','Ada O''Neil','ada o''neil',0,'2020-03-01 23:50:07.000123',NULL,0);
INSERT INTO "players" VALUES('5e5c4a36Kuuent6ONmSRUIQq_hCQ-A','名人','名人',0,'2020-03-01 23:50:14.000246',NULL,0);
INSERT INTO "players" VALUES('5e5c4a3dArq3nPKxkRShmohANrKpjQ','robot','robot',1,'2020-03-01 23:50:21.000369',NULL,0);
INSERT INTO "players" VALUES('5e5c4a44Y0_OjupABtW94jZh3jbXLw',NULL,NULL,0,'2020-03-01 23:50:28.000492','2020-03-02 01:10:25.021525',0);
INSERT INTO "players" VALUES('5e5c4a4be2VrhyHwYvz6oN01rugqiw','Guest 5705',NULL,0,'2020-03-01 23:50:35.000615',NULL,1);
INSERT INTO "players" VALUES('5e5c4a52LBiiPj2IxV6y2GOWZBlNHQ','Grace','grace',0,'2020-03-01 23:50:42.000738',NULL,0);
INSERT INTO "players" VALUES('5e5c4a59UqZcWDApf0QmGoYwM579Sw',NULL,NULL,0,'2020-03-01 23:50:49.000861','2020-03-02 01:10:53.022017',1);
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
	rated_at DATETIME NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (player_id, variant)
);
INSERT INTO "ratings" VALUES('5e5c4a4be2VrhyHwYvz6oN01rugqiw','classic',0,0,2.23646105068595026912e+01,8.06590141354368,1342,0,0,1,'2020-03-02 03:56:09.069741');
INSERT INTO "ratings" VALUES('5e5c4a2fuK7Nt98lhJHc9ivxE96-VA','classic',0,1,2.04600720129316648865e+01,7.2242422784594024776e+00,1228,1,0,4,'2020-03-02 04:01:24.075276');
INSERT INTO "ratings" VALUES('5e5c4a36Kuuent6ONmSRUIQq_hCQ-A','classic',0,1,2.95399279870683351134e+01,7.2242422784594024776e+00,1772,4,0,1,'2020-03-02 04:01:24.075276');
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
INSERT INTO "refusals" VALUES('5e5c5de87sEQ_BVaRsnQuiV4IEmagQ',1,0,'wrong_length','12','2020-03-02 01:15:12.026568','5e5c4a3dArq3nPKxkRShmohANrKpjQ',NULL);
INSERT INTO "refusals" VALUES('5e5c5e3cT0r9ZSxRP94wbG-tH43V1Q',1,0,'unknown_peg','=悪','2020-03-02 01:15:54.027306','5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',NULL);
INSERT INTO "refusals" VALUES('5e5c5e3cT0r9ZSxRP94wbG-tH43V1Q',2,0,'unknown_peg','=悪','2020-03-02 01:15:54.027306','5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',NULL);
INSERT INTO "refusals" VALUES('5e5c5e5fxILpqB5mICvjj3yyypVSlw',1,1,'inconsistent_guess','5566','2020-03-02 01:16:36.028044','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA','50a11dcc87cd4e36');
INSERT INTO "refusals" VALUES('5e5c5e5fxILpqB5mICvjj3yyypVSlw',2,1,'duplicate_guess','1122','2020-03-02 01:16:50.028290','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL);
CREATE TABLE replies (
	key_hash TEXT NOT NULL, 
	sealed TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_replies PRIMARY KEY (key_hash)
);
INSERT INTO "replies" VALUES('5993a30d697b1037d9367de3d5e2b933e68950920010cf9c2a05515b1ae2e8b4','5fpHTkQ5qNwgO4g47pm4y6Myj3wdJM8M9Ve0aT9hPWUPi4u4h3fkgwPmr73ZyMFWyGnzDisVO9dzCaUe2yV/072sc842E83ZFx52NilLMTuiiU8VoV8i0cWh9LTa6wHyEqF44AcV39xlyDscFNqNLd80Fo1nAHdnSHMTb7GJCb2kScjl9T9W3CSSV/P12zjDYl+w/h/SLwaUk830apx7GZjkVCjHTTiRkIqQR0D3ma5adXMnx7fKXOBNC1sVLdP3bAQXTT+dDJpIiMCFrlsWUB6D77TAIJRpguvR5EoXkw==','2020-03-02 01:13:55.025215');
CREATE TABLE "seats" (
	match_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	player_id TEXT, 
	computer TEXT, 
	forfeited BOOLEAN DEFAULT 0 NOT NULL, forfeited_at DATETIME, rating INTEGER, rating_change INTEGER, 
	CONSTRAINT pk_seats PRIMARY KEY (match_id, seat), 
	CONSTRAINT ck_seats_seat CHECK (seat BETWEEN 1 AND 4), 
	CONSTRAINT fk_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "seats" VALUES('5e5c5e89XzTLDE-9kpFaq606sb4O0A',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c5e89XzTLDE-9kpFaq606sb4O0A',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c5ee4F5RfDj71DkUVYuMh0_1fQA',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c5ee4F5RfDj71DkUVYuMh0_1fQA',2,'Player 2',NULL,NULL,1,'2020-03-02 03:20:48.032472',NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7b97Xvgj8R-1DnuF0ahW9f267A',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7b97Xvgj8R-1DnuF0ahW9f267A',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7c46W1cqo5PUb10v5wopZgEK2g',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7c46W1cqo5PUb10v5wopZgEK2g',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7c8ccRY6Ny6BdjNe9QodBgWi5g',1,'Player 1','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7c8ccRY6Ny6BdjNe9QodBgWi5g',2,'Player 2','5e5c4a4be2VrhyHwYvz6oN01rugqiw',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7d03npuSauNp7l-iDLUtfthvxw',2,'Computer (best)',NULL,'best',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7d03npuSauNp7l-iDLUtfthvxw',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7d73d1yPpTXdua3gN6T7NhCZyw',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7d73d1yPpTXdua3gN6T7NhCZyw',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7db915JDDmxGytmDtD00y5-34g',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7db915JDDmxGytmDtD00y5-34g',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7e45bMg0kZcn_KNKZW5D0NP2JQ',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7e45bMg0kZcn_KNKZW5D0NP2JQ',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7ec3iq1ijB9wKYicrSK3QC__dA',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7ec3iq1ijB9wKYicrSK3QC__dA',2,'Player 2',NULL,NULL,1,'2020-03-02 03:35:30.047970',NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7f09UyAObaPorXxYCJyWKinPTQ',1,'Зоя',NULL,NULL,1,'2020-03-02 03:35:51.048339',NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7f1ewVJxnDhKQIFql4Lm31bHHw',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7f1ewVJxnDhKQIFql4Lm31bHHw',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c7f1ewVJxnDhKQIFql4Lm31bHHw',3,'Player 3',NULL,'normal',1,'2020-03-02 03:38:46.051414',NULL,NULL);
INSERT INTO "seats" VALUES('5e5c8005GK1kbiBHTiLNh_GWgt2g7A',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c8013PrKKDlvyMq-iLWWsXfB3Cw',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c8013PrKKDlvyMq-iLWWsXfB3Cw',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c804b3pog4o-3WiONLMCJG8Ldpg',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c804b3pog4o-3WiONLMCJG8Ldpg',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c804b3pog4o-3WiONLMCJG8Ldpg',3,'Player 3',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c807cjXnSG4DgxPcfdf2rDMgrNw',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c807cjXnSG4DgxPcfdf2rDMgrNw',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c8101SYOeRUVbgB_MDUMEn1aXPA',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c8101SYOeRUVbgB_MDUMEn1aXPA',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c8140QAACSx_YDojguFFd71syBA',1,'Player 1','5e5c4a4be2VrhyHwYvz6oN01rugqiw',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c8140QAACSx_YDojguFFd71syBA',2,'Player 2','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c81a9LiUHV2QrguVUIthe7_k6vQ',3,'Computer (normal)',NULL,'normal',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c81a9LiUHV2QrguVUIthe7_k6vQ',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c81b7sX2X7o2UO_T4qUARr8CJdQ',2,'Computer (easy)',NULL,'easy',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c81b7sX2X7o2UO_T4qUARr8CJdQ',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c822eCeOhF3zb8zJ5bkTwH-fdxQ',2,'Computer (best)',NULL,'best',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c822eCeOhF3zb8zJ5bkTwH-fdxQ',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c8243jx-BP3j0LpMVAytpT8468A',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c8243jx-BP3j0LpMVAytpT8468A',2,'Player 2',NULL,'normal',1,'2020-03-02 03:50:33.063837',NULL,NULL);
INSERT INTO "seats" VALUES('5e5c8243jx-BP3j0LpMVAytpT8468A',3,'Player 3',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c82acs1xlXXvkdUwJhtxRvtge6w',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c82acs1xlXXvkdUwJhtxRvtge6w',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c82c8sKp6EIhe4JqgabuwzXFszA',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c82c8sKp6EIhe4JqgabuwzXFszA',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c8323tkts6jijVW_-i2FZ7CAGAQ',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c8323tkts6jijVW_-i2FZ7CAGAQ',2,'Player 2',NULL,NULL,1,'2020-03-02 03:54:03.067527',NULL,NULL);
INSERT INTO "seats" VALUES('5e5c8362lUELXDXp_o1MoBJL9DhH8A',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c8362lUELXDXp_o1MoBJL9DhH8A',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c83a1EaMIrUw7paqtc4b7Jx_YTA',1,'Player 2',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c83a88tPiVFCGjFqQQ5-vc7sSXA',2,'Player 2','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,0,NULL,1500,0);
INSERT INTO "seats" VALUES('5e5c83a88tPiVFCGjFqQQ5-vc7sSXA',1,'Player 1','5e5c4a4be2VrhyHwYvz6oN01rugqiw',NULL,0,NULL,1342,-158);
INSERT INTO "seats" VALUES('5e5c83e7VdRTzwxqbpJVco5j7c1AlA',1,'Player 1','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,0,NULL,1342,-158);
INSERT INTO "seats" VALUES('5e5c83e7VdRTzwxqbpJVco5j7c1AlA',2,'Player 2','5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',NULL,0,NULL,1658,158);
INSERT INTO "seats" VALUES('5e5c8426OCSdR5AV5oUviCO7SWL3ew',1,'Player 1','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,0,NULL,1221,-121);
INSERT INTO "seats" VALUES('5e5c8426OCSdR5AV5oUviCO7SWL3ew',2,'Player 2','5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',NULL,0,NULL,1779,121);
INSERT INTO "seats" VALUES('5e5c8465u8hCaBgQsZrcw_MNAlcpvw',1,'Player 1','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,0,NULL,1126,-95);
INSERT INTO "seats" VALUES('5e5c8465u8hCaBgQsZrcw_MNAlcpvw',2,'Player 2','5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',NULL,0,NULL,1874,95);
INSERT INTO "seats" VALUES('5e5c84a4p6-WL32pj2L1_0vuVKfiYQ',2,'Player 2','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,0,NULL,1334,208);
INSERT INTO "seats" VALUES('5e5c84a4p6-WL32pj2L1_0vuVKfiYQ',1,'Player 1','5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',NULL,0,NULL,1666,-208);
INSERT INTO "seats" VALUES('5e5c84e3emlrMO6Be19jzegXwa_glA',1,'Player 1','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,0,NULL,1228,-106);
INSERT INTO "seats" VALUES('5e5c84e3emlrMO6Be19jzegXwa_glA',2,'Player 2','5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',NULL,0,NULL,1772,106);
INSERT INTO "seats" VALUES('5e5c8522pvzevKK55YitWIKHsNRgwQ',2,'Player 2','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c8522pvzevKK55YitWIKHsNRgwQ',1,'Player 1','5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c8553TAwFQtszIDrhRODFQ-WV2A',1,'Player 1','5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c855a8rtAJdhRmylNmxTvHGGHIQ',1,'Зоя',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c855a8rtAJdhRmylNmxTvHGGHIQ',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c856fr1KJo-R1a4RqdyA4gv4W7w',1,'Player 1','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('5e5c856fr1KJo-R1a4RqdyA4gv4W7w',2,'Player 2',NULL,NULL,0,NULL,NULL,NULL);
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
INSERT INTO "standings" VALUES('5e5c4a4be2VrhyHwYvz6oN01rugqiw','classic',0,1,4,4,0);
INSERT INTO "standings" VALUES('5e5c4a52LBiiPj2IxV6y2GOWZBlNHQ','classic',0,1,4,4,1);
INSERT INTO "standings" VALUES('5e5c4a2fuK7Nt98lhJHc9ivxE96-VA','classic',0,2,5,2,1);
INSERT INTO "standings" VALUES('5e5c4a36Kuuent6ONmSRUIQq_hCQ-A','classic',0,1,2,2,1);
INSERT INTO "standings" VALUES('5e5c4a3dArq3nPKxkRShmohANrKpjQ','classic',1,1,1,1,1);
CREATE TABLE tickets (
	contest_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	CONSTRAINT pk_tickets PRIMARY KEY (contest_id, hash), 
	CONSTRAINT fk_tickets_contest_id FOREIGN KEY(contest_id) REFERENCES contests (id)
);
INSERT INTO "tickets" VALUES('5e5c5dcc7TwhVmvMMURAVJrEIh_-Cg','ccaf035c9e601a5294bf774d66a2dad0ef721742a39a010fdf9d9fe73376adf0',1);
INSERT INTO "tickets" VALUES('5e5c5dcc7TwhVmvMMURAVJrEIh_-Cg','1174bb2c6b0d7beddcedc360faefefa657474a07ca4f80d531d2df8812b939e0',2);
INSERT INTO "tickets" VALUES('5e5c5dcc7TwhVmvMMURAVJrEIh_-Cg','2e057148d2612be7ad333af64d392676a1de04386af6a52269edc8f51530c219',3);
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
INSERT INTO "tokens" VALUES('5f26fceaad79da6c6b986641adf7c02ef968372d975b8630f1b9b6b3179b6a63','5e5c4a2fuK7Nt98lhJHc9ivxE96-VA',NULL,NULL);
INSERT INTO "tokens" VALUES('85ac468810f53a661dff6521da055e68e4758beacede3754562b52cf6c7310ef','5e5c4a36Kuuent6ONmSRUIQq_hCQ-A',NULL,NULL);
INSERT INTO "tokens" VALUES('49b08f4a28f955db0f4d7f3ae3e63d4954603a6b03b1583bc510d61e10c3a1cc','5e5c4a3dArq3nPKxkRShmohANrKpjQ',NULL,NULL);
INSERT INTO "tokens" VALUES('a9bcb919f309ab48582bdc16db4f7898c41be31793e647c8b638a088b760f504','5e5c4a4be2VrhyHwYvz6oN01rugqiw',NULL,NULL);
INSERT INTO "tokens" VALUES('adb8aa45c82e72f5fad297dae198af3eacdec3e00fb0155da5f209906e3d2d0a','5e5c4a52LBiiPj2IxV6y2GOWZBlNHQ',NULL,NULL);
INSERT INTO "tokens" VALUES('55b67e8c8d812a334eed2caeccf3f864946e914f674d1d8352f3bac7f242eda7',NULL,'5e5c5e89XzTLDE-9kpFaq606sb4O0A',1);
INSERT INTO "tokens" VALUES('80a2bd9fd412ef066169d99be18e4beb7da44ca841a227d2b6a17df0170ac1e4',NULL,'5e5c5e89XzTLDE-9kpFaq606sb4O0A',2);
INSERT INTO "tokens" VALUES('992e8b3f7fd1730cb37a2ccd1e8745106b1643d6b8a1b9399b31d9db7c2c9c8b',NULL,'5e5c5ee4F5RfDj71DkUVYuMh0_1fQA',1);
INSERT INTO "tokens" VALUES('6c06c2edad20820e20a0652f3caece15f55f16010421e223a7c73b896b786e67',NULL,'5e5c5ee4F5RfDj71DkUVYuMh0_1fQA',2);
INSERT INTO "tokens" VALUES('c130f666f7083bcb1719d547096fc4f4cce0beb0838de8f55771a77a8557325e',NULL,'5e5c7b97Xvgj8R-1DnuF0ahW9f267A',1);
INSERT INTO "tokens" VALUES('e7fee88824630a2e5285efa245f7e8613142f04f9429888020fe55d84ba005b5',NULL,'5e5c7b97Xvgj8R-1DnuF0ahW9f267A',2);
INSERT INTO "tokens" VALUES('ef260e9217004995c97a14fdcc349d7b2fdbc0c099af9f7e3c9090fa158f03e6',NULL,'5e5c7c46W1cqo5PUb10v5wopZgEK2g',1);
INSERT INTO "tokens" VALUES('4d97b04a32316550a01c6e162739f4906078d87f302bf94626d650b6f451bed4',NULL,'5e5c7c46W1cqo5PUb10v5wopZgEK2g',2);
INSERT INTO "tokens" VALUES('caa139ac1e58fba0c1e5e1c4dad8fa81506190c74a8f3cead48404d84e285d67',NULL,'5e5c7d03npuSauNp7l-iDLUtfthvxw',1);
INSERT INTO "tokens" VALUES('b3940db0ab67fabb64dab7df5f5a07f83b68a9f52074d05379708bd87a9f2946',NULL,'5e5c7d73d1yPpTXdua3gN6T7NhCZyw',1);
INSERT INTO "tokens" VALUES('9717062776c76a90f8ae7adf07ac398f296b9cf1f2efd4174935b8e983514840',NULL,'5e5c7d73d1yPpTXdua3gN6T7NhCZyw',2);
INSERT INTO "tokens" VALUES('b2eb3bac8e1b87087d92a5527753ddc9322741ef9aa68b10613a83e658bee483',NULL,'5e5c7db915JDDmxGytmDtD00y5-34g',1);
INSERT INTO "tokens" VALUES('e28ca6dc9858348302355489530f9948313315866876d0f031c14378529059c1',NULL,'5e5c7db915JDDmxGytmDtD00y5-34g',2);
INSERT INTO "tokens" VALUES('8b3871a67879d0db97c5cfb79beaa72b5b570748c2073f459021fff0428fbd62',NULL,'5e5c7e45bMg0kZcn_KNKZW5D0NP2JQ',1);
INSERT INTO "tokens" VALUES('a811ad961b6913f8e3174ba1e894d81932c024f21461179a306bda3b0abce7c7',NULL,'5e5c7e45bMg0kZcn_KNKZW5D0NP2JQ',2);
INSERT INTO "tokens" VALUES('4e974f932ea652c2f50cd1f92a0c77eeb7432f04ff9e561c3d4a9830f4915a9e',NULL,'5e5c7ec3iq1ijB9wKYicrSK3QC__dA',1);
INSERT INTO "tokens" VALUES('e3517299f0fa6fbd6b10a6e567832935bb11768bb7fac3d78ed713df75beab10',NULL,'5e5c7ec3iq1ijB9wKYicrSK3QC__dA',2);
INSERT INTO "tokens" VALUES('8c063a914a7bc05b58048e97c904ab0ea37a6445252f99f782d5696209f2649f',NULL,'5e5c7f09UyAObaPorXxYCJyWKinPTQ',1);
INSERT INTO "tokens" VALUES('d047551cfd0df497eeaec35c2418a37d4b5e3c85aeeb5417a659f5cd2bb71aa8',NULL,'5e5c7f1ewVJxnDhKQIFql4Lm31bHHw',1);
INSERT INTO "tokens" VALUES('e98daa887b082f320124d4b010ebf1f13554a9c0b07440ada317730f290240c7',NULL,'5e5c7f1ewVJxnDhKQIFql4Lm31bHHw',2);
INSERT INTO "tokens" VALUES('0deac118940f36ed3cd3fa0ad6a3cf5991e9c4196e7bf0cbe3e94c4f55ca7e98',NULL,'5e5c7f1ewVJxnDhKQIFql4Lm31bHHw',3);
INSERT INTO "tokens" VALUES('c031eb5f463711fc087b4e3bf38d698622f630c3356225d95a7a29b15f08931b',NULL,'5e5c8005GK1kbiBHTiLNh_GWgt2g7A',1);
INSERT INTO "tokens" VALUES('54f24c23d49664de576a3c47d834e0d6cc3395cf063506953aded9b5d7cfeb2a',NULL,'5e5c8013PrKKDlvyMq-iLWWsXfB3Cw',1);
INSERT INTO "tokens" VALUES('31a048a3c4368277b6d019d5fc83ee7d2f645d62b757767e7d592ac81ba0359d',NULL,'5e5c8013PrKKDlvyMq-iLWWsXfB3Cw',2);
INSERT INTO "tokens" VALUES('9e30598bea4bd96f7a40f5becde7c51bc26c23f0dcb09487017a4457994ae820',NULL,'5e5c804b3pog4o-3WiONLMCJG8Ldpg',1);
INSERT INTO "tokens" VALUES('49d0a11eab15e77f142b674f9f61bf8f43a1811c0108f15349b20046110854ca',NULL,'5e5c804b3pog4o-3WiONLMCJG8Ldpg',2);
INSERT INTO "tokens" VALUES('fce77ea10f43b3c128526acf21b13c723d758489e400246c1588cbca786ee8b2',NULL,'5e5c804b3pog4o-3WiONLMCJG8Ldpg',3);
INSERT INTO "tokens" VALUES('9856ecd184416c611aa3eff3b6f6dd75f806af60621b8bdd6432cefe7157751a',NULL,'5e5c807cjXnSG4DgxPcfdf2rDMgrNw',1);
INSERT INTO "tokens" VALUES('c50f5b96ef115b442ba909f988de471e9e8cee0929f04691e60a661724fbf741',NULL,'5e5c807cjXnSG4DgxPcfdf2rDMgrNw',2);
INSERT INTO "tokens" VALUES('08ec05fcfe99678b5560304b1c1098c3b97a192cc1360355e93853ec82740777',NULL,'5e5c8101SYOeRUVbgB_MDUMEn1aXPA',1);
INSERT INTO "tokens" VALUES('08be1eff4317c5a446460b82f398ba331847d9c822aecd651deaf8f7a370ca22',NULL,'5e5c8101SYOeRUVbgB_MDUMEn1aXPA',2);
INSERT INTO "tokens" VALUES('a1a5248693214d6c6088edbd0f118e2c00b894f74c8655d951c795d6869d5666',NULL,'5e5c81a9LiUHV2QrguVUIthe7_k6vQ',1);
INSERT INTO "tokens" VALUES('4053695e56964aed2b37f8f4c25fb1ede0cae7757cd7092955b9d866bdfc13bd',NULL,'5e5c81b7sX2X7o2UO_T4qUARr8CJdQ',1);
INSERT INTO "tokens" VALUES('a9bfd64c662814bc0e502e021beec3da9467c257d45b0f0de252ffec0e560de3',NULL,'5e5c822eCeOhF3zb8zJ5bkTwH-fdxQ',1);
INSERT INTO "tokens" VALUES('ab5ad8cb402bc984a3e918852a38dc7a8281ffa916f8465d9e379dec32b55404',NULL,'5e5c8243jx-BP3j0LpMVAytpT8468A',1);
INSERT INTO "tokens" VALUES('402792175ebb3e331e2383fed0f0eecddddc7a6639ebb6a86e3f348039f0cb3a',NULL,'5e5c8243jx-BP3j0LpMVAytpT8468A',2);
INSERT INTO "tokens" VALUES('7c849fd7d0ce81124e810f4374841ef76c76ea1842ffa8c18f00a2c89e308267',NULL,'5e5c8243jx-BP3j0LpMVAytpT8468A',3);
INSERT INTO "tokens" VALUES('012c45b1e462ea9960c57d069ac6ff4e560980aba8969b73a49a1861e534fb1d',NULL,'5e5c82acs1xlXXvkdUwJhtxRvtge6w',1);
INSERT INTO "tokens" VALUES('e7581c645d8e885d408986a85a39b393df4d6559efa5d1028b97094f13189207',NULL,'5e5c82acs1xlXXvkdUwJhtxRvtge6w',2);
INSERT INTO "tokens" VALUES('15b3bf4e2d45770d08b02f0f5d54d09514ae1d473c55ca44d277fcba59ff67d7',NULL,'5e5c82c8sKp6EIhe4JqgabuwzXFszA',1);
INSERT INTO "tokens" VALUES('181d7e35e193abb5513001142b347e61db62ab2c8d3608a2ab0bccce9e655c2b',NULL,'5e5c82c8sKp6EIhe4JqgabuwzXFszA',2);
INSERT INTO "tokens" VALUES('68ae7e12eec8e203d4b7663c4af7b1d4f6aef5b2339b29167f62fac50e3bb1f1',NULL,'5e5c8323tkts6jijVW_-i2FZ7CAGAQ',1);
INSERT INTO "tokens" VALUES('ac0079d2f48424e93446f95a7312853ef6bde6a7ef1445c1a8b659feaa5f50ba',NULL,'5e5c8323tkts6jijVW_-i2FZ7CAGAQ',2);
INSERT INTO "tokens" VALUES('72ddf0f7a8d785a042b1d1a1b13b1ec43686c51887bc0085b78e3198c6017cdb',NULL,'5e5c8362lUELXDXp_o1MoBJL9DhH8A',1);
INSERT INTO "tokens" VALUES('40d362697b502a7ddb2ea3da9c98d0e911a33abe7dec7db49e07f7ae5057868b',NULL,'5e5c8362lUELXDXp_o1MoBJL9DhH8A',2);
INSERT INTO "tokens" VALUES('c1fd40e5ccbc99019e6ca8bb25d1069257c87ffc5439ef7165408c67b3857d01',NULL,'5e5c83a1EaMIrUw7paqtc4b7Jx_YTA',1);
INSERT INTO "tokens" VALUES('db9440bac4fbebf9116449356cc2eda0bb228fce1e0b758240fe8d6daa492c87',NULL,'5e5c855a8rtAJdhRmylNmxTvHGGHIQ',1);
INSERT INTO "tokens" VALUES('ba52f8f4a5ce4dc969dd6fa426bfc5ece67a16488deca717eb26a76b6da41841',NULL,'5e5c855a8rtAJdhRmylNmxTvHGGHIQ',2);
INSERT INTO "tokens" VALUES('c7778961753cd526895b6d6ad267aa5776d2aec043a5cb47ebde96c4d903d307',NULL,'5e5c856fr1KJo-R1a4RqdyA4gv4W7w',2);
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
	created_at DATETIME NOT NULL, hints BOOLEAN DEFAULT 1 NOT NULL, leading_zero BOOLEAN DEFAULT 1 NOT NULL, consistent_guesses BOOLEAN DEFAULT 0 NOT NULL, contest_id TEXT, max_refusals INTEGER, 
	CONSTRAINT pk_trials PRIMARY KEY (id), 
	CONSTRAINT fk_trials_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "trials" VALUES('5e5c4d7eZFytR_0y1lGNTtwgCydkkQ','classic',4,6,10,NULL,0,'forbidden','classic','試 1',0,'5e5c4a3dArq3nPKxkRShmohANrKpjQ','2020-03-02 00:04:14.015006',1,1,0,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c4df5GoITfgZVbYs5-Kx7dlZORQ','custom',2,2,10,NULL,0,'forbidden','classic',NULL,1,NULL,'2020-03-02 00:06:13.017097',1,1,0,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c4e03Kgt6OohaO1aCdev9-UdG7g','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a3dArq3nPKxkRShmohANrKpjQ','2020-03-02 00:06:27.017343',0,1,0,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c5cf3MmTKpVjTJpKzDBTwF-Hybw','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a44Y0_OjupABtW94jZh3jbXLw','2020-03-02 01:10:11.021279',1,1,0,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c5d0f8gjuE-UPxOvlwKFWtR24-w','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a59UqZcWDApf0QmGoYwM579Sw','2020-03-02 01:10:39.021771',1,1,0,NULL,NULL);
INSERT INTO "trials" VALUES('5e5c5d39VWQf-6fwhit4U-oRSLKoMA','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a3dArq3nPKxkRShmohANrKpjQ','2020-03-02 01:11:21.022509',0,1,0,'5e5c5d241KFTTiNKv1WBnSQokrlg4Q',NULL);
INSERT INTO "trials" VALUES('5e5c5d7fg_MfvSzsI9KC1iQubWB07A','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a36Kuuent6ONmSRUIQq_hCQ-A','2020-03-02 01:12:31.023739',0,1,0,'5e5c5d241KFTTiNKv1WBnSQokrlg4Q',NULL);
INSERT INTO "trials" VALUES('5e5c5de89b1K1qBeBb_5npDn-BIFnw','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a3dArq3nPKxkRShmohANrKpjQ','2020-03-02 01:14:16.025584',0,1,0,'5e5c5dcc7TwhVmvMMURAVJrEIh_-Cg',2);
INSERT INTO "trials" VALUES('5e5c5e3c9H3miPjPxl1E_h4-rcbWTw','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a36Kuuent6ONmSRUIQq_hCQ-A','2020-03-02 01:15:40.027060',0,1,0,'5e5c5dcc7TwhVmvMMURAVJrEIh_-Cg',2);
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
CREATE INDEX ix_games_restarts ON games (restarted_from) WHERE restarted_from IS NOT NULL;
CREATE UNIQUE INDEX uq_games_daily_try ON games (daily_date, variant, player_id) WHERE player_id IS NOT NULL AND mode = 'daily';
CREATE INDEX ix_games_player_mode ON games (player_id, mode, created_at, id) WHERE player_id IS NOT NULL;
CREATE INDEX ix_games_in_play ON games (player_id, created_at, id) WHERE player_id IS NOT NULL AND status = 'playing';
CREATE UNIQUE INDEX uq_games_trial ON games (trial_id, trial_position) WHERE trial_id IS NOT NULL;
CREATE UNIQUE INDEX uq_games_round ON games (match_id, round_number) WHERE match_id IS NOT NULL;
CREATE INDEX ix_games_history ON games (player_id, created_at, id) WHERE player_id IS NOT NULL AND mode <> 'trial';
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
CREATE INDEX ix_matches_due ON matches (due_at, due_work) WHERE due_at IS NOT NULL;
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
CREATE VIEW daily_activity AS 
        SELECT d.*, coalesce(n.players, 0) AS players
        FROM (
            SELECT date(g.created_at) AS day, g.mode, count(g.id) AS games, count(CASE WHEN g.status = 'playing' THEN 1 END) AS playing, count(CASE WHEN g.status = 'won' THEN 1 END) AS won, count(CASE WHEN g.status = 'lost' THEN 1 END) AS lost, count(CASE WHEN g.status = 'resigned' THEN 1 END) AS resigned, sum(g.guesses_used) AS guesses
            FROM games g GROUP BY 1, 2
        ) d LEFT JOIN (
            SELECT date(g.created_at) AS day, g.mode, count(DISTINCT p.id) AS players
            FROM games g
                LEFT JOIN seats s ON s.match_id = g.match_id AND (s.forfeited_at IS NULL OR g.created_at < s.forfeited_at)
                JOIN players p ON p.id = coalesce(g.player_id, s.player_id)
            WHERE NOT p.guest GROUP BY 1, 2
        ) n ON n.day = d.day AND n.mode = d.mode;
CREATE VIEW player_summary AS 
        SELECT p.id AS player_id, p.name AS player_name, p.bot, p.guest, p.created_at, p.deleted_at,
            count(g.id) AS games, count(CASE WHEN g.status = 'playing' THEN 1 END) AS playing, count(CASE WHEN g.status = 'won' THEN 1 END) AS won, count(CASE WHEN g.status = 'lost' THEN 1 END) AS lost, count(CASE WHEN g.status = 'resigned' THEN 1 END) AS resigned, CAST(count(CASE WHEN g.status <> 'playing' AND g.status = 'won' THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS win_rate, CAST(avg(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS float) AS mean_guesses,
            CAST(avg(CASE WHEN g.status = 'won' AND g.ranked THEN g.guesses_used END) AS float) AS ranked_mean_guesses,
            CAST(count(CASE WHEN g.status <> 'playing' AND g.first_hint_after IS NOT NULL THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS hint_rate,
            (SELECT max(moment) FROM (
                SELECT g.updated_at AS moment FROM games g WHERE g.player_id = p.id AND g.mode <> 'trial'
                UNION ALL SELECT g.created_at FROM seats s JOIN games g ON g.match_id = s.match_id
                    WHERE s.player_id = p.id AND (s.forfeited_at IS NULL OR g.created_at < s.forfeited_at)
                UNION ALL SELECT r.created_at FROM seats s JOIN games g ON g.match_id = s.match_id
                    JOIN guesses r ON r.game_id = g.id AND r.seat = s.seat
                    WHERE s.player_id = p.id AND (s.forfeited_at IS NULL OR r.created_at < s.forfeited_at)
            ) moments) AS last_played_at,
            (SELECT count(*) FROM seats s WHERE s.player_id = p.id) AS matches
        FROM players p LEFT JOIN games g ON g.player_id = p.id AND g.mode <> 'trial'
        GROUP BY p.id;
CREATE INDEX ix_games_entered ON games (challenge_id, created_at, id) WHERE challenge_id IS NOT NULL;
CREATE INDEX ix_challenge_wins_table ON challenge_wins (challenge_id, guesses_used, seconds, created_at, game_id);
CREATE INDEX ix_replies_age ON replies (created_at);
CREATE INDEX ix_matches_pool ON matches (pool, status, created_at) WHERE pool IS NOT NULL;
CREATE UNIQUE INDEX uq_matches_rematch ON matches (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX ix_matches_turn ON matches (turn_player_id, created_at, id, turn_stamp) WHERE turn_player_id IS NOT NULL;
CREATE INDEX ix_ratings_board ON ratings (variant, bot, listed, rating DESC, player_id);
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
CREATE VIEW rating_summary AS 
        SELECT r.player_id, p.name AS player_name, p.bot, p.guest, r.variant, r.rating,
            r.won + r.drawn + r.lost < 5 AS provisional, r.won, r.drawn, r.lost
        FROM ratings r JOIN players p ON p.id = r.player_id;
CREATE INDEX ix_refusals_player ON refusals (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX ix_contests_maker ON contests (maker_id, created_at, id);
CREATE UNIQUE INDEX uq_entries_player ON entries (player_id, contest_id);
CREATE UNIQUE INDEX uq_entries_ticket ON entries (contest_id, ticket);
CREATE INDEX ix_entries_table ON entries (contest_id, total, trial_id);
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
            g.refusals
        FROM games g LEFT JOIN players p ON p.id = g.player_id;
CREATE VIEW trial_summary AS 
        SELECT t.id, t.label, t.variant, t.exhaustive,
            t.player_id, p.name AS player_name, p.bot, count(g.id) AS games, count(CASE WHEN g.status = 'playing' THEN 1 END) AS playing, count(CASE WHEN g.status = 'won' THEN 1 END) AS won, count(CASE WHEN g.status = 'lost' THEN 1 END) AS lost, count(CASE WHEN g.status = 'resigned' THEN 1 END) AS resigned,
            coalesce(sum(CASE WHEN g.status = 'won' THEN g.guesses_used END), 0) AS total_guesses, CAST(avg(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS float) AS mean_guesses,
            max(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS worst, t.created_at, p.guest, count(g.first_hint_after) AS hinted,
            t.contest_id, CAST(avg(coalesce(CASE WHEN g.status = 'won' THEN g.guesses_used END, g.max_guesses + 1)) AS float) AS score,
            sum(g.refusals) AS refusals
        FROM trials t JOIN games g ON g.trial_id = t.id LEFT JOIN players p ON p.id = t.player_id
        GROUP BY t.id, p.id;
CREATE VIEW contest_standings AS 
        SELECT e.contest_id, c.label, e.trial_id, e.player_id, p.name AS player_name, p.bot,
            p.guest, rank() OVER (PARTITION BY e.contest_id ORDER BY e.total) AS rank, e.ticket,
            CAST(e.total AS float) / e.games AS score, e.standard_error, e.games, e.won, e.playing,
            e.refusals, c.closes_at
        FROM entries e JOIN contests c ON c.id = e.contest_id
            JOIN players p ON p.id = e.player_id;
CREATE VIEW refusal_log AS 
        SELECT r.game_id, g.variant, g.mode, g.client, r.after_row, r.code,
            CASE WHEN (g.daily_date IS NULL OR g.daily_date < date('now', '-12 hours'))
    AND (g.challenge_id IS NULL OR
        (SELECT c.closes_at FROM challenges c WHERE c.id = g.challenge_id) <= strftime('%Y-%m-%d %H:%M:%f', 'now')) THEN r.text END AS text, r.created_at, r.number
        FROM refusals r JOIN games g ON g.id = r.game_id;
CREATE VIEW refusal_stats AS 
        SELECT g.variant, g.mode, r.code, count(*) AS refusals, count(DISTINCT g.id) AS games
        FROM refusals r JOIN games g ON g.id = r.game_id GROUP BY g.variant, g.mode, r.code;
COMMIT;
