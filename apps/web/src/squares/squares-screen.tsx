import { selecQuadrats, type Quadrat } from "@tapete/geometry";
import { useState, type ReactNode } from "react";
import { Choice } from "../choice.js";
import { regionAround, roundStep, snapped } from "./camera.js";
import { CsvPicker } from "./csv-picker.js";
import { inkOf } from "./ink.js";
import { NumberField } from "./number-field.js";
import { Plane } from "./plane.js";
import "./squares.css";
import { QUERIES, SQUARES, type Query } from "./statement.js";

/** The squares on show, and those of them that the picture is fitted to. */
interface Sheet {
  readonly name: string;
  readonly squares: readonly Quadrat[];
  readonly framed: readonly Quadrat[];
}

const EXERCISE: Sheet = {
  name: "The exercise’s squares",
  squares: SQUARES,
  // Two lie far from the others, which would look small beside them.
  framed: SQUARES.filter(({ vertex }) => Math.abs(vertex.x) < 10),
};
const EXAMPLES = Object.fromEntries(QUERIES.map((_, place) => [place, `Example ${place + 1}`]));

export function SquaresScreen(): ReactNode {
  const [sheet, setSheet] = useState(EXERCISE);
  const [query, setQuery] = useState<Query>(QUERIES[0]);
  const { name, squares, framed } = sheet;
  const { area, punt } = query;

  // It yields vertices and not squares, so it is asked of each square in turn to tell which they are.
  const yielded = squares.flatMap((square, place) =>
    Array.from(selecQuadrats([square], area, punt), (text) => ({ square, place, text })),
  );
  const matches = yielded.map(({ square }) => square);
  const largest =
    Math.min(Math.max(...squares.map((square) => square.area)), Number.MAX_VALUE) || 1;

  function open(name: string, squares: Quadrat[]): void {
    const { centre, width } = regionAround(squares);
    const step = roundStep(width / 50);
    setSheet({ name, squares, framed: squares });
    setQuery({ area: 0, punt: { x: snapped(centre.x, step), y: snapped(centre.y, step) } });
  }
  function showExample(place: string): void {
    if (squares !== SQUARES) setSheet(EXERCISE);
    setQuery(QUERIES[Number(place)]!);
  }

  return (
    <main>
      <div className="intro">
        <h1>Squares</h1>
        <p>
          Which squares contain the point, and have an area above the value that you set? Drag the
          point, and they light up.
        </p>
      </div>
      <div className="stage">
        <div className="paper">
          <div className="row">
            <span className="quiet">{name}</span>
            {framed === squares ? (
              <button
                aria-disabled={matches.length === 0}
                onClick={() => matches.length > 0 && setSheet({ ...sheet, framed: matches })}
              >
                Zoom to matches
              </button>
            ) : (
              <button onClick={() => setSheet({ ...sheet, framed: squares })}>
                Show all {squares.length}
              </button>
            )}
          </div>
          <Plane
            squares={squares}
            matches={new Set(matches)}
            framed={framed}
            punt={punt}
            onMove={(punt) => setQuery({ area, punt })}
          />
        </div>
        <div className="panel query">
          <NumberField
            label="x"
            value={punt.x}
            onChange={(x) => setQuery({ area, punt: { ...punt, x } })}
          />
          <NumberField
            label="y"
            value={punt.y}
            onChange={(y) => setQuery({ area, punt: { ...punt, y } })}
          />
          <NumberField label="area" value={area} onChange={(area) => setQuery({ area, punt })} />
          <input
            type="range"
            aria-label="Area to exceed"
            max={largest}
            step={roundStep(largest / 500)}
            value={area}
            onChange={({ target }) => setQuery({ area: target.valueAsNumber, punt })}
          />
        </div>
      </div>
      <div className="side">
        <section className="panel">
          <pre>{`selecQuadrats(quadrats, ${area},\n  new Punt2D(${punt.x}, ${punt.y}))`}</pre>
          <h2 aria-live="polite">
            yields {yielded.length} of {squares.length}
          </h2>
          <ol className="yielded" aria-label="What it yields" tabIndex={0}>
            {yielded.map(({ square, place, text }) => (
              <li key={place}>
                <i style={{ color: inkOf(square, place) }} />
                <code>{text}</code>
                <span className="quiet">area {Number(square.area.toPrecision(12))}</span>
              </li>
            ))}
          </ol>
        </section>
        <section className="panel">
          <Choice
            label="The exercise’s examples"
            options={EXAMPLES}
            chosen={String(QUERIES.findIndex((each) => each === query))}
            onChoose={showExample}
          />
          <CsvPicker onOpen={open} />
        </section>
      </div>
    </main>
  );
}
