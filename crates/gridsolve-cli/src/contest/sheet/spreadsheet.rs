//! A class's results, as CSV for Excel.

use anyhow::Result;
use gridsolve::text::printable;
use gridsolve_api::{Language, Message, msg};

use super::{Sheet, diagnosis, figures, totals};

/// Without this mark, Excel reads the file in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Sheet<'_> {
    pub fn csv(&self) -> Result<Vec<u8>> {
        let titles = [
            msg!("grade-student"),
            msg!("grade-file"),
            msg!("grade-score"),
            msg!("grade-seconds"),
            msg!("grade-megabytes"),
            msg!("grade-diagnosis"),
        ];
        let mut records = vec![titles.iter().map(Message::to_string).chain(self.tests.clone()).collect()];
        for (student, row) in &self.rows {
            let mut record = vec![printable(&student.name), row.file.clone()];
            record.extend(figures(row));
            record.push(diagnosis(row).join(" | "));
            record.extend(self.marks(row).into_iter().map(str::to_owned));
            records.push(record);
        }
        csv(&records)
    }
}

/// One spreadsheet of several problems: the total, the points of each problem, and then its file and its diagnosis.
pub fn totals_csv(sheets: &[Sheet]) -> Result<Vec<u8>> {
    let mut titles = vec![msg!("grade-student").to_string(), msg!("grade-total").to_string()];
    titles.extend(sheets.iter().map(|sheet| sheet.game.to_owned()));
    for sheet in sheets {
        titles.extend([msg!("grade-file"), msg!("grade-diagnosis")].map(|title| format!("{} {title}", sheet.game)));
    }
    let mut records = vec![titles];
    for (index, (student, total)) in totals(sheets).into_iter().enumerate() {
        let rows = || sheets.iter().map(|sheet| &sheet.rows[index].1);
        let mut record = vec![printable(&student.name), total.to_string()];
        record.extend(rows().map(|row| row.points().to_string()));
        record.extend(rows().flat_map(|row| [row.file.clone(), diagnosis(row).join(" | ")]));
        records.push(record);
    }
    csv(&records)
}

/// Whether `text` starts as the spreadsheets here do.
pub fn is_csv(text: &str) -> bool {
    let start = |language| format!("{BYTE_ORDER_MARK}{},", msg!("grade-student").text(language));
    Language::ALL.into_iter().any(|language| text.starts_with(&start(language)))
}

fn csv(records: &[Vec<String>]) -> Result<Vec<u8>> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    records.iter().try_for_each(|record| writer.write_record(record.iter().map(|cell| as_text(cell))))?;
    Ok(writer.into_inner()?)
}

/// A cell that a spreadsheet cannot take for a formula.
fn as_text(cell: &str) -> String {
    let could_be_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if could_be_formula { format!("'{cell}") } else { cell.to_owned() }
}
