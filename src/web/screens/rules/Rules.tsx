import "./rules.css";
import { GraduationCap, Scale } from "lucide-react";
import type { JSX, ReactNode } from "react";
import { expansionName } from "../../../text/names.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { Diagram } from "./Diagram.tsx";
import { Gallery } from "./Gallery.tsx";
import en from "./locales/en.ts";
import { type GameSet, OUTLINE, SETS, type Topic } from "./outline.ts";
import { strings } from "./strings.ts";

const GLANCE = Object.keys(en.glance.rows) as (keyof typeof en.glance.rows)[];

function Ruling({ children }: { children: string }): JSX.Element {
  const t = useStrings(strings);
  return (
    <p className="rules-ruling">
      <b>
        <Scale size="1em" aria-hidden /> {t("ruling")}
      </b>{" "}
      {children}
    </p>
  );
}

function TopicText({ id, examples = [], rulings = [] }: Topic): JSX.Element {
  const t = useStrings(strings);
  const paragraphs = t(`topics.${id}.text`).split("\n");
  return (
    <section className="rules-topic">
      <h3>{t(`topics.${id}.title`)}</h3>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {rulings.map((ruling) => (
        <Ruling key={ruling}>{t(`rulings.${ruling}`)}</Ruling>
      ))}
      {examples.map((example) => (
        <Diagram key={example} id={example} />
      ))}
    </section>
  );
}

function Glance(): JSX.Element {
  const t = useStrings(strings);
  return (
    <table className="rules-glance">
      <thead>
        <tr>
          <th scope="col">{t("glance.what")}</th>
          <th scope="col">{t("glance.finished")}</th>
          <th scope="col">{t("glance.open")}</th>
        </tr>
      </thead>
      <tbody>
        {GLANCE.map((row) => (
          <tr key={row}>
            <th scope="row">{t(`glance.rows.${row}.what`)}</th>
            <td>{t(`glance.rows.${row}.finished`)}</td>
            <td>{t(`glance.rows.${row}.open`)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The address's hash belongs to the router, so the contents cannot be plain anchors. */
function goTo(id: string): void {
  const heading = document.getElementById(`rules-${id}`);
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

export default function Rules(): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const nameOf = (set: GameSet): string => (set === "base" ? t("base") : expansionName(words, set));
  const chapters: { id: string; title: string; content: ReactNode }[] = [
    ...SETS.map((set) => ({
      id: set,
      title: nameOf(set),
      content: OUTLINE[set].map((topic) => <TopicText key={topic.id} {...topic} />),
    })),
    { id: "glance", title: t("glance.title"), content: <Glance /> },
    {
      id: "gallery",
      title: t("gallery.title"),
      content: SETS.map((set) => <Gallery key={set} set={set} title={nameOf(set)} />),
    },
  ];
  return (
    <Page title={t("title")} wide>
      <div className="rules">
        <div className="rules-lead stack">
          <p>{t("lead")}</p>
          <Ruling>{t("rulingMeans")}</Ruling>
        </div>
        <nav className="rules-contents" aria-labelledby="rules-contents">
          <h2 id="rules-contents" tabIndex={-1}>
            {t("contents")}
          </h2>
          <ol className="plain-list">
            {chapters.map(({ id, title }) => (
              <li key={id}>
                <Button variant="quiet" onClick={() => goTo(id)}>
                  {title}
                </Button>
              </li>
            ))}
          </ol>
          <LinkButton href="/tutorial" icon={GraduationCap}>
            {t("tutorial")}
          </LinkButton>
        </nav>
        {chapters.map(({ id, title, content }) => (
          <section key={id} className="card rules-chapter">
            <h2 id={`rules-${id}`} tabIndex={-1}>
              {title}
            </h2>
            {content}
            <Button variant="quiet" className="rules-up" onClick={() => goTo("contents")}>
              {t("toContents")}
            </Button>
          </section>
        ))}
      </div>
    </Page>
  );
}
