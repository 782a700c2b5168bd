import { Matches } from 'class-validator';
import { ApiString } from '../../engine/input/fields.js';
import { DISPLAY_NAME, ValidateString } from '../../engine/input/validators.js';

export class Registration {
  @ValidateString('The name to show. It need not be unique.', {
    ...DISPLAY_NAME,
    example: 'Red Baron',
  })
  name!: string;

  @ValidateString('Needed on a server that has a `REGISTRATION_KEY`.', { optional: true })
  registrationKey?: string;
}

export class TokenReplacement {
  @Matches(/^smt_[\w-]{32,64}$/, { message: 'must be smt_ and 32 to 64 base64url characters' })
  @ValidateString(
    'The new token: `smt_` and 32 to 64 random base64url characters. Store it before you send it, ' +
      'so that a lost response cannot lock you out. By default the server makes one.',
    { optional: true },
  )
  token?: string;
}

export class Player {
  @ApiString("The player's id.", { example: '019b76da-a800-7000-8000-5a1e0c3d9f10' })
  id!: string;

  @ApiString('The name given at registration.', { example: 'Red Baron' })
  name!: string;
}

export class PlayerWithToken extends Player {
  @ApiString('Send it as `Authorization: Bearer TOKEN`. It is shown only once.', {
    example: 'smt_EXAMPLE',
  })
  token!: string;
}
