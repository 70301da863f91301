// Teaches the game on the real game screen, one short lesson after another.
import "./tutorial.css";
import { BookOpen, Check, ChevronRight, Play, RotateCcw } from "lucide-react";
import { type JSX, type ReactNode, useEffect, useRef, useState } from "react";
import { Redirect, useLocation, useParams } from "wouter";
import * as z from "zod/mini";
import { LEVELS } from "../../../ai/levels.ts";
import { expansionName } from "../../../text/names.ts";
import { GameScreen } from "../../game/GameScreen.tsx";
import { highlightsOfEvent } from "../../game/scene.ts";
import { useGameText } from "../../gameText.ts";
import type { Lesson } from "../../guide/parts.ts";
import { useLanguage, useStrings } from "../../i18n.ts";
import { BrowserStore, useStored } from "../../storage.ts";
import { Button, IconButton, LinkButton } from "../../ui/Button.tsx";
import { announce } from "../../ui/notices.tsx";
import { useTitle } from "../../ui/title.ts";
import { quickPlan, startGame } from "../setup/plan.ts";
import { CHAPTERS, type Chapter } from "./lessons.ts";
import { strings } from "./strings.ts";
import { useLesson } from "./useLesson.ts";

/** The ids of the lessons that are done. */
const progress = new BrowserStore("tutorial", 1, z.array(z.string()));

interface Place {
  chapter: Chapter;
  lesson: Lesson;
}

const PLACES: readonly Place[] = CHAPTERS.flatMap((chapter) => chapter.lessons.map((lesson) => ({ chapter, lesson })));
/** The chapters that a newcomer is led through. The others wait until they are asked for. */
const COURSE = ["basics", "cathedrals"] as const;

const addressOf = ({ chapter, lesson }: Place): string => `/tutorial/${chapter.slug}/${lesson.id}`;
const inCourse = ({ slug }: Chapter): (typeof COURSE)[number] | undefined => COURSE.find((known) => known === slug);

interface LessonProps extends Place {
  open(place: Place): void;
}

function useChapterName(): (chapter: Chapter) => string {
  const t = useStrings(strings);
  const words = useGameText();
  return (chapter) =>
    chapter.set === "base" || inCourse(chapter)
      ? t(`chapter.${inCourse(chapter) ?? "basics"}`)
      : expansionName(words, chapter.set);
}

function Contents({ lesson: current, open }: LessonProps): ReactNode {
  const t = useStrings(strings);
  const language = useLanguage();
  const nameOf = useChapterName();
  const done = useStored(progress) ?? [];
  return CHAPTERS.map((chapter) => (
    <div key={chapter.slug} className="tutorial-contents">
      <h2>{nameOf(chapter)}</h2>
      <ol className="log plain-list">
        {chapter.lessons.map((lesson) => (
          <li key={lesson.id}>
            <button type="button" aria-pressed={lesson === current} onClick={() => open({ chapter, lesson })}>
              {lesson.title[language]}
              {done.includes(lesson.id) && <Check size={20} role="img" aria-label={t("learned")} />}
            </button>
          </li>
        ))}
      </ol>
    </div>
  ));
}

/** What comes after a lesson: the next one and, at the end of a chapter, a real game with what it taught. */
function Onward({ chapter, lesson, open }: LessonProps): JSX.Element {
  const t = useStrings(strings);
  const language = useLanguage();
  const nameOf = useChapterName();
  const [, navigate] = useLocation();
  const following = PLACES.at(PLACES.findIndex((place) => place.lesson === lesson) + 1);
  const chapterDone = following?.chapter !== chapter;
  const next = following && (!chapterDone || inCourse(following.chapter)) ? following : undefined;
  const plan = { ...quickPlan(LEVELS[0]), expansions: chapter.set === "base" ? [] : [chapter.set] };
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.focus(), []);
  // A double click on the turn's last button must not run on past what the lesson has to say.
  const onward = (go: () => void) => (event: { detail: number }) => event.detail < 2 && go();
  return (
    <div ref={panel} className="tutorial-onward" tabIndex={-1}>
      {chapterDone && <p>{t(`finished.${inCourse(chapter) ?? "expansion"}`, { name: nameOf(chapter) })}</p>}
      <div className="turn-buttons">
        <IconButton
          variant="plain"
          icon={RotateCcw}
          label={t("again")}
          onClick={onward(() => open({ chapter, lesson }))}
        />
        {next && (
          <Button variant="primary" icon={ChevronRight} data-next onClick={onward(() => open(next))}>
            {t("next", { title: chapterDone ? nameOf(next.chapter) : next.lesson.title[language] })}
          </Button>
        )}
        {chapterDone && (
          <Button variant={next ? "plain" : "primary"} icon={Play} onClick={onward(() => navigate(startGame(plan)))}>
            {t("play")}
          </Button>
        )}
      </div>
    </div>
  );
}

function LessonScreen(props: LessonProps): JSX.Element {
  const { chapter, lesson } = props;
  const language = useLanguage();
  const t = useStrings(strings);
  const { session, game, task, stage } = useLesson(chapter, lesson);
  const { id } = lesson;
  const done = task === lesson.tasks.length;
  const siblings = chapter.lessons;
  useEffect(() => {
    if (done) progress.write([...new Set(progress.read()).add(id)]);
  }, [done, id]);

  const text = stage === "nudge" ? t("nudge") : (done ? lesson.done : lesson.tasks[task].text)[language];
  useEffect(() => announce(text), [text]);
  const scorings = done ? game.history.flatMap(({ events }) => events) : [];
  const banner = (
    <div className="tutorial-coach">
      <h2>
        {lesson.title[language]}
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
      turn={done ? <Onward {...props} /> : undefined}
      panels={[{ id: "lessons", title: t("contents"), content: <Contents {...props} /> }]}
      menu={
        <LinkButton href="/rules" icon={BookOpen}>
          {t("rules")}
        </LinkButton>
      }
    />
  );
}

/** The first lesson not yet done, in this chapter or further on in the course; or, when all are done, the chapter's first. */
function resumePoint(chapter: Chapter): Place {
  const ahead = PLACES.slice(PLACES.findIndex((place) => place.chapter === chapter)).filter(
    (place) => place.chapter === chapter || inCourse(place.chapter),
  );
  return ahead.find(({ lesson }) => !progress.read()?.includes(lesson.id)) ?? ahead[0];
}

export default function Tutorial(): JSX.Element {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const params = useParams<{ chapter?: string; lesson?: string }>();
  const [attempt, setAttempt] = useState(0);
  useTitle(t("title"));
  const chapter = CHAPTERS.find(({ slug }) => slug === params.chapter) ?? CHAPTERS[0];
  const lesson = chapter.lessons.find(({ id }) => id === params.lesson);
  if (!lesson) return <Redirect replace to={addressOf(resumePoint(chapter))} />;
  const open = (place: Place): void => (place.lesson === lesson ? setAttempt(attempt + 1) : navigate(addressOf(place)));
  return <LessonScreen key={`${lesson.id} ${attempt}`} chapter={chapter} lesson={lesson} open={open} />;
}
