BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE dailies (
	date DATE NOT NULL, 
	variant TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	CONSTRAINT pk_dailies PRIMARY KEY (date, variant)
);
INSERT INTO "dailies" VALUES('2020-03-01','classic','6,1,6,2');
INSERT INTO "dailies" VALUES('2020-03-01','super','2,1,1,5,3');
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
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT ck_games_mode CHECK (mode IN ('solo', 'daily', 'match', 'trial')), 
	CONSTRAINT fk_games_restarted_from FOREIGN KEY(restarted_from) REFERENCES games (id), 
	CONSTRAINT ck_games_secret_source CHECK (secret_source IN ('random', 'seeded', 'chosen')), 
	CONSTRAINT fk_games_match_id FOREIGN KEY(match_id) REFERENCES matches (id), 
	CONSTRAINT fk_games_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT ck_games_match CHECK ((mode = 'match') = (match_id IS NOT NULL)), 
	CONSTRAINT ck_games_daily CHECK (mode <> 'daily' OR daily_date IS NOT NULL), 
	CONSTRAINT ck_games_guesses_used CHECK (guesses_used BETWEEN 0 AND max_guesses), 
	CONSTRAINT ck_games_status CHECK (status IN ('playing', 'won', 'lost', 'resigned')), 
	CONSTRAINT ck_games_finished_at CHECK ((status = 'playing') = (finished_at IS NULL)), 
	CONSTRAINT fk_games_trial_id FOREIGN KEY(trial_id) REFERENCES trials (id), 
	CONSTRAINT ck_games_trial CHECK ((mode = 'trial') = (trial_id IS NOT NULL))
);
INSERT INTO "games" VALUES('5e5c4a44g1AY9gFlsdHI53ba9IYT9Q','daily','classic',4,6,10,NULL,0,'forbidden','classic','6,1,6,2','5256d047bedbf745d24269041032133d','random','won',2,NULL,1,3,NULL,'2020-03-01 23:50:28.000492','2020-03-01 23:50:42.000738','2020-03-01 23:50:42.000738','5e5c4a28cBW8tlfrLZ1ZfetNxClwnw','2020-03-01',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4a59VvWl9xGkU8nw1zS9zowKKA','daily','classic',4,6,10,NULL,0,'forbidden','classic','6,1,6,2','54cfad88e463ca2d74b166cad06d4951','random','won',1,NULL,1,2,NULL,'2020-03-01 23:50:49.000861','2020-03-01 23:50:56.000984','2020-03-01 23:50:56.000984','5e5c4a36suyZE0EaAHYCraWT4bhdwQ','2020-03-01',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4a67G6ZkLxNkerPaiwEMx9j3hg','daily','classic',4,6,10,NULL,0,'forbidden','classic','6,1,6,2','17883f3c8260e0433db633744d9eff22','random','playing',1,NULL,1,2,NULL,'2020-03-01 23:51:03.001107','2020-03-01 23:51:10.001230',NULL,'5e5c4a2flxsxkw-RkZIDG6W8dkfP-Q','2020-03-01',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4a757nDr_U26Flc-pySJIXaRnQ','daily','super',5,8,12,NULL,0,'forbidden','classic','2,1,1,5,3','2bc0a7877c68bb3cb168940ac5850180','random','resigned',1,NULL,1,3,NULL,'2020-03-01 23:51:17.001353','2020-03-01 23:51:31.001599','2020-03-01 23:51:31.001599',NULL,'2020-03-01',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4a83QmXL2OEIuHkaZS6AN7YuEQ','solo','super',5,8,12,NULL,0,'forbidden','classic','2,1,1,5,3','490ffbf9e10059cd8452c8f068508812','random','playing',0,NULL,0,1,'5e5c4a757nDr_U26Flc-pySJIXaRnQ','2020-03-01 23:51:31.001599','2020-03-01 23:51:31.001599',NULL,NULL,'2020-03-01',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4a8avMrpasCv4q9Lr-6yDUbwFQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,2,6,4','007de847b8594d520dc919da103a0231','random','playing',0,NULL,1,1,NULL,'2020-03-01 23:51:38.001722','2020-03-01 23:51:38.001722',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4a91_WHjZHtVPqm_JUVSBg7SDQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','3,4,6,4','4fb49637631b2485857b496f18a02154','random','playing',1,NULL,1,2,NULL,'2020-03-01 23:51:45.001845','2020-03-01 23:51:52.001968',NULL,'5e5c4a28cBW8tlfrLZ1ZfetNxClwnw',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4a9fC6KoVF-lZO39CnfZjhZxeQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','5,2,5,5','aa35a734ec9935512ff171f6e0546e36','random','lost',10,NULL,1,11,NULL,'2020-03-01 23:51:59.002091','2020-03-01 23:53:09.003321','2020-03-01 23:53:09.003321','5e5c4a28cBW8tlfrLZ1ZfetNxClwnw',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4aecDw7AVTfuf5GWKmN5WC9KVQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','6,5,4,3','93a478bb8149cc98121ef1a845c8285a','chosen','resigned',0,NULL,0,2,NULL,'2020-03-01 23:53:16.003444','2020-03-01 23:53:23.003567','2020-03-01 23:53:23.003567',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4afaOk4-uIAbgxJvImVq9ve48Q','solo','classic',4,6,10,NULL,0,'forbidden','classic','3,6,4,3','4da925ce0a7030fe88afbc2ca9d5dcca','seeded','won',2,NULL,0,3,NULL,'2020-03-01 23:53:30.003690','2020-03-01 23:53:44.003936','2020-03-01 23:53:44.003936',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4b0fcJ_DJvdcw2r4FgLZ2l-alw','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,5,4,5','e5cc8b5f35eba54bcb3aff77e517654f','random','playing',1,1,0,3,NULL,'2020-03-01 23:53:51.004059','2020-03-01 23:54:12.004428',NULL,'5e5c4a28cBW8tlfrLZ1ZfetNxClwnw',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4b2bJLiQAOpAXBzNHn7_C4Qi0g','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,6,4,5','c87bc4b553ba2a8a03a3ea771dd73407','random','resigned',1,NULL,1,3,NULL,'2020-03-01 23:54:19.004551','2020-03-01 23:54:33.004797','2020-03-01 23:54:33.004797','5e5c4a28cBW8tlfrLZ1ZfetNxClwnw',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4b39jxMe8t4DUzHY4GsJSKjLMA','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,6,4,5','376573fc382e971172297b8a95f96f8f','random','playing',0,NULL,0,1,'5e5c4b2bJLiQAOpAXBzNHn7_C4Qi0g','2020-03-01 23:54:33.004797','2020-03-01 23:54:33.004797',NULL,'5e5c4a28cBW8tlfrLZ1ZfetNxClwnw',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4b40m2VXeGSZj1HMFGmzd6cYUw','solo','custom',4,6,10,NULL,0,'partial','classic','1,2,3,4','f76f455ef362e5808c6c530669e13dba','chosen','playing',1,NULL,0,2,NULL,'2020-03-01 23:54:40.004920','2020-03-01 23:54:47.005043',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4b4ewdhqWwVTZ57L2TPYkOG6CQ','solo','custom',4,6,10,NULL,0,'color','classic','1,_,3,3','a9bf1afcbb745a365ef0ea74470fb744','chosen','playing',1,NULL,0,2,NULL,'2020-03-01 23:54:54.005166','2020-03-01 23:55:01.005289',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4b5cX5X1TpdVgx2pWu4vAAHYhg','solo','bulls-and-cows',4,10,10,1,1,'forbidden','digits','0,1,2,3','5fb426553194447c22a3b657862704df','chosen','playing',1,NULL,0,2,NULL,'2020-03-01 23:55:08.005412','2020-03-01 23:55:15.005535',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4b6a604GMwPR0ABShbwbeZ5H_g','solo','custom',3,4,2,2,0,'forbidden','symbols','1,1,2','8d423c30d2d7b7ca676ed8a52c3a8f60','chosen','won',2,NULL,0,3,NULL,'2020-03-01 23:55:22.005658','2020-03-01 23:55:36.005904','2020-03-01 23:55:36.005904',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4b7fRrAkfelXHednr2uccaY3EQ','solo','classic',4,6,10,NULL,0,'forbidden','classic','6,5,3,5','d245009756c9f231d4e691705a2f926b','random','won',3,NULL,1,4,NULL,'2020-03-01 23:55:43.006027','2020-03-01 23:56:11.006519','2020-03-01 23:56:11.006519','5e5c4a28cBW8tlfrLZ1ZfetNxClwnw',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4ba2gtvoHp1DiYE9DcqUd89Cug','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,5,1,5','28d34d5aecc01f86bbbf647a83305136','random','won',2,NULL,1,3,NULL,'2020-03-01 23:56:18.006642','2020-03-01 23:56:39.007011','2020-03-01 23:56:39.007011','5e5c4a28cBW8tlfrLZ1ZfetNxClwnw',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4bbeKxlgmeujPmYs4gmHKG3GMg','solo','classic',4,6,10,NULL,0,'forbidden','classic','2,1,3,4','1fa02bb129c5738c8853190683075906','random','won',2,NULL,1,3,NULL,'2020-03-01 23:56:46.007134','2020-03-01 23:57:07.007503','2020-03-01 23:57:07.007503','5e5c4a2flxsxkw-RkZIDG6W8dkfP-Q',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4bda9dmCYXigYva2iUXtml74wA','solo','classic',4,6,10,NULL,0,'forbidden','classic','1,1,2,2','e66dbf7f0c42929427b430644522f8dd','random','won',1,NULL,1,2,NULL,'2020-03-01 23:57:14.007626','2020-03-01 23:57:28.007872','2020-03-01 23:57:28.007872','5e5c4a36suyZE0EaAHYCraWT4bhdwQ',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4befIqJ2jarPiRI7b48tRSBxCA','solo','classic',4,6,10,NULL,0,'forbidden','classic','3,4,3,6','98c89ca80f2b323195bced66652d69c4','random','won',1,NULL,1,2,NULL,'2020-03-01 23:57:35.007995','2020-03-01 23:57:49.008241','2020-03-01 23:57:49.008241','5e5c4a3dwN2SS8iiTXBPSjenVliF6A',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4c04Mc-Bh-ugSRejWYBKbdqkLw','trial','classic',4,6,10,NULL,0,'forbidden','classic','5,1,3,1','477985566ebaa074560004989d5ca0fa','random','won',2,NULL,0,3,NULL,'2020-03-01 23:57:56.008364','2020-03-01 23:58:10.008610','2020-03-01 23:58:10.008610','5e5c4a36suyZE0EaAHYCraWT4bhdwQ',NULL,NULL,NULL,NULL,'5e5c4c04znAPgVzKjgLL4T_xKcky6A',1);
INSERT INTO "games" VALUES('5e5c4c04qD3iVgsECqoYv4wrv8jZ5A','trial','classic',4,6,10,NULL,0,'forbidden','classic','3,2,3,6','d6587cb2e3a775199664f47db1c1a154','random','lost',10,NULL,0,11,NULL,'2020-03-01 23:57:56.008364','2020-03-01 23:59:20.009840','2020-03-01 23:59:20.009840','5e5c4a36suyZE0EaAHYCraWT4bhdwQ',NULL,NULL,NULL,NULL,'5e5c4c04znAPgVzKjgLL4T_xKcky6A',2);
INSERT INTO "games" VALUES('5e5c4c04Sq9AWqgDPAvKWQcQj2Jcuw','trial','classic',4,6,10,NULL,0,'forbidden','classic','5,2,2,2','167184f15ae3cf2f850b280dba425bda','random','resigned',0,NULL,0,2,NULL,'2020-03-01 23:57:56.008364','2020-03-01 23:59:27.009963','2020-03-01 23:59:27.009963','5e5c4a36suyZE0EaAHYCraWT4bhdwQ',NULL,NULL,NULL,NULL,'5e5c4c04znAPgVzKjgLL4T_xKcky6A',3);
INSERT INTO "games" VALUES('5e5c4c04NRPSylDFqGbLeOluh6ET1w','trial','classic',4,6,10,NULL,0,'forbidden','classic','2,4,6,3','7f4e9b30ebfdf86df29cef8b62aa2c64','random','playing',1,NULL,0,2,NULL,'2020-03-01 23:57:56.008364','2020-03-01 23:59:34.010086',NULL,'5e5c4a36suyZE0EaAHYCraWT4bhdwQ',NULL,NULL,NULL,NULL,'5e5c4c04znAPgVzKjgLL4T_xKcky6A',4);
INSERT INTO "games" VALUES('5e5c4c04fWDdV3ZvdXixVI76oeuibA','trial','classic',4,6,10,NULL,0,'forbidden','classic','2,2,3,3','51a277811f93075d15a7ac87d3b51f04','random','playing',0,NULL,0,1,NULL,'2020-03-01 23:57:56.008364','2020-03-01 23:57:56.008364',NULL,'5e5c4a36suyZE0EaAHYCraWT4bhdwQ',NULL,NULL,NULL,NULL,'5e5c4c04znAPgVzKjgLL4T_xKcky6A',5);
INSERT INTO "games" VALUES('5e5c4c6dHfCdAQBgFwoU94-KJW5T-Q','trial','custom',2,2,10,NULL,0,'forbidden','classic','2,1','84731a9289f95999e7e0cef5ab48d2eb','seeded','won',1,NULL,0,2,NULL,'2020-03-01 23:59:41.010209','2020-03-01 23:59:48.010332','2020-03-01 23:59:48.010332',NULL,NULL,NULL,NULL,NULL,'5e5c4c6dDCl9LBFlqEqfVACx_NsPCA',1);
INSERT INTO "games" VALUES('5e5c4c6dYrqRhk-4ICBSe-IBTm3lNg','trial','custom',2,2,10,NULL,0,'forbidden','classic','2,2','626d8a92d7b779e4a9681fedd16c2645','seeded','won',1,NULL,0,2,NULL,'2020-03-01 23:59:41.010209','2020-03-01 23:59:48.010332','2020-03-01 23:59:48.010332',NULL,NULL,NULL,NULL,NULL,'5e5c4c6dDCl9LBFlqEqfVACx_NsPCA',2);
INSERT INTO "games" VALUES('5e5c4c6dtd_vPXDptYO0CsWr5DtswQ','trial','custom',2,2,10,NULL,0,'forbidden','classic','1,2','593e84ac567853024f8bae81f7d51997','seeded','won',1,NULL,0,2,NULL,'2020-03-01 23:59:41.010209','2020-03-01 23:59:48.010332','2020-03-01 23:59:48.010332',NULL,NULL,NULL,NULL,NULL,'5e5c4c6dDCl9LBFlqEqfVACx_NsPCA',3);
INSERT INTO "games" VALUES('5e5c4c6dfZM9P1USBONN8kPbhbiJIg','trial','custom',2,2,10,NULL,0,'forbidden','classic','1,1','b0aab91785dbad2bf184bcbfe861ba68','seeded','won',1,NULL,0,2,NULL,'2020-03-01 23:59:41.010209','2020-03-01 23:59:48.010332','2020-03-01 23:59:48.010332',NULL,NULL,NULL,NULL,NULL,'5e5c4c6dDCl9LBFlqEqfVACx_NsPCA',4);
INSERT INTO "games" VALUES('5e5c4c9eFrMg4f4VdgTBQPt1Xzaazw','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,3,4','7cf5e317ad55d8c9ad34dfa50c47f98a','chosen','won',2,NULL,0,3,NULL,'2020-03-02 00:00:30.011070','2020-03-02 00:00:44.011316','2020-03-02 00:00:44.011316',NULL,NULL,'5e5c4c89pglrc2jdO03g_-nm5nFueA',1,2,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4ccfC0_fqEc95ewT7S0omJX4yw','match','classic',4,6,10,NULL,0,'forbidden','classic','2,1,1,4','c66728071b66162304879fbe7492e0da','chosen','playing',1,NULL,0,2,NULL,'2020-03-02 00:01:19.011931','2020-03-02 00:01:26.012054',NULL,NULL,NULL,'5e5c4cb3f2aS-6v2M_Tw9gw6zw-v6w',1,3,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4cf2ObNBksIv_df_0Y0PNTgeXQ','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,3,4','92d243cf323ab24af9328462ff7f779d','chosen','won',1,NULL,0,2,NULL,'2020-03-02 00:01:54.012546','2020-03-02 00:02:01.012669','2020-03-02 00:02:01.012669',NULL,NULL,'5e5c4cddTCqp61Mi7PVRJOOUyrbTMQ',1,2,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4d00C1mV6i5kUFoagcajvUPkvg','match','classic',4,6,10,NULL,0,'forbidden','classic','6,4,4,6','703c9799fe726867b0371b9d606f1aeb','random','resigned',0,NULL,0,2,NULL,'2020-03-02 00:02:08.012792','2020-03-02 00:02:15.012915','2020-03-02 00:02:15.012915',NULL,NULL,'5e5c4cddTCqp61Mi7PVRJOOUyrbTMQ',2,2,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4d23fbQQ7Uv1sYB8fWkn64H_-g','match','classic',4,6,10,NULL,0,'forbidden','classic','1,2,3,4','a75195b7cf13cd1c8156b613aa4dd416','chosen','won',1,NULL,0,2,NULL,'2020-03-02 00:02:43.013407','2020-03-02 00:02:50.013530','2020-03-02 00:02:50.013530',NULL,NULL,'5e5c4d0eUfw8UVoYCIAbA3IRCnT1aw',1,2,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4d31msQPn6IN3Bql6qJnouVIhA','match','classic',4,6,10,NULL,0,'forbidden','classic','5,5,6,6','4c44f9ee6515bb4d474bb5cc71c2c4b1','chosen','resigned',1,NULL,0,3,NULL,'2020-03-02 00:02:57.013653','2020-03-02 00:03:11.013899','2020-03-02 00:03:11.013899',NULL,NULL,'5e5c4d0eUfw8UVoYCIAbA3IRCnT1aw',2,2,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4d46ZsvoccW84Y-6fo-ZTalAzA','solo','classic',4,6,10,NULL,0,'forbidden','classic','5,2,3,4','1ef26eac4cf00e579821a15d6bf65bca','random','resigned',0,NULL,1,2,NULL,'2020-03-02 00:03:18.014022','2020-03-02 00:03:32.014268','2020-03-02 00:03:32.014268','5e5c4a3dwN2SS8iiTXBPSjenVliF6A',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES('5e5c4d4d7XVovITL32DZoYPAdJv-VQ','trial','classic',4,6,10,NULL,0,'forbidden','classic','6,4,3,2','5bcaef8998a670e245e0e2911dc5cd41','random','resigned',0,NULL,0,2,NULL,'2020-03-02 00:03:25.014145','2020-03-02 00:03:32.014268','2020-03-02 00:03:32.014268','5e5c4a3dwN2SS8iiTXBPSjenVliF6A',NULL,NULL,NULL,NULL,'5e5c4d4dM148MUwH1nKYGp1xjthnSQ',1);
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
INSERT INTO "guesses" VALUES('5e5c4a44g1AY9gFlsdHI53ba9IYT9Q',1,'1,1,6,2',3,0,'2020-03-01 23:50:35.000615',NULL);
INSERT INTO "guesses" VALUES('5e5c4a44g1AY9gFlsdHI53ba9IYT9Q',2,'6,1,6,2',4,0,'2020-03-01 23:50:42.000738',NULL);
INSERT INTO "guesses" VALUES('5e5c4a59VvWl9xGkU8nw1zS9zowKKA',1,'6,1,6,2',4,0,'2020-03-01 23:50:56.000984',NULL);
INSERT INTO "guesses" VALUES('5e5c4a67G6ZkLxNkerPaiwEMx9j3hg',1,'1,1,6,2',3,0,'2020-03-01 23:51:10.001230',NULL);
INSERT INTO "guesses" VALUES('5e5c4a757nDr_U26Flc-pySJIXaRnQ',1,'1,1,1,5,3',4,0,'2020-03-01 23:51:24.001476',NULL);
INSERT INTO "guesses" VALUES('5e5c4a91_WHjZHtVPqm_JUVSBg7SDQ',1,'1,1,6,4',2,0,'2020-03-01 23:51:52.001968',NULL);
INSERT INTO "guesses" VALUES('5e5c4a9fC6KoVF-lZO39CnfZjhZxeQ',1,'1,1,5,5',2,0,'2020-03-01 23:52:06.002214',NULL);
INSERT INTO "guesses" VALUES('5e5c4a9fC6KoVF-lZO39CnfZjhZxeQ',2,'1,2,5,5',3,0,'2020-03-01 23:52:13.002337',NULL);
INSERT INTO "guesses" VALUES('5e5c4a9fC6KoVF-lZO39CnfZjhZxeQ',3,'1,3,5,5',2,0,'2020-03-01 23:52:20.002460',NULL);
INSERT INTO "guesses" VALUES('5e5c4a9fC6KoVF-lZO39CnfZjhZxeQ',4,'1,4,5,5',2,0,'2020-03-01 23:52:27.002583',NULL);
INSERT INTO "guesses" VALUES('5e5c4a9fC6KoVF-lZO39CnfZjhZxeQ',5,'1,5,5,5',2,1,'2020-03-01 23:52:34.002706',NULL);
INSERT INTO "guesses" VALUES('5e5c4a9fC6KoVF-lZO39CnfZjhZxeQ',6,'1,6,5,5',2,0,'2020-03-01 23:52:41.002829',NULL);
INSERT INTO "guesses" VALUES('5e5c4a9fC6KoVF-lZO39CnfZjhZxeQ',7,'2,1,5,5',2,1,'2020-03-01 23:52:48.002952',NULL);
INSERT INTO "guesses" VALUES('5e5c4a9fC6KoVF-lZO39CnfZjhZxeQ',8,'2,2,5,5',3,0,'2020-03-01 23:52:55.003075',NULL);
INSERT INTO "guesses" VALUES('5e5c4a9fC6KoVF-lZO39CnfZjhZxeQ',9,'2,3,5,5',2,1,'2020-03-01 23:53:02.003198',NULL);
INSERT INTO "guesses" VALUES('5e5c4a9fC6KoVF-lZO39CnfZjhZxeQ',10,'2,4,5,5',2,1,'2020-03-01 23:53:09.003321',NULL);
INSERT INTO "guesses" VALUES('5e5c4afaOk4-uIAbgxJvImVq9ve48Q',1,'1,1,4,3',2,0,'2020-03-01 23:53:37.003813',NULL);
INSERT INTO "guesses" VALUES('5e5c4afaOk4-uIAbgxJvImVq9ve48Q',2,'3,6,4,3',4,0,'2020-03-01 23:53:44.003936',NULL);
INSERT INTO "guesses" VALUES('5e5c4b0fcJ_DJvdcw2r4FgLZ2l-alw',1,'1,1,4,5',2,0,'2020-03-01 23:53:58.004182',NULL);
INSERT INTO "guesses" VALUES('5e5c4b2bJLiQAOpAXBzNHn7_C4Qi0g',1,'1,1,4,5',2,0,'2020-03-01 23:54:26.004674',NULL);
INSERT INTO "guesses" VALUES('5e5c4b40m2VXeGSZj1HMFGmzd6cYUw',1,'1,_,2,_',1,1,'2020-03-01 23:54:47.005043',NULL);
INSERT INTO "guesses" VALUES('5e5c4b4ewdhqWwVTZ57L2TPYkOG6CQ',1,'_,_,3,1',2,1,'2020-03-01 23:55:01.005289',NULL);
INSERT INTO "guesses" VALUES('5e5c4b5cX5X1TpdVgx2pWu4vAAHYhg',1,'9,8,7,0',0,1,'2020-03-01 23:55:15.005535',NULL);
INSERT INTO "guesses" VALUES('5e5c4b6a604GMwPR0ABShbwbeZ5H_g',1,'1,2,3',1,1,'2020-03-01 23:55:29.005781',NULL);
INSERT INTO "guesses" VALUES('5e5c4b6a604GMwPR0ABShbwbeZ5H_g',2,'1,1,2',3,0,'2020-03-01 23:55:36.005904',NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fRrAkfelXHednr2uccaY3EQ',1,'1,1,3,5',2,0,'2020-03-01 23:55:50.006150',NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fRrAkfelXHednr2uccaY3EQ',2,'1,2,3,5',2,0,'2020-03-01 23:55:57.006273',NULL);
INSERT INTO "guesses" VALUES('5e5c4b7fRrAkfelXHednr2uccaY3EQ',3,'6,5,3,5',4,0,'2020-03-01 23:56:11.006519',NULL);
INSERT INTO "guesses" VALUES('5e5c4ba2gtvoHp1DiYE9DcqUd89Cug',1,'1,1,1,5',2,0,'2020-03-01 23:56:25.006765',NULL);
INSERT INTO "guesses" VALUES('5e5c4ba2gtvoHp1DiYE9DcqUd89Cug',2,'2,5,1,5',4,0,'2020-03-01 23:56:39.007011',NULL);
INSERT INTO "guesses" VALUES('5e5c4bbeKxlgmeujPmYs4gmHKG3GMg',1,'1,1,3,4',3,0,'2020-03-01 23:56:53.007257',NULL);
INSERT INTO "guesses" VALUES('5e5c4bbeKxlgmeujPmYs4gmHKG3GMg',2,'2,1,3,4',4,0,'2020-03-01 23:57:07.007503',NULL);
INSERT INTO "guesses" VALUES('5e5c4bda9dmCYXigYva2iUXtml74wA',1,'1,1,2,2',4,0,'2020-03-01 23:57:28.007872',NULL);
INSERT INTO "guesses" VALUES('5e5c4befIqJ2jarPiRI7b48tRSBxCA',1,'3,4,3,6',4,0,'2020-03-01 23:57:49.008241',NULL);
INSERT INTO "guesses" VALUES('5e5c4c04Mc-Bh-ugSRejWYBKbdqkLw',1,'1,1,3,1',3,0,'2020-03-01 23:58:03.008487',NULL);
INSERT INTO "guesses" VALUES('5e5c4c04Mc-Bh-ugSRejWYBKbdqkLw',2,'5,1,3,1',4,0,'2020-03-01 23:58:10.008610',NULL);
INSERT INTO "guesses" VALUES('5e5c4c04NRPSylDFqGbLeOluh6ET1w',1,'1,1,6,3',2,0,'2020-03-01 23:59:34.010086',NULL);
INSERT INTO "guesses" VALUES('5e5c4c04qD3iVgsECqoYv4wrv8jZ5A',1,'1,1,3,6',2,0,'2020-03-01 23:58:17.008733',NULL);
INSERT INTO "guesses" VALUES('5e5c4c04qD3iVgsECqoYv4wrv8jZ5A',2,'1,2,3,6',3,0,'2020-03-01 23:58:24.008856',NULL);
INSERT INTO "guesses" VALUES('5e5c4c04qD3iVgsECqoYv4wrv8jZ5A',3,'1,3,3,6',2,1,'2020-03-01 23:58:31.008979',NULL);
INSERT INTO "guesses" VALUES('5e5c4c04qD3iVgsECqoYv4wrv8jZ5A',4,'1,4,3,6',2,0,'2020-03-01 23:58:38.009102',NULL);
INSERT INTO "guesses" VALUES('5e5c4c04qD3iVgsECqoYv4wrv8jZ5A',5,'1,5,3,6',2,0,'2020-03-01 23:58:45.009225',NULL);
INSERT INTO "guesses" VALUES('5e5c4c04qD3iVgsECqoYv4wrv8jZ5A',6,'1,6,3,6',2,0,'2020-03-01 23:58:52.009348',NULL);
INSERT INTO "guesses" VALUES('5e5c4c04qD3iVgsECqoYv4wrv8jZ5A',7,'2,1,3,6',2,1,'2020-03-01 23:58:59.009471',NULL);
INSERT INTO "guesses" VALUES('5e5c4c04qD3iVgsECqoYv4wrv8jZ5A',8,'2,2,3,6',3,0,'2020-03-01 23:59:06.009594',NULL);
INSERT INTO "guesses" VALUES('5e5c4c04qD3iVgsECqoYv4wrv8jZ5A',9,'2,3,3,6',2,2,'2020-03-01 23:59:13.009717',NULL);
INSERT INTO "guesses" VALUES('5e5c4c04qD3iVgsECqoYv4wrv8jZ5A',10,'2,4,3,6',2,1,'2020-03-01 23:59:20.009840',NULL);
INSERT INTO "guesses" VALUES('5e5c4c6dHfCdAQBgFwoU94-KJW5T-Q',1,'2,1',2,0,'2020-03-01 23:59:48.010332',NULL);
INSERT INTO "guesses" VALUES('5e5c4c6dYrqRhk-4ICBSe-IBTm3lNg',1,'2,2',2,0,'2020-03-01 23:59:48.010332',NULL);
INSERT INTO "guesses" VALUES('5e5c4c6dfZM9P1USBONN8kPbhbiJIg',1,'1,1',2,0,'2020-03-01 23:59:48.010332',NULL);
INSERT INTO "guesses" VALUES('5e5c4c6dtd_vPXDptYO0CsWr5DtswQ',1,'1,2',2,0,'2020-03-01 23:59:48.010332',NULL);
INSERT INTO "guesses" VALUES('5e5c4c9eFrMg4f4VdgTBQPt1Xzaazw',1,'1,1,2,2',1,1,'2020-03-02 00:00:37.011193',2);
INSERT INTO "guesses" VALUES('5e5c4c9eFrMg4f4VdgTBQPt1Xzaazw',2,'1,2,3,4',4,0,'2020-03-02 00:00:44.011316',2);
INSERT INTO "guesses" VALUES('5e5c4ccfC0_fqEc95ewT7S0omJX4yw',1,'1,1,2,2',1,2,'2020-03-02 00:01:26.012054',2);
INSERT INTO "guesses" VALUES('5e5c4cf2ObNBksIv_df_0Y0PNTgeXQ',1,'1,2,3,4',4,0,'2020-03-02 00:02:01.012669',2);
INSERT INTO "guesses" VALUES('5e5c4d23fbQQ7Uv1sYB8fWkn64H_-g',1,'1,2,3,4',4,0,'2020-03-02 00:02:50.013530',2);
INSERT INTO "guesses" VALUES('5e5c4d31msQPn6IN3Bql6qJnouVIhA',1,'1,1,2,2',0,0,'2020-03-02 00:03:04.013776',1);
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
	finished_at DATETIME, 
	CONSTRAINT pk_matches PRIMARY KEY (id), 
	CONSTRAINT ck_matches_seats CHECK (seats BETWEEN 2 AND 4), 
	CONSTRAINT ck_matches_scoring CHECK (scoring IN ('rounds_won', 'points')), 
	CONSTRAINT ck_matches_status CHECK (status IN ('waiting', 'setting', 'playing', 'finished'))
);
INSERT INTO "matches" VALUES('5e5c4c7b-cVrNpPEzzBomjQ0Cy_0-A','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','waiting',NULL,2,'2020-03-01 23:59:55.010455','2020-03-02 00:00:02.010578',NULL);
INSERT INTO "matches" VALUES('5e5c4c89pglrc2jdO03g_-nm5nFueA','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','setting',NULL,6,'2020-03-02 00:00:09.010701','2020-03-02 00:00:44.011316',NULL);
INSERT INTO "matches" VALUES('5e5c4cb3f2aS-6v2M_Tw9gw6zw-v6w','classic',4,6,10,NULL,0,'forbidden','classic',3,NULL,'points','playing',NULL,6,'2020-03-02 00:00:51.011439','2020-03-02 00:01:26.012054',NULL);
INSERT INTO "matches" VALUES('5e5c4cddTCqp61Mi7PVRJOOUyrbTMQ','classic',4,6,10,NULL,0,'forbidden','classic',2,2,'points','finished',NULL,7,'2020-03-02 00:01:33.012177','2020-03-02 00:02:15.012915','2020-03-02 00:02:15.012915');
INSERT INTO "matches" VALUES('5e5c4d0eUfw8UVoYCIAbA3IRCnT1aw','classic',4,6,10,NULL,0,'forbidden','classic',2,NULL,'rounds_won','finished',2,8,'2020-03-02 00:02:22.013038','2020-03-02 00:03:11.013899','2020-03-02 00:03:11.013899');
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	name_key TEXT, 
	bot BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	deleted_at DATETIME, 
	CONSTRAINT pk_players PRIMARY KEY (id), 
	CONSTRAINT ck_players_name CHECK ((name IS NULL) = (deleted_at IS NOT NULL)), 
	CONSTRAINT uq_players_name_key UNIQUE (name_key)
);
INSERT INTO "players" VALUES('5e5c4a28cBW8tlfrLZ1ZfetNxClwnw','Ada O''Neil','ada o''neil',0,'2020-03-01 23:50:00.000000',NULL);
INSERT INTO "players" VALUES('5e5c4a2flxsxkw-RkZIDG6W8dkfP-Q','名人','名人',0,'2020-03-01 23:50:07.000123',NULL);
INSERT INTO "players" VALUES('5e5c4a36suyZE0EaAHYCraWT4bhdwQ','robot','robot',1,'2020-03-01 23:50:14.000246',NULL);
INSERT INTO "players" VALUES('5e5c4a3dwN2SS8iiTXBPSjenVliF6A',NULL,NULL,0,'2020-03-01 23:50:21.000369','2020-03-02 00:03:39.014391');
CREATE TABLE seats (
	match_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (match_id, seat), 
	CONSTRAINT ck_seats_seat CHECK (seat BETWEEN 1 AND 4), 
	CONSTRAINT fk_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('5e5c4c7b-cVrNpPEzzBomjQ0Cy_0-A',1,'Зоя');
INSERT INTO "seats" VALUES('5e5c4c89pglrc2jdO03g_-nm5nFueA',1,'Зоя');
INSERT INTO "seats" VALUES('5e5c4c89pglrc2jdO03g_-nm5nFueA',2,'Player 2');
INSERT INTO "seats" VALUES('5e5c4cb3f2aS-6v2M_Tw9gw6zw-v6w',1,'Зоя');
INSERT INTO "seats" VALUES('5e5c4cb3f2aS-6v2M_Tw9gw6zw-v6w',2,'Player 2');
INSERT INTO "seats" VALUES('5e5c4cb3f2aS-6v2M_Tw9gw6zw-v6w',3,'Player 3');
INSERT INTO "seats" VALUES('5e5c4cddTCqp61Mi7PVRJOOUyrbTMQ',1,'Зоя');
INSERT INTO "seats" VALUES('5e5c4cddTCqp61Mi7PVRJOOUyrbTMQ',2,'Player 2');
INSERT INTO "seats" VALUES('5e5c4d0eUfw8UVoYCIAbA3IRCnT1aw',1,'Зоя');
INSERT INTO "seats" VALUES('5e5c4d0eUfw8UVoYCIAbA3IRCnT1aw',2,'Player 2');
CREATE TABLE standings (
	player_id TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	bot BOOLEAN NOT NULL, 
	wins INTEGER NOT NULL, 
	total_guesses BIGINT NOT NULL, 
	best INTEGER NOT NULL, 
	CONSTRAINT pk_standings PRIMARY KEY (player_id, variant), 
	CONSTRAINT ck_standings_totals CHECK (wins >= 1 AND total_guesses >= wins), 
	CONSTRAINT fk_standings_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "standings" VALUES('5e5c4a28cBW8tlfrLZ1ZfetNxClwnw','classic',0,2,5,2);
INSERT INTO "standings" VALUES('5e5c4a2flxsxkw-RkZIDG6W8dkfP-Q','classic',0,1,2,2);
INSERT INTO "standings" VALUES('5e5c4a36suyZE0EaAHYCraWT4bhdwQ','classic',1,1,1,1);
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
INSERT INTO "tokens" VALUES('5f26fceaad79da6c6b986641adf7c02ef968372d975b8630f1b9b6b3179b6a63','5e5c4a28cBW8tlfrLZ1ZfetNxClwnw',NULL,NULL);
INSERT INTO "tokens" VALUES('85ac468810f53a661dff6521da055e68e4758beacede3754562b52cf6c7310ef','5e5c4a2flxsxkw-RkZIDG6W8dkfP-Q',NULL,NULL);
INSERT INTO "tokens" VALUES('49b08f4a28f955db0f4d7f3ae3e63d4954603a6b03b1583bc510d61e10c3a1cc','5e5c4a36suyZE0EaAHYCraWT4bhdwQ',NULL,NULL);
INSERT INTO "tokens" VALUES('c031eb5f463711fc087b4e3bf38d698622f630c3356225d95a7a29b15f08931b',NULL,'5e5c4c7b-cVrNpPEzzBomjQ0Cy_0-A',1);
INSERT INTO "tokens" VALUES('54f24c23d49664de576a3c47d834e0d6cc3395cf063506953aded9b5d7cfeb2a',NULL,'5e5c4c89pglrc2jdO03g_-nm5nFueA',1);
INSERT INTO "tokens" VALUES('31a048a3c4368277b6d019d5fc83ee7d2f645d62b757767e7d592ac81ba0359d',NULL,'5e5c4c89pglrc2jdO03g_-nm5nFueA',2);
INSERT INTO "tokens" VALUES('9e30598bea4bd96f7a40f5becde7c51bc26c23f0dcb09487017a4457994ae820',NULL,'5e5c4cb3f2aS-6v2M_Tw9gw6zw-v6w',1);
INSERT INTO "tokens" VALUES('49d0a11eab15e77f142b674f9f61bf8f43a1811c0108f15349b20046110854ca',NULL,'5e5c4cb3f2aS-6v2M_Tw9gw6zw-v6w',2);
INSERT INTO "tokens" VALUES('fce77ea10f43b3c128526acf21b13c723d758489e400246c1588cbca786ee8b2',NULL,'5e5c4cb3f2aS-6v2M_Tw9gw6zw-v6w',3);
INSERT INTO "tokens" VALUES('ef260e9217004995c97a14fdcc349d7b2fdbc0c099af9f7e3c9090fa158f03e6',NULL,'5e5c4cddTCqp61Mi7PVRJOOUyrbTMQ',1);
INSERT INTO "tokens" VALUES('4d97b04a32316550a01c6e162739f4906078d87f302bf94626d650b6f451bed4',NULL,'5e5c4cddTCqp61Mi7PVRJOOUyrbTMQ',2);
INSERT INTO "tokens" VALUES('b3940db0ab67fabb64dab7df5f5a07f83b68a9f52074d05379708bd87a9f2946',NULL,'5e5c4d0eUfw8UVoYCIAbA3IRCnT1aw',1);
INSERT INTO "tokens" VALUES('9717062776c76a90f8ae7adf07ac398f296b9cf1f2efd4174935b8e983514840',NULL,'5e5c4d0eUfw8UVoYCIAbA3IRCnT1aw',2);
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
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_trials PRIMARY KEY (id), 
	CONSTRAINT fk_trials_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "trials" VALUES('5e5c4c04znAPgVzKjgLL4T_xKcky6A','classic',4,6,10,NULL,0,'forbidden','classic','試 1',0,'5e5c4a36suyZE0EaAHYCraWT4bhdwQ','2020-03-01 23:57:56.008364');
INSERT INTO "trials" VALUES('5e5c4c6dDCl9LBFlqEqfVACx_NsPCA','custom',2,2,10,NULL,0,'forbidden','classic',NULL,1,NULL,'2020-03-01 23:59:41.010209');
INSERT INTO "trials" VALUES('5e5c4d4dM148MUwH1nKYGp1xjthnSQ','classic',4,6,10,NULL,0,'forbidden','classic',NULL,0,'5e5c4a3dwN2SS8iiTXBPSjenVliF6A','2020-03-02 00:03:25.014145');
CREATE INDEX ix_standings_board ON standings (variant, bot, wins DESC, total_guesses, player_id);
CREATE INDEX ix_trials_player ON trials (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX ix_games_daily_board ON games (daily_date, variant, guesses_used, finished_at, player_id) WHERE player_id IS NOT NULL AND mode = 'daily' AND status = 'won';
CREATE INDEX ix_games_restarts ON games (restarted_from) WHERE restarted_from IS NOT NULL;
CREATE UNIQUE INDEX uq_games_round ON games (match_id, round_number) WHERE match_id IS NOT NULL;
CREATE INDEX ix_games_history ON games (player_id, created_at, id) WHERE player_id IS NOT NULL AND mode <> 'trial';
CREATE UNIQUE INDEX uq_games_daily_try ON games (daily_date, variant, player_id) WHERE player_id IS NOT NULL AND mode = 'daily';
CREATE INDEX ix_games_in_play ON games (player_id, created_at, id) WHERE player_id IS NOT NULL AND status = 'playing';
CREATE INDEX ix_games_player_mode ON games (player_id, mode, created_at, id) WHERE player_id IS NOT NULL;
CREATE UNIQUE INDEX uq_games_trial ON games (trial_id, trial_position) WHERE trial_id IS NOT NULL;
CREATE VIEW game_summary AS 
        SELECT g.id, g.variant, g.mode, g.status,
            g.pegs, g.colors, g.max_guesses, g.max_copies, g.distinct_guesses, g.blanks, g.palette,
            p.name AS player_name, p.bot, g.guesses_used, g.ranked, g.first_hint_after,
            g.restarted_from, g.created_at, g.finished_at, round((julianday(g.finished_at) - julianday(g.created_at)) * 86400, 3) AS seconds_taken,
            CASE WHEN g.status <> 'playing' AND (g.daily_date IS NULL OR g.daily_date < date('now')) THEN g.secret END
                AS secret,
            g.secret_source, g.player_id, g.daily_date, g.match_id, g.round_number, g.trial_id,
            g.updated_at
        FROM games g LEFT JOIN players p ON p.id = g.player_id;
CREATE VIEW guess_log AS 
        SELECT r.game_id, g.variant, g.mode, r.number, CASE WHEN r.black < g.pegs OR (g.daily_date IS NULL OR g.daily_date < date('now')) THEN r.guess END AS guess, r.black, r.white,
            r.seat, r.created_at
        FROM guesses r JOIN games g ON g.id = r.game_id;
CREATE VIEW variant_stats AS SELECT g.variant, g.mode, count(*) AS games, count(CASE WHEN g.status = 'playing' THEN 1 END) AS playing, count(CASE WHEN g.status = 'won' THEN 1 END) AS won, count(CASE WHEN g.status = 'lost' THEN 1 END) AS lost, count(CASE WHEN g.status = 'resigned' THEN 1 END) AS resigned,
    CAST(count(CASE WHEN g.status <> 'playing' AND g.status = 'won' THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS win_rate,
    CAST(avg(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS float) AS mean_guesses,
    CAST(avg(CASE WHEN g.status = 'won' AND g.ranked THEN g.guesses_used END) AS float) AS ranked_mean_guesses,
    CAST(count(CASE WHEN g.status <> 'playing' AND g.first_hint_after IS NOT NULL THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS hint_rate FROM games g GROUP BY g.variant, g.mode;
CREATE VIEW guess_distribution AS 
        SELECT g.variant, g.mode, g.guesses_used AS guesses, count(*) AS games,
            count(CASE WHEN g.ranked THEN 1 END) AS ranked_games
        FROM games g WHERE g.status = 'won' GROUP BY g.variant, g.mode, g.guesses_used;
CREATE VIEW opening_guesses AS 
        SELECT g.variant, g.mode, CASE WHEN r.black < g.pegs OR (g.daily_date IS NULL OR g.daily_date < date('now')) THEN r.guess END AS guess, count(*) AS games, count(CASE WHEN g.status = 'won' THEN 1 END) AS won,
            CAST(count(CASE WHEN g.status <> 'playing' AND g.status = 'won' THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS win_rate, CAST(avg(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS float) AS mean_guesses
        FROM guesses r JOIN games g ON g.id = r.game_id WHERE r.number = 1 GROUP BY 1, 2, 3;
CREATE VIEW daily_activity AS 
        SELECT date(g.created_at) AS day, g.mode, count(*) AS games, count(CASE WHEN g.status = 'playing' THEN 1 END) AS playing, count(CASE WHEN g.status = 'won' THEN 1 END) AS won, count(CASE WHEN g.status = 'lost' THEN 1 END) AS lost, count(CASE WHEN g.status = 'resigned' THEN 1 END) AS resigned,
            sum(g.guesses_used) AS guesses, count(DISTINCT g.player_id) AS players
        FROM games g GROUP BY 1, 2;
CREATE VIEW player_stats AS 
        SELECT p.id AS player_id, p.name AS player_name, p.bot, g.mode, count(*) AS games, count(CASE WHEN g.status = 'playing' THEN 1 END) AS playing, count(CASE WHEN g.status = 'won' THEN 1 END) AS won, count(CASE WHEN g.status = 'lost' THEN 1 END) AS lost, count(CASE WHEN g.status = 'resigned' THEN 1 END) AS resigned,
    CAST(count(CASE WHEN g.status <> 'playing' AND g.status = 'won' THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS win_rate,
    CAST(avg(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS float) AS mean_guesses,
    CAST(avg(CASE WHEN g.status = 'won' AND g.ranked THEN g.guesses_used END) AS float) AS ranked_mean_guesses,
    CAST(count(CASE WHEN g.status <> 'playing' AND g.first_hint_after IS NOT NULL THEN 1 END) AS float) / nullif(count(CASE WHEN g.status <> 'playing' THEN 1 END), 0) AS hint_rate,
            count(CASE WHEN g.status = 'won' AND g.ranked THEN 1 END) AS ranked_wins, max(g.updated_at) AS last_played_at
        FROM players p JOIN games g ON g.player_id = p.id GROUP BY p.id, p.name, p.bot, g.mode;
CREATE VIEW match_summary AS 
        SELECT m.id, m.variant, m.status, m.scoring, m.seats,
            (SELECT count(*) FROM seats s WHERE s.match_id = m.id) AS seats_taken,
            m.rounds, count(g.id) AS rounds_started,
            count(CASE WHEN g.status <> 'playing' AND g.round_number <> coalesce(m.unscored_round, 0) THEN 1 END)
                AS rounds_scored,
            count(CASE WHEN g.status = 'won' THEN 1 END) AS rounds_cracked, coalesce(sum(g.guesses_used), 0) AS guesses,
            m.created_at, m.finished_at
        FROM matches m LEFT JOIN games g ON g.match_id = m.id GROUP BY m.id;
CREATE VIEW trial_summary AS 
        SELECT t.id, t.label, t.variant, t.exhaustive,
            t.player_id, p.name AS player_name, p.bot, count(*) AS games, count(CASE WHEN g.status = 'playing' THEN 1 END) AS playing, count(CASE WHEN g.status = 'won' THEN 1 END) AS won, count(CASE WHEN g.status = 'lost' THEN 1 END) AS lost, count(CASE WHEN g.status = 'resigned' THEN 1 END) AS resigned,
            coalesce(sum(CASE WHEN g.status = 'won' THEN g.guesses_used END), 0) AS total_guesses,
            CAST(avg(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS float) AS mean_guesses,
            max(CASE WHEN g.status = 'won' THEN g.guesses_used END) AS worst, t.created_at
        FROM trials t JOIN games g ON g.trial_id = t.id LEFT JOIN players p ON p.id = t.player_id
        GROUP BY t.id, p.name, p.bot;
COMMIT;
