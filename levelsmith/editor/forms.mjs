// Reading and setting a sheet's radio buttons.

/** @type {(form: HTMLElement, name: string) => HTMLInputElement[]} */
export const inputsOf = (form, name) => [...form.querySelectorAll("input")].filter((input) => input.name === name);

/** The value of the radio button that is on. @type {(form: HTMLElement, name: string) => string} */
export const choiceIn = (form, name) => inputsOf(form, name).find(({ checked }) => checked)?.value ?? "";

/** @type {(form: HTMLElement, name: string, choice: string | number) => void} */
export function choose(form, name, choice) {
  for (const input of inputsOf(form, name)) input.checked = input.value === String(choice);
}
