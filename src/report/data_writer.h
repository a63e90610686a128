// The one writer of structured results: as an aligned table, as CSV or as JSON. Text stays text in
// each.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sweepkit/report/json.h"
#include "sweepkit/support/callbacks.h"
#include "sweepkit/support/data.h"

namespace sweepkit {

enum class DataFormat : std::uint8_t { kTable, kCsv, kJson, kJsonLines };

/// `table`, `csv`, `json` or `jsonl`. Throws Error for another name.
DataFormat data_format_named(std::string_view name);

struct Column {
    std::string name;
    bool shown = true;  ///< Otherwise a table has it only once a record does.
    /// For a value too long for a cell: the lines that a table puts below its row.
    std::string (*lines)(const Data& value) = nullptr;
};

struct Columns {
    std::vector<Column> list{};  ///< With none, they are those of the first record.
    bool sparse = false;         ///< JSON leaves out what a record lacks, instead of writing null.
    /// A table of one record that has the last column runs downwards.
    bool lone_record_downwards = false;
};

/// A record as a value for each column, or none where it lacks one.
using DataRow = std::vector<std::optional<Data>>;

/// Records that have been written apart from the rest of their file.
struct WrittenRecords {
    std::string text;
    std::int64_t count = 0;
};

/// Streams records, which are objects. As `json` they make one array.
class DataWriter {
  public:
    DataWriter(Write write, DataFormat format, const Columns& columns);

    void write(const Data& record);
    void write(const DataRow& row);

    /// A writer that keeps its text for take_written(), so that it can work on another thread.
    /// A table has none, as its rows are aligned with each other.
    [[nodiscard]] std::optional<DataWriter> part() const;
    WrittenRecords take_written();
    void write(const WrittenRecords& records);

    /// Writes all that is held back. The destructor does not.
    void finish();

  private:
    struct ColumnState : Column {
        std::size_t width = 0;
        bool of_text = false;
        std::string last_text{};  // Most text is the same as in the row above.
        std::string last_cell{};
    };

    void add_column(const Column& column);
    void begin_record();
    void end_record();
    [[nodiscard]] bool is_json() const { return format_ >= DataFormat::kJson; }
    void append_cell(std::string& text, ColumnState& column, const Data& value) const;
    void add_cell(ColumnState& column, const Data* value);
    void add_csv_heading();
    template <class CellOf>
    void add_table_row(CellOf cell_at);
    void add_table_downwards();
    void flush();

    Write write_;  // Null for a part.
    DataFormat format_;
    bool sparse_;
    bool lone_record_downwards_;
    std::vector<ColumnState> columns_;
    std::int64_t records_ = 0;
    bool heading_due_ = true;
    bool finished_ = false;
    std::vector<std::string> table_;
    std::string text_;
};

/// The records as a whole file.
std::string write_records(const Data::List& records, DataFormat format,
                          const Columns& columns = {});

}  // namespace sweepkit
