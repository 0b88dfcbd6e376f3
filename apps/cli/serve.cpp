#include <memory>

#include "cli/commands.hpp"
#include "cli/folders.hpp"
#include "cli/output.hpp"
#include "core/try.hpp"
#include "server/server.hpp"
#include "server/tenancy.hpp"
#include "system/process.hpp"
#include "system/terminal.hpp"
#include "terminal/files.hpp"

namespace sambiki {
namespace {

struct ServeArguments {
  std::string host = "127.0.0.1";
  int port = 8080;
  std::string data;
  std::string campaign;
  std::string public_url;
  bool open = false;
  bool port_given = false;
};

Result<ServerOptions> server_options(const ServeArguments& arguments) {
  ServerOptions options{.host = arguments.host,
                        .port = static_cast<std::uint16_t>(arguments.port),
                        .port_may_move = arguments.open && !arguments.port_given};
  if (!arguments.public_url.empty()) {
    const auto url = parse_public_url(arguments.public_url);
    SAMBIKI_TRY(url);
    options.public_url = *url;
  }
  const auto data = data_folder(arguments.data);
  SAMBIKI_TRY(data);
  options.data = *data;
  auto campaign = load_campaign(arguments.campaign);
  SAMBIKI_TRY(campaign);
  options.campaign = std::move(*campaign);
  // For work on the page, which then needs no new binary at each change.
  const std::string_view page_folder = environment("SAMBIKI_PAGE");
  auto page = page_folder.empty() ? embedded_page_files() : read_page_files(page_folder);
  SAMBIKI_TRY(page);
  options.page = std::move(*page);
  return options;
}

/// As a double click does, which is content with any server on its saves.
bool only_wants_the_game(const ServeArguments& arguments) {
  return arguments.open && !arguments.port_given && arguments.host == ServeArguments().host &&
         arguments.campaign.empty() && arguments.public_url.empty();
}

void announce(const ServerAddresses& addresses, bool open) {
  print_line(phrase("commands:serve.at", {{"address", addresses.local}}));
  if (addresses.shared)
    print_line(phrase("commands:serve.others", {{"address", *addresses.shared}}));
  // The key stays out of a service's log.
  if (open || is_terminal(stdout))
    print_line(phrase("commands:serve.owner", {{"address", addresses.owner}}));
  print_line(window_closes_at_exit() ? phrase("commands:serve.keep_open")
                                     : phrase("commands:serve.stop"));
  static_cast<void>(flush_output());
  if (open) open_browser(addresses.owner);
}

Result<void> run_serve(const ServeArguments& arguments) {
  auto options = server_options(arguments);
  SAMBIKI_TRY(options);
  const std::filesystem::path data = options->data;
  Result<void> served = serve(std::move(*options), [&](const ServerAddresses& addresses) {
    announce(addresses, arguments.open);
  });
  if (served || served.error().code != "data_in_use" || !only_wants_the_game(arguments)) {
    return served;
  }
  const auto running = tenant_owner_address(data);
  if (!running) return served;
  print_line(phrase("commands:serve.running", {{"address", *running}}));
  open_browser(*running);
  return {};
}

Parameter port_option(ServeArguments& arguments) {
  constexpr int kLastPort = 65535;
  Parameter port =
      number_option("--port", arguments.port, 0, kLastPort, phrase("commands:serve.port"));
  port.take = [take = port.take, &arguments](const std::string& typed) {
    arguments.port_given = true;
    return take(typed);
  };
  return port;
}

}  // namespace

Command serve_command() {
  const auto arguments = std::make_shared<ServeArguments>();
  return {
      "serve",
      phrase("commands:serve.summary"),
      {"sambiki serve --open", "sambiki serve --host 0.0.0.0",
       "sambiki serve --public-url https://games.example.org/"},
      {text_option("--host", "H", arguments->host, phrase("commands:serve.host")),
       port_option(*arguments), data_option(arguments->data), campaign_option(arguments->campaign),
       text_option("--public-url", "URL", arguments->public_url,
                   phrase("commands:serve.public_url")),
       flag("--open", arguments->open, phrase("commands:serve.open"))},
      [arguments] { return run_serve(*arguments); }};
}

}  // namespace sambiki
