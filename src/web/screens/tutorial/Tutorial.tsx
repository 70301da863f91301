// Teaches the game on the real game screen, one short lesson after another.
import "./tutorial.css";
import { BookOpen, Check, ChevronRight, Play, RotateCcw } from "lucide-react";
import { type JSX, type ReactNode, useEffect, useRef, useState } from "react";
import { useLocation, useParams } from "wouter";
import * as z from "zod/mini";
import { LEVELS } from "../../../ai/levels.ts";
import { GameScreen } from "../../game/GameScreen.tsx";
import { highlightsOfEvent } from "../../game/scene.ts";
import { useStrings } from "../../i18n.ts";
import { BrowserStore, useStored } from "../../storage.ts";
import { Button, IconButton, LinkButton } from "../../ui/Button.tsx";
import { announce } from "../../ui/notices.tsx";
import { useTitle } from "../../ui/title.ts";
import { quickPlan, startGame } from "../setup/plan.ts";
import { type Chapter, LESSONS, type Lesson } from "./lessons.ts";
import { strings } from "./strings.ts";
import { useLesson } from "./useLesson.ts";

const CHAPTERS: readonly Chapter[] = ["basics", "cathedrals"];

/** The ids of the lessons that are done. */
const progress = new BrowserStore("tutorial", 1, z.array(z.string()));

const lessonsOf = (chapter: Chapter): Lesson[] => LESSONS.filter((lesson) => lesson.chapter === chapter);

interface LessonProps {
  lesson: Lesson;
  open(lesson: Lesson): void;
}

function Contents({ lesson: current, open }: LessonProps): ReactNode {
  const t = useStrings(strings);
  const done = useStored(progress) ?? [];
  return CHAPTERS.map((chapter) => (
    <div key={chapter} className="tutorial-contents">
      <h2>{t(`chapter.${chapter}`)}</h2>
      <ol className="log plain-list">
        {lessonsOf(chapter).map((lesson) => (
          <li key={lesson.id}>
            <button type="button" aria-pressed={lesson === current} onClick={() => open(lesson)}>
              {t(`lessons.${lesson.id}.title`)}
              {done.includes(lesson.id) && <Check size={20} role="img" aria-label={t("learned")} />}
            </button>
          </li>
        ))}
      </ol>
    </div>
  ));
}

/** What comes after a lesson: the next one and, at the end of a chapter, a real game. */
function Onward({ lesson, open }: LessonProps): JSX.Element {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const next: Lesson | undefined = LESSONS[LESSONS.indexOf(lesson) + 1];
  const chapterDone = next?.chapter !== lesson.chapter;
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.focus(), []);
  // A double click on the turn's last button must not run on past what the lesson has to say.
  const onward = (go: () => void) => (event: { detail: number }) => event.detail < 2 && go();
  return (
    <div ref={panel} className="tutorial-onward" tabIndex={-1}>
      {chapterDone && <p>{t(`finished.${lesson.chapter}`)}</p>}
      <div className="turn-buttons">
        <IconButton variant="plain" icon={RotateCcw} label={t("again")} onClick={onward(() => open(lesson))} />
        {next && (
          <Button variant="primary" icon={ChevronRight} data-next onClick={onward(() => open(next))}>
            {t("next", { title: chapterDone ? t(`chapter.${next.chapter}`) : t(`lessons.${next.id}.title`) })}
          </Button>
        )}
        {chapterDone && (
          <Button
            variant={next ? "plain" : "primary"}
            icon={Play}
            onClick={onward(() => navigate(startGame(quickPlan(LEVELS[0]))))}
          >
            {t("play")}
          </Button>
        )}
      </div>
    </div>
  );
}

function LessonScreen({ lesson, open }: LessonProps): JSX.Element {
  const t = useStrings(strings);
  const { session, game, task, stage } = useLesson(lesson);
  const { id, chapter } = lesson;
  const done = task === lesson.tasks.length;
  const siblings = lessonsOf(chapter);
  useEffect(() => {
    if (done) progress.write([...new Set(progress.read()).add(id)]);
  }, [done, id]);

  // The lessons' test makes sure that every task has its text.
  const text = t(stage === "nudge" ? "nudge" : `lessons.${id}.${done ? "done" : (`task${task + 1}` as "task1")}`);
  useEffect(() => announce(text), [text]);
  const scorings = done ? game.history.flatMap(({ events }) => events) : [];
  const banner = (
    <div className="tutorial-coach">
      <h2>
        {t(`lessons.${id}.title`)}
        <small>{t("position", { number: siblings.indexOf(lesson) + 1, lessons: siblings.length })}</small>
      </h2>
      <p>{text}</p>
    </div>
  );
  return (
    <GameScreen
      // A screen that opens on a finished game shows the final scores at once, as the text gives them.
      key={String(game.phase === "over")}
      scene={{ highlights: scorings.flatMap(highlightsOfEvent) }}
      session={session}
      title={t("title")}
      banner={banner}
      turn={done ? <Onward lesson={lesson} open={open} /> : undefined}
      panels={[{ id: "lessons", title: t("contents"), content: <Contents lesson={lesson} open={open} /> }]}
      menu={
        <LinkButton href="/rules" icon={BookOpen}>
          {t("rules")}
        </LinkButton>
      }
    />
  );
}

/** The first lesson not yet done, from this chapter on; or, when all are done, the chapter's first. */
function resumePoint(chapter: Chapter): Lesson {
  const ahead = LESSONS.slice(LESSONS.findIndex((lesson) => lesson.chapter === chapter));
  return ahead.find(({ id }) => !progress.read()?.includes(id)) ?? ahead[0];
}

export default function Tutorial(): JSX.Element {
  const t = useStrings(strings);
  const params = useParams<{ chapter?: string }>();
  const chapter = CHAPTERS.find((known) => known === params.chapter) ?? CHAPTERS[0];
  const [state, setState] = useState(() => ({ chapter, lesson: resumePoint(chapter), attempt: 0 }));
  const open = (lesson: Lesson): void => setState({ chapter, lesson, attempt: state.attempt + 1 });
  if (state.chapter !== chapter) open(resumePoint(chapter));
  useTitle(t("title"));
  return <LessonScreen key={state.attempt} lesson={state.lesson} open={open} />;
}
