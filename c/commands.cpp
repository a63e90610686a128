// The table of commands, as one call with JSON each way.
#include <memory>

#include "boundary.h"

using namespace sweepkit;
using namespace sweepkit::c;

namespace {

class Collector final : public api::FrontEnd {
  public:
    Collector(sweepkit_progress progress, void* context) : progress_(progress), context_(context) {}

    void write(std::string_view bytes) override { output += bytes; }
    void take_record(Data&& record) override { records_.push_back(std::move(record)); }
    void take_board(Board&& board) override { boards_.emplace_back(write_board(board, "grid")); }
    void note(const Message& message) override {
        notes_.push_back(data_of(message, text_of(message, spell_member)));
    }
    void report(const Error& error) override {
        if (!keeps_going) FrontEnd::report(error);
        errors_.push_back(data_of(error.message(), error.text(spell_member)));
    }
    bool go_on(const api::Status& status) override {
        return progress_ == nullptr || progress_(context_, status.done, status.total) != 0;
    }

    std::string take_reply() {
        Data::Object reply;
        reply.emplace_back("records", std::move(records_));
        reply.emplace_back("boards", std::move(boards_));
        reply.emplace_back("notes", std::move(notes_));
        reply.emplace_back("errors", std::move(errors_));
        return json_text(std::move(reply));
    }

    std::string output;
    bool keeps_going = false;

  private:
    static Data data_of(const Message& message, std::string words) {
        return Data::Object{
            {"text", std::move(words)}, {"code", message.code}, {"values", message.values}};
    }

    sweepkit_progress progress_;
    void* context_;
    Data::List records_, boards_, notes_, errors_;
};

[[noreturn]] void refuse_member(std::string_view name, std::string_view form) {
    refuse("wrong-member", {{"name", name}, {"form", form}});
}

constexpr const char* kRequestForm =
    R"({"command": "NAME", "options": {...}, "inputs": [...], "keep_going": true})";
constexpr const char* kInputForm =
    R"({"path": "FILE"}, {"text": "...", "name": "NAME"}, {"size": BYTES, "name": "NAME"})";

/// Throws unless the value is of that kind.
template <class Kind>
const Kind& as(const Data& value, std::string_view name, std::string_view form) {
    if (value.get_if<Kind>() == nullptr) refuse_member(name, form);
    return value.get<Kind>();
}

/// Takes an input's content off the front of `bytes`.
std::vector<Input> inputs_of(const Data& entry, std::string_view& bytes, const Data& options) {
    const auto& members = as<Data::Object>(entry, "inputs", kInputForm);
    const bool is_named = !entry["name"].is_null();
    if (members.size() != (is_named ? 2U : 1U)) refuse_member("inputs", kInputForm);
    if (!is_named && !entry["path"].is_null()) {
        const auto& path = as<std::string>(entry["path"], "path", kInputForm);
        if (path.find('\0') != std::string::npos) refuse_member("path", kInputForm);
        const auto* const encoding = options["name_encoding"].get_if<std::string>();
        return find_inputs(path, encoding != nullptr ? *encoding : "");
    }
    const std::string name =
        is_named ? as<std::string>(entry["name"], "name", kInputForm) : "<input>";
    if (!entry["text"].is_null())
        return {Input::bytes(as<std::string>(entry["text"], "text", kInputForm), name)};
    const std::int64_t size = as<std::int64_t>(entry["size"], "inputs", kInputForm);
    if (size < 0 || size > std::ssize(bytes)) refuse("sizes-do-not-add-up", {});
    const std::string_view content = bytes.substr(0, size);
    bytes.remove_prefix(size);
    return {Input::bytes(std::string(content), name)};
}

void run_request(const Data::Object& request, std::string_view bytes, Collector& collector) {
    const api::Command* command = nullptr;
    Data options;
    Data::List entries;
    for (const auto& [name, value] : request) {
        if (name == "command") {
            command = &api::find_command(as<std::string>(value, name, kRequestForm));
        } else if (name == "options") {
            options = as<Data::Object>(value, name, kRequestForm);
        } else if (name == "keep_going") {
            collector.keeps_going = as<bool>(value, name, kRequestForm);
        } else if (name == "inputs") {
            entries = as<Data::List>(value, name, kRequestForm);
        } else {
            refuse_member(name, kRequestForm);
        }
    }
    if (command == nullptr) refuse_member("command", kRequestForm);
    api::Inputs inputs;
    for (const Data& entry : entries) {
        for (Input& input : inputs_of(entry, bytes, options))
            api::add_input(inputs, std::move(input));
    }
    if (!bytes.empty()) refuse("sizes-do-not-add-up", {});
    for (const api::Option& option : command->options) {
        if (option.shell_only && !options[option.name].is_null())
            refuse("only-for-the-program", {{"name", option.name}});
    }
    api::run(*command, std::move(inputs), options, collector);
}

}  // namespace

sweepkit_status sweepkit_call(const char* request, const void* bytes, std::size_t size,
                              sweepkit_progress progress, void* context, sweepkit_buffer** reply,
                              sweepkit_buffer** output, sweepkit_error** error) {
    if (output != nullptr) *output = nullptr;
    return guarded(error, [&] {
        required(reply, "reply") = nullptr;
        const std::span content = array(static_cast<const char*>(bytes), size, "bytes");
        Collector collector(progress, context);
        run_request(json_object(request, "request"), {content.data(), size}, collector);
        auto json = std::make_unique<sweepkit_buffer>(sweepkit_buffer{collector.take_reply()});
        if (output != nullptr) *output = new sweepkit_buffer{std::move(collector.output)};
        *reply = json.release();
    });
}
