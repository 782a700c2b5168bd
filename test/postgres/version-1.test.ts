// Plays on release 1.1's database on PostgreSQL, with the same checks as on SQLite.
import '../compatibility/version-1.test.js';
