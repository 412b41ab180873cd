/** What each layer of the text pad is given. */
export interface LayerProps {
  text: string;
  /** Null to have it told from the words. */
  lang: string | null;
  /** The id of the word whose details are open. */
  open: string | null;
}

/** Sentences or relations shown before the button for the rest. */
export const SHOWN_ITEMS = 12;
