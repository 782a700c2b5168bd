/** The flags of `starmaze bot`, as commander parses them. */
export interface BotOptions {
  name?: string;
  jobs: number;
  token?: string;
  registrationKey?: string;
  verbose?: true;
  again?: true;
  yes?: true;
}
