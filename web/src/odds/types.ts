export type {
  Advice,
  Balanced,
  Chance,
  DayReport,
  Goal,
  MeasuredEdit,
  Report,
  Risks,
} from "../../npm/routes";
