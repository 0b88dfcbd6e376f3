import type { ButtonHTMLAttributes } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class"> {
  /** One `primary` a screen: the step that most people want next. */
  variant?: "primary" | "secondary" | "quiet" | "danger";
  large?: boolean;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** Makes it a link, such as "#/rules". */
  href?: string;
  /** Shows that its work is under way, and ignores presses without dropping the focus. */
  busy?: boolean;
  class?: string;
}

export function Button(props: ButtonProps) {
  const { variant = "secondary", large, icon, label, href, busy, children, ...rest } = props;
  const shared = {
    class: classes(
      "button",
      `button-${variant}`,
      large && "button-large",
      !children && "button-icon",
      props.class,
    ),
    "aria-label": label ?? props["aria-label"],
    title: label ?? props.title,
  };
  const content = (
    <>
      {busy ? <span class="spinner" /> : icon && <Icon name={icon} />}
      {children}
    </>
  );
  if (href !== undefined) {
    return (
      <a href={href} {...shared}>
        {content}
      </a>
    );
  }
  const waiting = busy
    ? { "aria-busy": true, "aria-disabled": true, onClick: (e: Event) => e.preventDefault() }
    : {};
  return (
    <button type="button" {...rest} {...shared} {...waiting}>
      {content}
    </button>
  );
}
