#pragma once

#include <memory>
#include <string>

#include <nlohmann/json.hpp>

#include "core/try.hpp"
#include "notation/field.hpp"
#include "service/http/router.hpp"
#include "service/workshop/desk.hpp"

namespace sambiki {

/// POST to `path` starts the work that `read(const Field& body)` makes, as a `shared_ptr<Work>`.
/// GET and DELETE take its id. Each answers with `id`, `state` and the fields that
/// `write(JsonWriter&, const Desk<Work>::Entry&, Language)` adds.
template <class Work, class Read, class Write>
void add_desk(Router& router, const std::string& path, const std::shared_ptr<Desk<Work>>& desk,
              Read read, Write write) {
  using Found = Result<const typename Desk<Work>::Entry*>;
  const auto answer = [write](const Request& request, const Found& found,
                              int status) -> Result<Response> {
    constexpr Keywords<4> kStates{"running", "complete", "stopped", "failed"};
    SAMBIKI_TRY(found);
    const auto& entry = **found;
    JsonWriter out(request.language());
    out.begin_object().field("id", entry.id).field("state", kStates.at(index(entry.state.load())));
    write(out, entry, request.language());
    return Response{.status = status, .body = out.end_object().take()};
  };
  router.add("POST", path, [desk, read, answer](const Request& request) -> Result<Response> {
    const Result<Json> body = json_body(request);
    SAMBIKI_TRY(body);
    const auto work = attempt([&] { return read(Field(*body, "the body")); });
    SAMBIKI_TRY(work);
    return answer(request, desk->start(*work, request.client), 201);
  });
  router.add("GET", path + "/*", [desk, answer](const Request& request) {
    return answer(request, desk->find(request.params.at(0)), 200);
  });
  router.add("DELETE", path + "/*", [desk, answer](const Request& request) {
    return answer(request, desk->stop(request.params.at(0)), 200);
  });
}

}  // namespace sambiki
