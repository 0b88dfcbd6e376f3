export default import.meta.glob<object>("../../../locales/pt-BR/*.json", {
  eager: true,
  import: "default",
});
