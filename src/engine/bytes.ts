export const KIB = 2 ** 10;
export const MIB = 2 ** 20;

/** The largest board takes 3.2 MiB as UTF-16 with CRLF. For a text, this counts characters. */
export const MAX_BOARD_BYTES = 4 * MIB;
