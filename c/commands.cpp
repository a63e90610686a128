// The table of commands, as one call with JSON each way.
#include <memory>

#include "boundary.h"
#include "sweepkit/internal/api/reply.h"

using namespace sweepkit;
using namespace sweepkit::c;

namespace {

std::string json_of(api::Reply& reply) {
    Data::List boards;
    for (const Board& board : reply.boards) boards.emplace_back(write_board(board, "grid"));
    Data::List notes;
    for (const Message& note : reply.notes)
        notes.push_back(api::note_record(note, text_of(note, spell_member)));
    Data::List errors;
    for (const Error& error : reply.errors)
        errors.push_back(api::note_record(error.message(), error.text(spell_member)));
    // A list in braces would copy the records.
    Data::Object members;
    members.emplace_back("records", std::move(reply.records));
    members.emplace_back("boards", std::move(boards));
    members.emplace_back("notes", std::move(notes));
    members.emplace_back("errors", std::move(errors));
    return json_text(std::move(members));
}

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

void run_request(const Data::Object& request, std::string_view bytes, api::Reply& reply) {
    const api::Command* command = nullptr;
    Data options;
    Data::List entries;
    for (const auto& [name, value] : request) {
        if (name == "command") {
            command = &api::find_command(as<std::string>(value, name, kRequestForm));
        } else if (name == "options") {
            options = as<Data::Object>(value, name, kRequestForm);
        } else if (name == "keep_going") {
            (void)as<bool>(value, name, kRequestForm);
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
    api::run(*command, std::move(inputs), options, reply);
}

}  // namespace

sweepkit_status sweepkit_call(const char* request, const void* bytes, std::size_t size,
                              sweepkit_progress progress, void* context, sweepkit_buffer** reply,
                              sweepkit_buffer** output, sweepkit_error** error) {
    if (output != nullptr) *output = nullptr;
    return guarded(error, [&] {
        required(reply, "reply") = nullptr;
        const std::span content = array(static_cast<const char*>(bytes), size, "bytes");
        const Data asked = json_object(request, "request");
        api::Reply answer(asked["keep_going"] == true, [&](const Progress& so_far) {
            return progress == nullptr || progress(context, so_far.done, so_far.total) != 0;
        });
        run_request(asked.get<Data::Object>(), {content.data(), size}, answer);
        auto json = std::make_unique<sweepkit_buffer>(sweepkit_buffer{json_of(answer)});
        if (output != nullptr) *output = new sweepkit_buffer{std::move(answer.output)};
        *reply = json.release();
    });
}
