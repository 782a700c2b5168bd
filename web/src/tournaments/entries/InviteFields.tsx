import { CopyField } from '../../ui/CopyField.js';
import { botCommand, COMMAND_HINT, inviteLink } from './links.js';

/** An invite code in both forms that it is handed out in. */
export function InviteFields({ id, inviteCode }: { id: string; inviteCode: string }) {
  const link = inviteLink(id, inviteCode);
  return (
    <>
      <CopyField label="Invite link" text={link} />
      <CopyField label="Command for a bot" text={botCommand(link)} />
      <small>{COMMAND_HINT}</small>
    </>
  );
}
