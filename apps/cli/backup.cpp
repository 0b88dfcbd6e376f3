#include "store/backup.hpp"

#include <memory>

#include "cli/commands.hpp"
#include "cli/folders.hpp"
#include "cli/output.hpp"
#include "core/try.hpp"
#include "notation/text.hpp"
#include "terminal/files.hpp"

namespace sambiki {
namespace {

struct BackupArguments {
  std::string file;
  std::string data;
};

Result<void> run_backup(const BackupArguments& arguments) {
  const auto folder = data_folder(arguments.data);
  SAMBIKI_TRY(folder);
  SAMBIKI_TRY(back_up(*folder, arguments.file));
  print_line(phrase("commands:backup.done", {{"file", terminal_safe(arguments.file)}}));
  return {};
}

}  // namespace

Command backup_command() {
  const auto arguments = std::make_shared<BackupArguments>();
  return {"backup",
          phrase("commands:backup.summary"),
          {"sambiki backup saves.db", "sambiki backup --data /var/lib/sambiki saves.db"},
          {argument("FILE", arguments->file, phrase("commands:backup.file")).needed(),
           data_option(arguments->data)},
          [arguments] { return run_backup(*arguments); }};
}

}  // namespace sambiki
