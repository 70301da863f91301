import { type JSX, useMemo } from "react";
import { useParams } from "wouter";
import { useSavedGame } from "../../saved/games.ts";
import { Review } from "./Review.tsx";
import { localSource } from "./sources.ts";

export default function LocalReview(): JSX.Element {
  const { id } = useParams<{ id: string }>();
  const saved = useSavedGame(id);
  return <Review source={useMemo(() => saved && localSource(id, saved), [id, saved])} />;
}
