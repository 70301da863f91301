import "./rules.css";
import { GraduationCap, Scale } from "lucide-react";
import type { JSX, ReactNode } from "react";
import { expansionName } from "../../../text/names.ts";
import { useGameText } from "../../gameText.ts";
import type { GameSet, Topic } from "../../guide/parts.ts";
import { useLanguage, useStrings } from "../../i18n.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { Diagram } from "./Diagram.tsx";
import { Gallery } from "./Gallery.tsx";
import { GUIDES } from "./guides.ts";
import { strings } from "./strings.ts";

const POINTS = GUIDES.flatMap(([, { points = [] }]) => points);
/** Only their names, so that this page does not load the lessons. */
const LESSON_FILES = Object.keys(import.meta.glob("../../../expansions/*/lessons.ts"));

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

function TopicText({ set, title, topic }: { set: GameSet; title: string; topic: Omit<Topic, "title"> }): JSX.Element {
  const language = useLanguage();
  return (
    <section className="rules-topic">
      <h3>{title}</h3>
      {topic.text?.[language].split("\n").map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {topic.rulings?.map((ruling) => (
        <Ruling key={ruling.en}>{ruling[language]}</Ruling>
      ))}
      {topic.examples?.map((example) => (
        <Diagram key={example.id} set={set} example={example} />
      ))}
    </section>
  );
}

function SetChapter({ set, topics }: { set: GameSet; topics: readonly Topic[] }): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const language = useLanguage();
  const isCathedrals = set === "german-cathedrals";
  return (
    <>
      {topics.map((topic) => (
        <TopicText key={topic.title.en} set={set} title={topic.title[language]} topic={topic} />
      ))}
      {isCathedrals &&
        GUIDES.map(
          ([other, { withCathedrals }]) =>
            withCathedrals &&
            other !== "base" && (
              <TopicText
                key={other}
                set={other}
                title={t("withCathedrals", { name: expansionName(words, other) })}
                topic={withCathedrals}
              />
            ),
        )}
      {LESSON_FILES.some((path) => path.includes(`/${set}/`)) && (
        <LinkButton href={`/tutorial/${isCathedrals ? "cathedrals" : set}`} icon={GraduationCap}>
          {t("lesson")}
        </LinkButton>
      )}
    </>
  );
}

function Glance(): JSX.Element {
  const language = useLanguage();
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
        {POINTS.map((row) => (
          <tr key={row.what.en}>
            <th scope="row">{row.what[language]}</th>
            <td>{row.finished[language]}</td>
            <td>{row.open[language]}</td>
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
    ...GUIDES.map(([set, { topics }]) => ({
      id: set,
      title: nameOf(set),
      content: <SetChapter set={set} topics={topics} />,
    })),
    { id: "glance", title: t("glance.title"), content: <Glance /> },
    {
      id: "gallery",
      title: t("gallery.title"),
      content: GUIDES.map(([set, { tileNotes }]) => (
        <Gallery key={set} set={set} title={nameOf(set)} notes={tileNotes} />
      )),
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
