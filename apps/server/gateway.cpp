#include "server/gateway.hpp"

#include <algorithm>
#include <utility>

#include "server/headers.hpp"
#include "server/native_platform.hpp"
#include "server/notice.hpp"

namespace sambiki {
namespace {

constexpr int kTicksPerSummary = 60;

constexpr const char* kPagePolicy =
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'";

std::string without_spaces(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
  return std::string(text.substr(0, text.find_last_not_of(' ') + 1));
}

/// A malformed header yields a token that fits no seat, so its sender is never taken for a
/// spectator by mistake.
std::string token_of(const HttpRequest& request) {
  constexpr std::string_view kScheme = "bearer ";
  constexpr std::string_view kSubprotocol = "token.";
  if (lower_case(request.authorization).starts_with(kScheme)) {
    return without_spaces(std::string_view(request.authorization).substr(kScheme.size()));
  }
  if (!request.authorization.empty()) return "malformed";
  for (const std::string& offer : request.subprotocols) {
    if (offer.starts_with(kSubprotocol)) return offer.substr(kSubprotocol.size());
  }
  return {};
}

HttpResponse api_response(Response response) {
  HttpResponse http{.status = static_cast<unsigned>(response.status),
                    .headers = {{"Content-Type", std::move(response.content_type)},
                                {"Cache-Control", "no-store"},
                                {"Content-Security-Policy", "default-src 'none'"},
                                {"X-Content-Type-Options", "nosniff"}},
                    .body = std::move(response.body)};
  if (http.status == 401) http.headers.emplace_back("WWW-Authenticate", "Bearer");
  if (http.status == 429) http.headers.emplace_back("Retry-After", "1");
  return http;
}

HttpResponse page_response(const HttpRequest& request, const Page::Asset& asset) {
  HttpResponse response{.headers = {{"Content-Type", asset.content_type},
                                    {"Cache-Control", asset.cache_control},
                                    {"ETag", asset.etag},
                                    {"Vary", "Accept-Encoding"},
                                    {"Content-Security-Policy", kPagePolicy},
                                    {"X-Content-Type-Options", "nosniff"},
                                    {"Referrer-Policy", "same-origin"}},
                        .body = {}};
  if (names_etag(request.if_none_match, asset.etag)) {
    response.status = 304;
  } else if (!asset.gzip.empty() && accepts_gzip(request.accept_encoding)) {
    response.headers.emplace_back("Content-Encoding", "gzip");
    response.body = asset.gzip;
  } else {
    response.body = asset.plain;
  }
  return response;
}

std::string allowed(const Router& router, std::string_view path) {
  std::string methods;
  for (const std::string_view method : router.methods(path)) {
    methods.append(methods.empty() ? "" : ", ").append(method == "GET" ? "GET, HEAD" : method);
  }
  return methods;
}

/// A person who typed a name that we do not go by must be able to read why.
HttpResponse unknown_name_page() {
  return {.status = 403,
          .headers = {{"Content-Type", "text/html; charset=utf-8"},
                      {"Cache-Control", "no-store"},
                      {"Content-Security-Policy", "default-src 'none'"}},
          .body = notice_page(phrase("commands:serve.unknown_name"))};
}

}  // namespace

Gateway::Gateway(Service& service, Page page, Log& log, Options options)
    : service_(service),
      page_(std::move(page)),
      log_(log),
      options_(std::move(options)),
      requests_(options_.requests) {}

// A hostile site can point its own name at this machine, but it cannot borrow an IP address.
bool Gateway::knows_host(const std::string& authority) const {
  const std::string host = host_of(authority);
  if (host.empty()) return false;
  return host == "localhost" || host.ends_with(".localhost") || is_ip_address(host) ||
         (options_.public_url && host == options_.public_url->host) ||
         std::ranges::find(options_.host_names, host) != options_.host_names.end();
}

bool Gateway::knows_origin(const HttpRequest& request) const {
  const std::string origin = lower_case(request.origin);
  return origin.empty() || origin == "http://" + lower_case(request.host) ||
         (options_.public_url && origin == options_.public_url->origin);
}

// Only a proxy on this machine is believed, and only in the entry that it added itself.
std::string Gateway::client_of(const HttpRequest& request) const {
  if (!options_.public_url || !is_loopback(request.peer)) return request.peer;
  const std::string_view list = request.forwarded_for;
  const std::string last = without_spaces(list.substr(list.rfind(',') + 1));
  return is_ip_address(last) ? client_name(last) : request.peer;
}

Request Gateway::for_service(const HttpRequest& request) const {
  return {.method = request.method == "HEAD" ? "GET" : request.method,
          .target = request.target,
          .token = token_of(request),
          .client = client_of(request)};
}

Result<Admission> Gateway::admit(const HttpRequest& request) {
  ++requests_this_minute_;
  if (!requests_.take(client_of(request), steady_time())) {
    return fail("too_many_requests");
  }
  if (!knows_host(request.host)) {
    return fail("bad_host");
  }
  if (!knows_origin(request)) {
    return fail("bad_origin");
  }
  return Admission{
      service_.router().body_limit({.method = request.method, .target = request.target}),
      client_of(request)};
}

void Gateway::handle(HttpRequest request, std::function<void(HttpResponse)> respond) {
  Request asked = for_service(request);
  const auto* asset = asked.method == "GET" ? page_.find(asked.path()) : nullptr;
  if (asset != nullptr) return respond(page_response(request, *asset));
  asked.body = std::move(request.body);
  const std::string_view route = service_.router().pattern(asked);
  Reply reply = [this, route, client = asked.client, path = std::string(asked.path()),
                 respond = std::move(respond)](Response response) {
    if (response.status >= 400) {
      log_.warn("refused", {{"route", route}, {"status", response.status}, {"client", client}});
    }
    HttpResponse http = api_response(std::move(response));
    if (http.status == 405) http.headers.emplace_back("Allow", allowed(service_.router(), path));
    respond(std::move(http));
  };
  service_.handle(std::move(asked), reply);
}

Result<Watch> Gateway::watch(const HttpRequest& request, Watcher watcher) {
  return service_.watch(for_service(request), std::move(watcher));
}

HttpResponse Gateway::refuse(const HttpRequest& request, const Error& error) {
  Response response = refusal(error);
  log_.warn("refused",
            {{"error", error.code}, {"status", response.status}, {"client", client_of(request)}});
  if (error.code == "bad_host" && request.accept.find("text/html") != std::string::npos) {
    return unknown_name_page();
  }
  return api_response(std::move(response));
}

void Gateway::tick(std::size_t connections) {
  if (++ticks_ % kTicksPerSummary != 0) return;
  requests_.sweep(steady_time());
  if (requests_this_minute_ == 0) return;
  log_.info("activity", {{"requests", std::exchange(requests_this_minute_, 0)},
                         {"connections", static_cast<std::int64_t>(connections)},
                         {"rooms", static_cast<std::int64_t>(service_.rooms_in_memory())}});
}

}  // namespace sambiki
