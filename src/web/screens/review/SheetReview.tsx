import { type JSX, useMemo } from "react";
import { useParams } from "wouter";
import { useStored } from "../../storage.ts";
import { savedSheets } from "../scorekeeper/sheets.ts";
import { Review } from "./Review.tsx";
import { sheetSource } from "./sources.ts";

export default function SheetReview(): JSX.Element {
  const { id } = useParams<{ id: string }>();
  const sheet = useStored(savedSheets, id);
  return <Review source={useMemo(() => sheet && sheetSource(id, sheet), [id, sheet])} />;
}
