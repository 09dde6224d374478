package herald.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Workbooks made from their XML, for what no library would write. */
final class Zips {
    private Zips() {}

    static byte[] of(Map<String, String> parts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    static Map<String, String> parts(byte[] bytes) throws IOException {
        Map<String, String> parts = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                parts.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return parts;
    }

    /** One sheet with no dimension record, whose first row is Player and Order. */
    static byte[] xlsx(String rows, String styles) throws IOException {
        Map<String, String> parts = parts(Read.saved("orders.xlsx"));
        parts.put(
                "xl/worksheets/sheet1.xml",
                "<worksheet><sheetData><row>" + inline("Player") + inline("Order") + "</row>" + rows
                        + "</sheetData></worksheet>");
        parts.put("xl/styles.xml", "<styleSheet><cellXfs>" + styles + "</cellXfs></styleSheet>");
        return of(parts);
    }

    static String inline(String text) {
        return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
    }

    static byte[] ods(String rows) throws IOException {
        return of(Map.of(
                "content.xml",
                "<document><body><spreadsheet><table name='Orders'><table-row>"
                        + "<table-cell><p>Player</p></table-cell><table-cell><p>Order</p></table-cell></table-row>"
                        + rows + "</table></spreadsheet></body></document>"));
    }
}
