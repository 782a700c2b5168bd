// Opens each release's database on PostgreSQL, with the same checks as on SQLite.
import '../promises/saved-games.test.js';
