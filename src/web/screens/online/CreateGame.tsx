import { Link2 } from "lucide-react";
import type { JSX, ReactNode, SyntheticEvent } from "react";
import { useLocation } from "wouter";
import type { Ticket } from "../../../protocol/games.ts";
import { useStrings } from "../../i18n.ts";
import { type ApiError, post } from "../../net/api.ts";
import { useRequest } from "../../net/useRequest.ts";
import { ALL_AIDS } from "../../saved/aids.ts";
import { useServer } from "../../server.ts";
import { useStored } from "../../storage.ts";
import { Button } from "../../ui/Button.tsx";
import { Fold } from "../../ui/Fold.tsx";
import { Switch } from "../../ui/fields.tsx";
import { Mishap } from "../../ui/Mishap.tsx";
import { Page } from "../../ui/Page.tsx";
import { AidsFields } from "../setup/AidsFields.tsx";
import { ExpansionFields } from "../setup/ExpansionFields.tsx";
import { HouseFields } from "../setup/HouseFields.tsx";
import { OptionFields } from "../setup/RulesFields.tsx";
import { SetupPicker } from "../setup/SetupPicker.tsx";
import type { Setup } from "../setup/setups.ts";
import { strings as setupStrings } from "../setup/strings.ts";
import { aidsGist } from "../setup/terms.ts";
import { ClockFields, describeControl } from "./ClockFields.tsx";
import { applyOnline, FIRST_FORM, lastForm, type OnlineForm, requestOf, setupOf, withPlayers } from "./form.ts";
import { NameField, useOwnName } from "./NameField.tsx";
import { OpponentFields } from "./OpponentFields.tsx";
import { introduce } from "./requests.ts";
import { holdSeat } from "./seats.ts";
import { strings } from "./strings.ts";
import "./online.css";

/** For a game that is offered in some other way than by its link. */
interface CreateGameProps {
  title?: string;
  submit?: string;
  twoSeats?: boolean;
  /** Shown with the players, in place of the word on links. */
  children?: ReactNode;
  afterCreate?(ticket: Ticket): Promise<void>;
  describeError?(error: ApiError): string | undefined;
}

export default function CreateGame(props: CreateGameProps): JSX.Element {
  const { twoSeats, afterCreate } = props;
  const t = useStrings(strings);
  const tSetup = useStrings(setupStrings);
  const [, navigate] = useLocation();
  const { busy, run } = useRequest(props.describeError);
  const name = useOwnName();
  const stored = useStored(lastForm) ?? FIRST_FORM;
  if (useServer() === false) return <Mishap title={t("noServer.title")}>{t("noServer.text")}</Mishap>;

  const form: OnlineForm = twoSeats ? withPlayers({ ...stored, opponents: ["friend"] }, 2) : stored;
  const setup = setupOf(form);
  const change = (to: Partial<Setup>): void => lastForm.write({ ...form, setup: { ...form.setup, ...to } });

  function create(event: SyntheticEvent): void {
    event.preventDefault();
    run(async () => {
      await introduce(name);
      const ticket = await post<Ticket>("api/games", requestOf(form, name));
      holdSeat(ticket);
      await afterCreate?.(ticket);
      navigate(`/online/${ticket.id}`);
    });
  }

  return (
    <Page title={props.title ?? t("create.title")} wide>
      <form className="setup" onSubmit={create}>
        <SetupPicker value={setup} onChoose={applyOnline} clocks />
        <div className="setup-column">
          <div className="card">
            <fieldset className="setup-group">
              <legend>{t("players")}</legend>
              <NameField leadsOn />
              <OpponentFields value={form} onChange={(changed) => lastForm.write(changed)} twoSeats={twoSeats} />
              {props.children ?? <p className="field-hint">{t("create.byLink")}</p>}
            </fieldset>
          </div>
          <div className="card stack">
            <ExpansionFields value={setup.expansions} onChange={(expansions) => change({ expansions })} />
          </div>
        </div>
        <div className="card stack">
          <Fold title={t("clock.title")} gist={describeControl(t, setup.clock)}>
            <ClockFields value={setup.clock} onChange={(clock) => change({ clock })} />
          </Fold>
          <OptionFields value={setup} onChange={(rules) => change({ rules })} />
          <HouseFields value={setup} onChange={(house) => change({ house })} />
          <Fold title={tSetup("aids.title")} gist={setup.aids ? aidsGist(setup.aids) : tSetup("aids.own")}>
            <Switch
              label={tSetup("aids.fix")}
              hint={tSetup("aids.fixHint")}
              checked={setup.aids !== undefined}
              onChange={(on) => change({ aids: on ? ALL_AIDS : undefined })}
            />
            {setup.aids && <AidsFields value={setup.aids} onChange={(aids) => change({ aids })} />}
          </Fold>
        </div>
        <div className="setup-start">
          <Button type="submit" variant="primary" icon={Link2} disabled={busy}>
            {props.submit ?? t("create.submit")}
          </Button>
        </div>
      </form>
    </Page>
  );
}
