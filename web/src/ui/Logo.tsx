export function Logo() {
  return (
    <span className="logo">
      <img src="emblem.svg" alt="" />
      Starmaze
    </span>
  );
}
