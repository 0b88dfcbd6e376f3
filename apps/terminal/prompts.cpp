#include "terminal/prompts.hpp"

#include <map>

#include "core/try.hpp"
#include "system/files.hpp"
#include "terminal/files.hpp"

namespace sambiki {
namespace {

/// An error's own message is English, so Portuguese gets its kind first.
std::string refusal_in_portuguese(const Error& error) {
  const std::map<std::string_view, std::string_view> kinds = {
      {"cannot_read", "Não foi possível ler o arquivo"},
      {"cannot_write", "Não foi possível criar o arquivo: talvez ele já exista"},
      {"bad_name", "Esse nome está vazio, é longo demais ou tem caracteres de controle"},
      {"bad_json", "O arquivo está danificado"},
      {"save_damaged", "O arquivo está danificado"},
      {"not_a_save", "Esse arquivo não é um grupo exportado"},
      {"save_newer", "Esse arquivo é de uma versão mais nova do Sambiki"},
      {"too_large", "O arquivo é grande demais"}};
  const auto kind = kinds.find(error.code);
  return std::string(kind != kinds.end() ? kind->second : "Não deu certo") + " (" + error.message +
         ")";
}

}  // namespace

Result<std::string> ask_path(const Console& console, const Text& question) {
  return console.ask(question).map([](std::string path) {
    const bool quoted = path.size() > 1 && path.front() == path.back() &&
                        (path.front() == '\'' || path.front() == '"');
    if (quoted) path = path.substr(1, path.size() - 2);
    const std::string home = home_folder().string();
    if (!home.empty() && path.starts_with("~/")) path.replace(0, 1, home);
    return path;
  });
}

Result<void> offer_to_save(const Console& console, std::string_view content) {
  const Result<std::string> path =
      ask_path(console, {"Name a new file, or press Enter to go back:",
                         "Dê nome a um arquivo novo, ou tecle Enter para voltar:"});
  SAMBIKI_TRY(path);
  if (path->empty()) return {};
  if (const Result<void> written = write_new_file(*path, content); !written) {
    tell_refusal(console, written.error());
  } else {
    console.say(fill({"Saved as {0}.", "Salvo como {0}."}, {users_text(verbatim(*path))}));
  }
  return {};
}

void tell_refusal(const Console& console, const Error& error) {
  console.say(paint(Style::bad, users_text({"That did not work: " + error.message,
                                            refusal_in_portuguese(error)})));
}

}  // namespace sambiki
