import { Field, Optional } from '../http/schema/fields.js';
import { label, text } from '../http/schema/shapes.js';

export class Registration {
  @Field('For display. It need not be unique.', label('Red Baron'))
  name!: string;

  @Optional('Needed on a server that has a `REGISTRATION_KEY`.', text(''))
  registrationKey?: string;
}

export class Player {
  @Field("The player's id.", text('019b76da-a800-7000-8000-5a1e0c3d9f10'))
  id!: string;

  @Field('The name given at registration.', text('Red Baron'))
  name!: string;
}

export class PlayerWithToken extends Player {
  @Field('Send it as `Authorization: Bearer TOKEN`. It is shown only once.', text('smt_EXAMPLE'))
  token!: string;
}
