import { type JSX, Suspense } from "react";
import { Route, Router, Switch } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { useStrings } from "./i18n.ts";
import { ROUTES } from "./routes.ts";
import { common } from "./strings.ts";
import { Loading, Mishap, MishapBoundary } from "./ui/Mishap.tsx";
import { Notices } from "./ui/notices.tsx";
import { StorageReport } from "./ui/StorageReport.tsx";

export function App(): JSX.Element {
  const t = useStrings(common);
  const [location] = useHashLocation();
  return (
    <Router hook={useHashLocation}>
      <StorageReport />
      <MishapBoundary location={location}>
        <Suspense fallback={<Loading />}>
          <Switch>
            {ROUTES.map(({ path, screen: Screen }) => (
              <Route key={path} path={path}>
                <Screen />
              </Route>
            ))}
            <Route>
              <Mishap title={t("notFound.title")}>{t("notFound.text")}</Mishap>
            </Route>
          </Switch>
        </Suspense>
      </MishapBoundary>
      <Notices />
    </Router>
  );
}
