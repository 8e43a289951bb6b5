// Each click loads the preview anew. This runs in its page, and puts the user back where they were.

const form = document.forms[0];
const controlsIn = (area: Element): HTMLInputElement[] => [
  ...area.querySelectorAll<HTMLInputElement>('button, input, select, textarea'),
];
// A button's value is its place on the card, which may change.
const nameOf = ({ tagName, type, name, value, ariaLabel, textContent }: HTMLInputElement): string =>
  tagName === 'BUTTON' ? (ariaLabel ?? textContent!.trim()) : name + (type === 'radio' ? value : '');

// The page is one form, so that no click loses text. Enter in a card's field must still press that card's button.
form.addEventListener('keydown', (event) => {
  const field = event.target as Element;
  if (event.key !== 'Enter' || event.isComposing || !field.matches('.card input, .card select')) return;
  event.preventDefault();
  const controls: Element[] = controlsIn(field.closest('.card')!);
  const save = controls.slice(controls.indexOf(field)).find((control) => control.matches('button.filled'));
  if (save) form.requestSubmit(save as HTMLElement);
});

let isSent = false;
form.addEventListener('submit', (event) => {
  // The second click of a double click would come from an outdated page.
  if (isSent) return event.preventDefault();
  isSent = true;
  const focused = document.activeElement as HTMLInputElement;
  const { selectionStart, selectionEnd } = focused;
  const area = focused.closest('[id]')?.id;
  const place = { area, name: nameOf(focused), selectionStart, selectionEnd, scrollY, folders: folders.scrollTop };
  sessionStorage.setItem('place', JSON.stringify(place));
});
addEventListener('pageshow', () => (isSent = false));

const folders = document.getElementById('folders')!;
const place = JSON.parse(sessionStorage.getItem('place') ?? 'null');
sessionStorage.removeItem('place');
if (place) {
  const area = document.getElementById(place.area);
  const control = area && controlsIn(area).find((each) => nameOf(each) === place.name && each.checkVisibility());
  (control ?? area)?.focus({ preventScroll: true });
  if (typeof control?.selectionStart === 'number') control.setSelectionRange(place.selectionStart, place.selectionEnd);
  folders.scrollTop = place.folders;
  scrollTo(0, place.scrollY);
  document.getElementById(form.dataset.changed ?? '')?.scrollIntoView();
}

export {};
