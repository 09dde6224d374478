package herald.sheets.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.poi.ss.usermodel.DataValidation;
import org.apache.poi.ss.usermodel.DataValidationHelper;
import org.apache.poi.ss.usermodel.Name;
import org.apache.poi.ss.usermodel.SheetVisibility;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellRangeAddressList;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** A workbook's drop-downs. They use named ranges, since a list written in place stops at 255 characters. */
final class DropDowns {
    /** The number of rows below Herald's own rows that also get a drop-down. */
    private static final int ROOM = 500;
    /** This limit keeps a huge form quick to write and to open. Lines past it get no drop-down. */
    private static final int MOST_ITEMS = 10_000;

    private static final int LONGEST_TIP = 255;

    private final Map<DropDownSource, String> names = new LinkedHashMap<>();
    private int items;

    void addTo(XSSFSheet sheet, OutputSheet output) {
        Map<String, CellRangeAddressList> cells = new LinkedHashMap<>();
        int first = output.headingRow() + 1;
        for (int index = 0; index < output.columns().size(); index++) {
            OutputColumn column = output.columns().get(index);
            tip(sheet, output.headingRow(), index, column.tip());
            List<DropDownSource> offers = new ArrayList<>();
            for (List<OutputCell> row : output.rows()) {
                boolean own = index < row.size() && !row.get(index).offers().isEmpty();
                offers.add(own ? new DropDownSource.Fixed(row.get(index).offers()) : column.offers());
            }
            offers.addAll(Collections.nCopies(ROOM, column.offers()));
            int from = 0;
            for (int end = 1; end <= offers.size(); end++) {
                if (end == offers.size() || !offers.get(end).equals(offers.get(from))) {
                    CellRangeAddress run = new CellRangeAddress(first + from, first + end - 1, index, index);
                    nameOf(offers.get(from))
                            .ifPresent(name -> cells.computeIfAbsent(name, absent -> new CellRangeAddressList())
                                    .addCellRangeAddress(run));
                    from = end;
                }
            }
        }
        DataValidationHelper helper = sheet.getDataValidationHelper();
        cells.forEach((name, ranges) -> {
            DataValidation list = helper.createValidation(helper.createFormulaListConstraint(name), ranges);
            list.setShowErrorBox(false);
            sheet.addValidationData(list);
        });
    }

    /** Writes the lists, one under another on a hidden sheet, and names them. */
    void finish(XSSFWorkbook book, List<OutputSheet> sheets) {
        if (items > 0) {
            book.setSheetVisibility(book.getSheetIndex(book.createSheet(XlsxWriter.LISTS)), SheetVisibility.HIDDEN);
        }
        names.forEach((offers, text) -> {
            Name name = book.createName();
            name.setNameName(text);
            if (offers instanceof DropDownSource.Fixed fixed) {
                XSSFSheet lists = book.getSheet(XlsxWriter.LISTS);
                int first = lists.getPhysicalNumberOfRows();
                for (String item : fixed.items()) {
                    lists.createRow(lists.getPhysicalNumberOfRows())
                            .createCell(0)
                            .setCellValue(XlsxWriter.storable(item));
                }
                name.setRefersToFormula(
                        range(XlsxWriter.LISTS, first, fixed.items().size()));
            } else if (offers instanceof DropDownSource.FirstColumnOf source) {
                OutputSheet output = sheets.stream()
                        .filter(other -> other.name().equals(source.sheet()))
                        .findFirst()
                        .orElseThrow();
                name.setRefersToFormula(range(
                        output.name(), output.headingRow() + 1, output.rows().size() + ROOM));
            }
        });
    }

    private Optional<String> nameOf(DropDownSource offers) {
        if (offers instanceof DropDownSource.Fixed fixed && !names.containsKey(offers)) {
            if (fixed.items().isEmpty() || items > MOST_ITEMS) {
                return Optional.empty();
            }
            items += fixed.items().size();
        }
        return Optional.of(names.computeIfAbsent(offers, absent -> "choices_" + (names.size() + 1)));
    }

    private static void tip(XSSFSheet sheet, int row, int index, String text) {
        if (!text.isEmpty()) {
            DataValidationHelper helper = sheet.getDataValidationHelper();
            DataValidation anything = helper.createValidation(
                    helper.createCustomConstraint("TRUE"), new CellRangeAddressList(row, row, index, index));
            anything.createPromptBox("", text.length() > LONGEST_TIP ? text.substring(0, LONGEST_TIP - 1) + "…" : text);
            anything.setShowPromptBox(true);
            sheet.addValidationData(anything);
        }
    }

    private static String range(String sheet, int rowsAbove, int rows) {
        return "'" + sheet.replace("'", "''") + "'!$A$" + (rowsAbove + 1) + ":$A$" + (rowsAbove + rows);
    }
}
