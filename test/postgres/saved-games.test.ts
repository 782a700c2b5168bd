// Opens each release's database on PostgreSQL, with the same checks as on SQLite.
import '../compatibility/saved-games.test.js';
